import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from erm_gui.documents.scene_file import read_document
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.built_in_lessons import LECTURES, built_in_lessons
from erm_gui.lessons.cards import card
from erm_gui.lessons.markup import read
from erm_gui.scene.scene import TRUTH, Scene
from erm_gui.topics.catalog import TOPICS, statements
from erm_gui.topics.facts import Facts
from erm_gui.words.rich_text import Math

JOBS = Jobs()
FACTS = Facts(Scene(), JOBS)


def as_text(text, facts):
    return str(read(text, facts))


def formulas(text):
    return [piece.latex for line in text.lines for piece in line if isinstance(piece, Math)]


def test_braces_are_numbers_among_words_and_groups_in_latex():
    text = read(r"{m} points: $\frac{1}{m} = \frac{1}{\number{m}}$, for \$5 {0.x}", FACTS)
    assert formulas(text) == [r"\frac{1}{m} = \frac{1}{\text{40}}"]
    assert (str(text)[:11], str(text)[-14:], text.faults) == ("40 points: ", ", for $5 {0.x}", [])


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        (r"$\frac{1}{m$", "braces do not match"),
        (r"$\fraq{1}{m}$", r"there is no command \fraq"),
        (r"$\frac{1}$", "lacks an argument"),
        ("$x^$", "need something after them"),
        ("costs $5", "lacks its closing $"),
        ("{true_eror}", "No number is called “true_eror”. Did you mean true_error?"),
    ],
)
def test_a_mistake_is_named_and_shown_as_typed(typed, fault):
    text = read(typed, FACTS)
    assert (str(text), len(text.faults)) == (typed, 1)
    assert fault in text.faults[0]


@settings(max_examples=60)
@given(st.text(r"$\{}m^_ <&" + "\n", max_size=12))
def test_a_caption_of_format_1_reads_as_it_did(tmp_path_factory, caption):
    path = tmp_path_factory.getbasetemp() / "old.ermlab"
    lesson = {
        "format": "erm-lab lesson",
        "version": 1,
        "title": "",
        "steps": [{"caption": caption}],
    }
    path.write_text(json.dumps(lesson))
    text = read(read_document(path).steps[0].caption, FACTS)
    assert (str(text).split(), formulas(text)) == (caption.replace("{m}", "40").split(), [])


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*"$$${}^_<&%x ", r"\\", r"\frac", r"\left(", r"\number"])))
def test_no_typing_raises(pieces):
    text = read("".join(pieces), FACTS)
    assert all(p.svg for line in text.lines for p in line if isinstance(p, Math))


def test_every_statement_typesets_and_a_lecture_shows_it_with_numbers():
    every = statements()
    assert {name for topic in TOPICS for p in topic.panels for name in p.statements} == {*every}
    for _, statement in every.values():
        assert not read(statement.text, FACTS).faults, statement.heading
    without_numbers = {name for name, (_, statement) in every.items() if not statement.numbers}
    steps = [step for name in LECTURES for step in built_in_lessons()[name].steps]
    for chosen, left_out in (
        (steps, {"sauer"}),
        ([step for step in steps if not step.optional], {"sauer", "surrogate", "validation"}),
    ):
        applying = {
            name
            for step in chosen
            for name in step.statements
            if name in without_numbers or card(name, Facts(step.scene, JOBS)).numbers
        }
        assert applying == {*every} - left_out


def test_a_card_gives_away_nothing_that_the_scene_hides():
    assert card("true-error", FACTS).numbers
    assert not card("true-error", Facts(Scene().hiding(TRUTH), JOBS)).numbers
    assert not card("erm", Facts(Scene().with_experiment(class_id="polynomial:2"), JOBS)).numbers


def test_a_role_is_its_symbol_among_words_and_in_a_formula():
    text = read(r"\symbol{size} = {m}, so $2^\symbol{size}$", FACTS)
    assert (str(text), text.faults) == ("m = 40, so 2^{m}", [])
    assert read(r"\symbol{sise}", FACTS).faults == ["No symbol has the role “sise”."]
