import json
import os
import shlex
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from erm_gui import __version__
from erm_gui.cli import main
from erm_gui.ui import launch

CURVES = "curves --class halfplane --trials 5 --distribution"


@pytest.fixture
def run(capsys):
    def run(line):
        status = main(shlex.split(line))
        return status, *capsys.readouterr()

    return run


def in_a_new_process(*words):
    hidden = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "QT_LOGGING_RULES"}
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "erm_gui", *map(str, words)]
    return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=120)


def test_curves_as_json(run, distribution_file):
    line = f"{CURVES} '{distribution_file()}' --m 2,1000 --seed 3 --json"
    status, out, _ = run(line)
    report = json.loads(out)
    few, many = report["rows"]
    assert status == 0
    assert report["bayes_error"] == pytest.approx(0.05 + 0.9 * 0.158655, abs=1e-6)
    assert report["best_in_class_error"] == pytest.approx(report["bayes_error"], abs=1e-6)
    assert (few["m"], few["training_error"], few["gamma"]["vc"]) == (2, 0, None)
    assert many["gamma"]["vc"] == pytest.approx(0.245073, abs=1e-6)
    assert many["excess_error"] == pytest.approx(many["true_error"] - report["best_in_class_error"])
    assert 0 <= many["excess_min"] <= many["excess_error"] <= many["excess_q95"]
    assert run(line)[1] == out


@pytest.mark.parametrize(
    ("options", "bounds"),
    [
        ("--class grid:16", {"finite", "vc", "vc-classic"}),
        ("--class rectangle", {"bits", "vc", "vc-classic"}),
        ("--class polynomial:2 --learner svm", {"bits", "vc", "vc-classic"}),
    ],
)
def test_each_class_reports_the_bounds_that_apply(run, options, bounds):
    (row,) = json.loads(run(f"{CURVES} xor --m 100 --json {options}")[1])["rows"]
    assert set(row["gamma"]) == bounds
    assert row["excess_min"] >= 0


def test_readable_reports(run):
    assert "0.33226" in run(f"{CURVES} xor --m 10")[1]
    out = run("shatter --class halfplane --points '-1,0 0,0 1,0'")[1]
    assert "6 of the 8" in out
    assert "B lies between A and C" in out


@pytest.mark.parametrize(
    ("points", "counts"), [("'0,0 1,0 0,1'", (3, 8, 8, True)), ("-1,0", (1, 2, 2, True))]
)
def test_shatter_as_json(run, points, counts):
    report = json.loads(run(f"shatter --points {points} --class halfplane --json")[1])
    assert report == dict(zip(("m", "total", "realizable", "shattered"), counts, strict=True))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{CURVES} mons", "moons"),
        (f"{CURVES} xor --m 100001", "100,000"),
        (f"{CURVES} xor --m ten", "--m"),
        (f"{CURVES} xor --delta nan", "--delta"),
        (f"{CURVES} xor --seed -1", "--seed"),
        (f"{CURVES} xor --learner oracle", "oracle"),
        (f"{CURVES} {'x' * 5000}", "unknown distribution"),
        (f"{CURVES} xor --class polynomial:2", "logistic, svm, perceptron"),
        (f"{CURVES} xor --class disc --learner svm", "it has: erm"),
        (f"{CURVES} xor --class disc --m 50000", "between 1 and"),
        (f"{CURVES} xor --class convex", "shattering only"),
        (f"{CURVES} xor --class grid:12", "4096"),
        (f"{CURVES} xor --class grid", "N must be"),
        (f"{CURVES} xor --class stump:2", "no size"),
        (f"shatter --class polynomial:2 --points '{'0,0 ' * 13}'", "12"),
        ("curves", "required"),
        ("shatter --class line --points 0,0", "halfplane"),
        ("shatter --class halfplane --points '0,0 1'", "'1'"),
        ("shatter --class halfplane --points nan,0", "finite"),
        (f"shatter --class halfplane --points '{'0,0 ' * 17}'", "16"),
        ("render nowhere -o a.png", "learn"),
        ("render learn -o a.png --size 5x5", "width"),
        ("render learn -o a.png --panel nothing", "decomposition"),
        ("render learn -o no/such/a.png", "no folder"),
        ("render learn -o a.png --step 2", "step"),
        ("shater", "shatter"),
    ],
    ids=lambda value: value[:70],
)
def test_bad_input_gets_one_line_and_status_2(run, line, cause):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("options", [[], ["--projector"], ["--panel", "gallery"]])
def test_render(tmp_path, options):
    done = in_a_new_process(
        "render", "shatter", "-o", tmp_path / "a.png", "--size", "1024x768", *options
    )
    image = QImage(str(tmp_path / "a.png"))
    assert (done.returncode, done.stderr, image.size().toTuple()) == (0, "", (1024, 768))
    colors = {image.pixelColor(x, y).name() for x in range(0, 1024, 3) for y in range(0, 768, 3)}
    assert {"#0072b2", "#e69f00", "#c42b12"} <= colors


def test_self_test_version_and_help():
    done = in_a_new_process("self-test")
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert __version__ in in_a_new_process("--version").stdout
    assert "self-test" in in_a_new_process("--help").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")
def test_what_qt_would_abort_on_is_named(run, monkeypatch):
    assert "no display" in in_a_new_process().stderr
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setitem(launch.X11_LIBRARIES, "libabsent.so.0", "libabsent0")
    assert "libabsent0" in run("")[2]


@pytest.mark.parametrize(
    ("flags", "m", "gamma"),
    [
        ("finite --k 1 --delta 0.03 --gamma 0.05", 840, 0.05),
        ("finite --k 10 --delta 0.03 --gamma 0.05", 1301, 0.05),
        ("finite --k 1,000 --delta 0.05 --m 400", 400, 0.115090),
        ("bits --params 3 --bits 64 --delta 0.05 --gamma 0.1", 6839, 0.1),
        ("vc --vc 3 --delta 0.05 --m 1000", 1000, 0.245073),
        ("vc --vc 3 --delta 0.05 --m 2", 2, None),
        ("vc-classic --vc 10 --delta 0.05 --gamma 0.05", 452_957, 0.05),
    ],
)
def test_bound(run, flags, m, gamma):
    report = json.loads(run(f"bound --json --kind {flags}")[1])
    assert report == {"m": m, "gamma": pytest.approx(gamma, abs=1e-6)}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("finite --m 5", "needs --k"),
        ("vc --vc 3 --k 2 --m 5", "not --k"),
        ("vc --vc 1e7 --m 5", "from 1 to 1,000,000"),
        ("vc --vc 3 --gamma nan", "--gamma must be between"),
    ],
)
def test_bound_refuses(run, flags, cause):
    status, _, err = run(f"bound --kind {flags}")
    assert (status, cause in err) == (2, True)
