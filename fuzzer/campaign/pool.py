"""Workers as local processes. Each answers one task at a time, and ends when the coordinator does."""

import contextlib
import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Protocol

from fuzzer.backends.harness import Environment
from fuzzer.campaign.forkserver import start_forkserver
from fuzzer.campaign.messages import Assignment, Report, Task
from fuzzer.errors import ToolError

YOUNG_OBJECTS = 20_000  # between collections; at Python's default, most are spent on syntax trees still in use
EXIT_SECONDS = 3.0
DSN_EXIT_SECONDS = 30.0  # dropping a database waits for a checkpoint, and nobody else will drop it


@dataclass(frozen=True)
class Died:
    cause: str


Reply = Environment | Report | ToolError | Died  # a worker's first is its Environment


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def reply_to(error: Exception) -> Reply:
    return error if isinstance(error, ToolError) else Died("".join(traceback.format_exception(error)))


class Pool(Protocol):
    cores: int

    def start(self, slot: int, assignment: Assignment) -> None: ...
    def send(self, slot: int, task: Task) -> None: ...
    def replies(self, timeout: float) -> list[tuple[int, Reply]]: ...
    def stop(self, slot: int) -> None: ...
    def close(self) -> None: ...


def _exit_with_parent() -> None:
    """A long shrink would otherwise outlive a coordinator that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def exit_on_sigterm() -> None:
    """Python drops an exit that is raised in a destructor or a collector's callback, so that one is sent again."""

    def on_dropped(dropped: sys.UnraisableHookArgs) -> None:
        if dropped.exc_type is SystemExit:
            signal.setitimer(signal.ITIMER_REAL, 0.01)
        else:
            sys.__unraisablehook__(dropped)

    sys.unraisablehook = on_dropped
    signal.signal(signal.SIGALRM, lambda *_: signal.raise_signal(signal.SIGTERM))
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())


def _serve(pipe: Connection, assignment: Assignment) -> None:
    os.setpgrp()  # Ctrl-C is for the coordinator, which says when to stop
    exit_on_sigterm()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    from fuzzer.campaign.worker import Worker  # the coordinator itself has no use for DuckDB or Hypothesis

    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    try:
        with contextlib.closing(Worker(assignment)) as worker:
            try:
                pipe.send(worker.environment)
                while True:
                    pipe.send(worker.work(pipe.recv()))
            finally:
                signal.signal(signal.SIGTERM, signal.SIG_IGN)  # it would cut the clearing up short
    except Exception as error:
        last_reply = reply_to(error)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # nothing is left to clear up
    with contextlib.suppress(OSError):  # the coordinator may be what has gone
        pipe.send(last_reply)


class ProcessPool:
    def __init__(self, on_users_server: bool) -> None:
        self.cores = cores()
        self._context = start_forkserver()
        self._workers: dict[int, tuple[BaseProcess, Connection]] = {}
        self._exit_seconds = DSN_EXIT_SECONDS if on_users_server else EXIT_SECONDS

    def start(self, slot: int, assignment: Assignment) -> None:
        ours, theirs = self._context.Pipe()
        process = self._context.Process(target=_serve, args=(theirs, assignment), daemon=True)
        process.start()
        theirs.close()
        self._workers[slot] = (process, ours)

    def send(self, slot: int, task: Task) -> None:
        with contextlib.suppress(OSError):  # its death shows among the replies
            self._workers[slot][1].send(task)

    def replies(self, timeout: float) -> list[tuple[int, Reply]]:
        ready = wait([pipe for _, pipe in self._workers.values()], timeout)
        found: list[tuple[int, Reply]] = []
        for slot, (process, pipe) in self._workers.items():
            if pipe in ready:
                try:
                    found.append((slot, pipe.recv()))
                except EOFError, OSError:
                    process.join(1)
                    found.append((slot, Died(f"the worker ended with status {process.exitcode}")))
        return found

    def stop(self, slot: int) -> None:
        _end([self._workers.pop(slot)], self._exit_seconds)

    def close(self) -> None:
        _end(list(self._workers.values()), self._exit_seconds)
        self._workers.clear()


def _end(workers: list[tuple[BaseProcess, Connection]], exit_seconds: float) -> None:
    for process, pipe in workers:
        process.terminate()
        pipe.close()
    deadline = time.monotonic() + exit_seconds
    for process, _ in workers:
        process.join(max(0, deadline - time.monotonic()))
        process.kill()
        process.join()
