"""The wait for whole curves, ladders and handouts, against a picture that waits for nothing."""

import tempfile
from pathlib import Path
from statistics import median

from erm_gui.documents.scene_file import document_bytes
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.topics.trade_off.settings import Ladder
from tests.benchmarks.measuring import command, ms, python, row, seconds

SEEDS = {"moons": 2_718, "unequal": 3_141, "xor": 1_618}
CURVES = {  # the target, the label noise, and the experiment
    "lines": (2, 0, {}),
    "rectangles": (2.5, 0, {"class_id": "rectangle"}),
    "discs": (2.5, 0, {"class_id": "disc"}),
    "40% noise": (2.5, 0.4, {}),
    "a tree": (3.5, 0, {"learner": "tree"}),
    "a kernel SVM": (3.5, 0, {"learner": "rbf-svm"}),
    "nearest neighbors": (3.5, 0, {"learner": "knn"}),
    "cubic logistic regression": (3.5, 0, {"class_id": "polynomial:3", "learner": "logistic"}),
    "the linear SVM": (3.5, 0, {"learner": "svm"}),
    "a network": (10, 0, {"learner": "network"}),
}
LADDERS = {"knn": 2.25, "polynomial": 2.7, "network": 6.5}
HANDOUTS = {"lecture": 5, "lecture-2": 8}
TWO_PLOTS = """
import erm_gui
from tests.benchmarks.measuring import seconds
for name in ("unequal", "xor"):
    print(seconds(lambda: erm_gui.plot(name)._repr_png_()))
"""


def scenes(label_noise=0, **experiment):
    return [
        Scene().with_source(Source(name, (), label_noise)).with_experiment(seed=seed, **experiment)
        for name, seed in SEEDS.items()
    ]


def rows():
    with tempfile.TemporaryDirectory() as name:
        yield from render_rows(Path(name))
    runs = [map(float, python(TWO_PLOTS).split()) for _ in range(3)]
    first, second = map(median, zip(*runs, strict=True))
    yield row("a second plot vs the first", ms(second, first), second / first, "≤", 0.2)


def render_rows(folder):
    shatter = command("render", "shatter", "-o", folder / "a.png")
    shatter()  # so that every module is compiled

    def against_shatter(work, renders, target):
        times = [(seconds(render), seconds(shatter)) for render in renders]
        own, bare = map(median, zip(*times, strict=True))
        return row(work, ms(own, bare), own / bare, "≤", target)

    def render_of(scene):
        (folder / "a.ermlab").write_bytes(document_bytes(scene))
        return command("render", folder / "a.ermlab", "-o", folder / "a.png")

    for name, (target, noise, experiment) in CURVES.items():
        renders = map(render_of, scenes(noise, **experiment))
        yield against_shatter(f"curves: {name}", renders, target)
    for family, target in LADDERS.items():
        ladders = (s.with_view(workspace="trade-off").set(Ladder.family, family) for s in scenes())
        yield against_shatter(f"ladder: {family}", map(render_of, ladders), target)
    for lesson, target in HANDOUTS.items():
        handout = command("render", lesson, "--handout", "-o", folder / "a.pdf")
        yield against_shatter(f"handout: {lesson}", [handout] * 3, target)
