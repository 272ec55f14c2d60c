"""Lamina shows and picks CAD models, and needs no display.

render() draws a thing and show() opens it. A Stage draws and picks one thing many times. The other
classes are those of the C library.
"""
from ._api import *  # noqa: F401, F403
from ._api import version
from ._custom import CustomObject as CustomObject  # noqa: F401
from ._show import show as show  # noqa: F401
from ._stage import Pick as Pick, Stage as Stage, render as render  # noqa: F401
from .errors import (  # noqa: F401
    ArgumentError as ArgumentError, CancelledError as CancelledError, DeviceError as DeviceError,
    Error as Error, FormatError as FormatError, IoError as IoError, LimitError as LimitError,
    ModelWarning as ModelWarning, StateError as StateError, UnsupportedError as UnsupportedError)

__version__ = version()
