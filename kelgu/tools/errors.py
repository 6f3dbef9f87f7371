"""What a tool raises when it cannot go on."""


class ToolError(Exception):
    """The message names the cause and, where there is one, the cure. It is shown without a traceback."""
