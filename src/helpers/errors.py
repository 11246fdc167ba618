"""The exceptions that stand for a mistake the user can mend."""


class LabError(Exception):
    """Its message names the cause and the cure, and is shown without a traceback."""


class Unrecorded(LabError):
    """A run is to be redrawn, and the project has no record to draw it from."""
