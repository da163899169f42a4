import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from erm_gui.documents.scene_file import read_document
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.built_in_lessons import LECTURES, built_in_lessons
from erm_gui.lessons.cards import card, cards_of
from erm_gui.lessons.lesson import Step
from erm_gui.lessons.markup import in_words, is_in_formula, read, read_heading, verbatim
from erm_gui.scene.scene import TRUTH, Scene
from erm_gui.topics.catalog import TOPICS, statements
from erm_gui.topics.facts import Facts
from erm_gui.words.notation import Notation, using
from erm_gui.words.rich_text import Math
from erm_gui.words.typeset import typeset
from tests.quick_scene import with_few_trials

JOBS = Jobs()
FACTS = Facts(Scene(), JOBS)
DELIMITERS = "$$", r"\(", r"\)", r"\[", r"\]", r"\begin{align}", r"\end{align}"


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
        (r"\[ x", r"\[ is never closed"),
        (r"\(\fraq 1\)", r"In \(\fraq 1\), there is no command"),
        ("costs $5", "lacks its closing $"),
        ("{true_eror}", "No number is called “true_eror”. Did you mean true_error?"),
    ],
)
def test_a_mistake_is_named_and_shown_as_typed(typed, fault):
    text = read(typed, FACTS)
    assert (str(text), len(text.faults)) == (typed, 1)
    assert fault in text.faults[0]


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*"$\\{}m^_ <&\n", *DELIMITERS, r"\symbol{size}"])).map("".join))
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
@given(
    st.lists(
        st.sampled_from([*"$$${}^_<&%x \n", *DELIMITERS, r"\\", r"\frac", r"\left(", r"\number"])
    )
)
def test_no_typing_raises(pieces):
    text = read("".join(pieces), FACTS)
    assert all(p.svg for line in text.lines for p in line if isinstance(p, Math))


def test_every_statement_typesets_and_a_lecture_shows_it_with_numbers(sweep):
    every = statements()
    assert {name for topic in TOPICS for p in topic.panels for name in p.statements} == {*every}
    for _, statement in every.values():
        assert not read(statement.text, FACTS).faults, statement.heading
    without_numbers = {name for name, (_, statement) in every.items() if not statement.numbers}
    without_numbers.add("vc-bound")  # stated beside Learn's plot of it, not the calculator
    steps = [step for name in LECTURES for step in built_in_lessons()[name].steps]
    steps = sweep(steps, short=list(map(with_few_trials, steps)))
    for chosen, left_out in (
        (steps, {"validation"}),
        ([step for step in steps if not step.optional], {"surrogate", "validation"}),
    ):
        applying = {
            name
            for step in chosen
            for name in step.statements
            if name in without_numbers or card(name, Facts(step.scene, JOBS)).numbers
        }
        # No lecture takes the steps that state these.
        of_lessons = {"agnostic-pac", "rectangle-bound", "realizable-vc", "two-splits"}
        assert applying == {*every} - left_out - of_lessons


def test_a_card_gives_away_nothing_that_the_scene_hides():
    assert card("true-error", FACTS).numbers
    assert not card("true-error", Facts(Scene().hiding(TRUTH), JOBS)).numbers
    assert not card("erm", Facts(Scene().with_experiment(class_id="polynomial:2"), JOBS)).numbers


def test_a_role_is_its_symbol_among_words_and_in_a_formula():
    text = read(r"\symbol{size} = {m}, so $2^\symbol{size}$", FACTS)
    assert (str(text), text.faults) == ("m = 40, so 2^{m}", [])
    assert read(r"\symbol{sise}", FACTS).faults == ["No symbol has the role “sise”."]


@pytest.mark.parametrize(
    ("typed", "latex", "inline"),
    [
        ("$$\n\\frac{1}{m}\n$$", "\n\\frac{1}{m}\n", False),
        (r"\(\frac{1}{m}\)", r"\frac{1}{m}", True),
        ("\\[\nu \\\\[1em] v\n\\]", "\nu \\\\[1em] v\n", False),
        (r"$\text{if $m$ is odd}$", r"\text{if $m$ is odd}", True),
        ("$$u$", "u", False),
        ("$u$$", "u", True),
        *(
            (whole, whole, False)
            for name in ("equation", "align*", "gather", "multline", "eqnarray*")
            for whole in [f"\\begin{{{name}}}\n\\frac{{1}}{{m}}\n\\end{{{name}}}"]
        ),
    ],
)
def test_each_delimiter_holds_one_formula_and_one_press(typed, latex, inline):
    caption = f"First\n\nso {typed} and $w$\nlast"
    text = read(caption, FACTS)
    assert (formulas(text), text.faults) == ([latex, "w"], [])
    assert text.lines[1][1].svg == typeset(latex, inline)
    assert len(text.lines) == Step(caption, Scene(), by_line=True).presses == 3


def test_single_dollars_stay_on_their_line_and_may_touch():
    assert str(read("$5\nor $6", FACTS)) == "$5\nor $6"
    assert formulas(read("$a$$b$", FACTS)) == ["a", "b"]


@given(st.lists(st.sampled_from([*"$\\x", *DELIMITERS, "{m}", r"\symbol{size}"]), min_size=1))
def test_verbatim_text_is_only_text(pieces):
    text = read(verbatim("".join(pieces)), FACTS)
    assert (str(text).replace("\N{WORD JOINER}", ""), text.faults) == ("".join(pieces), [])


def test_a_number_keeps_its_signs_in_a_formula(monkeypatch):
    monkeypatch.setattr(Facts, "written", lambda *_: "5% of 10⁻¹²")
    text = read(r"$\number{m}$", FACTS)
    assert (formulas(text), text.faults) == ([r"\text{5\% of 10$^{−12}$}"], [])


def test_a_heading_takes_formulas_and_leaves_prices_and_braces_alone():
    title = r"Why $\epsilon$ falls as \(2^\symbol{size}\)"
    assert formulas(read_heading(title, FACTS)) == [r"\epsilon", "2^{m}"]
    assert in_words(title) == "Why ϵ falls as 2^m"
    for words in ("From $5 to $10", "5$ or 6$", "$5-$6", "The set {m}", "A $"):
        assert (str(read_heading(words, FACTS)), in_words(words)) == (words, words)
    (own,) = cards_of(Step("", Scene(), card="On \\[\nu\n\\]\n$v$"), FACTS)
    assert [own.typeset_heading[0][1].latex, own.lines[0][1].latex] == ["\nu\n", "v"]


def test_a_caption_has_the_macros_of_the_notation_in_force():
    with using(Notation("Mine", macros=r"\newcommand{\Hyp}{\mathcal{H}}")):
        assert read(r"$\Hyp$", FACTS).lines[0][1].svg == typeset(r"\mathcal{H}")
    assert r"there is no command \Hyp" in read(r"$\Hyp$", FACTS).faults[0]


@pytest.mark.parametrize(
    ("typed", "inside"),
    [
        ("$a + |$", True),
        ("$a + |", True),
        ("\\[a\n|\\]", True),
        ("$a$ | $b$", False),
        ("\\$5 |", False),
    ],
)
def test_a_cursor_is_known_to_be_in_a_formula(typed, inside):
    assert is_in_formula(*typed.split("|")) == inside


@pytest.mark.parametrize(
    ("latex", "spoken"),
    [
        (r"2\symbol{chance} \leq \symbol{size}", r"2\varphi \leq m"),
        (r"\frac{1}{\symbol{size}}", r"\frac{1}{m}"),
        (r"\sqrt\symbol{size} + \symbol{chance}x", r"\sqrt{m} + {\varphi}x"),
    ],
)
def test_a_formula_as_text_has_only_the_braces_that_it_needs(latex, spoken):
    assert as_text(f"${latex}$", FACTS) == spoken
