"""What both contenders do. Usage of each: SCRIPT MESH PNG FURTHER-VIEWS [OPTION]"""
import math
import sys
import time
from typing import Callable

SIZE = 1024, 768
FIELD_OF_VIEW = 30
Point = tuple[float, ...]


def circle(low: Point, high: Point, draw: Callable[[Point, Point], object]) -> None:
    """Calls `draw` with eyes around a box and with its middle. Prints the seconds that each view
    after the first has taken, on the clock and of the processor."""
    middle, distance = tuple((a + b) / 2 for a, b in zip(low, high)), 1.6 * math.dist(low, high)
    times = []
    for step in range(1 + int(sys.argv[3])):
        toward = math.sin(0.6 + step / 2), 0.5, math.cos(0.6 + step / 2)
        wall, cpu = time.perf_counter(), time.process_time()
        draw(tuple(m + distance * t / math.hypot(*toward) for m, t in zip(middle, toward)), middle)
        times.append([time.perf_counter() - wall, time.process_time() - cpu])
    print(times[1:])
