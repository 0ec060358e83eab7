"""Doing the same work for many cases, on a few servers at once."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

from fuzzer.backends.harness import Harness
from fuzzer.backends.target import Target, open_harness
from fuzzer.campaign.pool import cores
from fuzzer.cli.terminal import proven_harness

MAX_SERVERS = 4


class Servers(contextlib.ExitStack):
    """A harness for each thread. Threads are enough, since the time goes to waiting for the engine."""

    def __init__(self, target: Target, given: str | None) -> None:
        """`given` names the user's SQL that will run, if there is any."""
        super().__init__()
        self._target, self.first = target, self.enter_context(proven_harness(target, given))

    def map[T, R](self, work: Callable[[Harness, T], R], items: Sequence[T], least_each: int) -> Iterator[R]:
        """In order. Another server is started for each `least_each` items."""
        count = 1 if self._target.dsn is not None else min(cores(), MAX_SERVERS, len(items) // least_each)
        if count <= 1:
            return (work(self.first, item) for item in items)
        idle = SimpleQueue[Harness]()
        for harness in (self.first, *(self.enter_context(open_harness(self._target)) for _ in range(count - 1))):
            idle.put(harness)

        def on_idle_harness(item: T) -> R:
            harness = idle.get()
            try:
                return work(harness, item)
            finally:
                idle.put(harness)

        pool = ThreadPoolExecutor(count)
        self.callback(pool.shutdown, cancel_futures=True)
        return pool.map(on_idle_harness, items)
