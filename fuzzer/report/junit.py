"""JUnit XML, for a CI system to show."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple
from xml.etree import ElementTree

from fuzzer.report.folders import require_writable, write_file
from fuzzer.report.text import plain


class Outcome(NamedTuple):
    name: str
    verdict: Literal["passed", "failure", "skipped"]
    message: str = ""
    detail: str = ""


def write_junit(path: Path, suite: str, outcomes: Sequence[Outcome]) -> None:
    root = ElementTree.Element("testsuites")
    failures, skipped = (str(sum(o.verdict == verdict for o in outcomes)) for verdict in ("failure", "skipped"))
    tests = ElementTree.SubElement(
        root, "testsuite", name=suite, tests=str(len(outcomes)), failures=failures, errors="0", skipped=skipped
    )
    for outcome in outcomes:
        test = ElementTree.SubElement(tests, "testcase", classname=suite, name=plain(outcome.name))
        if outcome.verdict != "passed":
            element = ElementTree.SubElement(test, outcome.verdict, message=plain(outcome.message))
            element.text = "\n".join(map(plain, outcome.detail.splitlines()))  # XML cannot hold control characters
    ElementTree.indent(root)
    require_writable(path.parent)
    write_file(path, '<?xml version="1.0" encoding="utf-8"?>\n' + ElementTree.tostring(root, "unicode") + "\n")
