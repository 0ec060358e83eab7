"""LLVM's counters, which in continuous mode lie in one mapped file that all of a server's processes share.

The formats are those of LLVM's InstrProfData.inc and of its guide to the coverage mapping format. LLVM's own tools
read only the profiles of their own release, and take too long to run after each case.
"""

import hashlib
import io
import re
import struct
import zlib
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile

from fuzzer.errors import ToolError

# By the raw profile's version: the words in its header, the place of CountersDelta, and a function record's size.
_LAYOUTS = {8: (11, 8, 48), 9: (14, 10, 64), 10: (16, 10, 64), 11: (19, 13, 72)}
_EXPANSION_BIT, _SKIPPED, _BRANCH, _GAP_BIT = 4, 2, 4, 1 << 31
_BORROWED = re.compile(r"/include/.*\.h$|/\.cargo/|^/rustc/")  # macros and inline functions of other projects
_FLAGS = "docs/coverage.md names the compiler's flags"

Terms = tuple[tuple[int, int], ...]  # a count is the sum of these counters, each times its factor


class Kind(Enum):
    CODE = auto()
    GAP = auto()  # the space between two statements
    SKIPPED = auto()  # comments, and what the preprocessor left out
    BRANCH = auto()  # one way out of a condition


class Region(NamedTuple):
    file: str
    start: tuple[int, int]  # a line and a column
    end: tuple[int, int]
    kind: Kind
    terms: Terms


def count(terms: Terms, counters: Sequence[int]) -> int:
    """Processes add to a counter without a lock, and may die between two, so a difference can fall below zero."""
    return max(0, sum(counters[counter] * factor for counter, factor in terms))


class Profile:
    def __init__(self, server_folder: Path) -> None:
        if not (path := next(server_folder.glob("*.profraw"), None)) or not path.stat().st_size:
            raise ToolError(f"--coverage needs a build that is instrumented for continuous mode; {_FLAGS}.")
        self._path, raw = path, path.read_bytes()
        if (version := struct.unpack_from("I", raw, 8)[0]) not in _LAYOUTS:
            known = f"{min(_LAYOUTS)} to {max(_LAYOUTS)}"
            raise ToolError(f"This build's profile has version {version}, and {known} are known; {_FLAGS}.")
        words, delta_at, size = _LAYOUTS[version]
        header = struct.unpack_from(f"{words}q", raw)
        start = 8 * words + header[2]
        self._offset, self._length = start + header[3] * size + header[4], header[5]
        records = ((at, *struct.unpack_from("16sq", raw, start + at)) for at in range(0, header[3] * size, size))
        self._first_counters = {name: (pointer - header[delta_at] + at) // 8 for at, name, pointer in records}

    def counters(self) -> array[int]:
        counters = array("Q")
        with self._path.open("rb") as file:
            file.seek(self._offset)
            counters.fromfile(file, self._length)
        return counters

    def regions(self, library: Path) -> Iterator[Region]:
        try:
            with library.open("rb") as file:
                covmap, covfun = (ELFFile(file).get_section_by_name(f"__llvm_{name}") for name in ("covmap", "covfun"))
                if covmap is None or covfun is None:
                    raise ToolError(f"{library.name} has counters, but no map from them to its lines; {_FLAGS}.")
                lists, stream = _file_lists(covmap.data()), io.BytesIO(covfun.data())
        except ELFError:
            raise ToolError(f"--coverage reads Linux libraries, and {library.name} is not one.") from None
        while record := stream.read(28):
            name, length, digest, files = struct.unpack("<8sI8s8s", record)
            mapping = stream.read(length)
            stream.seek(-stream.tell() % 8, io.SEEK_CUR)
            own = _regions(mapping, lists[files], self._first_counters.get(name + digest))
            yield from (region for region in own if not _BORROWED.search(region.file))


def _number(stream: io.BytesIO) -> int:
    value = shift = 0
    while (byte := stream.read(1)[0]) & 0x80:
        value, shift = value | (byte & 0x7F) << shift, shift + 7
    return value | byte << shift


def _file_lists(covmap: bytes) -> dict[bytes, list[str]]:
    stream, lists = io.BytesIO(covmap), {}
    while header := stream.read(16):
        blob = stream.read(struct.unpack("4I", header)[1])
        stream.seek(-stream.tell() % 8, io.SEEK_CUR)
        inner = io.BytesIO(blob)
        length, _, compressed = _number(inner), _number(inner), _number(inner)
        inner = io.BytesIO(zlib.decompress(inner.read())) if compressed else inner
        names = [inner.read(_number(inner)).decode() for _ in range(length)]
        lists[hashlib.md5(blob).digest()[:8]] = [str(Path(names[0], name)) for name in names]  # the first is a folder
    return lists


def _regions(mapping: bytes, names: list[str], first_counter: int | None) -> Iterator[Region]:
    """One function's. It has no counters if nothing calls it."""
    stream = io.BytesIO(mapping)
    files = [names[_number(stream)] for _ in range(_number(stream))]
    expressions = [(_number(stream), _number(stream)) for _ in range(_number(stream))]

    @cache
    def terms(code: int) -> Counter[int]:
        if first_counter is None or not code & 3:
            return Counter()
        if code & 3 == 1:
            return Counter({first_counter + (code >> 2): 1})
        left, right = map(terms, expressions[code >> 2])
        total = Counter(left)
        (total.subtract if code & 3 == 2 else total.update)(right)
        return total

    for file in files:
        line = 0
        for _ in range(_number(stream)):
            code = _number(stream)
            kind, codes = Kind.CODE, [code]
            if not code & 3 and code & _EXPANSION_BIT:
                codes = []
            elif not code & 3 and code >> 3 == _BRANCH:
                kind, codes = Kind.BRANCH, [_number(stream), _number(stream)]
            elif not code & 3 and code >> 3 == _SKIPPED:
                kind = Kind.SKIPPED
            line += _number(stream)
            column, lines, end = _number(stream), _number(stream), _number(stream)
            kind = Kind.GAP if end & _GAP_BIT else kind
            for code in codes:
                own = tuple((counter, factor) for counter, factor in terms(code).items() if factor)
                yield Region(file, (line, column), (line + lines, end & ~_GAP_BIT or _GAP_BIT), kind, own)
