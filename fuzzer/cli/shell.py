"""`deltafuzz shell`."""

import shlex
import signal
import sys
from pathlib import Path

from psycopg.conninfo import conninfo_to_dict

from fuzzer.backends.postgres.embedded import EmbeddedServer
from fuzzer.backends.postgres.harness import PgHarness
from fuzzer.backends.postgres.session import PgSession
from fuzzer.backends.target import Target
from fuzzer.cli.inputs import one_case_file
from fuzzer.cli.terminal import proven_harness
from fuzzer.diagnose.playback import Playback
from fuzzer.errors import ToolError
from fuzzer.judge.examine import examine
from fuzzer.report.pasted import load_any_case
from fuzzer.report.psql import for_psql
from fuzzer.report.text import plain
from fuzzer.sql.connection import SqlError

PATIENCE_SECONDS = 86_400  # a statement may stand at a breakpoint


def open_shell(target: Target, path: Path) -> int:
    file = one_case_file(path, "shell")
    case = load_any_case(file)
    target = target.with_engine(target.engine_for(case))
    if target.dsn is not None or target.load_engine().backend != "postgres":
        raise ToolError("shell needs a PostgreSQL server that deltafuzz starts. Otherwise, run the finding's repro.")
    with proven_harness(target, "the case") as harness:
        assert isinstance(harness, PgHarness)
        case = harness.prepare(case, str(file))
        if not (verdict := examine(harness, case)).failures:
            raise ToolError(
                f"{file} does not fail, so it has no failing statement. {' '.join(verdict.reasons)}".strip()
            )
        failure, database = verdict.failures[0], harness.subject_for(case)
        with database.session(case, PATIENCE_SECONDS, clean=True) as session:
            session.set_up()
            playback = Playback(session, database, failure)
            playback.run_until(playback.failing)
            server = database.sandbox.server
            assert isinstance(server, EmbeddedServer)
            pid = session.connection(playback.connection_at(playback.failing)).backend_pid
            print(plain(f"The case has run up to what makes {failure.view} fail ({failure.message}):"))
            print(*(f"    {plain(sql)};" for sql in playback.sql_at(playback.failing)), sep="\n")
            print(f"Connect:  {_psql_command(server, session, database.conninfo())}")
            print(f"Debug:    gdb -p {pid}\nLog:      {server.folder / 'log'}")
            print("Enter runs that statement in the case's own backend. Ctrl-C stops the server.", flush=True)
            try:
                if sys.stdin.readline():
                    print(plain(_outcome(playback)), flush=True)
                while sys.stdin.readline():
                    pass
                if not sys.stdin.isatty():
                    signal.pause()
            except KeyboardInterrupt:
                print()
    return 0


def _outcome(playback: Playback) -> str:
    try:
        playback.run_until()
    except SqlError as error:
        playback.error = error
    return f"It failed: {playback.error}" if playback.error else f"It ran. Look at {playback.failure.view} in psql."


def _psql_command(server: EmbeddedServer, session: PgSession, conninfo: str) -> str:
    """As the case's role and with its settings. The password stays in the server's private folder."""
    given, case = conninfo_to_dict(conninfo), session.case
    settings = [*(session.engine.pin_sql() if case.pinned else []), *case.settings]
    files = {
        "PGPASSFILE": f"*:*:*:*:{given['password']}",
        "PSQLRC": "\n".join(["\\set QUIET on", *map(for_psql, settings), "\\set QUIET off"]),
    }
    for name, text in files.items():
        (server.folder / name).touch(0o600)
        (server.folder / name).write_text(text + "\n")
    variables = " ".join(f"{name}={shlex.quote(str(server.folder / name))}" for name in files)
    psql = [server.bindir / "psql", "-h", given["host"], "-p", given["port"], "-U", given["user"], given["dbname"]]
    return f"{variables} {shlex.join(map(str, psql))}"
