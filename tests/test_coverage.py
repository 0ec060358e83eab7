"""Line counts from LLVM's counters, held against programs whose counts are known."""

import shutil
import subprocess

import pytest

from fuzzer.coverage.lines import added, as_lcov, line_map, parse_lcov
from fuzzer.coverage.llvm import Profile
from tests.driving import assert_refused, deltafuzz

# Each line that ends in a number runs that often.
PROGRAMS = {
    "odd.c": """\
static int never(int n) { // 0
    return n; // 0
}
int main(int count, char **arguments) { // 1
    int odd = 0; // 1
    for (int n = 0; n < 5; n++) {
        if (n % 2) // 5
            odd++; // 2
        else
            odd += 0; // 3
    }
    if (count > 9) // 1
        return never(odd); // 0
    return 0; // 1
}
""",
    "odd.rs": """\
fn same<T>(value: T) -> T { // 2
    value // 2
}
fn main() { // 1
    let mut odd = same(0); // 1
    for n in 0..5 {
        if n % 2 == 1 { // 5
            odd += 1; // 2
        }
    }
    if odd > 9 && same(true) || !same(true) { // 1
        println!("never"); // 0
    }
}
""",
}
RELOCATION = "-runtime-counter-relocation"
COMPILERS = {
    "odd.c": ["clang", "-fprofile-instr-generate", "-fcoverage-mapping", "-mllvm", RELOCATION],
    "odd.rs": ["rustc", "-C", "instrument-coverage", "-C", f"llvm-args={RELOCATION}"],
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_each_line_gets_the_times_that_it_ran(tmp_path, name):
    (source := tmp_path / name).write_text(PROGRAMS[name])
    command = [*COMPILERS[name], source, "-o", tmp_path / "odd"]
    if not shutil.which(command[0]) or subprocess.run(command, capture_output=True).returncode:
        pytest.skip(f"{command[0]}, or its profiling runtime, is not installed")
    subprocess.run([tmp_path / "odd"], env={"LLVM_PROFILE_FILE": f"{tmp_path}/%m%c.profraw"}, check=True)
    profile = Profile(tmp_path)
    lines = line_map(profile.regions(tmp_path / "odd")).lines(profile.counters())
    marked = {n: int(text[-1]) for n, text in enumerate(PROGRAMS[name].splitlines(), 1) if "//" in text}
    assert list(lines) == [str(source)]
    assert {number: lines[str(source)].get(number) for number in marked} == marked
    assert parse_lcov(as_lcov(lines)) == lines


def test_a_resumed_run_adds_to_the_files_that_have_not_changed():
    earlier, later = {"a.c": {1: 2, 2: 0}, "b.c": {1: 5}}, {"a.c": {1: 1, 2: 1}, "b.c": {2: 1}}
    assert added(earlier, later) == {"a.c": {1: 3, 2: 1}, "b.c": {2: 1}}


def test_an_engine_with_no_library_is_refused(tmp_path):
    assert_refused(deltafuzz("run", "--coverage", "--workers", 1, "--out", tmp_path / "run"), "instrumented")


def test_a_build_with_no_counters_is_refused(pg_ivm, tmp_path):
    result = deltafuzz("run", "--engine", "pg_ivm", "--coverage", "--workers", 1, "--out", tmp_path / "run")
    assert_refused(result, "instrumented", "docs/coverage.md")
