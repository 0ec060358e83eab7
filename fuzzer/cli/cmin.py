"""`deltafuzz cmin`."""

from pathlib import Path

from rich.console import Console
from rich.progress import track

from fuzzer.backends.target import Target
from fuzzer.campaign.corpus import fewest_covering, measured_coverage
from fuzzer.cli.inputs import cases_by_engine, corpus_files, corpus_folder
from fuzzer.cli.terminal import proven_harness
from fuzzer.errors import ToolError
from fuzzer.report.folders import require_fresh, write_folder, writing
from fuzzer.report.text import plain


def reduce_corpus(target: Target, folder: Path, out: Path | None) -> int:
    files = sorted(corpus_files(folder), key=lambda file: (file.stat().st_size, file))
    by_engine = cases_by_engine(target, files)
    corpus = corpus_folder(folder).resolve()
    out = out or corpus.with_name(f"{corpus.name}-min")
    require_fresh(out)
    coverage: dict[Path, set[str]] = {}
    for engine, cases in by_engine.items():
        with proven_harness(target.with_engine(engine), "the cases") as harness:
            bar = Console(stderr=True)
            for file, case in track(cases, "Measuring", console=bar, transient=True, disable=not bar.is_terminal):
                if (covered := measured_coverage(harness, harness.prepare(case, str(file)))) is None:
                    print(plain(f"Left out, since it does not pass: {file}"))
                else:
                    coverage[file] = {f"{engine} {point}" for point in covered}
    kept = fewest_covering(coverage)
    if not kept:
        raise ToolError(f"No case in {folder} both passes and makes the engine apply a delta, so none would be kept.")
    names = [
        f.name if sum(f.name == other.name for other in kept) == 1 else f"{n}-{f.name}" for n, f in enumerate(kept)
    ]
    with writing(out):
        write_folder(out, {name: file.read_text("utf-8-sig") for name, file in zip(names, kept, strict=True)})
    points = len(set[str]().union(*(coverage[file] for file in kept)))
    print(plain(f"Kept {len(kept)} of {len(files)} cases in {out}. They reach all {points} coverage points."))
    return 0
