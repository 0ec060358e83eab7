"""A case's role gets no more than the build needs, and files need --trust where that does not confine it."""

import contextlib
import os
import re
import struct
from dataclasses import replace
from random import Random

import pytest

from fuzzer.backends.postgres.binaries import embedded_binaries
from fuzzer.backends.postgres.embedded import EmbeddedServer
from fuzzer.backends.postgres.exposure import openings
from fuzzer.backends.postgres.extension import Build
from fuzzer.backends.postgres.harness import PgHarness
from fuzzer.backends.postgres.sandbox import Sandbox
from fuzzer.backends.postgres.scratch import Scratch
from fuzzer.backends.target import Target
from fuzzer.campaign.coordinator import Budget, Coordinator
from fuzzer.campaign.messages import Assignment, Report, SavedFailure, Seed
from fuzzer.campaign.saved import replay_saved
from fuzzer.campaign.state import Progress, RunFolder
from fuzzer.case.format import render_case
from fuzzer.cli.replay import replay_paths
from fuzzer.engines.pg_trickle import PgTrickle
from fuzzer.engines.sample.engine import Sample
from fuzzer.errors import ToolError
from fuzzer.findings.resolver import Resolver
from fuzzer.findings.triage_queue import TriageQueue
from fuzzer.generate.cases import Generator
from fuzzer.generate.corpus import Parent
from fuzzer.generate.queries.seeds import as_draft
from fuzzer.generate.workload import load_workload
from fuzzer.judge.canary import run_canary
from tests.driving import SUM_BUG

SAFE_PATH = "SET search_path = engine, pg_catalog, pg_temp"


def function(name, returns="void", path=SAFE_PATH, body="NULL"):
    source = f"$$ BEGIN {body}; END $$"
    return f"CREATE FUNCTION engine.{name}() RETURNS {returns} LANGUAGE plpgsql SECURITY DEFINER {path} AS {source};"


class Definer(Sample):
    """Each refresh is logged by a function that runs as a superuser."""

    def __init__(self, extra=""):
        super().__init__(frozenset())
        self.extra = extra

    def install_sql(self, role):
        return [
            "ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC",
            "CREATE SCHEMA engine; CREATE TABLE engine.log (at date)",
            function("note", body="INSERT INTO log VALUES (now())"),
            f"GRANT USAGE ON SCHEMA engine TO {role}; GRANT EXECUTE ON FUNCTION engine.note TO {role}",
            self.extra.format(role=role),
        ]

    def refresh_sql(self, name, mode):
        return f"SELECT engine.note(); {super().refresh_sql(name, mode)}"


class OpenInOneMode(Definer):
    """As newer pg_trickle: the definer writes a trigger function for each view, which in one mode searches public."""

    modes = ("DEFERRED", "IMMEDIATE")

    def __init__(self):
        made = function("fire", "trigger", "SET search_path = public, pg_temp", "RETURN NULL").replace("$$", "$f$")
        attach = "CREATE TRIGGER fire AFTER INSERT ON public.canary EXECUTE FUNCTION engine.fire()"
        attach = function("attach", body=f"EXECUTE $m${made}$m$; {attach}")
        super().__init__(attach + "GRANT EXECUTE ON FUNCTION engine.attach TO {role}")

    def create_sql(self, case, view, mode):
        return super().create_sql(case, view, mode) + ["SELECT engine.attach()"] * (mode == "IMMEDIATE")


@pytest.fixture(scope="module")
def sandbox(harness):
    with contextlib.closing(Sandbox(harness.sandbox.server)) as own:
        yield own


@pytest.fixture(scope="module")
def open_build(sandbox):
    run_canary(opened := PgHarness(OpenInOneMode(), sandbox))
    return opened


@pytest.mark.parametrize(
    ("extra", "opening"),
    [
        ("ALTER FUNCTION engine.note RESET search_path", "search_path of its caller"),
        ("ALTER FUNCTION engine.note SET search_path = engine, public, pg_temp", "searches public"),
        ('ALTER FUNCTION engine.note SET search_path = "No, Such", pg_temp', "searches No, Such"),
        ("ALTER FUNCTION engine.note SET search_path = ''", "pg_temp last"),
        ("ALTER FUNCTION engine.note SET search_path = pg_temp, engine, pg_temp", "pg_temp last"),
        ("GRANT CREATE ON SCHEMA engine TO {role}", "searches engine"),
        ("GRANT UPDATE (at) ON engine.log TO {role}", "change engine.log"),
        ("GRANT TRIGGER ON engine.log TO {role}", "change engine.log"),
        (function("f", body="PERFORM public.helper()"), "create objects in public"),
        (function("f", body="DELETE FROM own") + "CREATE TABLE own (); ALTER TABLE own OWNER TO {role}", "change own"),
        (
            function("f", "event_trigger", "") + "CREATE EVENT TRIGGER e ON sql_drop EXECUTE FUNCTION engine.f()",
            "caller",
        ),
        ("GRANT SET ON PARAMETER dynamic_library_path TO {role}", "set dynamic_library_path"),
        ("GRANT pg_write_server_files TO {role}", "rights of pg_write_server_files"),
        (function("out_of_reach", path=""), "^$"),
    ],
)
def test_each_opening_is_seen(sandbox, extra, opening):
    with sandbox.superuser_in("postgres") as admin:  # nothing is committed
        admin.execute(";".join(["BEGIN", *Definer(extra).install_sql(sandbox.group)]))
        admin.execute(f"GRANT ALL ON SCHEMA public TO {sandbox.group}; SET SESSION AUTHORIZATION {sandbox.user}")
        assert re.search(opening, "".join(openings(admin)))


def test_the_canary_tells_a_safe_definer_from_one_that_is_open_in_one_mode(sandbox, open_build):
    run_canary(safe := PgHarness(Definer(), sandbox))
    assert safe.environment.limits == ()
    assert "engine.fire searches public" in open_build.environment.limits[0]


@pytest.mark.parametrize("engine", ["pg_trickle", "pg_ivm"])
def test_the_tested_builds_are_not_open(request, engine):
    run_canary(harness := request.getfixturevalue(engine))
    assert not harness.environment.exposed


def test_a_file_needs_trust_on_an_open_build(sandbox, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(Target, "load_engine", lambda _: OpenInOneMode())
    target = Target(dsn=sandbox.server.conninfo, disposable=True)
    (tmp_path / "case.sql").write_text(SUM_BUG)
    with pytest.raises(ToolError, match="give --trust"):
        replay_paths(target, [tmp_path], False, set(), None, 1)
    assert "Limit: SQL from a file needs --trust" in capsys.readouterr().err
    replay_paths(replace(target, trust=True), [tmp_path], False, set(), None, 1)
    assert "PASS" in capsys.readouterr().out


@pytest.mark.parametrize("trust", [False, True])
def test_a_known_finding_needs_trust_on_an_open_build(open_build, trust):
    queue, report = TriageQueue(Resolver(open_build), Random(0)), Report()
    replay_saved(SavedFailure("key", SUM_BUG, "old"), queue, trust, report)
    assert (report.fixed, len(report.skipped)) == ((["old"], 0) if trust else ([], 1))


class Sent(Exception):
    pass


class OneTask:
    """A pool whose worker reports this environment, and raises the first task."""

    def __init__(self, environment):
        self.environment = environment

    def start(self, *_):
        pass

    close = start

    def replies(self, timeout):
        return [(0, self.environment)]

    def send(self, slot, task):
        raise Sent(task)


def test_a_campaign_on_an_open_build_runs_only_its_own_sql(open_build, tmp_path):
    seed, saved = Seed("small", "grown", "SELECT 1", "", ("point",)), SavedFailure("key", SUM_BUG)

    def first_task(trust=False, queries=None, corpus=()):
        with contextlib.closing(RunFolder(tmp_path / str(len(list(tmp_path.iterdir()))), False)) as folder:
            folder.originals, folder.shared.seeds = [saved], [seed]
            assignment, pool = Assignment(Target(trust=trust), "tpch", queries), OneTask(open_build.environment)
            progress = Progress("sample", 1, "tpch", queries)
            with pytest.raises(Sent) as sent:
                list(Coordinator(folder, progress, pool, assignment, 1, Budget(), [], list(corpus)).run())
        (task,) = sent.value.args
        return task.replay, task.shared.seeds

    assert first_task() == ([], [replace(seed, workload="")])
    assert first_task(trust=True, queries="mine") == ([saved], [seed])
    for given in ({"queries": "mine"}, {"corpus": [seed]}):
        with pytest.raises(ToolError, match="give --trust"):
            first_task(**given)


def test_no_stored_query_reaches_a_generated_scheduler_case():
    small = load_workload("small")
    generator = Generator(PgTrickle(), small)
    table = next(iter(small.tables.values()))
    query = f"SELECT {table.columns[0].name}, 'stranger' AS s FROM {table.name}"
    generator.views.corpus.add(Parent("small", "stranger", as_draft(query, small)))
    plan = generator.planner.plan
    generator.planner.plan = lambda rng: replace(
        plan(rng), origin="corpus", traits=frozenset({"scheduler"} if rng.random() < 0.5 else ())
    )
    cases = [generator.generate(Random(seed)).case for seed in range(12)]
    assert {(case.scheduled, "stranger" in render_case(case)) for case in cases} == {(True, False), (False, True)}


@pytest.mark.parametrize("as_owner", [False, True])
def test_pg_trickle_grants_follow_the_build(pg_trickle, as_owner):
    class Build(PgTrickle):
        def install_sql(self, role):
            verbs = ("create", "alter", "refresh", "drop") * as_owner
            return [
                "REVOKE ALL ON ALL FUNCTIONS IN SCHEMA pgtrickle FROM PUBLIC",
                *(f"ALTER FUNCTION pgtrickle.{verb}_stream_table SECURITY DEFINER" for verb in verbs),
                *super().install_sql(role),
            ]

    with contextlib.closing(Scratch(pg_trickle.sandbox, Build()).connect()) as connection:
        (rights,) = connection.rows(
            "SELECT has_schema_privilege('pgtrickle', 'CREATE'), has_schema_privilege('pgtrickle_changes', 'USAGE'), "
            "has_table_privilege('pgtrickle.pgt_stream_tables', 'UPDATE'), "
            "has_function_privilege('pgtrickle.refresh_stream_table'::regproc, 'EXECUTE'), "
            "has_function_privilege('pgtrickle._signal_launcher_rescan'::regproc, 'EXECUTE')"
        )
        settable = connection.rows("SELECT name FROM pg_settings WHERE has_parameter_privilege(name, 'SET')")
    assert rights == (*[not as_owner] * 3, True, False)
    assert ("pg_trickle.cdc_trigger_mode",) in settable
    assert not [name for (name,) in settable if re.search("_schema$|endpoint|_port|[.]enabled", name)]


def test_only_the_roles_that_installing_made_are_removed(sandbox):
    def roles():
        return {name for (name,) in sandbox.as_superuser("SELECT rolname FROM pg_roles").rows}

    made = "DO $$ BEGIN CREATE ROLE {}; EXCEPTION WHEN duplicate_object THEN NULL; END $$;"
    extra = "".join(map(made.format, ["earlier", '"Reader"', "admin"])) + (
        'GRANT "Reader" TO admin; GRANT USAGE ON SCHEMA engine TO earlier, admin;'
        " GRANT SET ON PARAMETER log_statement TO admin"
    )
    sandbox.as_superuser("CREATE ROLE earlier")
    before = roles()
    with pytest.raises(KeyboardInterrupt), contextlib.closing(Sandbox(sandbox.server)) as other:
        Scratch(other, Definer(extra)).connect().close()
        sandbox.as_superuser("CREATE ROLE meanwhile")
        raise KeyboardInterrupt
    assert roles() == before | {"meanwhile"}
    sandbox.as_superuser("DROP ROLE earlier, meanwhile")


@pytest.mark.skipif(os.uname().sysname != "Linux", reason="it edits an ELF file")
@pytest.mark.parametrize(
    ("pattern", "replacement", "words"),
    [
        (rb"GLIBC_2\.", b"GLIBC_9.", r"newer glibc .*GLIBC_9[.\d]+' not found"),
        (struct.pack("<ii", 1800, 100), struct.pack("<ii", 1700, 100), "version of PostgreSQL .*library is version 17"),
        (rb"(?s)\A(.{18})..", b"\\1\x15\x00", "another CPU .*could not load library"),
    ],
    ids=["glibc", "major", "cpu"],
)
def test_a_build_that_cannot_load_is_named_as_such(tmp_path, pattern, replacement, words):
    binaries = embedded_binaries()
    library = next(binaries.bindir.parent.glob("lib/**/seg.so"))
    (tmp_path / "seg.so").write_bytes(re.sub(pattern, replacement, library.read_bytes()))
    (tmp_path / "seg.control").touch()
    with pytest.raises(ToolError, match=f"seg cannot be loaded: .*{words}"):
        EmbeddedServer(binaries, Build("seg", tmp_path / "seg.so", tmp_path / "seg.control"), "seg", None, {})
