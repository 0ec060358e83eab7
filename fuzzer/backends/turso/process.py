"""Talking to the child process, with a deadline."""

import contextlib
import marshal
import os
import re
import select
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from fuzzer.errors import ToolError
from fuzzer.sql.connection import CONNECTION_LOST, PARSE_ERROR, QUERY_CANCELED, SqlError

START_SECONDS = 30
_LAST_BYTES = 1 << 16
_PANIC = re.compile(r"panicked at (?:\S*/)?(\S+?):\d+:\d+:\n(.*)")


def sql_error(exception_class: str, message: str) -> SqlError:
    if exception_class == "IntegrityError" or re.match(r"(Runtime error: )?[A-Z ]+ constraint failed", message):
        return SqlError("23000", message)
    if re.match(r"(Parse error: )?no such (table|column)", message):  # no way to decline what SQLite has compiled
        return SqlError("42000", message.removeprefix("Parse error: "))
    is_declined = re.search("Parse error|syntax error|no such|cannot modify", message)
    return SqlError(PARSE_ERROR if is_declined else "XX000", message.removeprefix("Parse error: "))


class Child:
    def __init__(self, module: str, place: Path | None) -> None:
        """`place` holds the release to import, if it is not the installed one."""
        self.folder = folder = Path(tempfile.mkdtemp(prefix="deltafuzz-turso-"))
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the process)
        command = [sys.executable, "-I", Path(__file__).with_name("child.py"), module, folder, *filter(None, [place])]
        self._process = subprocess.Popen(
            list(map(str, command)),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            cwd=folder,
            env={"RUST_BACKTRACE": "0", "TMPDIR": str(folder)},
            start_new_session=True,
        )
        self.failed_by_itself = False
        try:
            self.release, self.confined = self._reply(START_SECONDS)
        except SqlError as error:
            self.close()
            raise ToolError(f"Cannot load {module}: {error.message}.") from None

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, verb: str, argument: str, seconds: float) -> Any:
        assert self._process.stdin
        with contextlib.suppress(OSError, ValueError):  # the lack of a reply will tell
            self._process.stdin.write(marshal.dumps((verb, argument, seconds)))
            self._process.stdin.flush()
        reply = self._reply(seconds)
        if isinstance(reply, dict):
            raise sql_error(reply["class"], reply["message"])
        return reply

    def _reply(self, seconds: float) -> Any:
        pipe = self._process.stdout
        assert pipe
        if not select.select([pipe], [], [], seconds)[0]:
            self.kill()
            raise SqlError(QUERY_CANCELED, "the statement did not end")
        if len(size := pipe.read(4)) == 4:
            return marshal.loads(pipe.read(*struct.unpack("I", size)))
        status, log = self._process.wait(), self._log.fileno()
        words = os.pread(log, _LAST_BYTES, max(0, os.fstat(log).st_size - _LAST_BYTES)).decode(errors="replace").strip()
        panic = _PANIC.search(words)
        self.failed_by_itself = status != -signal.SIGKILL
        last_words = f"panic in {panic[1]}: {panic[2]}" if panic else words.rpartition("\n")[2]
        raise SqlError(CONNECTION_LOST, last_words or f"the process ended with status {status}")

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)
        for file in (self._process.stdin, self._process.stdout, self._log):
            with contextlib.suppress(OSError):
                assert file
                file.close()
