"""A case's tables: the columns that its views read, with keys, indexes and other traits of their own."""

from dataclasses import dataclass, field, replace
from random import Random

from fuzzer.generate.grammar import KINDS, catalogue
from fuzzer.generate.values import family
from fuzzer.generate.workload import Column, Table
from fuzzer.sql.lexer import quote_name
from fuzzer.sql.scopes import OTHER

FORBIDDEN = -7  # the one value that a CHECK constraint rejects
PARTITION_BOUND = 4
_CASCADES = ("ON DELETE CASCADE ON UPDATE CASCADE", "ON DELETE SET NULL ON UPDATE CASCADE")


@dataclass(frozen=True)
class Reference:
    column: str
    parent: str
    parent_column: str
    actions: str = ""


@dataclass
class Layout:
    name: str
    columns: dict[str, Column]
    read: list[str]  # the columns that some view reads
    handle: tuple[str, ...]  # what statements find a row by, whether or not it is enforced as a key
    key: tuple[str, ...]
    deferrable: bool = False
    unique: str | None = None
    indexed: str | None = None
    checked: str | None = None
    partitioned: bool = False
    references: list[Reference] = field(default_factory=list)
    trigger: str | None = None  # the body of a trigger function
    trigger_timing: str = "AFTER"
    listed: str = ""  # what an INSERT has between the table's name and VALUES

    @property
    def sql_name(self) -> str:
        return quote_name(self.name)

    def free_columns(self, *kinds: str) -> list[str]:
        """Columns that no key or constraint of uniqueness holds."""
        held = {*self.key, self.unique}
        return [
            n
            for n, c in self.columns.items()
            if n not in held and (family(c.kind) in kinds if kinds else c.kind != OTHER)
        ]

    def partition(self, low: bool) -> tuple[str, str]:
        """A partition's name and bounds."""
        bounds = f"(MINVALUE) TO ({PARTITION_BOUND})" if low else f"({PARTITION_BOUND}) TO (MAXVALUE)"
        return quote_name(f"{self.name}_{'low' if low else 'high'}"), f"FOR VALUES FROM {bounds}"

    def create_sql(self) -> list[str]:
        primary = "PRIMARY KEY{}" + (" DEFERRABLE INITIALLY DEFERRED" if self.deferrable else "")
        parts = [self._column_sql(column, primary) for column in self.columns.values()]
        if len(self.key) > 1:
            parts.append(primary.format(f" ({', '.join(map(quote_name, self.key))})"))
        statements = [f"CREATE TABLE {self.sql_name} ({', '.join(parts)})"]
        if self.partitioned:
            statements[0] += f" PARTITION BY RANGE ({quote_name(self.handle[0])})"
            for name, bounds in map(self.partition, (True, False)):
                statements.append(f"CREATE TABLE {name} PARTITION OF {self.sql_name} {bounds}")
        if self.indexed:
            statements.append(f"CREATE INDEX ON {self.sql_name} ({quote_name(self.indexed)})")
        return statements

    def _column_sql(self, column: Column, primary: str) -> str:
        name = quote_name(column.name)
        parts = [name, column.type]
        if self.key == (column.name,):
            parts.append(primary.format(""))
        elif not column.nullable:
            parts.append("NOT NULL")
        if column.name == self.unique:
            parts.append("UNIQUE")
        if column.name == self.checked:
            parts.append(f"CHECK ({name} <> {FORBIDDEN})")
        parts += [f"REFERENCES {quote_name(r.parent)} {r.actions}" for r in self.references if r.column == column.name]
        return " ".join(parts)

    def trigger_sql(self) -> list[str]:
        if not self.trigger:
            return []
        name = quote_name(f"{self.name}_hook")
        events = "INSERT OR UPDATE" if self.trigger_timing == "BEFORE" else "INSERT"
        return [
            f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {self.trigger}; RETURN NEW; END $$",
            f"CREATE TRIGGER hook {self.trigger_timing} {events} ON {self.sql_name} "
            f"FOR EACH ROW EXECUTE FUNCTION {name}()",
        ]


def lay_out(tables: list[Table], mentioned: set[str], traits: frozenset[str], rng: Random) -> dict[str, Layout]:
    """Each trait goes to one table at least, and to each other one with even odds."""
    chosen = {trait: rng.choice(tables).name for trait in sorted(traits)}
    layouts = {}
    for table in tables:
        own = {trait for trait, name in chosen.items() if name == table.name or rng.random() < 0.5}
        layout = layouts[table.name] = _base(table, mentioned, own, rng)
        _choose_key(layout, own, rng)
        _add_extras(layout, own, rng)
        if traits & {"nan", "scales"}:  # only a numeric with no declared scale can hold these
            for name, column in layout.columns.items():
                layout.columns[name] = replace(column, type="numeric") if column.kind == "numeric" else column
    if "foreign_key" in traits:
        _add_foreign_key(list(layouts.values()), rng)
    if "trigger" in traits:
        _add_trigger(list(layouts.values()), rng)
    return layouts


def _base(table: Table, mentioned: set[str], traits: set[str], rng: Random) -> Layout:
    read = [column.name for column in table.columns if column.name in mentioned]
    keep_key = "keyless" not in traits or rng.random() < 0.3 or not read
    kept = {*read, *(table.key if keep_key else ())} or {table.columns[0].name}
    others = [column.name for column in table.columns if column.name not in kept and family(column.kind) in KINDS]
    if others and (rng.random() < 0.4 or kept <= set(table.key)):
        kept.add(rng.choice(others))
    columns = {column.name: column for column in table.columns if column.name in kept}
    handle = table.key if table.key and kept >= set(table.key) else ()
    return Layout(table.name, columns, read, handle, () if "keyless" in traits else table.key)


def _choose_key(layout: Layout, traits: set[str], rng: Random) -> None:
    if "separators" in traits or ("text_key" in traits and layout.key):
        wanted = 2 if "separators" in traits else rng.randint(1, 2)
        for number in range(len(layout.free_columns("text")), wanted):
            layout.columns[f"{layout.name}_code{number}"] = Column(f"{layout.name}_code{number}", "text", "text")
        if layout.key:
            layout.key = layout.handle = tuple(layout.free_columns("text")[:wanted])
    elif "composite_key" in traits and len(layout.key) == 1 and (free := layout.free_columns("int", "text", "date")):
        layout.key = layout.handle = (*layout.key, free[0] if rng.random() < 0.6 else rng.choice(free))
    if "rowid_key" in traits and len(layout.key) == 1 and (key := layout.columns[layout.key[0]]).kind == "int":
        layout.columns[key.name] = replace(key, type="integer")
    layout.deferrable = "deferrable_key" in traits and bool(layout.key)
    if "partitions" in traits and layout.key and layout.columns[layout.key[0]].kind == "int":
        layout.partitioned = True


def _add_extras(layout: Layout, traits: set[str], rng: Random) -> None:
    if "unique_column" in traits and not layout.partitioned and (free := layout.free_columns("int")):
        layout.unique = rng.choice(free)
    if "index" in traits and (free := layout.free_columns(*KINDS)):
        layout.indexed = rng.choice(free)
    if "check" in traits and (free := layout.free_columns("int")):
        layout.checked = rng.choice(free)
        layout.columns[layout.checked] = replace(layout.columns[layout.checked], nullable=rng.random() < 0.5)
    if "unread_column" in traits:
        name = f"{layout.name}_extra"
        layout.columns[name] = Column(name, rng.choice(list(catalogue().unread_types)), "other")


def _add_foreign_key(layouts: list[Layout], rng: Random) -> None:
    """From a table to an earlier one, or to itself."""
    position = rng.randrange(len(layouts))
    child, parent = layouts[position], layouts[rng.randint(0, position)]
    free = [name for name in child.free_columns("int") if child.columns[name].nullable]
    simple = len(parent.key) == 1 and parent.columns[parent.key[0]].kind == "int"
    if free and simple and not parent.deferrable and not parent.partitioned:
        child.references.append(Reference(rng.choice(free), parent.name, parent.key[0], rng.choice(_CASCADES)))


def _add_trigger(layouts: list[Layout], rng: Random) -> None:
    """A trigger whose effect does not depend on the order in which rows come."""
    layout, target = rng.choice(layouts), rng.choice(layouts)
    free = [name for name in target.free_columns("int") if all(r.column != name for r in target.references)]
    if not free:
        return
    column = quote_name(rng.choice(free))
    if target is layout and rng.random() < 0.4:
        layout.trigger, layout.trigger_timing = f"NEW.{column} := coalesce(NEW.{column}, 2)", "BEFORE"
    else:
        layout.trigger = f"UPDATE {target.sql_name} SET {column} = 2 WHERE {column} = 1"
