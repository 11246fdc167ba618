"""The exceptions that stand for a mistake the user can mend."""

import re

_ARGUMENTS = "text|title|aspects?|opinion|label|prediction|rating|date|by|themes|sheet|header|encoding|out|model"
_ARGUMENTS += "|encoder|precision|epochs|seed|classes|likes|dislikes|scale|since"
_FLAG = re.compile(rf'(?<![^\s(])--({_ARGUMENTS})\b(?: (""|\d+(?:-\d+)?\b|\w+(?:,\w+)+))?')


def in_python(message: str) -> str:
    """Messages are written for the command line. In Python, `--text` is `text` and `--header 3` is `header=3`."""

    def argument(match: re.Match[str]) -> str:
        name, value = match.groups()
        if value is None:
            return f"`{name}`"
        return f"`{name}={value}`" if value.isdigit() or value == '""' else f'`{name}="{value}"`'

    return _FLAG.sub(argument, message)


class LabError(Exception):
    """Its message names the cause and the cure. The command line shows `args[0]`, without a traceback."""

    def __str__(self) -> str:
        return in_python(super().__str__())


class Unrecorded(LabError):
    """A run is to be redrawn, and the project has no record to draw it from."""
