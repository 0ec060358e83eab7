"""Reading a schema and views in the forms that people keep them in."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from fuzzer.case.script import Piece, read_sql_file, statements, with_commands_replaced
from fuzzer.engines.calls import Call, engine_call
from fuzzer.errors import ToolError
from fuzzer.sql.lexer import Token, quote_name, tokens, verb
from fuzzer.sql.references import relation_tokens
from fuzzer.sql.syntax import Reader, code_tokens

MANIFEST = "manifest.json"
_DATA = re.compile(r"^\\?COPY\b.*\bFROM stdin\b.*\n(?:.*\n)*?\\\.$", re.MULTILINE | re.IGNORECASE)
# To pass over one of these would change which statements run.
_CONTROL = re.compile(r"\\(!|(i|ir|include|include_relative|if|gexec)\b)")
_SENDS = re.compile(r"\\g(x|set|desc)?\b")
_VIEW_TAIL = re.compile(r"(?<=\s)WITH\s+((NO\s+)?DATA|(\w+\s+)?CHECK\s+OPTION)\Z", re.IGNORECASE)
_QUERY_VERBS = ("select", "with", "values", "table")
_WRITE_VERBS = ("insert", "update", "delete", "merge", "copy", "truncate")
_ENGINE_SCHEMAS = {"pgtrickle", "pgtrickle_changes", "pgivm"}


@dataclass(frozen=True)
class GivenView:
    name: str
    query: str
    schema: str = ""
    kind: str = "MATERIALIZED VIEW"  # which stands for any view that its owner has maintained
    columns: str = ""  # with their parentheses
    mode: str | None = None
    is_named: bool = True  # by more than its file's name

    @property
    def label(self) -> str:
        return label_of(self.schema, self.name)

    @property
    def qualified(self) -> str:
        return ".".join(map(quote_name, filter(None, (self.schema, self.name))))

    @property
    def create_sql(self) -> str:
        no_data = " WITH NO DATA" * self.kind.startswith("MATERIALIZED")
        return f"CREATE {self.kind} {self.qualified}{self.columns} AS {self.query}{no_data}"


class Given(NamedTuple):
    """A statement, or a view that is defined in some other way and has no `sql`."""

    place: str  # its file and line
    sql: str
    view: GivenView | None = None


def label_of(schema: str, name: str) -> str:
    return name if schema in ("", "public") else f"{schema}.{name}"


def schema_in(paths: list[Path]) -> list[Given]:
    return _with_calls_read([given for path in paths for file in _sql_files(path) for given in _statements(file)])


def views_in(path: Path) -> list[Given]:
    """A file, a folder of them, or a dbt project. Any query in them is a view."""
    manifests = (path / MANIFEST, path / "target" / MANIFEST) if path.is_dir() else (path,)
    if manifest := next((file for file in manifests if file.suffix == ".json" and file.is_file()), None):
        found = list(_models(manifest))
    else:
        found = [given for file in _sql_files(path) for given in _views_file(file)]
    if not any(given.view or verb(given.sql) in ("create", "do") for given in found):
        raise holds_no_view(path)
    return found


def holds_no_view(path: Path) -> ToolError:
    return ToolError(f"{path} holds no view. Name files of SELECT or CREATE VIEW statements after --schema FILE.")


def _sql_files(path: Path) -> list[Path]:
    """dbt compiles a model's tests into a folder that is named after its YAML file."""
    if not path.is_dir():
        return [path]
    files = [
        file
        for file in sorted(path.rglob("*.sql", case_sensitive=False))
        if not any(part.startswith(".") or part.endswith((".yml", ".yaml")) for part in file.relative_to(path).parts)
    ]
    if not files:
        raise ToolError(f"{path} holds no .sql file. Check the path.")
    return files


def pieces_in(path: Path) -> list[Piece]:
    """Without psql's commands, which are never run, and the rows of a COPY."""

    def passed_over(line: str, number: int) -> str:
        if line.startswith("{"):
            raise ToolError(
                f"{path}:{number}: this is a Jinja template. Run `dbt compile`, and name the folder target/."
            )
        if command := _CONTROL.match(line):
            raise ToolError(
                f"{path}:{number}: psql's {command[0]} is never run. Use plain SQL, with --schema for each file."
            )
        return ";" * bool(_SENDS.match(line))

    text = _DATA.sub(lambda rows: "\n" * rows[0].count("\n"), read_sql_file(path))
    return statements(with_commands_replaced(text, passed_over, openers="\\{"), str(path))


def _statements(path: Path) -> Iterator[Given]:
    for piece in pieces_in(path):
        place, sql = f"{path}:{piece.line}", piece.text
        view = _created_view(sql := _without_database(sql) if verb(sql) != "insert" else sql, place)
        yield Given(place, sql, view)


def _views_file(path: Path) -> list[Given]:
    found: dict[object, Given] = {}  # a later definition replaces an earlier one, as in a dump of a view loop
    read = _with_calls_read(list(_statements(path)))
    for number, given in enumerate(read, 1):
        if not given.view and verb(given.sql) in _WRITE_VERBS:
            raise ToolError(f"{given.place}: expected SELECT or CREATE [MATERIALIZED] VIEW. Rows belong in --schema.")
        if not given.view and verb(given.sql) in _QUERY_VERBS and not _is_setting(given.sql):
            name = path.stem + f"_{number}" * (len(read) > 1)
            given = given._replace(view=GivenView(name, given.sql, is_named=False))
        if not re.match(r"(drop|alter)\s+(materialized\s+)?view\b", given.sql, re.IGNORECASE):
            found[given.view.label if given.view else number] = given._replace(sql="") if given.view else given
    return list(found.values())


def _is_setting(sql: str) -> bool:
    return (reader := Reader(sql)).take("select") is not None and reader.name() == "set_config"


def _with_calls_read(read: list[Given]) -> list[Given]:
    """Calls that create or alter a maintained view become that view. Other SQL that is for an engine alone goes."""
    kept: dict[object, Given] = {}
    for number, given in enumerate(read):
        call = engine_call(given.sql) if verb(given.sql) == "select" else None
        if call and call.does in ("create", "alter"):
            view = _called_view(call)
            if call.does == "create":
                kept[view.label] = Given(given.place, "", view)
            elif (earlier := kept.get(view.label)) and (old := earlier.view):
                altered = replace(old, query=view.query or old.query, mode=view.mode or old.mode)
                kept[view.label] = earlier._replace(view=altered)
        elif not call and (given.view or creates_maintained_view(given.sql) or not _is_for_engine(given.sql)):
            kept[number] = given
    return list(kept.values())


def creates_maintained_view(sql: str) -> bool:
    is_call = re.search(r"create_(or_replace_)?stream_table|create_immv|bulk_create", sql, re.IGNORECASE)
    return bool(is_call) and verb(sql) in ("select", "do", "with")


def _is_for_engine(sql: str) -> bool:
    is_extension = re.match(r"create\s+extension\b[^;]*?\bpg_(trickle|ivm)\b", sql, re.IGNORECASE)
    return bool(is_extension) or any(token.name in _ENGINE_SCHEMAS for token in tokens(sql))


def _called_view(call: Call) -> GivenView:
    schema = Reader(call.arguments["name"]).qualifier()
    query = "; ".join(piece.text for piece in statements(call.query, call.name))
    return GivenView(call.name, _without_database(query), schema, mode=call.mode)


def _created_view(sql: str, place: str) -> GivenView | None:
    reader = Reader(sql if verb(sql) == "create" and re.search(r"\bview\b", sql[:60], re.IGNORECASE) else ())
    reader.take("create or replace", "create")
    if not (kind := reader.take("view", "materialized view", "recursive view")):
        return None
    reader.take("if not exists")
    schema, name = reader.qualifier(), reader.name()
    columns = [quote_name(item.name()) for item in reader.group().items()]
    if not ((body := reader.after("as")) and body.rest):
        raise ToolError(f"{place}: this CREATE VIEW has no AS. Add the view's query.")
    query = _VIEW_TAIL.sub("", sql[body.rest[0].start :]).rstrip()
    return GivenView(name, query, schema, kind.upper(), f" ({', '.join(columns)})" * bool(columns))


def _without_database(sql: str) -> str:
    """A name may have the user's database in front, as dbt writes it. The scratch database has another name."""
    if not re.search(r'\.\s*("[^"]*"|\w+)\s*\.', sql):
        return sql
    code, relations = list(code_tokens(sql)), {token.start for token in relation_tokens(sql)}

    def is_chain(parts: list[Token], names: int) -> bool:
        return len(parts) >= 2 * names - 1 and all(dot.text == "." for dot in parts[1 : 2 * names - 1 : 2])

    for place in reversed(range(len(code))):
        parts = code[place : place + 7]
        is_object = is_chain(parts, 3) and (parts[4].start in relations or any(t.text == "(" for t in parts[5:6]))
        if parts[0].name and (is_object or is_chain(parts, 4)):
            sql = sql[: parts[0].start] + sql[parts[2].start :]
    return sql


def _models(manifest: Path) -> Iterator[Given]:
    """An ephemeral model is no view: dbt has written it into those that read it."""
    try:
        nodes = json.loads(manifest.read_text("utf-8-sig"))["nodes"].values()
        models = [n for n in nodes if n["resource_type"] == "model" and n["config"]["materialized"] != "ephemeral"]
        for model in models:
            place, config = f"{manifest}: {model['name']}", model["config"]
            if not model.get("compiled_code"):
                raise ToolError(f"{place} is not compiled. Run `dbt compile`.")
            query = "; ".join(piece.text for piece in statements(model["compiled_code"], place))
            view = GivenView(model["alias"], _without_database(query), model["schema"], mode=config.get("refresh_mode"))
            yield Given(place, "", replace(view, kind="VIEW") if config["materialized"] == "view" else view)
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise ToolError(f"{manifest}: not a manifest of dbt 1.3 or later ({error!r}). Run `dbt compile`.") from None
