"""Arrays of numbers: checks and converts those that go in, and shapes those that come out.

numpy is used for its own arrays, and is never imported. A type is a letter of the module `struct`.
"""
import array
import ctypes
import math
import sys
from typing import Any, NamedTuple

TYPES: dict[str, Any] = {
    "?": ctypes.c_bool, "b": ctypes.c_int8, "B": ctypes.c_uint8, "h": ctypes.c_int16,
    "H": ctypes.c_uint16, "i": ctypes.c_int32, "I": ctypes.c_uint32, "q": ctypes.c_int64,
    "Q": ctypes.c_uint64, "N": ctypes.c_size_t, "P": ctypes.c_void_p, "f": ctypes.c_float,
    "d": ctypes.c_double}


class Memory(NamedTuple):
    address: int
    length: int  # In items.
    owner: Any


def range_of(letter: str) -> range:
    size = 1 << 8 * ctypes.sizeof(TYPES[letter])
    return range(-size // 2, size // 2) if letter.islower() else range(size)


def _out_of_range(letter: str) -> ValueError:
    return ValueError(f"the numbers must be from {range_of(letter)[0]} to {range_of(letter)[-1]}")


def _from_numpy(value: Any, letter: str) -> tuple[Memory, tuple[int, ...]]:
    numpy = sys.modules["numpy"]
    given = numpy.asarray(value)
    if given.size and given.dtype.kind not in ("fiu" if letter in "fd" else "iu"):
        raise TypeError(f"expected {'numbers' if letter in 'fd' else 'integers'}, "
                        f"not an array of {given.dtype}")
    if given.size and letter not in "fd" and not numpy.can_cast(given.dtype, letter):
        if int(given.min()) not in range_of(letter) or int(given.max()) not in range_of(letter):
            raise _out_of_range(letter)
    packed = numpy.require(given, letter, "CA")
    return Memory(packed.ctypes.data, packed.size, packed), given.shape


def _from_sequences(value: Any, letter: str) -> tuple[Memory, tuple[int, ...]]:
    if isinstance(value, (str, dict, set)) or not hasattr(value, "__len__"):
        raise TypeError(f"expected an array, not {type(value).__name__}")
    flat = list(value.tolist() if isinstance(value, memoryview) else value)
    shape = [len(flat)]
    while flat and hasattr(flat[0], "__len__") and not isinstance(flat[0], str):
        shape.append(len(flat[0]))
        if any(len(row) != shape[-1] for row in flat):
            raise ValueError("the rows differ in length")
        flat = [item for row in flat for item in row]
    try:
        packed = array.array(letter, flat)
    except OverflowError:
        raise _out_of_range(letter) from None
    return Memory(*packed.buffer_info(), packed), tuple(shape)


def numbers_of(value: Any, letter: str, width: int = 1) -> Memory:
    """With a `width`, the value must be flat or have rows of that length."""
    if isinstance(value, memoryview) and value.format == letter and value.shape:
        copy = array.array(letter, value.tobytes())
        memory, shape = Memory(*copy.buffer_info(), copy), value.shape
    elif hasattr(value, "__array__") and "numpy" in sys.modules:
        memory, shape = _from_numpy(value, letter)
    else:
        memory, shape = _from_sequences(value, letter)
    if not shape or memory.length % width or (width > 1 and shape[1:] and shape[-1] != width):
        raise ValueError(f"expected an array of shape (n{f', {width}' * (width > 1)}), not {shape}")
    return memory if memory.length else Memory(0, 0, None)


def shaped(data: Any, letter: str, *shape: int) -> memoryview:
    """numpy.asarray() takes the result as it is."""
    view: Any = memoryview(data).cast("B")
    return view.cast(letter, shape) if math.prod(shape) else view.cast(letter)  # type: ignore


def copy_of(address: int, size: int) -> bytes:
    """Unlike ctypes.string_at(), it takes more than 2 GiB."""
    return bytes((ctypes.c_char * size).from_address(address)) if size else b""
