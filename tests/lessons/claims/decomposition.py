from erm_gui.scene.experiment import Experiment
from tests.lessons.claims import changed

CAPTIONS = {
    "every rule makes mistakes": lambda f: f.learn.split[1] > 0.05,
    "cannot bend like": lambda f: f.learn.split[2] > 0.05,
    "misses": lambda f: f.learn.split[3] > 0.01,
    "Only estimation error": lambda f: (
        f.learn.split[3] < 0.005 and f.learn.floors == changed(f, Experiment, m=40).learn.floors
    ),
    "itself a line": lambda f: f.learn.floors.approximation == 0,
}
