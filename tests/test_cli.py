import json
import os
import shlex
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtGui import QImage

from erm_gui import __version__
from erm_gui.charts.theme import Theme
from erm_gui.cli import main
from erm_gui.lessons.built_in_lessons import built_in_lessons
from erm_gui.ui.shell import launch
from tests.sweeps import long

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


@pytest.fixture
def render(run, sweep):
    """Loading Qt takes longer than drawing, so only --long gives each picture its own process."""

    def here(*words):
        return run(shlex.join(["render", *map(str, words)]))

    def apart(*words):
        done = in_a_new_process("render", *words)
        return done.returncode, done.stdout, done.stderr

    return sweep(apart, short=here)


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
    ("points", "counts"),
    [
        ("'0,0 1,0 0,1'", (3, 8, 8, True, [])),
        ("-1,0", (1, 2, 2, True, [])),
        ("'-1 5 2'", (3, 8, 6, False, [[1, 1, 0], [0, 0, 1]])),
    ],
)
def test_shatter_as_json(run, points, counts):
    report = json.loads(run(f"shatter --points {points} --class halfplane --json")[1])
    keys = "m", "total", "realizable", "shattered", "impossible"
    assert report == dict(zip(keys, counts, strict=True))


def test_shatter_lists_at_most_a_hundred_impossible_labelings(run):
    report = json.loads(run("shatter --points '1 2 3 4 5 6 7 8' --class ray --json")[1])
    assert (report["realizable"], len(set(map(tuple, report["impossible"])))) == (9, 100)
    assert all(labels != sorted(labels) for labels in report["impossible"])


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
        ("shatter --class ray --points 1,2,3", "spaces between points"),
        ("shatter --class sine --points '1 0.000001'", "100,000"),
        ("shatter --class intervals:33 --points 1", "32"),
        (f"{CURVES} xor --class sine", "shattering only"),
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
def test_render(render, tmp_path, options):
    status, _, err = render("shatter", "-o", tmp_path / "a.png", "--size", "1024x768", *options)
    image = QImage(str(tmp_path / "a.png"))
    assert (status, err, image.size().toTuple()) == (0, "", (1024, 768))
    colors = {image.pixelColor(x, y).name() for x in range(0, 1024, 3) for y in range(0, 768, 3)}
    assert {*Theme().labels, Theme().impossible} <= colors


@pytest.mark.long
def test_self_test_version_and_help():
    done = in_a_new_process("self-test")
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert __version__ in in_a_new_process("--version").stdout
    assert "self-test" in in_a_new_process("--help").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")
def test_a_display_that_cannot_be_reached_counts_as_none(run, monkeypatch):
    monkeypatch.setenv("DISPLAY", "nonsense")
    for name in ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "QT_LOGGING_RULES"):
        monkeypatch.setenv(name, "")
    assert "no display" in run("")[2]
    launch.prepare(needs_display=False)
    assert os.environ["QT_QPA_PLATFORM"] == "offscreen"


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


@pytest.mark.parametrize(
    ("doubtful", "plain", "ending"),
    [
        ("bound --kind vc --vc 3 --m 5.000", "--m 5", "5000 or 5; --m was read as 5"),
        ("bound --kind finite --m 9 --k 2^10.000", "--k 1,024", "--k was read as 1,024"),
        (CURVES + " xor --m 2,500", "--m '2, 500'", "--m was read as 2 and 500"),
    ],
)
def test_a_count_that_reads_two_ways_is_taken_with_a_warning(run, doubtful, plain, ending):
    status, out, err = run(f"{doubtful} --json")
    assert (status, out, "") == run(f"{doubtful} {plain} --json")
    assert err.startswith("erm-gui: warning:")
    assert err.endswith(f"{ending}\n")


PLANTS = """Plants, week 3
height;width;kind;age
1,5;100;fern;3
2,5;300;moss;
3,5;200;Fern;5
;250;moss;1
4,5;900;ivy;2
6,5;800;ivy;8
3,0;210;ivy;4
"""
COLUMNS = "--x1 height --x2 2 --label kind --positive ivy"


@pytest.fixture
def plants(tmp_path):
    (tmp_path / "plants.csv").write_text(PLANTS)
    return shlex.quote(str(tmp_path / "plants.csv"))


@pytest.fixture
def long_table(tmp_path):
    """One row more than exact ERM on discs takes."""
    path = tmp_path / "long.txt"
    path.write_text("".join(f"{i % 7} {i % 5} {int(i % 7 > 3)}\n" for i in range(2001)))
    return shlex.quote(str(path))


def test_fit_as_json(run, plants):
    status, out, _ = run(f"fit {plants} --class stump {COLUMNS} --json")
    report = json.loads(out)
    assert status == 0
    assert [report[key] for key in ("m", "mistakes", "skipped_rows", "exact")] == [6, 1, 1, True]
    assert report["columns"] == {"x1": "height", "x2": "width", "label": "kind"}


def test_fit_speaks_in_the_tables_own_terms(run, plants):
    out = run(f"fit {plants} --class rectangle {COLUMNS}")[1]
    assert "6 used, 1 skipped" in out
    assert "0 mistakes in 6 rows" in out
    assert "It answers ivy where 2.75 < height < " in out


def answers(hypothesis, points):
    """As docs/interface.md defines each kind."""
    match hypothesis:
        case {"kind": "halfplane", "weights": weights, "threshold": threshold}:
            return points @ weights > threshold
        case {"kind": "rectangle", "x1": x1, "x2": x2}:
            low, high = np.array([x1, x2], dtype=float).T
            return ~((points <= low) | (points >= high)).any(axis=1)
        case {"kind": "disc", "center": center, "radius": radius}:
            return np.hypot(*(points - center).T) < radius
        case {"kind": "grid", "x1_cuts": across, "x2_cuts": up, "answers": cells}:
            return np.array(cells)[np.digitize(points[:, 0], across), np.digitize(points[:, 1], up)]
        case {"kind": "polynomial", "center": center, "scale": scale, "coefficients": table}:
            return np.polynomial.polynomial.polyval2d(*((points - center) / scale).T, table) > 0
    return np.full(len(points), hypothesis["answer"])


@pytest.mark.parametrize(
    "method",
    [
        *("halfplane", "origin-halfplane", "stump", "rectangle", "disc", "grid:8"),
        *("finite-lines:64", "halfplane --learner svm", "polynomial:3 --learner logistic"),
    ],
)
def test_the_hypothesis_makes_the_mistakes_that_are_reported(run, tmp_path, method):
    random = np.random.default_rng(0)
    unit = random.normal(size=(60, 2))
    labels = np.hypot(*(unit - 0.8).T) + random.normal(0, 0.3, 60) < 1.3
    points = unit * [2, 5] + [10_000, -3]
    np.savetxt(tmp_path / "t.txt", np.column_stack([points, labels]), header="a b label")
    report = json.loads(run(f"fit '{tmp_path / 't.txt'}' --json --class {method}")[1])
    hypothesis = report["hypothesis"]
    assert (answers(hypothesis, points) != labels).sum() == report["mistakes"]
    assert report["exact"] == ("--learner" not in method)
    if hypothesis["kind"] in ("halfplane", "rectangle", "disc"):  # its text is nearly Python
        rule = hypothesis["text"].removeprefix("where").replace("×", "*").replace("²", "**2")
        said = [eval(rule, {"a": a, "b": b}) for a, b in points.tolist()]
        assert (said != labels).sum() == report["mistakes"]


def test_a_fit_that_answers_the_same_everywhere(run, tmp_path):
    (tmp_path / "t.csv").write_text("1,2,a\n1,2,b\n1,2,b\n")
    report = json.loads(run(f"fit '{tmp_path / 't.csv'}' --class disc --json")[1])
    assert report["hypothesis"] == {"kind": "constant", "answer": 1, "text": "everywhere"}


def test_a_table_in_another_encoding_with_its_labels_apart(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "x.csv").write_text("长度,宽度\n1,5\n2,6\n3,7\n", encoding="gbk")
    (tmp_path / "y.csv").write_text("是\n否\n否\n", encoding="gbk")
    line = "fit x.csv --label-file y.csv --class stump --json"
    assert "not UTF-8" in run(line)[2]
    for command in (line, f"{CURVES} x.csv --label-file y.csv --m 5 --json"):
        report = json.loads(run(f"{command} --encoding gbk")[1])
        assert (report["columns"]["x1"], report["positive"]) == ("长度", "是")
        assert "'是' counts as 1 only because it comes last in the alphabet" in report["notes"][-1]
    report = json.loads(run(f"{line} --encoding gbk --positive 是")[1])
    assert report["notes"] == ["The labels are from 'y.csv'."]


def test_curves_on_a_table(run, plants):
    line = f"{CURVES} {plants} {COLUMNS} --class stump --m 50"
    report = json.loads(run(f"{line} --json")[1])
    assert (report["bayes_error"], report["skipped_rows"], report["best_is_exact"]) == (0, 1, True)
    assert report["best_in_class_error"] == pytest.approx(1 / 6)
    assert "1 skipped" in run(line)[1]


def test_past_the_limit_fit_refuses_and_curves_say_best_found(run, long_table):
    status, _, err = run(f"fit {long_table} --class disc")
    assert (status, "2,001 usable rows" in err, "m = 2,000" in err) == (2, True, True)
    assert "best found" in run(f"{CURVES} {long_table} --class disc --m 10")[1]
    assert "best in class" in run(f"{CURVES} {long_table} --class stump --m 10")[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fit {} --class stump --label kind", "--x1 and --x2, from: 1 'height', 2 'width', 4"),
        ("fit {} --class stump --x1 1 --x2 2 --label 3", "'fern', 'ivy', 'moss'"),
        ("fit {} --class polynomial:2", "logistic, svm, perceptron"),
        ("fit nowhere.csv --class stump", "cannot read nowhere.csv"),
        (CURVES + " {} --x1 depth", "'depth' is not a column"),
        (CURVES + " xor --label 3", "--label is for tables"),
        ("render {} -o a.png --x1 9", "'9' is not a column"),
        ("render learn -o a.png --x1 1", "--x1 is for tables"),
        ("render learn -o a.png --encoding gbk", "--encoding is for tables"),
        (CURVES + " xor --label-file {}", "--label-file is for tables"),
        ("render {} -o a.png --encoding nonesuch", "unknown encoding 'nonesuch'"),
        ("render {} -o a.png --label-file nowhere.txt", "cannot read nowhere.txt"),
    ],
)
def test_bad_choices_for_a_table(run, plants, line, cause):
    status, out, err = run(line.format(plants))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_render_a_table(tmp_path, plants):
    picture = tmp_path / "a.svg"
    done = in_a_new_process(
        "render", *shlex.split(f"{plants} {COLUMNS} --panel plane --size 800x600"), "-o", picture
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "1 skipped" in done.stdout
    assert "<svg" in picture.read_text(encoding="utf-8")


def test_the_realizable_bound(run):
    line = "bound --kind realizable --k 3**50 --delta 0.1"
    assert json.loads(run(f"{line} --gamma 0.1 --json")[1]) == {"m": 573, "gamma": 0.1}
    assert "without training mistakes" in run(f"{line} --m 573")[1]
    assert "needs --k" in run("bound --kind realizable --vc 3 --m 10")[2]


def test_the_pac_bounds(run):
    for kind, m in (("rectangle", 176), ("realizable-vc --vc 3", 1899)):
        line = f"bound --kind {kind} --json"
        assert json.loads(run(f"{line} --gamma 0.1")[1]) == {"m": m, "gamma": 0.1}
        assert 0.099 < json.loads(run(f"{line} --m {m}")[1])["gamma"] <= 0.1
    assert "tightest rectangle" in run("bound --kind rectangle --m 176")[1]
    assert "takes no --vc" in run("bound --kind rectangle --vc 4 --m 10")[2]
    assert "needs --vc" in run("bound --kind realizable-vc --m 10")[2]


def test_lessons_are_listed_with_their_steps(run):
    lessons = json.loads(run("lessons --json")[1])["lessons"]
    names = [each["name"] for each in lessons]
    assert (names[names.index("lecture") - 1], names[-1]) == ("pac", "lecture-2")
    assert all(each["name"] in run("lessons")[1] and each["steps"] > 2 for each in lessons)


@pytest.mark.parametrize("lesson", ["vc", long("errors")])
def test_render_draws_the_step_that_is_asked_for(render, tmp_path, lesson):
    """A step that asks for a prediction has its caption on yellow."""
    grounds, asks = [], [step.asks for step in built_in_lessons()[lesson].steps]
    for step in (asks.index(False) + 1, asks.index(True) + 1):
        picture = tmp_path / f"{step}.png"
        status, _, err = render(lesson, "--step", step, "-o", picture, "--projector")
        assert (status, err) == (0, "")
        image = QImage(str(picture))
        grounds.append(image.pixelColor(3, image.height() - 3).name())
    assert grounds == [Theme().paper, Theme().notice]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("render errors --step 99 -o a.png", "--step for 'errors'"),
        ("render learn --step 2 -o a.png", "only step 1"),
        ("render errors --handout -o a.png", "--handout takes a lesson"),
        ("render learn --handout -o a.pdf", "--handout takes a lesson"),
    ],
)
def test_bad_steps(run, line, cause):
    status, _, err = run(line)
    assert (status, cause in err) == (2, True)
