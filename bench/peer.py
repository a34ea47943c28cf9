"""What the peers' scripts share. Importing it seeds them, and gives them the threads that Tracemark gets."""

import gzip
import json
import math
import os
import resource
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import torch

torch.manual_seed(1)
np.random.seed(1)
torch.set_num_threads(int(os.environ.get("TRACEMARK_THREADS", "1")))
DEVICE = os.environ.get("TRACEMARK_PEER_DEVICE", "cpu")


def report(**result: float) -> None:
    print(json.dumps({**result, "peakMegabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}))


def median_step(count: int, step: Callable[[], object]) -> float:
    times = []
    for _ in range(count):
        started = time.perf_counter()
        step()
        times.append(time.perf_counter() - started)
    return statistics.median(times[math.ceil(count / 5) :])


def read_ghosh(paths: list[Path]) -> Iterator[np.ndarray]:
    """Each student's items, skills and responses, from Ghosh's 4-line files."""
    for path in paths:
        lines = gzip.decompress(path.read_bytes()).decode().splitlines()
        for first in range(0, len(lines), 4):
            yield np.array([line.split(",") for line in lines[first + 1 : first + 4]], dtype=np.int64)
