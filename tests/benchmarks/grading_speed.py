import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks.measuring import row
from tests.lessons.solvers import HOMEWORK, hand_in

STUDENTS = 200


def rows():
    with TemporaryDirectory() as folder:
        for number in range(STUDENTS):
            hand_in(Path(folder, f"{number}.ermlab"), f"Student {number}")
        command = [sys.executable, "-m", "erm_gui", "grade", HOMEWORK, folder, "--json"]
        start = perf_counter()
        report = json.loads(subprocess.check_output(command))
        taken = perf_counter() - start
    assert [student["score"] for student in report["students"]] == [10] * STUDENTS
    each = f"{1000 * taken / STUDENTS:,.0f} ms a file"
    yield row(f"grade, {STUDENTS} files of ten tasks", each, taken, "≤", 60, " s")
