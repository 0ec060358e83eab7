"""`status`, the HTML page in a real browser, and JUnit XML."""

import json
import shutil
from xml.etree import ElementTree

import pytest
from playwright.sync_api import sync_playwright

from tests.driving import SUM_BUG, assert_refused, deltafuzz, records_in, summary_of

HOSTILE = "</pre></script><img src=x onerror=\"document.title='owned'\">&amp;\x1b[2J"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    options = ("--cases", 8, "--workers", 1, "--seed", 5, "--junit", folder / "run.xml")
    assert deltafuzz("run", *options, "--out", folder / "run").returncode == 1
    return folder / "run"


@pytest.fixture
def page():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--host-resolver-rules=MAP * ~NOTFOUND"])
        yield browser.new_context(permissions=["clipboard-read"]).new_page()


def test_the_page_filters_copies_and_keeps_text_as_text(run, tmp_path, page):
    run = shutil.copytree(run, tmp_path / "run")
    records = records_in(run)
    record = next(record for record in records if record["kind"] == "mismatch")
    folder = run / "findings" / record["id"]
    hostile = {"title": HOSTILE, "message": HOSTILE, "columns": [HOSTILE], "expected": [[HOSTILE]], "actual": []}
    (folder / "finding.json").write_text(json.dumps(record | hostile))
    for name in ("case.sql", "repro.sql"):
        (folder / name).write_text(f"SELECT '{HOSTILE}';\n")
    summary = summary_of(run)
    (run / "summary.json").write_text(json.dumps(summary | {"tallies": summary["tallies"] | {f"skip {HOSTILE}": 999}}))
    assert deltafuzz("report", run).returncode == 0
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto((run / "report.html").as_uri())
    assert page.locator(".finding").count() == len(records) >= page.locator("#groups > :visible").count() > 1
    assert page.locator("#skips td").nth(1).text_content() == HOSTILE
    assert page.locator("#heat td").count() > 10
    assert page.locator(".chart path").get_attribute("d").count("V") == len(records)
    page.select_option("#kind", "mismatch")
    assert (
        page.locator("#groups > :visible").count()
        == page.locator("#groups > :is([data-kind=mismatch], :has([data-kind=mismatch]))").count()
    )
    page.fill("#search", "ONERROR")
    (group,) = page.locator("#groups > :visible").all()
    group.locator("summary").first.click()
    finding = page.locator(f"[id='{record['id']}']")
    if group.get_attribute("id") != record["id"]:
        finding.locator("summary").first.click()
    assert finding.locator(".case .keyword").first.inner_text() == "SELECT"
    assert finding.locator(".missing").first.text_content() == HOSTILE
    finding.get_by_text("Copy repro.sql").first.click()
    assert page.evaluate("navigator.clipboard.readText()") == f"SELECT '{HOSTILE}';\n"
    assert (page.locator("img").count(), len(requests), errors) == (0, 1, [])


def test_status_tells_of_a_run_from_outside(run, tmp_path):
    result = deltafuzz("status", run)
    assert f"{len(records_in(run))} findings" in result.stdout
    assert result.stdout.endswith("Stopped (cases).\n")
    (tmp_path / "summary.json").write_text(json.dumps(summary_of(run) | {"stop_reason": None, "newest": [HOSTILE]}))
    result = deltafuzz("status", tmp_path)
    assert (result.stdout.endswith("Running.\n"), "\x1b" in result.stdout) == (True, False)
    assert_refused(deltafuzz("status", tmp_path / "nowhere"), "has no summary.json")


def outcomes(path):
    suite = ElementTree.parse(path).find("testsuite")
    tags = [test[0].tag if len(test) else "passed" for test in suite]
    assert [int(suite.get(key)) for key in ("tests", "failures")] == [len(tags), tags.count("failure")]
    return tags


def test_junit_from_run_replay_and_suite(run, tmp_path):
    assert outcomes(run.with_suffix(".xml")) == ["passed"] + ["failure"] * len(records_in(run))
    text = HOSTILE.replace("'", "''")
    (tmp_path / "a.sql").write_text(
        SUM_BUG.replace("sum(qty)", f"'{text}' AS t, sum(qty)").replace("BY zone", "BY 1, 2")
    )
    (tmp_path / "b.sql").write_text(SUM_BUG)
    (tmp_path / "c.sql").write_text(SUM_BUG.replace("sum(qty)", f'"{text.replace(chr(34), "")}"'))
    deltafuzz("replay", tmp_path, "--faults", "sum_never_null", "--junit", tmp_path / "out" / "replay.xml")
    assert outcomes(tmp_path / "out" / "replay.xml") == ["passed", "failure", "skipped"]
    (tmp_path / "w" / "queries").mkdir(parents=True)
    (tmp_path / "w" / "schema.sql").write_text("CREATE TABLE t (a int PRIMARY KEY)")
    (tmp_path / "w" / "queries" / "q.sql").write_text("SELECT a FROM t; SELECT a FROM t TABLESAMPLE SYSTEM (100)")
    deltafuzz("suite", "--workload", "w", "--faults", "none", "--junit", "suite.xml", cwd=tmp_path)
    assert outcomes(tmp_path / "suite.xml") == ["passed", "failure"]


@pytest.mark.slow
def test_cmin_keeps_the_coverage_and_a_corpus_seeds_the_next_run(run, tmp_path):
    corpus = shutil.copytree(run / "corpus", tmp_path / "corpus")
    for file in list(corpus.iterdir()):
        shutil.copy(file, file.with_name(f"copy-{file.name}"))
    first = deltafuzz("cmin", corpus, "--faults", "none")
    kept = list((tmp_path / "corpus-min").iterdir())
    assert 0 < len(kept) <= len(list((run / "corpus").iterdir())), first.stderr
    again = deltafuzz("cmin", tmp_path / "corpus-min", "--faults", "none")
    assert f"Kept {len(kept)} of {len(kept)}" in again.stdout
    assert first.stdout.split()[-3] == again.stdout.split()[-3]
    assert_refused(deltafuzz("cmin", corpus), "is not empty")
    options = ("--cases", 4, "--workers", 1, "--seed", 1, "--faults", "none")
    seeded = deltafuzz("run", "--corpus", run, *options, "--out", tmp_path / "seeded")
    deltafuzz("run", *options, "--out", tmp_path / "unseeded")
    assert int(seeded.stdout.split()[2]) > len(kept) / 2
    with_seeds, without = summary_of(tmp_path / "seeded"), summary_of(tmp_path / "unseeded")
    assert (with_seeds["cases_lost"], with_seeds["views_invalid"]) == (0, 0)
    assert with_seeds["tallies"] != without["tallies"]
