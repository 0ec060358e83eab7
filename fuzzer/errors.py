"""The one exception that users are meant to see."""


class ToolError(Exception):
    """deltafuzz cannot do its job. The message names the cause and the fix; the exit status is 2."""
