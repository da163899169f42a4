"""All that it takes to add a topic: a die is thrown, and the mean of the throws is watched."""

import numpy as np

from erm_gui.charts import Chart, Label, Line, curve, scales
from erm_gui.scene.scene import Layer
from erm_gui.scene.settings import Setting, Settings
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.animation import Animation
from erm_gui.topics.common.commands import new_sample, play_commands
from erm_gui.topics.common.controls import Buttons, ShowOrHide
from erm_gui.topics.common.runs import BOUNDS_WORKSPACE
from erm_gui.topics.common.topic import Panel, Quantity, Statement, Topic
from erm_gui.words.notation import say
from erm_gui.words.number_styles import hundredths

EXPECTED = Layer("expected", "Expected mean", "What the throws tend to", truth=True)


class Die(Settings, section="die"):
    throws = Setting(6, "Throws t", "How often it is thrown", limits=(2, 100), slides=True)
    faces = Setting(6, "Faces", "Of the die", choices={6: "six", 20: "twenty"})


class DieResults:
    def __init__(self, scene, jobs):
        self.scene, self.die = scene, scene.of(Die)
        random = np.random.default_rng(scene.experiment.draw_index)
        self.throws = random.integers(1, self.die.faces + 1, self.die.throws)


def running_mean(results, theme, size):
    counts = np.arange(1, results.die.throws + 1)
    box, path = (
        Box(1, counts[-1], 0, results.die.faces + 1),
        curve(counts, results.throws.cumsum() / counts),
    )
    marks = [Line(path, theme.pick), Label.along([path], box, "mean so far", theme.pick, 0.5)]
    if results.scene.shows(EXPECTED):
        marks.append(Line(curve(box[:2], box.top / 2), theme.best))
    return Chart(box, ("throws", "mean"), (scales.whole, scales.linear), marks)


def more_throws(scene, jobs):
    def at(throws):
        return scene.set(Die.throws, throws)

    now = scene[Die.throws]
    return Animation("throws", 10, scene, range(now + 1, 10), at, lambda step: at(now + step))


def about(results):
    return say("After <size> = {count} throws.", count=len(results.throws))


DICE = Topic(
    "dice",
    BOUNDS_WORKSPACE,
    DieResults,
    panels=[
        Panel(
            "die",
            "A die",
            draw=running_mean,
            sentence=about,
            layers=[EXPECTED],
            statements=["mean"],
            columns=lambda results: [("throw", results.throws)],
        ),
        Panel("die-again", "The die again", draw=running_mean, sentence=about),
    ],
    settings=[Die],
    controls=[Die.throws, Die.faces, Buttons("new"), ShowOrHide()],
    commands=lambda host: {"new": new_sample(host), **play_commands(host, "Throw again")},
    animation=more_throws,
    quantities=[Quantity("die_mean", "the mean", lambda r: r.throws.mean(), hundredths)],
    statements=[Statement("mean", "Definition · mean", "ink", "Sum over count.", "{die_mean}")],
)
