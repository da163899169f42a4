"""A lesson and its exercises by ear and keyboard: the real app, real keys and the real Orca."""

import json
import re
import sys

import pytest

from tests.ui import orca

pytestmark = pytest.mark.long

OPTIONS = [
    {"text": r"It tends to $\frac{1}{2}$", "reason": "A coin would do as well."},
    {"text": r"It nears $\symbol{true}(\symbol{best})$", "reason": "Luck averages out."},
]
STEPS = [
    {"caption": "Welcome.", "text_only": True},
    {
        "title": "A first line",
        "explanation": r"The pick \symbol{pick} is the line with the fewest mistakes.",
        "statements": ["training-error"],
        "caption": r"What becomes of $\symbol{true}(\symbol{pick})$ as the sample grows?",
        "asks": True,
        "prediction": {"goal": "choice", "options": OPTIONS, "right": 1},
    },
    {"title": "More points", "caption": "Now there are {m} points.", "controls": ["experiment.m"]},
    {
        "caption": "How many labelings do these points have?",
        "task": {"goal": "number", "figure": "labelings", "hint": r"Think of $2^\symbol{size}$."},
        "scene": {
            "placement": {"points": [[-2, 0], [-1, 1], [1, -1], [2, 0]]},
            "view": {"workspace": "shatter"},
        },
    },
    {"caption": "Label the points so that no line can.", "task": {"goal": "labeling"}},
]


@pytest.fixture
def listener(request, monkeypatch, tmp_path):
    if obstacle := orca.obstacle():
        pytest.skip(obstacle)
    with orca.listening(request.getfixturevalue("start"), monkeypatch, tmp_path) as listener:
        yield listener


def test_a_lesson_and_its_exercises(listener, start, monkeypatch, tmp_path):
    lesson = {"format": "erm-lab lesson", "version": 3, "title": "By ear", "steps": STEPS}
    (tmp_path / "ear.ermlab").write_text(json.dumps(lesson))
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    app = start(f"{sys.executable} -m erm_gui ear.ermlab", cwd=tmp_path)
    hear, press, tab_to = listener.hear, listener.press, listener.tab_to

    hear("ERM Lab frame")
    press("Tab", until="Caption. Welcome")
    press("Next", until="The pick h hat is the line with the fewest mistakes")
    hear("epsilon hat of h equals 1 over m, the sum from i equals 1 to m of the indicator that")
    hear("What becomes of epsilon of h hat as the sample grows")
    hear("A: It tends to 1 over 2. B: It nears epsilon of h star")
    tab_to(r"A\. It tends to 1 over 2")
    press("Down", until=r"B\. It nears epsilon of h star")
    press("space", until=r"(?m)^selected")
    tab_to(r"training error, 0\.\d+, true error, 0\.\d+, equals irreducible, 0\.094")
    press("j", until=r"A training point with label [01], at \(")

    press("Next", until="You said.*It nears epsilon of h star.*Luck averages out")
    hear("Now there are 40 points")
    tab_to(r"Sample size\. 40\. slider")
    press("Right", until=r"\b41\.\s")

    press("Next", until="How many labelings do these points have")
    press("F2", until="Hint. Think of 2 to the power m")
    press("7", "Return", until=r"Not yet\. 7 is too small")
    press("BackSpace", "1", "6", "Return", until=r"Right\. ")

    press("Next", until="Label the points so that no line can")
    tab_to(r"Your points\..*4 circles")
    press("j", until=r"circle, C \(1, minus 1\)")
    press("Return", until="triangle, C")
    press("ctrl+Return", until=r"Not yet\. That labeling can be had: this line says triangle at C")
    press("k", until="circle, B")
    press("Return", until="triangle, B")
    press("ctrl+Return", until=r"Right\. No line says triangle at B and C alone")

    assert re.findall(r"[\\$^_{}ĥεγ▲●].*", listener.all_heard) == []
    press("ctrl+q", until="")
    assert listener.outlasts(app) == 0
    assert not (tmp_path / "erm-lab" / "errors.log").exists()
