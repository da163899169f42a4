import re

import pytest

from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.built_in_lessons import built_in_lessons, exercise_sets
from erm_gui.lessons.cards import card
from erm_gui.lessons.markup import read
from erm_gui.scene.scene import Scene
from erm_gui.topics.catalog import statements
from erm_gui.topics.facts import Facts
from erm_gui.words.courses import SHIPPED
from erm_gui.words.notation import using, worded
from erm_gui.words.rich_text import Math, TextSpan
from erm_gui.words.roles import ROLES
from erm_gui.words.scripts import subscript, superscript
from erm_gui.words.speech import label_of, spoken, spoken_card, spoken_lines
from erm_gui.words.typeset import typeset
from tests.sweeps import long_except

UNSAYABLE = re.compile(r"[^A-Za-zà-ö0-9 .,;:?!%()/‘’“”–…-]")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("ε̂(ĥ) ≤ ε(h*) + 2γ", "epsilon hat of h hat is at most epsilon of h star plus 2 gamma"),
        (f"E{subscript('out')}(g) ≈ 0.2", "E sub out of g is about 0.2"),
        ("E_in", "E sub in"),
        (f"all 2{superscript('m')}", "all 2 to the power m,"),
        ("x₁² = 3×10⁻⁴", "x sub 1 squared equals 3 times 10 to the power minus 4,"),
        ("|ℋ| = 8", "the size of script H equals 8"),
        (
            "|φ − φ̂| > γ",
            "the absolute value of phi minus phi hat, end value, is greater than gamma",
        ),
        ("each h in H", "each h in capital H"),
        ("Is it 2ᵐ?", "Is it 2 to the power m?"),
        ("3 ▲ and 1 ●", "3 triangle and 1 circle"),
        ("it errs on ? of them", "it errs on what? of them"),
    ],
)
def test_symbols_among_words(text, said):
    assert spoken(text) == said


@pytest.mark.parametrize(
    "text",
    [
        "A step, and/or a rest (of 5.5%)?",
        "petal_length",
        "Même à la fête, naïve",
        "μέγεθος του δείγματος",
        "样本大小",
        "What it is made of (E)",
    ],
)
def test_words_stay_words(text):
    assert spoken(text) == text


@pytest.mark.parametrize(
    ("latex", "said"),
    [
        (r"\frac{a+b}{c}", "the fraction a plus b, over c, end fraction"),
        (r"a+\frac{b}{c}", "a plus b over c"),
        (r"2\sqrt{a+b}+c", "2 times the square root of a plus b, end root, plus c"),
        (r"e^{-2m}+1", "e to the power minus 2 m, end power, plus 1"),
        (r"\sum_{i=0}^{d}\binom{m}{i}", "the sum from i equals 0 to d of m choose i"),
        (r"\argmin_{h \in \mathcal H} \hat L(h)", "the arg min over h in script H of L hat of h"),
        (r"1\{h(x^{(i)}) \ne y\}", "the indicator that h of x number i is not equal to y"),
        (r"2(a+b)", "2, open paren, a plus b, close paren"),
        (r"P(y \mid x)", "P of y given x"),
        (r"\underbrace{a-b}_{\text{gap}}", "a minus b, marked gap"),
        (r"\pick{a} < b \phantom{c} \text{ & so}", "a is less than b & so"),
    ],
)
def test_formulas(latex, said):
    assert label_of(typeset(latex)) == said


def test_a_courses_macros_are_said_as_they_are_drawn():
    assert label_of(typeset(r"\risk", macros=r"\newcommand{\risk}{\hat R}")) == "R hat"


@pytest.mark.parametrize("is_drawn", [False, True])
def test_no_words_are_said_without_their_formula(is_drawn):
    svg = typeset("x") if is_drawn else b""
    assert spoken_lines(((TextSpan("Never "), Math("y", svg, is_current=False)),)) == ["…"]


@pytest.mark.parametrize("notation", long_except(SHIPPED, "cs229", "lfd"))
def test_every_statement_and_symbol_can_be_said(notation):
    with using(SHIPPED[notation]):
        facts = Facts(Scene(), Jobs())
        said = [spoken_card(card(name, facts, with_numbers=False))[0] for name in statements()]
        symbols = [spoken(worded(f"<{role}>")) for role in ROLES]
    assert [each for each in said + symbols if UNSAYABLE.search(each)] == []


@pytest.mark.long
@pytest.mark.parametrize("notation", SHIPPED)
def test_every_built_in_step_can_be_said(notation):
    texts = []
    for lesson in (built_in_lessons() | exercise_sets()).values():
        for step in lesson.steps:
            texts += [step.explanation, step.caption, step.card]
            for task in filter(None, (step.task, step.prediction)):
                texts += [task.hint, task.solution]
                texts += [words for each in task.options for words in (each.text, each.reason)]
    numberless = {re.sub(r"\\number\{\w+\}|(?<![\w}^_])\{\w+\}(?![^$]*\$)", "7", t) for t in texts}
    with using(SHIPPED[notation]):
        facts = Facts(Scene(), Jobs(), secret="")
        said = [line for text in numberless for line in spoken_lines(read(text, facts).lines)]
    assert len(said) > 200
    assert [each for each in said if UNSAYABLE.search(each)] == []
