"""Progress and notices that suit JupyterLab, a terminal and a log file."""

import os
import sys
from typing import Any

import tqdm
import tqdm.auto

from helpers.errors import in_python
from helpers.process import rank

# A command sets this to the seconds between updates: a terminal cannot show a widget.
TEXT_PROGRESS = "SENTIMENT_LAB_PROGRESS"


def use_text_progress() -> None:
    """For a command, and any kernel that it starts. A log file needs fewer updates than a terminal."""
    os.environ[TEXT_PROGRESS] = "1" if sys.stderr.isatty() else "30"


class TextBar(tqdm.tqdm):
    """A command's bar. Nested ones share a line, since a log has no cursor to move."""

    def __init__(self, *iterable: Any, **options: Any) -> None:
        options.update(mininterval=float(os.environ[TEXT_PROGRESS]), maxinterval=60, ncols=100, position=0, leave=False)
        options["disable"] = options.get("disable") or rank() > 0
        super().__init__(*iterable, **options)


def text_bar() -> type[TextBar] | None:
    """Under a command, the bar to draw. Inside its kernel, tqdm would choose a widget, which nobody sees."""
    return TextBar if os.environ.get(TEXT_PROGRESS) else None


def progress_bar(description: str, total: int, initial: int = 0, shown: bool = True) -> Any:
    """A bar that disappears when it is closed."""
    options: dict[str, Any] = {"desc": description, "total": total, "initial": initial}
    options["disable"] = not shown or rank() > 0
    return (text_bar() or tqdm.auto.tqdm)(mininterval=1, leave=False, **options)


def notify(message: str) -> None:
    """Say something that the person waiting must see: the runner relays stderr, while JupyterLab paints it red."""
    if rank() > 0:
        return
    if TEXT_PROGRESS in os.environ:
        tqdm.tqdm.write(message, file=sys.stderr)
    else:
        tqdm.tqdm.write(in_python(message))


def announce(title: str, left: int, unit: str, seconds_each: float) -> None:
    """Warn of a wait of over ten minutes."""
    if left * seconds_each > 600:
        notify(f"{title}: {left:,} {unit} to go, about {duration(left * seconds_each)} at this pace.")


def duration(seconds: float) -> str:
    for unit, size in [("days", 86400), ("hours", 3600), ("minutes", 60)]:
        if seconds >= 2 * size:
            return f"{seconds / size:.1f} {unit}"
    return f"{seconds:.0f} seconds"
