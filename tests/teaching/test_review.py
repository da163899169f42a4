"""What the editor tells an author."""

import pytest

from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.lesson import Step
from erm_gui.lessons.tasks.task import Task
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.teaching.review import review
from erm_gui.topics.shatter.settings import Placement
from tests.lessons.test_exercises import EXERCISES

COIN = Scene().with_view(workspace="bounds")
SHATTER = Scene().with_view(workspace="shatter")
EASY = Scene().with_source(Source("gaussians"))
NEAREST = Scene().with_experiment(learner="knn", tuning={"neighbors": 1})
NETWORK = Scene().with_experiment(learner="network", m=10)


@pytest.mark.parametrize(
    ("task", "scene", "remark"),
    [
        (Task("number", "hoeffding", varies=("sample", "m")), COIN, "“The sample” changes nothing"),
        (Task("number", "hoeffding", varies=("size",)), COIN, "changes nothing"),
        (
            Task("shatter", target=3, varies=("class",)),
            SHATTER.set(Placement.class_id, "convex"),
            "“The class” changes nothing",
        ),
        (Task("number", "m", varies=("sample",)), Scene(), "Every variant has the same answer"),
        (Task("number", "mistakes", varies=("sample",)), NEAREST, "too few. A guess of 0"),
        (Task("mistakes", target=8, varies=("sample",)), EASY, "too few. The starting position"),
        (Task("mistakes", target=8), EASY, "The starting position already meets"),
        (Task("mistakes", target=30), Scene(), "Giving every point the same label"),
        (Task("labeling"), SHATTER.set(Placement.points, ((0, 0), (1, 1))), "are shattered"),
        (Task("number", "m"), NETWORK, "differs between processors"),
    ],
)
def test_a_task_that_would_not_do_gets_a_remark(task, scene, remark):
    is_sound, said = review(Step("Well?", scene, task=task), Jobs(), homework=True)
    assert not is_sound and remark in said


@pytest.mark.parametrize("title", EXERCISES)
def test_a_built_in_exercise_gets_none(title):
    is_sound, said = review(EXERCISES[title], Jobs(), homework=True)
    assert is_sound, said
