"""The one exception that stands for a mistake the user can mend."""


class LabError(Exception):
    """Its message names the cause and the cure, and is shown without a traceback."""
