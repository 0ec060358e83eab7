"""A schema from its text alone, for a backend with no PostgreSQL. Of the constraints it knows only primary keys."""

from collections.abc import Callable
from dataclasses import replace

from sqlglot import exp

from fuzzer.case.model import View
from fuzzer.case.tables import created
from fuzzer.check.catalogue import reached
from fuzzer.check.extract import Extract, Schema, StoredTable
from fuzzer.check.files import Given
from fuzzer.generate.workload import table_of
from fuzzer.sql.dialect import parse
from fuzzer.sql.lexer import identifiers, quote_name


class ParsedSchema(Schema):
    def __init__(self, schema: list[Given], views: list[Given], tell: Callable[[str], None]) -> None:
        self._views = [given.view for given in views if given.view]
        self._objects: dict[str, Given] = {}
        for given in schema:
            if name := created(given.sql) or created(given.sql, "view") or created(given.sql, "function"):
                self._objects[name] = given
            else:
                tell(f"{given.place}: left out, since it creates no table, view or function.")

    def extracts(self) -> list[Extract]:
        return [replace(self.extract_for((View("v1", view.query),)), label=view.label) for view in self._views]

    def extract_for(self, views: tuple[View, ...]) -> Extract:
        objects = self._objects
        own = identifiers(" ".join(view.query for view in views))
        names = set(reached(own, lambda name: identifiers(objects[name].sql) if name in objects else ()))
        needed = {name: given for name, given in objects.items() if name in names}
        extract = Extract(views[-1].name, views, setup=tuple(given.sql for given in needed.values()))
        extract.queries = {name: given.view.query for name, given in needed.items() if given.view}
        extract.queries |= {view.name: view.query for view in views}
        mentioned = identifiers(" ".join(extract.queries.values()))
        for name, given in needed.items():
            if created(given.sql) and (create := parse(given.sql)) and isinstance(create.this, exp.Schema):
                table = table_of(create)
                columns = {c.name: replace(c, nullable=c.nullable and c.name not in table.key) for c in table.columns}
                unique, read = [table.key] * bool(table.key), [column for column in columns if column in mentioned]
                extract.tables[name] = StoredTable(quote_name(name), columns, table.key, unique, read=read)
        extract.read = [name for name in extract.tables if name in mentioned]
        extract.keys = {("", name): name for name in (*extract.tables, *extract.queries)}
        return extract
