"""A throwaway PostgreSQL cluster on a private Unix socket, which cannot outlive this process."""

import contextlib
import os
import pwd
import re
import secrets
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from psycopg.conninfo import make_conninfo

from fuzzer.backends.cache import cache_dir, locked_cache
from fuzzer.backends.postgres.binaries import POSTGRES_MAJOR, Binaries
from fuzzer.backends.postgres.connection import accepts_connections
from fuzzer.backends.postgres.extension import Build, why_unloadable
from fuzzer.errors import ToolError

START_SECONDS = 60
MIN_FREE_BYTES = 128 << 20  # room for a new database and a few WAL segments
MAX_LOG_BYTES = 4 << 20
UNPRIVILEGED_USER = "nobody"
# A socket's whole path may have about 100 bytes.
MAX_FOLDER_LENGTH = 60

SETTINGS = {
    "listen_addresses": "",
    "unix_socket_permissions": "0700",
    "scram_iterations": "1",  # the passwords are random, so stretching them would only slow each reconnect
    "fsync": "off",
    "full_page_writes": "off",
    "synchronous_commit": "on",  # free without fsync, and a commit then survives a backend's crash
    "max_wal_size": "128MB",  # bounds the disk, and the recovery after a crash
    "min_wal_size": "64MB",
    "max_connections": "30",
    "max_locks_per_transaction": "512",
    "autovacuum": "off",  # its timing would change plans between runs; databases are recycled instead
    "max_worker_processes": "0",  # also keeps pg_trickle's scheduler, a superuser, from starting
    "max_parallel_workers_per_gather": "0",
    "jit": "off",
    "temp_file_limit": "2GB",
    "log_min_messages": "log",
    "log_min_error_statement": "panic",
    "log_checkpoints": "off",
}
_FAULT = re.compile(rb"terminated by signal (?:4|6|7|8|11):")  # ILL, ABRT, BUS, FPE and SEGV
# A sanitizer's report ends the backend, and so is a crash. PostgreSQL leaves its memory to the system as it exits.
_SANITIZERS = {
    "ASAN_OPTIONS": "abort_on_error=1:detect_leaks=0",
    "UBSAN_OPTIONS": "halt_on_error=1:abort_on_error=1:print_stacktrace=1:print_summary=1",
}
WITH_WORKERS = {"max_worker_processes": "12", "wal_level": "logical"}

# The guardian holds the read end of a pipe from us. However we die, the pipe closes and it clears up. It is no
# child of ours, since Ray kills those along with an actor.
_GUARDIAN = """
exec 3<&0
(
    cat <&3 >/dev/null
    if pid=$(head -n 1 "$1/data/postmaster.pid" 2>/dev/null) && kill -QUIT "$pid" 2>/dev/null; then
        tries=0
        while [ -e "$1/data/postmaster.pid" ] && [ $((tries += 1)) -lt 100 ]; do sleep 0.02; done
    fi
    rm -rf "$1" || { sleep 1; rm -rf "$1"; }
) &
"""


class EmbeddedServer:
    vacuums_itself = False

    def __init__(
        self,
        binaries: Binaries,
        build: Build | None,
        preload: str | None,
        saved: Path | None,
        environment: Mapping[str, str],
        workers: bool = False,
    ) -> None:
        """`saved` is a folder that `save` wrote, to start from in place of an empty cluster."""
        self._binaries, self._build, self._environment = binaries, build, environment
        self._settings = SETTINGS | WITH_WORKERS if workers else SETTINGS
        self._preload, self._faults, self._log_read = preload, 0, 0
        self._postmaster: subprocess.Popen[bytes] | None = None
        self._owner = pwd.getpwnam(UNPRIVILEGED_USER) if os.geteuid() == 0 else None
        parent = tempfile.gettempdir()
        if self._owner or len(parent) > MAX_FOLDER_LENGTH:
            parent = "/tmp"  # root's own temporary folder may be closed to the server's user
        self.folder = Path(tempfile.mkdtemp(prefix="deltafuzz-", dir=parent))
        empty = cache_dir() / "empty" / binaries.fingerprint
        saved = saved or (empty if os.path.exists(empty) and empty.stat().st_uid == os.geteuid() else None)
        password = (saved / "password").read_text() if saved else secrets.token_hex(16)
        self.conninfo = make_conninfo(
            host=str(self.folder), port=5432, user="postgres", dbname="postgres", password=password
        )
        self._guardian = subprocess.Popen(
            ["sh", "-c", _GUARDIAN, "deltafuzz-guardian", self.folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,  # it ends when the guardian does
            stderr=subprocess.DEVNULL,
            **self._process_options(),
        )
        try:
            self._initialise(password, build, saved, empty)
            self.wait_until_up()
        except BaseException:
            self.close()
            raise

    @property
    def bindir(self) -> Path:
        return self._binaries.bindir

    def _process_options(self) -> dict[str, Any]:
        # The environment is our own: the user's PG* variables and secrets stay out of the server.
        environment = {"PATH": os.defpath, "LC_ALL": "C", "TZ": "UTC", "RUST_BACKTRACE": "0"}
        environment["LLVM_PROFILE_FILE"] = f"{self.folder}/%m%c.profraw"  # only an instrumented build writes it
        environment |= {key: os.environ[key] for key in ("LD_LIBRARY_PATH",) if key in os.environ}
        environment |= {name: f"{options}:{self._environment.get(name, '')}" for name, options in _SANITIZERS.items()}
        environment |= {name: value for name, value in self._environment.items() if name not in _SANITIZERS}
        options: dict[str, Any] = {"env": environment, "cwd": "/", "start_new_session": True}
        if self._owner:
            options |= {"user": self._owner.pw_uid, "group": self._owner.pw_gid, "extra_groups": []}
        return options

    def _initialise(self, password: str, build: Build | None, saved: Path | None, empty: Path) -> None:
        settings = {**self._settings, "unix_socket_directories": str(self.folder)}
        if self._preload:
            settings["shared_preload_libraries"] = self._preload
        if build:
            if self._binaries.major < POSTGRES_MAJOR:
                raise ToolError(
                    f"--extension needs PostgreSQL {POSTGRES_MAJOR}, and --pg-config names "
                    f"{self._binaries.major}. Install the extension into that build, and drop --extension."
                )
            build.copy_into(self.folder)
            settings["dynamic_library_path"] = f"{self.folder}/lib:$libdir"
            settings["extension_control_path"] = f"{self.folder}:$system"
        (self.folder / "password").write_text(password)
        if saved:
            shutil.copytree(saved / "data", self.folder / "data")
        if self._owner:
            for path in (self.folder, *self.folder.rglob("*")):
                os.chown(path, self._owner.pw_uid, self._owner.pw_gid)
        if not saved:
            self._run_initdb()
            self._keep_as(empty)
        if self._binaries.major < 16:
            del settings["scram_iterations"]
        lines = (f"{name} = '{value}'\n" for name, value in settings.items())
        (self.folder / "data" / "postgresql.auto.conf").write_text("".join(lines))

    def _run_initdb(self) -> None:
        initdb = self._binaries.bindir / "initdb"
        options = ["--no-sync", "--locale=C", "--encoding=UTF8", "--username=postgres", "--auth=scram-sha-256"]
        try:
            done = subprocess.run(
                [initdb, *options, f"--pwfile={self.folder}/password", self.folder / "data"],
                capture_output=True,
                text=True,
                check=False,
                **self._process_options(),
            )
        except PermissionError as error:
            raise ToolError(
                f"The server's user cannot run {initdb}. Under root that user is '{UNPRIVILEGED_USER}': "
                "keep PostgreSQL (and DELTAFUZZ_CACHE) in a folder that everyone can read."
            ) from error
        if done.returncode:
            raise ToolError(f"initdb failed: {done.stderr.strip().splitlines()[-1:]}. Check the free space.")

    def _keep_as(self, empty: Path) -> None:
        """Copying a new cluster is several times as quick as initdb. The folder is private, for its password."""
        with contextlib.suppress(OSError, ToolError), locked_cache():  # a server can do without it
            empty.parent.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory(dir=empty.parent) as staged:
                self._copy_into(Path(staged))
                Path(staged).rename(empty)

    def save(self, folder: Path) -> None:
        """Copy the cluster, which is stopped for that long."""
        self._stop(signal.SIGINT)
        self._copy_into(folder)
        self.wait_until_up()

    def _copy_into(self, folder: Path) -> None:
        shutil.copytree(self.folder / "data", folder / "data")
        shutil.copyfile(self.folder / "password", folder / "password")

    def twin_with_workers(self) -> EmbeddedServer:
        return EmbeddedServer(self._binaries, self._build, self._preload, None, self._environment, workers=True)

    def crash(self) -> None:
        """Every process ends at once, with no checkpoint, and the server recovers from its WAL."""
        self._stop(signal.SIGQUIT)
        self.wait_until_up()

    def wait_until_up(self) -> None:
        """Start the server if it is not running, and wait out any crash recovery."""
        deadline = time.monotonic() + START_SECONDS
        started = False
        while time.monotonic() < deadline:
            if self._postmaster is None or self._postmaster.poll() is not None:
                if started and "still in use" not in self.log_tail(3):
                    break
                self._start()
                started = True
            if accepts_connections(self.conninfo):
                return
            time.sleep(0.01)
        self.tend()
        cause = self.log_tail(4).replace(str(self.folder), "")
        cause = ": ".join(re.findall(r"(?:FATAL|DETAIL): +(.*?)\.?$", cause, re.MULTILINE)) or cause
        if self._postmaster and (status := self._postmaster.poll() or 0) < 0:
            cause = f"{signal.strsignal(-status)}"
        if self._preload and (reason := why_unloadable(cause, self._build, self._binaries.bindir / "postgres")):
            raise ToolError(
                f"This build of {self._preload} cannot be loaded: {reason} ({cause}). "
                f"Build it on this machine for PostgreSQL {self._binaries.major}, and name that with --extension."
            )
        raise ToolError(f"PostgreSQL {self._binaries.major} did not start: {cause}.")

    def _start(self) -> None:
        with (self.folder / "log").open("ab") as log:
            log.truncate(0)
            self._postmaster = subprocess.Popen(
                [self._binaries.bindir / "postgres", "-D", self.folder / "data"],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **self._process_options(),
            )

    def _stop(self, how: signal.Signals) -> None:
        if self._postmaster:
            self._postmaster.send_signal(how)
            self._postmaster.wait()

    def faults(self) -> int:
        """How many processes have died of a signal that their own code raised."""
        with (self.folder / "log").open("rb") as log:
            log.seek(min(self._log_read, os.fstat(log.fileno()).st_size))
            self._faults += len(_FAULT.findall(log.read()))
            self._log_read = log.tell()
        return self._faults

    def tend(self) -> None:
        """Cap the log, and stop before the disk is full: the server's crash would be taken for a finding."""
        if (free := shutil.disk_usage(self.folder).free) < MIN_FREE_BYTES:
            raise ToolError(
                f"The disk of {self.folder.parent}, where the server runs, is full: {free >> 20} MiB are left. "
                "Free some space there; a campaign then goes on with --resume."
            )
        if (self.folder / "log").stat().st_size > MAX_LOG_BYTES:
            os.truncate(self.folder / "log", 0)

    def kill_backend(self, pid: int) -> None:
        """End a backend that ignores requests to stop. The whole cluster then recovers."""
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)

    def log(self) -> str:
        return (self.folder / "log").read_text(errors="replace")

    def log_tail(self, lines: int) -> str:
        return "\n".join(self.log().splitlines()[-lines:])

    def close(self) -> None:
        self._stop(signal.SIGQUIT)
        self._guardian.communicate()
        shutil.rmtree(self.folder, ignore_errors=True)
