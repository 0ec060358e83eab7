"""The SQL that creates each object of a database, as pg_dump writes it."""

import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from fuzzer.case.script import split
from fuzzer.errors import ToolError
from fuzzer.sql.lexer import verb
from fuzzer.sql.syntax import without_text

_OPTIONS = ("--schema-only", "--verbose", "--no-owner", "--no-privileges", "--no-comments", "--no-tablespaces")
_GUARD = re.compile(r"^\\(un)?restrict \w+$", re.MULTILINE)
_ENTRY = re.compile(r"TOC entry \d+ \(class \d+ OID (\d+)\)")
_NAME = re.compile(r"Name: (.*); Type: .*; Schema: (.*); Owner: .*")
_KEY = re.compile(r"ALTER TABLE ONLY (.*)\n +ADD (CONSTRAINT (.+) (PRIMARY KEY .*))")


@dataclass
class Entry:
    oid: int  # 0 for one that only alters the relation that it names, as by attaching a partition
    relation: tuple[str, str] = ("", "")
    statements: list[str] = field(default_factory=list)


def dump(program: Path, conninfo: str) -> list[Entry]:
    """In an order in which they can be run."""
    parameters = conninfo_to_dict(conninfo)
    password = str(parameters.pop("password", ""))  # a command line can be read by every user
    command = [str(program), *_OPTIONS, "--encoding=UTF8", make_conninfo("", **parameters)]
    try:
        done = subprocess.run(command, capture_output=True, env={"PGPASSWORD": password}, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        said = re.search(rb"error: (.*)", getattr(error, "stderr", b""))
        raise ToolError(f"pg_dump cannot read the schema back: {said[1].decode() if said else error}") from None
    entries = [Entry(0)]
    for piece in split(_GUARD.sub("", done.stdout.decode()), "the schema's dump"):
        if not piece.is_comment:
            entries[-1].statements += [piece.text] * (verb(piece.text) not in ("set", "select"))
        elif heading := _ENTRY.fullmatch(piece.text):
            entries.append(Entry(int(heading[1])))
        elif name := _NAME.fullmatch(piece.text):
            entries[-1].relation = (name[2], name[1])
    _declare_keys_in_tables(entries)
    return entries


def _declare_keys_in_tables(entries: list[Entry]) -> None:
    """pg_dump adds primary keys last. Shrinking and triage look for them in CREATE TABLE."""
    tables: dict[str, Entry] = {}
    for entry in (entry for entry in entries if entry.statements):
        if head := re.match(r"CREATE (?:UNLOGGED )?TABLE (.*) \(\n +\S", entry.statements[0]):
            tables[head[1]] = entry
        elif (key := _KEY.fullmatch(entry.statements[0])) and (table := tables.get(key[1])):
            sql, clause = table.statements[0], key[4] if key[3] == f"{table.relation[1]}_pkey" else key[2]
            end = without_text(sql).index("\n)")
            table.statements[0] = f"{sql[:end]},\n    {clause}{sql[end:]}"
            del entry.statements[0]
