"""Reading a vocabulary from PostgreSQL. The catalogue names the candidates, and running each shows which will do."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from fuzzer.backends.harness import Harness
from fuzzer.case.model import Case
from fuzzer.generate.grammar import KINDS, SLOT, Template, generic_templates
from fuzzer.generate.queries.expressions import plain_literals
from fuzzer.generate.streams.table_model import FEW
from fuzzer.generate.vocabulary import Functions, SqlType, Vocabulary, type_grammar
from fuzzer.generate.workload import SORTABLE, UNSORTABLE
from fuzzer.judge.canary import TRIVIAL
from fuzzer.judge.examine import TIMEOUT_SECONDS
from fuzzer.sql.connection import Connection, SqlError
from fuzzer.sql.dialect import parse, show
from fuzzer.sql.lexer import quote_text
from fuzzer.sql.scopes import OTHER, Call, Field, Scopes, call_of
from fuzzer.sql.trees import is_aggregate

MAX_EDGES = 16
LONG_ROWS = (100, 300)  # of 32 bytes: past an index entry's limit, and past a page
# What one type's templates weigh in all, beside those of catalogue.toml.
ROLE_WEIGHTS = {"expression": 90, "aggregate": 45, "window": 5, "source": 6, "partial": 6}
OWN_WEIGHT = 3  # of a user-defined function, against a built-in one
_PLAIN_KINDS = {"int4": "int", "numeric": "numeric", "float8": "float", "text": "text", "date": "date", "bool": "bool"}
_OPERAND = re.compile(r"\b([a-z]\w+?)__(\d+)\b")  # a column that stands for a slot: its kind, and a number
_PLAIN_TYPES = {kind: name for name, kind in _PLAIN_KINDS.items()}

_TYPES = """SELECT typname FROM pg_type WHERE typnamespace = 'pg_catalog'::regnamespace AND typtype IN ('b', 'r', 'm')
    AND typcategory NOT IN ('A', 'Z') AND typname !~ '^(reg|pg_|txid|acl|refcursor|gts|[xtc]id|bit$)' ORDER BY 1"""
# Each is a role, a format for its arguments, their types, and whether it is a user's. Left out are the functions
# that only stand behind an operator, a cast, an index or an aggregate, and those for input and output.
_SIGNATURES = """
WITH behind(oid) AS (
    SELECT oprcode FROM pg_operator UNION SELECT amproc FROM pg_amproc
    UNION SELECT castfunc FROM pg_cast UNION SELECT unnest(ARRAY[typinput, typoutput, typsend]) FROM pg_type
    UNION SELECT unnest(ARRAY[aggtransfn, aggfinalfn, aggcombinefn, aggmtransfn, aggminvtransfn]) FROM pg_aggregate
), calls(role, form, arguments, namespace) AS (
    SELECT CASE WHEN prokind = 'a' THEN 'aggregate' WHEN proretset THEN 'source' ELSE 'expression' END,
        proname || '(' || array_to_string(array_fill(text '%s', ARRAY[pronargs]), ', ') || ')',
        CAST(proargtypes AS oid[]), pronamespace
    FROM pg_proc WHERE provolatile = 'i' AND pronargs BETWEEN 1 AND 3 AND prokind <> 'w' AND provariadic = 0
        AND oid NOT IN (TABLE behind) AND proname !~ '^(_|pg_|generate_series)|hash'
    UNION SELECT 'expression', CASE oprkind WHEN 'b' THEN '%s ' ELSE '' END || replace(oprname, '%', '%%') || ' %s',
        array_remove(ARRAY[oprleft, oprright], 0), oprnamespace
    FROM pg_operator JOIN pg_proc p ON p.oid = oprcode WHERE provolatile = 'i' AND oprname !~ '^[*][<=>]'
    UNION SELECT 'expression', 'CAST(%s AS ' || typname || ')', ARRAY[castsource], typnamespace
    FROM pg_cast JOIN pg_proc p ON p.oid = castfunc JOIN pg_type t ON t.oid = casttarget
    WHERE provolatile = 'i' AND castsource <> casttarget AND typname !~ '^(reg|char$|bit$|bpchar$)'
)
SELECT role, form, ARRAY(SELECT CAST(typname AS text) FROM unnest(arguments) WITH ORDINALITY AS a(oid, place)
    JOIN pg_type USING (oid) ORDER BY place), nspname = 'public'
FROM calls JOIN pg_namespace n ON n.oid = namespace WHERE nspname IN ('pg_catalog', 'public') ORDER BY 1, 2, 3"""
# A type's name, and those of the types whose functions take it: a domain's base, and what it converts to unchanged.
_FAMILY = """WITH own AS (SELECT * FROM pg_type WHERE oid = to_regtype({}))
SELECT CAST(t.typname AS text) FROM pg_type t, own WHERE t.oid IN (own.oid, own.typbasetype) OR t.oid IN (
    SELECT casttarget FROM pg_cast WHERE castsource IN (own.oid, own.typbasetype) AND castmethod = 'b'
    AND castcontext = 'i' AND t.typname = 'text') ORDER BY t.oid <> own.oid, 1"""
# The relations that the engine made for one view come first, since its generated SQL names them beside the user's.
_ENGINE_NAMES = """SELECT CAST(attname AS text), bool_or(c.oid > CAST(CAST('canary' AS regclass) AS oid))
FROM pg_attribute JOIN pg_class c ON c.oid = attrelid JOIN pg_namespace n ON n.oid = relnamespace
WHERE attnum > 0 AND relkind IN ('r', 'p') AND nspname !~ '^(pg_|information_schema$|public$)' GROUP BY 1 ORDER BY 1"""


class Signature(NamedTuple):
    role: str
    form: str
    arguments: list[str]
    is_own: bool


def _cast(sql: str, type_name: str) -> str:
    name, keyword, collation = type_name.partition(" COLLATE ")
    return f"CAST({sql} AS {name}){keyword}{collation}"


def _texts(key: str) -> list[str]:
    texts: list[str] = type_grammar()[key]
    return list(dict.fromkeys(text.replace("{n}", str(n)) for text in texts for n in range(10, 40)))


class ServerVocabulary(Vocabulary):
    """Each part is read when it is first needed, between two cases."""

    def __init__(self, harness: Harness) -> None:
        self._harness = harness
        self._functions: dict[tuple[str, str], Functions] = {}

    @contextlib.contextmanager
    def _connection(self) -> Iterator[Connection]:
        with self._harness.plain.session(Case((), ()), TIMEOUT_SECONDS) as session:
            session.set_up()
            for sql in type_grammar()["definitions"].values():
                with contextlib.suppress(SqlError):  # a server without ICU then lacks that one type
                    session.main.execute(sql)
            yield session.main

    @cached_property
    def types(self) -> list[SqlType]:
        with self._connection() as connection:
            names = [name for (name,) in connection.rows(_TYPES)] + type_grammar()["variants"]
            return [form for name in names if (found := _read_type(connection, name)) for form in _forms(found)]

    @cached_property
    def literals(self) -> dict[str, list[str]]:
        casts = {t.kind: [_cast(v, t.name.partition(" COLLATE")[0]) for v in t.values[:FEW]] for t in self.types[::-1]}
        return plain_literals() | casts

    @cached_property
    def _signatures(self) -> list[Signature]:
        with self._connection() as connection:
            return [Signature(*row) for row in connection.rows(_SIGNATURES)]

    @cached_property
    def engine_names(self) -> list[str]:
        with self._harness.subject.session(TRIVIAL, TIMEOUT_SECONDS) as session, contextlib.suppress(SqlError):
            session.set_up()
            session.create(TRIVIAL.views[0])
            found = [row for row in session.main.rows(_ENGINE_NAMES) if not row[0].startswith("__")]
            near = [name for name, is_near in found if is_near and name not in " ".join(TRIVIAL.setup).split()]
            return near * (len(found) // max(1, len(near))) + [name for name, _ in found]
        return []

    def functions(self, of: SqlType, awkward: str) -> Functions:
        key = (of.name + "".join(of.values), awkward if awkward in of.awkward else "")
        if key not in self._functions:
            signatures, literals = self._signatures, self.literals
            with self._connection() as connection:
                self._functions[key] = _Sieve(connection, of, of.awkward.get(awkward, []), literals).sift(signatures)
        return self._functions[key]


def _runs(connection: Connection, expression: str) -> bool:
    try:
        connection.execute(f"SELECT {expression}")
    except SqlError:
        return False
    return True


def _read_type(connection: Connection, name: str) -> SqlType | None:
    """None if the server lacks it, or it accepts hardly any of the literals."""
    bare = name.partition(" COLLATE ")[0]

    def accepted(candidates: list[str]) -> list[tuple[str, int]]:
        """One for each distinct output, with a number that equal values share."""
        value = _cast("given", name)
        rows = connection.rows(
            f"WITH valid AS MATERIALIZED (SELECT * FROM unnest(ARRAY[{', '.join(candidates)}]) WITH ORDINALITY "
            f"AS a(given, place) WHERE pg_input_is_valid(given, {quote_text(bare)})) "
            f'SELECT DISTINCT ON (concat({value}) COLLATE "C") place, '
            f"dense_rank() OVER (ORDER BY {value if sortable else 'given'}) "
            f'FROM valid ORDER BY concat({value}) COLLATE "C", place'
        )
        return [(candidates[place - 1], rank) for place, rank in sorted(rows)]

    try:
        sortable = connection.can_sort(connection.describe(f"SELECT {_cast('NULL', name)}")[0][1])
        is_text = len(accepted(["'a'", "'('"])) == 2
        plain = list(map(quote_text, _texts("plain_text" if is_text else "plain")))
        edges = list(map(quote_text, _texts("edges_of_text" if is_text else "edges")))
        found = accepted(plain + edges)
        texts = (type_grammar()["long"].replace("{n}", str(rows)) for rows in LONG_ROWS)
        long = accepted([form.format(text) for text in texts for form in type_grammar()["long_forms"]])
        kind = (SORTABLE if sortable else UNSORTABLE) + connection.rows(_FAMILY.format(quote_text(bare)))[0][0]
    except SqlError:
        return None
    if sortable and not _runs(connection, f"{_cast('NULL', name)} = {found[0][0] if found else 'NULL'}"):
        plain, edges = ([_cast(sql, bare) for sql in own] for own in (plain, edges))  # a composite's need their type
        found = [(_cast(sql, bare), rank) for sql, rank in found]
    distinct = list({rank: sql for sql, rank in reversed(found)}.values())
    ranks = [rank for _, rank in found]
    awkward = {
        "edges": [sql for sql in edges if sql in distinct][:MAX_EDGES],
        "twins": [sql for sql, rank in found if ranks.count(rank) > 1][:MAX_EDGES],
        "long": [_cast(sql, bare) for sql, _ in long[:2]],
    }
    values = [sql for sql in plain if sql in distinct]
    return SqlType(name, kind, values, {key: sqls for key, sqls in awkward.items() if sqls}) if values[1:] else None


def _forms(whole: SqlType) -> list[SqlType]:
    """A type that holds several forms of value, as json does arrays and objects, has functions for just one of them."""
    forms = []
    for opening in ("'{", "'["):
        own = {key: [sql for sql in sqls if sql.startswith(opening)] for key, sqls in whole.awkward.items()}
        values = [sql for sql in whole.values if sql.startswith(opening)]
        forms += [replace(whole, values=values, awkward={k: v for k, v in own.items() if v})] if values[1:] else []
    return [whole, *forms] if len(forms) > 1 else [whole]


class _Sieve:
    """Runs each candidate on all the values that its operands can have."""

    def __init__(self, connection: Connection, of: SqlType, awkward: list[str], literals: dict[str, list[str]]) -> None:
        self._connection, self._kind, self._literals = connection, of.kind, literals
        self._family = [name for (name,) in connection.rows(_FAMILY.format(quote_text(of.name.split(" COLLATE")[0])))]
        self._values = [_cast(sql, of.name) for sql in (*of.values[:FEW], *of.values[FEW:][-1:], *awkward)]
        self._null = _cast("NULL", of.name)
        self._results: dict[Call, str] = {}

    def sift(self, signatures: list[Signature]) -> Functions:
        found: dict[str, dict[str, Template]] = {role: {} for role in ROLE_WEIGHTS}
        for role, sql, weight in self._candidates(signatures):
            if sql not in found[role]:
                for role_now, template in self._tried(role, sql, weight):
                    found[role_now][template.sql] = template
        self._note(self._literals[self._kind][0], self._kind)
        templates = {}
        for role, own in found.items():
            scale = ROLE_WEIGHTS[role] / (sum(template.weight for template in own.values()) or 1)
            templates[role] = [template._replace(weight=template.weight * scale) for template in own.values()]
        return Functions(templates, self._results)

    def _candidates(self, signatures: list[Signature]) -> Iterator[tuple[str, str, float]]:
        for role, sql in generic_templates(type_grammar()["templates"]):
            yield role, sql.replace("{T", "{" + self._kind), 1
        for role, form, arguments, is_own in signatures:
            if any(name in self._family or name.startswith("any") or name == "record" for name in arguments):
                for kinds in product(*map(self._kinds_for, arguments)):
                    if self._kind in kinds:
                        yield role, form % tuple(f"{{{kind}}}" for kind in kinds), OWN_WEIGHT if is_own else 1

    def _kinds_for(self, argument: str) -> list[str]:
        if argument in self._family or argument == "record":
            return [self._kind]
        if argument.startswith("any"):  # the type itself, or what it is an array or a range of
            return [self._kind, *(() if argument.endswith(("array", "range", "enum")) else ("int", "text"))]
        known = (_PLAIN_KINDS.get(argument, ""), SORTABLE + argument, UNSORTABLE + argument)
        return [kind for kind in known if kind in self._literals][:1]

    def _tried(self, role: str, sql: str, weight: float) -> Iterator[tuple[str, Template]]:
        """One that rejects ordinary text may take a word. One that rejects some of its one operand is partial."""
        needs = frozenset({self._kind})
        try:
            yield from ((role, found) for found in self._template(role, sql, weight))
        except SqlError as error:
            if not error.sqlstate.startswith(("22", "0A")):
                return
            for word in type_grammar()["words"] if "{text}" in sql else ():
                yield from self._tried(role, sql.replace("{text}", quote_text(word)), weight)
            slots = [slot[0] for slot in SLOT.finditer(sql)]
            if role == "expression" and len(slots) == 1 and self._kind.startswith(SORTABLE):
                good = [v for v in self._values if _runs(self._connection, sql.replace(slots[0], f"({v})"))]
                if good and self._printable(sql):
                    column = f"{{{self._kind}.column#1}}"
                    guarded = f"({SLOT.sub(column, sql)}, {column} IN ({', '.join(good[:3])}))"
                    yield "partial", Template(OTHER, guarded, weight, needs)

    def _printable(self, sql: str) -> str | None:
        """As sqlglot prints it over columns named for their kinds and places. The server is asked about that text."""
        named = iter(range(100))
        text = SLOT.sub(lambda slot: f"{slot[1]}__{slot[3] or next(named) + 10}", sql)
        tree = parse(f"SELECT * FROM {text}" if re.match("ROWS FROM|json_table", text) else f"SELECT {text}")
        return show(tree).removeprefix("SELECT ").removeprefix("* FROM ") if tree else None

    def _template(self, role: str, sql: str, weight: float) -> Iterator[Template]:
        if not (text := self._printable(sql)) or not _OPERAND.search(text):
            return
        columns = sorted(set(_OPERAND.findall(text)))
        rows = ", ".join(
            f"(VALUES ({'), ('.join(self._inputs(kind))})) AS {kind}_{place}({kind}__{place})"
            for kind, place in columns
        )
        needs = frozenset({self._kind})
        if role == "source":
            result = self._connection.execute(f"SELECT item.* FROM {rows}, {text} AS item LIMIT 5000")
            if result.affected and result.affected < 5000:
                kinds = " ".join(self._kind_of(oid) for _, oid in result.columns)
                self._note(text, kinds)
                yield Template(kinds, sql, weight, needs)
            return
        if role == "aggregate":
            tree = parse(text)
            if not (tree and any(map(is_aggregate, tree.walk()))):
                return
            order = f"concat({', '.join(f'{kind}__{place}' for kind, place in columns)})"
            one, other = (
                self._connection.execute(f"SELECT {text} FROM (SELECT * FROM {rows} ORDER BY {order} {way}) AS sorted")
                for way in ("ASC", "DESC")
            )
            if "ORDER BY" not in sql and len(columns) == 1 and re.match("array|json|xml|any", sql):
                column = f"{{{self._kind}#1}}"
                yield from self._template(role, SLOT.sub(f"{column} ORDER BY {column}", sql), weight)
                return
            if re.match("array|json|xml|string", sql) and "ORDER BY" not in sql and one.cells != other.cells:
                return
        else:
            one = self._connection.execute(f"SELECT {text}{' OVER ()' * (role == 'window')} FROM {rows}")
        kind = self._kind_of(one.columns[0][1])
        self._note(text, kind)
        yield Template(kind, sql, weight, needs)

    def _inputs(self, kind: str) -> list[str]:
        if kind == self._kind:
            return [*self._values, self._null]
        typed = self._literals[kind]
        return [_cast(sql, _PLAIN_TYPES[kind]) for sql in dict.fromkeys(typed)] if kind in KINDS else typed

    def _kind_of(self, oid: int) -> str:
        """A float is left alone, since a sum of any but the plain ones would depend on the order of its terms."""
        name = self._connection.value(f"SELECT CAST(typname AS text) FROM pg_type WHERE oid = {oid}")
        kind = (SORTABLE if self._connection.can_sort(oid) else UNSORTABLE) + name
        return OTHER if name.startswith("float") else kind if kind == self._kind else _PLAIN_KINDS.get(name, kind)

    def _note(self, text: str, kind: str) -> None:
        """So that the kind of this call is known in any query."""
        fields = [Field(f"{kind}__{place}", kind) for kind, place in _OPERAND.findall(text)]
        if tree := parse(f"SELECT {text} FROM t"):
            self._results[call_of(tree.expressions[0], Scopes({"t": fields}))] = kind
