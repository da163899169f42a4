import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from erm_gui.errors import InputError
from erm_gui.words.notation import Notation
from erm_gui.words.typeset import MAX_DEPTH, MAX_MACROS, typeset

# Each holds a part at @.
SURROUNDINGS = r"""
\mathop{@}_{T}[z]
\mathop{\mathbb{E}}_{@}
\operatorname*{@}_{T}
\binom{m}{d_{@}}
\ell_{0\text{-}@}
10\text{-@}
\text{5\% @}
\text{5% @}
\text{for \textit{@} h}
\text{if $@$}
\text{about \text{@}}
\underbrace{a}_{@}
\xrightarrow[@]{a}
\sum_{\substack{a \\ @}}
\sqrt[@]{a}
{@ \atop b}
\pick{@}
u \le @ \\
u \\ @
u &= v \\ &= @
u = @ \label{eq:one}
\tag{@} u = v
\begin{aligned}[@, b] &= c\end{aligned}
\begin{align} a \\ [@, 1] \end{align}
\begin{align} a &= b \tag{@} \\ c \end{align}
\begin{align} a \\ \intertext{@} c \end{align}
\begin{multline} a \\ @ \end{multline}
\begin{array}{c|c} a & b & @ \\ \hline \end{array}
\begin{cases} a & @ \end{cases}
""".strip().splitlines()


def glyphs(latex, **more):
    drawing = ElementTree.fromstring(typeset(latex, **more))
    return [glyph for each in drawing.iter() if (glyph := each.get("d") or each.text)]


def box(latex):
    return [*map(float, ElementTree.fromstring(typeset(latex)).get("viewBox").split())]


@pytest.mark.parametrize("latex", SURROUNDINGS)
def test_every_part_is_drawn(latex):
    assert glyphs(latex.replace("@", "Q")) != glyphs(latex.replace("@", "W"))


@settings(max_examples=80, deadline=None)
@given(st.lists(st.sampled_from(SURROUNDINGS), min_size=2, max_size=3))
def test_a_part_inside_any_others_is_drawn_unless_all_is_refused(surroundings):
    latex = "@"
    for each in surroundings:
        latex = latex.replace("@", each)
    try:
        one, other = (glyphs(latex.replace("@", letter)) for letter in "QW")
    except InputError:
        return
    assert one != other


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r"\mathbb E \mathbb R", r"\mathbb{E}\mathbb{R}"),
        (r"\mathbbm{1}\mathds{1}", r"\mathbb{1}\mathbb{1}"),
        (r"u \not= v \not\le w", r"u ≠ v ≰ w"),
        (r"\operatorname*{\mathbb{E}}_{T}", r"\mathop{\mathbb{E}}\limits_{T}"),
        (r"u \le 1 \\", r"u \le 1"),
        (r"u = v \label{eq:one}", "u = v"),
        ("u % as before\n= v", "u = v"),
        (r"\bm{w}", r"\boldsymbol{w}"),
        (r"\text{true_error}", r"\text{true\_error}"),
    ],
)
def test_two_spellings_have_the_same_glyphs(typed, meant):
    assert glyphs(typed) == glyphs(meant)


def test_an_indicator_is_neither_a_plain_nor_a_bold_one():
    assert len({glyphs(each)[0] for each in (r"\mathbb{1}", r"\mathbf{1}", "1")}) == 3


def test_an_operator_with_limits_is_spaced_as_one():
    assert box(r"\mathop{\mathrm{max}}_{w} q") == pytest.approx(box(r"\max_{w} q"), abs=0.01)


def test_letters_that_the_font_lacks_stay_text():
    assert "".join(glyphs(r"\text{对所有é}")) == "对所有é"


def test_a_tall_bar_ends_where_the_formula_does():
    latex = r"\left| \rule{0em}{5em} \right."
    (bar,) = glyphs(latex)
    heights = [float(y) for y in re.findall(r"(?:[ML]-?\d+ |V)(-?\d+)", bar)]
    assert (max(heights) - min(heights)) * 0.016 == pytest.approx(box(latex)[3], rel=0.1)
    assert typeset(latex).count(b"<svg") == 1


def nested(depth, around):
    before, after = around.split("@")
    return f"{before * depth}x{after * depth}"


@pytest.mark.parametrize("around", ["x^{@}", r"\frac{1}{@}", r"\hat{@}"])
def test_nesting_is_drawn_up_to_the_limit(around):
    assert len(glyphs(nested(MAX_DEPTH, around))) == MAX_DEPTH + 1
    for depth in (MAX_DEPTH + 1, 400):
        with pytest.raises(InputError, match=f"more than {MAX_DEPTH} deep"):
            typeset(nested(depth, around))


@pytest.mark.parametrize(
    ("latex", "reason"),
    [
        (r"\begin{foo} a \end{foo}", "no environment 'foo'"),
        (r"\begin{align} a", r"missing \end{align}"),
        (r"a \eqref{b}", "no numbered equation"),
        ("5% of x\n", r"type \%"),
        ("a % b", r"type \%"),
        ("A & B", "& has no table"),
        (r"\begin{array} a & b \end{array}", "needs its columns"),
        (r"\begin{array}{c@{=}c} a & b \end{array}", "needs its columns"),
        (r"\frac{a \\ b}{c}", "needs an environment"),
        (r'\mmlToken{mglyph}[src="a.png"]{}', "a link or a picture"),
        (r"\color{<a>} b", "no color"),
        (r"\hspace{9999em} a", "too large"),
        ("a\x01", "U+0001"),
        (r"\def\a{\a}\a", "calls itself"),
        (r"\def\a{\frac{\a}{1}}\a", "calls itself"),
        (r"\def\a#1{\frac{#1}{#1}}" + nested(15, r"\a{@}"), "more than 5,000 parts"),
    ],
)
def test_a_refusal_gives_its_reason(latex, reason):
    with pytest.raises(InputError, match=re.escape(reason)):
        typeset(latex)


MACROS = r"""\usepackage[only]{stmaryrd} % a course's preamble
\newcommand*{\Hyp}{\ensuremath{\mathcal{H}}\xspace}
\providecommand{\risk}[2][S]{L_{#1}(#2)}
\DeclareMathOperator*{\Mean}{\mathbb{E}}
\DeclarePairedDelimiter{\size}{\lvert}{\rvert}
\def\best{h^\star} % no newline follows"""


def test_macros_stand_for_their_definitions_and_only_where_they_are_given():
    assert glyphs(r"\Mean_T \risk{\best} \size{\Hyp}", macros=MACROS) == glyphs(
        r"\mathop{\mathbb{E}}_T L_S(h^\star) \lvert\mathcal{H}\rvert"
    )
    assert typeset(r"\best{h}", macros=MACROS) == typeset(r"\best{h}")
    typeset(r"\newcommand{\mine}{x} \mine \label{a}")
    for command in (r"\Hyp", r"\mine"):
        with pytest.raises(InputError, match="there is no command"):
            typeset(command)


@pytest.mark.parametrize(
    ("macros", "reason"),
    [
        (r"\newcommand{\a}{x", "braces do not match"),
        (r"\newcommand{\a}{x} y", "“y” stands outside any definition"),
        (r"\newtheorem{lemma}{Lemma}", r"no command \newtheorem"),
        (" " * (MAX_MACROS + 1), "longer than 10,000"),
    ],
    ids=range(4),
)
def test_a_notation_refuses_faulty_macros(macros, reason):
    with pytest.raises(InputError, match=re.escape(reason)):
        Notation("Mine", macros=macros)


def test_a_space_is_not_an_empty_path():
    drawing = ElementTree.fromstring(typeset(r"\text{a b} \ln x"))
    outlines = [each.get("d") for each in drawing.findall(".//{*}path")]
    assert len(outlines) == 5
    assert all(outlines)
