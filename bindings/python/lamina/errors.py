"""The exceptions that stand for Lamina's status codes. Each carries the library's message."""
import builtins


class Error(Exception):
    """A call failed, and changed nothing."""


class ArgumentError(Error, ValueError):
    """A value is missing, not finite, out of range or inconsistent."""


class MemoryError(Error, builtins.MemoryError):
    """An allocation failed."""


class StateError(Error, RuntimeError):
    """The call is not possible as things stand."""


class UnsupportedError(Error):
    """The driver, the build or the reader lacks the feature."""


class DeviceError(Error):
    """The graphics device is missing, too old or lost."""


class IoError(Error, OSError):
    """A file cannot be opened, read or written."""


class FormatError(Error, ValueError):
    """A file's content is damaged."""


class LimitError(Error):
    """The input is past a documented limit."""


class CancelledError(Error):
    """A progress callback asked to stop."""


class ModelWarning(UserWarning):
    """Something of a model was left out, or is not drawn as asked."""
