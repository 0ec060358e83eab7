"""Workers on a Ray cluster. Each is an actor with a server of its own, and gets the engine's build from us."""

import contextlib
import logging
import os
import tempfile
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fuzzer.backends.postgres.extension import resolve_build
from fuzzer.campaign.messages import Assignment, Task
from fuzzer.campaign.pool import EXIT_SECONDS, Died, Reply, reply_to
from fuzzer.errors import ToolError
from fuzzer.generate.workload import BUILT_IN, query_files, workload_folder

Files = dict[str, bytes]
CLOSE_SECONDS = EXIT_SECONDS / 3


class _Actor:
    """It answers as a local worker does."""

    def start(self, assignment: Assignment, files: Files, release: str) -> Reply:
        try:
            from fuzzer.campaign.worker import Worker

            if version("deltafuzz") != release:
                raise ToolError(f"A node has deltafuzz {version('deltafuzz')}, not {release}. Install the same on all.")
            with tempfile.TemporaryDirectory(prefix="deltafuzz-shipped-") as folder:  # the worker takes its own copies
                self._worker = Worker(_unpacked(assignment, files, Path(folder)))
        except Exception as error:
            return reply_to(error)
        return self._worker.environment

    def work(self, task: Task) -> Reply:
        try:
            return self._worker.work(task)
        except Exception as error:
            return reply_to(error)

    def close(self) -> None:
        self._worker.close()


def _packed(assignment: Assignment) -> Files:
    """What a node cannot be expected to have."""
    target, workload = assignment.target, workload_folder(assignment.workload)
    files: Files = {}
    builds = {"extension": target.extension} if target.extension or not target.pg_config else {}
    builds |= {"baseline": target.baseline} if target.baseline else {}
    if extension := target.load_engine().extension:
        for option, choice in builds.items():
            with tempfile.TemporaryDirectory() as folder:
                resolve_build(extension, choice).copy_into(Path(folder))
                files |= {f"{option}/{p.relative_to(folder)}": p.read_bytes() for p in Path(folder).glob("*/*")}
    if workload.parent != BUILT_IN or assignment.queries:
        files[f"workload/{workload.name}/schema.sql"] = (workload / "schema.sql").read_bytes()
        for query in query_files(workload, assignment.queries):
            files[f"workload/{workload.name}/queries/{query.name}"] = query.read_bytes()
    return files


def _unpacked(assignment: Assignment, files: Files, folder: Path) -> Assignment:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    builds: dict[str, Any] = {
        name: str(folder / name) for name in ("extension", "baseline") if (folder / name).exists()
    }
    assignment = replace(assignment, target=replace(assignment.target, **builds))
    if workload := next(folder.glob("workload/*"), None):
        assignment = replace(assignment, workload=str(workload), queries=None)
    return assignment


class RayPool:
    def __init__(self, address: str) -> None:
        if address.strip().lower() in ("", "local"):
            raise ToolError("--ray joins a cluster that is running. For this machine alone, drop it.")
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        try:
            import ray
        except ImportError:
            raise ToolError(
                "--ray needs Ray. Install deltafuzz with its extra: pip install 'deltafuzz[ray]'."
            ) from None
        try:
            ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
        except (ConnectionError, RuntimeError, ValueError, ray.exceptions.RayError) as error:
            raise ToolError(f"Cannot join the Ray cluster at {address}: {str(error).splitlines()[0]}") from None
        self._ray: Any = ray
        self._files: Any = None
        self._actors: dict[int, Any] = {}
        self._awaited: dict[int, Any] = {}
        self.cores = int(self._ray.cluster_resources().get("CPU", 1))

    def start(self, slot: int, assignment: Assignment) -> None:
        self._files = self._files or self._ray.put(_packed(assignment))
        self._actors[slot] = actor = self._ray.remote(_Actor).options(num_cpus=1, scheduling_strategy="SPREAD").remote()
        self._awaited[slot] = actor.start.remote(assignment, self._files, version("deltafuzz"))

    def send(self, slot: int, task: Task) -> None:
        self._awaited[slot] = self._actors[slot].work.remote(task)

    def replies(self, timeout: float) -> list[tuple[int, Reply]]:
        awaited = list(self._awaited.values())
        self._ray.wait(awaited, timeout=timeout)
        ready, _ = self._ray.wait(awaited, num_returns=len(awaited) or 1, timeout=0)
        return [(slot, self._result(slot)) for slot, answer in list(self._awaited.items()) if answer in ready]

    def _result(self, slot: int) -> Reply:
        try:
            reply: Reply = self._ray.get(self._awaited.pop(slot))
        except self._ray.exceptions.RayError as error:
            return Died(str(error))
        return reply

    def stop(self, slot: int) -> None:
        self._awaited.pop(slot, None)
        self._ray.kill(self._actors.pop(slot))

    def close(self) -> None:
        """An actor that is still at work is killed, and its server's guardian clears up."""
        with contextlib.suppress(self._ray.exceptions.RayError):
            self._ray.get([actor.close.remote() for actor in self._actors.values()], timeout=CLOSE_SECONDS)
        for slot in list(self._actors):
            self.stop(slot)
        self._ray.shutdown()
