"""Measures tfdiag against its speed and memory targets, and prints a Markdown table.

    python benchmarks/run.py

Needs Linux or macOS, ripgrep, 1 GB of temporary space and about four minutes. Run it with a Python
that has the wheel installed: a checkout starts more slowly, as it looks for edits to the KB.
"2 × as fast as ripgrep" is ripgrep's time divided by ours. Times are CPU time, user plus system,
but for the one row that says wall time, which needs an idle machine.
"""

import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import logs
from logs import MB

from tfdiag._kb.compiled.store import IS_CHECKOUT

HERE = Path(__file__).parent
EXPLAIN = [sys.executable, "-m", "tfdiag", "explain"]
RIPGREP = ["rg", "-a", "-c", "-F", "-f", str(HERE / "literals.txt")]
IMPORTS = [sys.executable, "-c", "import typer, rich.console"]

Row = tuple[str, str, str, bool | None]


@dataclass(frozen=True)
class Run:
    seconds: float
    wall_seconds: float
    peak_mb: float
    output: bytes


def run(command: Sequence[str | Path], piped: Iterable[bytes] = ()) -> Run:
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=output)
        assert process.stdin
        with process.stdin:
            process.stdin.writelines(piped)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        # ripgrep exits with 1 when nothing matches.
        if process.returncode not in ((0, 1) if command[0] == "rg" else (0,)):
            sys.exit(f"{command[0]} failed with status {process.returncode}")
        output.seek(0)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / MB
        return Run(usage.ru_utime + usage.ru_stime, wall, peak, output.read())


def best(
    commands: Sequence[Sequence[str | Path]], rounds: int, *, wall: bool = False
) -> list[float]:
    """Each command's least time. They take turns, so that a busy spell hits them alike."""
    runs = [[run(command) for command in commands] for _ in range(rounds)]
    times = [[each.wall_seconds if wall else each.seconds for each in row] for row in runs]
    return [min(column) for column in zip(*times, strict=True)]


def report(path: str | Path, piped: Iterable[bytes] = ()) -> tuple[dict[str, Any], Run]:
    result = run([*EXPLAIN, "--format", "json", path], piped)
    return json.loads(result.output), result


def first_id(found: dict[str, Any]) -> str | None:
    return found["diagnoses"][0]["id"] if found["diagnoses"] else None


def names(found: dict[str, Any], cause: str | None) -> bool:
    """An error that a later run got past is a notice, and shows as well that it was found."""
    return cause in [each["id"] for each in (*found["diagnoses"], *found["notices"])]


def require(condition: bool, complaint: str) -> None:
    if not condition:
        sys.exit(f"{complaint}, so its time would mean nothing")


def written(path: Path, chunks: Iterable[bytes]) -> float:
    """Writes the file, and returns its size in MB."""
    with path.open("wb") as file:
        file.writelines(chunks)
    return path.stat().st_size / MB


def throughput(path: Path, cause: str | None) -> Iterator[Row]:
    commands: list[list[str | Path]] = [[*EXPLAIN, path], [*RIPGREP, path], ["wc", "-l", path]]
    size = written(path, logs.training(1000 * MB))
    require(names(report(path)[0], cause), "the buried cause was missed")
    ours, ripgrep, count = best(commands, 3, wall=True)
    yield (
        f"{size:,.0f} MB training log, whole process, wall time",
        f"{ripgrep / ours:.2f} × as fast as ripgrep: {size / ours:,.0f} MB/s against "
        f"{size / ripgrep:,.0f}; `wc -l` {size / count:,.0f}",
        "2.5 × or more",
        ripgrep / ours >= 2.5,
    )
    size = written(path, logs.printed(500 * MB))
    require(names(report(path)[0], cause), "the last error was missed")
    ours, ripgrep = best(commands[:2], 3, wall=True)
    yield (
        f"{size:,.0f} MB from a loop that prints each step, wall time",
        f"{ripgrep / ours:.2f} × as fast as ripgrep: "
        f"{size / ours:,.0f} MB/s against {size / ripgrep:,.0f}",
        "",
        None,
    )
    size = written(path, logs.warnings(200 * MB))
    require(report(path)[0]["status"] == "clean", "the known warnings were not recognised")
    ours, ripgrep = best(commands[:2], 3)
    yield (
        f"{size:,.0f} MB of known warnings, whole process",
        f"{ripgrep / ours:.2f} × as fast as ripgrep: "
        f"{size / ours:,.0f} MB/s against {size / ripgrep:,.0f}",
        "0.8 × or more",
        ripgrep / ours >= 0.8,
    )


def memory(cause: str | None) -> Row:
    sizes = (100, 1000, 4000)
    peaks = []
    for size in sizes:
        found, result = report("-", logs.training(size * MB))
        require(names(found, cause), "the buried cause was missed")
        peaks.append(result.peak_mb)
    return (
        f"Peak memory at {', '.join(f'{size:,}' for size in sizes)} MB through a pipe",
        f"{', '.join(f'{peak:.0f}' for peak in peaks)} MB",
        "flat, under 150 MB",
        max(peaks) < min(150, 1.2 * min(peaks)),
    )


def extremes(cause: str | None) -> Iterator[Row]:
    for work, small, large in (
        ("One line of 100 MB, and of 1 GB", logs.one_line(100 * MB), logs.one_line(1000 * MB)),
        ("100,000 tracebacks, and a million", logs.tracebacks(10**5), logs.tracebacks(10**6)),
    ):
        reports, (less, more) = zip(report("-", small), report("-", large), strict=True)
        require(all(names(found, cause) for found in reports), "the cause was missed")
        yield (
            work,
            f"{less.seconds:.1f} s in {less.peak_mb:.0f} MB, "
            f"{more.seconds:.1f} s in {more.peak_mb:.0f} MB",
            "linear, under 150 MB",
            more.seconds <= 10 * less.seconds and more.peak_mb < 150,
        )


def start_up(path: Path) -> Iterator[Row]:
    for paste, method, work, limit in (
        (logs.FAILURE, "rule", "A paste decided by a rule", 2.5),
        (logs.UNFORESEEN, "model", "A paste that goes to the model", 4),
    ):
        path.write_bytes(paste)
        methods = {diagnosis["method"] for diagnosis in report(path)[0]["diagnoses"]}
        require(("rule" in methods) == (method == "rule"), f"the paste did not go to the {method}")
        ours, imports = best([[*EXPLAIN, path], IMPORTS], 11)
        yield (
            f"{work}, whole process",
            f"{ours / imports:.2f} × importing typer and rich: "
            f"{ours * 1000:.0f} ms against {imports * 1000:.0f}",
            f"{limit} × or less",
            ours / imports <= limit,
        )


def in_process() -> Iterator[Row]:
    for times in (1, 10):
        found = json.loads(run([sys.executable, HERE / "pastes.py", str(times)]).output)
        yield (
            f"A paste in process, {found['entries']:,} entries ({times} × the KB)",
            f"median {found['median'] * 1000:.1f} ms, {found['per_second']:,.0f} a second, "
            f"over {found['pastes']} corpus logs",
            "median under 5 ms" if times == 1 else "",
            found["median"] < 0.005 if times == 1 else None,
        )
        if times == 1:
            yield (
                "A program with its output, in process",
                f"median {found['with_code'] * 1000:.1f} ms, over {found['programs']} runs",
                "median under 15 ms",
                found["with_code"] < 0.015,
            )


def rows(path: Path) -> Iterator[Row]:
    # This first run also fills the caches.
    cause = first_id(report("-", [logs.FAILURE])[0])
    require(cause is not None, "the sample failure has no diagnosis")
    yield from throughput(path, cause)
    yield memory(cause)
    yield from start_up(path)
    yield from in_process()
    yield from extremes(cause)


def machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    names = [line.partition(": ")[2] for line in lines if line.startswith("model name")]
    ripgrep = " ".join(run(["rg", "--version"]).output.decode().split()[:2])
    return (
        f"{names[0] if names else platform.machine()}, {os.cpu_count()} cores, "
        f"{platform.system()}, Python {platform.python_version()}, {ripgrep}, "
        f"tfdiag from {'a checkout' if IS_CHECKOUT else 'a wheel'}"
    )


def main() -> None:
    if not shutil.which("rg"):
        sys.exit("the baseline is ripgrep: install it, so that `rg` is on PATH")
    print(f"Measured on {machine()}.\n")
    print("| Work | Measured | Target | Met |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        # Both sides of a ratio run from bytecode, as installed programs do.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = f"{folder}/bytecode"
        for work, measured, target, met in rows(Path(folder) / "benchmark.log"):
            verdict = {True: "yes", False: "no", None: ""}[met]
            print(f"| {work} | {measured} | {target} | {verdict} |", flush=True)


if __name__ == "__main__":
    main()
