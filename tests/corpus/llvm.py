"""Which of an instrumented engine's lines have run, from LLVM's counters in continuous mode.

The formats are those of LLVM's InstrProfData.inc and its guide to the coverage mapping format.
"""

import hashlib
import io
import mmap
import struct
import zlib
from array import array
from collections import Counter
from functools import cache
from itertools import compress
from operator import ne
from typing import NamedTuple

from elftools.elf.elffile import ELFFile

# By the raw profile's version: the words in its header, the place of CountersDelta, and a function record's size.
LAYOUTS = {8: (11, 8, 48), 9: (14, 10, 64), 10: (16, 10, 64)}
EXPANSION, BRANCH, GAP = 4, 4, 1 << 31


class Region(NamedTuple):
    file: str
    first_line: int
    last_line: int
    terms: tuple  # it ran as often as the sum of these (counter, factor)


def _number(stream):
    value = shift = 0
    while (byte := stream.read(1)[0]) & 0x80:
        value, shift = value | (byte & 0x7F) << shift, shift + 7
    return value | byte << shift


def _file_lists(covmap):
    stream, lists = io.BytesIO(covmap), {}
    while header := stream.read(16):
        blob = stream.read(struct.unpack("4I", header)[1])
        stream.seek(-stream.tell() % 8, io.SEEK_CUR)
        inner = io.BytesIO(blob)
        count, _, compressed = _number(inner), _number(inner), _number(inner)
        inner = io.BytesIO(zlib.decompress(inner.read())) if compressed else inner
        lists[hashlib.md5(blob).digest()[:8]] = [inner.read(_number(inner)).decode() for _ in range(count)]
    return lists


def _regions(mapping, names, first_counter):
    stream = io.BytesIO(mapping)
    files = [names[_number(stream)] for _ in range(_number(stream))]
    expressions = [(_number(stream), _number(stream)) for _ in range(_number(stream))]

    @cache
    def terms(code):
        if code & 3 < 2:
            return Counter({first_counter + (code >> 2): 1} if code & 3 else {})
        left, right = map(terms, expressions[code >> 2])
        total = Counter(left)
        (total.subtract if code & 3 == 2 else total.update)(right)
        return total

    for file in files:
        line = 0
        for _ in range(_number(stream)):
            code = _number(stream)
            codes = [code] if code & 3 else []
            if not code & 3 and not code & EXPANSION and code >> 3 == BRANCH:
                codes = [_number(stream), _number(stream)]
            line += _number(stream)
            _, lines, end = _number(stream), _number(stream), _number(stream)
            for code in () if end & GAP else codes:
                yield Region(file, line, line + lines, tuple((c, n) for c, n in terms(code).items() if n))


class Profile:
    def __init__(self, server_folder):
        with next(server_folder.glob("*.profraw")).open("rb") as file:
            self._raw = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        words, delta_at, size = LAYOUTS[struct.unpack_from("I", self._raw, 8)[0]]
        header = struct.unpack_from(f"{words}q", self._raw)
        start = 8 * words + header[2]
        self._from = start + header[3] * size + header[4]
        self._to = self._from + 8 * header[5]
        first_counters = {}
        for offset in range(0, header[3] * size, size):
            name, digest, pointer = struct.unpack_from("8s8sq", self._raw, start + offset)
            first_counters[name, digest] = (pointer - header[delta_at] + offset) // 8
        with next((server_folder / "lib").iterdir()).open("rb") as file:
            covmap, covfun = (ELFFile(file).get_section_by_name(f"__llvm_{n}").data() for n in ("covmap", "covfun"))
        lists, stream, self.regions = _file_lists(covmap), io.BytesIO(covfun), []
        while record := stream.read(28):
            name, length, digest, files = struct.unpack("<8sI8s8s", record)
            mapping = stream.read(length)
            stream.seek(-stream.tell() % 8, io.SEEK_CUR)
            if (name, digest) in first_counters:
                self.regions += _regions(mapping, lists[files], first_counters[name, digest])
        self._using = {}
        for number, region in enumerate(self.regions):
            for counter, _ in region.terms:
                self._using.setdefault(counter, []).append(number)

    def counters(self):
        return array("Q", self._raw[self._from : self._to])

    def run_since(self, earlier):
        """The numbers of the regions that have run since `earlier` was read."""
        now = self.counters()
        touched = {
            n for c in compress(range(len(now)), map(ne, now, earlier, strict=True)) for n in self._using.get(c, ())
        }
        return {n for n in touched if sum((now[c] - earlier[c]) * k for c, k in self.regions[n].terms) > 0}
