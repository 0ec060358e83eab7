"""What can be learnt of a backend's death: from the server's log, and from gdb where there is one."""

import contextlib
import os
import re
import select
import shutil
import subprocess
import time
from collections.abc import Iterator

from fuzzer.backends.postgres.connection import PgConnection
from fuzzer.backends.postgres.embedded import EmbeddedServer

ATTACH_SECONDS, LOG_SECONDS = 15, 2
MAX_FRAMES, MAX_LOG_LINES = 25, 40
_ATTACHED = "attached to the backend"
_DEATH = re.compile(r"was terminated by (signal .*)|(exited with exit code \d+)")
_SANITIZER = re.compile(r"SUMMARY: (\w+Sanitizer.*)")
_AFTERMATH = re.compile(r"^.*terminating any other active server processes", re.MULTILINE)


def _attach(pid: int) -> subprocess.Popen[bytes] | None:
    if not (gdb := shutil.which("gdb")):
        return None
    commands = ["handle SIGUSR1 SIGUSR2 SIGURG SIGALRM SIGINT SIGPIPE SIGHUP nostop noprint pass"]
    commands += [f"echo {_ATTACHED}\\n", "continue", f"backtrace {MAX_FRAMES}"]
    debugger = subprocess.Popen(
        [gdb, "-nx", "-batch", "-p", str(pid), *(part for command in commands for part in ("-ex", command))],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={"PATH": os.defpath},  # with no DEBUGINFOD_URLS, it downloads nothing
    )
    assert debugger.stdout
    printed = b""
    while _ATTACHED.encode() not in printed and select.select([debugger.stdout], [], [], ATTACH_SECONDS)[0]:
        if not (more := os.read(debugger.stdout.fileno(), 4096)):
            break
        printed += more
    return debugger


def _frames(debugger: subprocess.Popen[bytes], died: bool) -> str:
    with debugger:
        try:
            printed = debugger.communicate(timeout=ATTACH_SECONDS * died)[0].decode(errors="replace")
        except subprocess.TimeoutExpired:
            debugger.terminate()  # it detaches
            return ""
    return "\n".join(re.sub(r"0x[0-9a-f]+ in ", "", line) for line in printed.splitlines() if line.startswith("#"))


@contextlib.contextmanager
def post_mortem(server: EmbeddedServer, connection: PgConnection) -> Iterator[dict[str, str]]:
    """The dictionary is filled in afterwards, if the connection was lost meanwhile."""
    found: dict[str, str] = {}
    start, debugger = len(server.log()), _attach(connection.backend_pid)
    try:
        yield found
    finally:
        frames = _frames(debugger, connection.closed) if debugger else ""
    deadline = time.monotonic() + LOG_SECONDS * connection.closed
    while not _AFTERMATH.search(log := server.log()[start:]) and time.monotonic() < deadline:
        time.sleep(0.01)
    if death := _DEATH.search(log := _AFTERMATH.split(log)[0]):
        lines, report = log.strip().splitlines(), _SANITIZER.search(log)
        found |= {"signal": death[1] or death[2], "sanitizer": report[1] if report else "", "backtrace": frames}
        kept = lines if len(lines) <= MAX_LOG_LINES else [*lines[: MAX_LOG_LINES - 5], "...", *lines[-4:]]
        found["log"] = "\n".join(kept)
        for name in [name for name, text in found.items() if not text]:
            del found[name]
        found |= {name: text.replace(f"{server.folder}/", "") for name, text in found.items()}
