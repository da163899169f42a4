import os
import subprocess
import sys
import time
from statistics import median


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def in_turns(rounds, *works):
    """Median times. Taking turns lets every contender suffer the same noise."""
    for work in works:
        work()
    times = [[seconds(work) for work in works] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)]


def row(work, figures, value, relation, target, unit="×"):
    met = value <= target if relation == "≤" else value >= target
    verdict = f"{value:,.2f}{unit} (target {relation} {target:g}{unit}) {'ok' if met else 'MISSED'}"
    return f"{work:<42}{figures:<36}{verdict}"


def ms(*times):
    return " vs ".join(f"{1000 * each:,.1f} ms" for each in times)


def python(code, *interpreter, **options):
    command = [*(interpreter or [sys.executable]), "-c", code]
    return subprocess.run(command, capture_output=True, text=True, check=True, **options).stdout


def command(*words, cores=None):
    keep_to = None if cores is None else lambda: os.sched_setaffinity(0, cores)
    line = [sys.executable, "-m", "erm_gui", *words]
    return lambda: subprocess.run(line, check=True, capture_output=True, preexec_fn=keep_to)
