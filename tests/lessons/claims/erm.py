from erm_gui.scene.experiment import Experiment
from tests.lessons.claims import changed, fewest


def fewest_mistakes(f):
    sample = f.learn.draw.sample()
    return fewest(sample) == f.learn.pick.current.mistakes


CAPTIONS = {
    "placed by hand": lambda f: f.learn.own.mistakes > f.learn.pick.current.mistakes,
    "with the fewest mistakes": lambda f: (
        f.learn.tour.mistakes.min() == fewest(f.learn.draw.sample())
    ),
    "no line makes fewer": fewest_mistakes,
    "No. The best line": lambda f: f.learn.split[3] > 0.01,
    "closes in on": lambda f: f.learn.split[3] < changed(f, Experiment, m=40).learn.split[3] / 10,
}
