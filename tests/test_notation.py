import json
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from erm_gui.documents.scene_file import read_document
from erm_gui.errors import InputError
from erm_gui.storage.json_files import readable
from erm_gui.storage.notation_file import notation_file, notation_named
from erm_gui.theory.classes import FAMILIES, class_id, class_named, id_patterns
from erm_gui.theory.learners import learner_patterns
from erm_gui.theory.presets import PRESETS
from erm_gui.topics import catalog
from erm_gui.words.courses import SHIPPED
from erm_gui.words.glossary import explained, explained_formula, glossary
from erm_gui.words.notation import DEFAULT, Notation, say, using, worded
from erm_gui.words.scripts import plain_text
from erm_gui.words.spelling import symbol_spelled
from erm_gui.words.typeset import typeset
from tests.nonsense import NONSENSE, leftovers

LFD = SHIPPED["lfd"]


@pytest.mark.parametrize(
    ("id", "expected"),
    [
        ("cs229", "m D H ε̂(ĥ) ε(h*) g γ k VC n 0 1 training error, a true error"),
        ("lfd", "N P ℋ E_in(g) E_out(h*) f ε M d_VC d −1 +1 in-sample error, "
         "an out-of-sample error"),
        ("ssbd", "m 𝒟 ℋ L_S(h_S) L_𝒟(h*) f_𝒟 ε |ℋ| VCdim d 0 1 empirical risk, a true risk"),
        ("mohri", "m 𝒟 ℋ R̂_S(h_S) R(h*) h_Bayes ε |ℋ| VCdim N −1 +1 empirical error, "
         "a generalization error"),
    ],
)  # fmt: skip
def test_each_course_has_the_symbols_of_its_book(id, expected):
    template = (
        "<size> <distribution> <class> <training>(<pick>) <true>(<best>) <bayes> <tolerance> "
        "<members> <vc> <dimensions> <zero> <one> <training error>, <a true error>"
    )
    assert plain_text(worded(template, SHIPPED[id])) == expected
    assert typeset(" ".join(f"{{{each}}}" for each in SHIPPED[id].latex.values()))


@pytest.mark.parametrize(
    "spellings",
    [
        ("E_out", "E_{out}", r"E_{\text{out}}", r"$E_\mathrm{out}$", r"E_{\rm out}"),
        ("ε̂", r"\hat\varepsilon", r"\widehat{\varepsilon}"),
        ("ĥ", "h\u0302", r"\hat h", r" \hat{h} "),
        ("h*", "h^*", "h^{*}", r"h^\star"),
        ("L_𝒟", r"L_{\mathcal D}", r"L_\mathscr{D}"),
        ("ℜ_m", r"\mathfrak{R}_m"),
        ("|ℋ|", r"\lvert \mathcal{H} \rvert"),
    ],
)
def test_a_symbol_is_the_same_however_it_is_typed(spellings):
    assert len(set(map(symbol_spelled, spellings))) == 1
    assert plain_text(symbol_spelled(spellings[0]).text) == spellings[0]


@pytest.mark.parametrize(
    "spelling",
    ["", "_a", "a_", "a_b_c", "a{", "a}", "a{}", "3", "a<b", "a&", "a\\", r"\input{x}", "a" * 61,
     r"\hat{ab}", r"\mathcal{12}", r"\hat\hat h", "a\ud800", "a\u206a", r"a^{*"],
)  # fmt: skip
def test_a_bad_spelling_is_refused_with_its_role(spelling):
    with pytest.raises(InputError, match="the symbol for the sample size cannot be read: "):
        Notation("Mine", {"size": spelling})


@pytest.mark.parametrize(
    ("symbols", "message"),
    [
        ({"pick": "g"}, "ERM’s pick and the Bayes classifier cannot both be g"),
        ({"tolerance": r"\epsilon"}, "the error on the distribution and the tolerance cannot"),
        ({"size": "N", "cells": "N"}, "the sample size and the number of cells or features"),
    ],
)
def test_two_roles_that_may_meet_cannot_share_a_symbol(symbols, message):
    with pytest.raises(InputError, match=message):
        Notation("Mine", symbols)


def test_the_apps_own_roles_give_way():
    words = Notation("Mine", {"size": "N", "class": "C", "distribution": "P"}).words
    assert [words[role] for role in ("cells", "probability", "degree", "lines")] == [*"BℙQK"]


def test_the_words_around_a_symbol_follow_it():
    template = "<A tolerance> from the <true one>"
    assert worded(template) == "A γ from the true one"
    assert worded(template, SHIPPED["mohri"]) == "An ε from the generalization error"


def test_a_users_text_is_not_taken_for_a_role():
    assert say("<size>: {name}", name="<size>") == "m: <size>"


def test_ids_are_the_same_in_every_notation():
    with using(NONSENSE):
        assert {"grid:N", "polynomial:P", "knn:K"} <= {*id_patterns(), *learner_patterns()}


def test_nothing_that_is_declared_keeps_a_default_symbol():
    classes = [class_named(class_id(name)) for name in FAMILIES]
    classes.append(class_named("intervals:1"))
    declared = [
        *(text for each in classes for text in each.words),
        *(each.dimension.why_no_more for each in classes if each.dimension),
        *(text for each in catalog.layers().values() for text in (each.title, each.meaning)),
        *(each.meaning for preset in PRESETS.values() for each in (preset, *preset.knobs)),
        *(each.meaning for topic in catalog.TOPICS for each in topic.quantities),
    ]
    with using(NONSENSE):
        entries = [text for rows in glossary().values() for row in rows.items() for text in row]
        assert leftovers([*map(worded, declared), *entries]) == []
    assert len(leftovers(map(worded, declared))) > 50


def test_a_letter_is_explained_as_the_notation_means_it():
    assert "Bayes" in explained("g")
    with using(LFD):
        assert "ERM’s pick" in explained("g")
        assert explained(say("<tests>")).endswith("The number of test points.")
        assert explained(say("<vc>")).count(":  ") == 1  # d is part of it
        lines = plain_text(explained_formula(f"{{{LFD.latex['true']}}} > {{\\varepsilon}}"))
        assert [line.split(":")[0] for line in lines.splitlines() if line[0] != " "] == [
            "E_out",
            "ε",
        ]


def test_a_books_own_terms_are_defined_only_in_its_notation():
    for id, notation in SHIPPED.items():
        with using(notation):
            assert bool(explained("break point")) == (id == "lfd")
            assert ("irreducible" in explained("approximation")) == (id == "ssbd")


@pytest.mark.parametrize("notation", [*SHIPPED.values(), replace(NONSENSE, macros=r"\def\a{b}")])
def test_a_file_gives_back_its_notation(notation, tmp_path):
    path = tmp_path / "course.ermlab"
    path.write_bytes(readable(notation_file(notation)))
    assert notation_named(str(path)) == read_document(path) == notation


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"symbols": {"pick": "g"}}, "ERM’s pick and the Bayes classifier cannot both be g"),
        ({"symbols": {"sise": "N"}}, "unknown role 'sise'"),
        ({"symbols": {"tolerance": "\theta"}}, "each backslash must be doubled"),
        ({"true_error": "{risk}"}, "a name must be plain words"),
        ({"true_error": "Training error"}, "the two errors cannot both be called"),
        ({"labels": ["-1", "−1"]}, "two different short names"),
        ({"vc_bound": "finite"}, "vc_bound"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(changes, message, tmp_path):
    content = msgspec.to_builtins(notation_file(DEFAULT))
    content["notation"] |= changes
    path = tmp_path / "course.ermlab"
    path.write_text(json.dumps(content))
    with pytest.raises(InputError, match=f"not a valid notation file: .*{message}"):
        notation_named(str(path))


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" STAT\xa0541 ", "STAT 541"), ("The\u0301orie", "Théorie"), ("सांख्यिकी", "सांख्यिकी")],
)
def test_a_name_is_read_as_people_type_it(typed, name):
    assert Notation(typed).name == Notation("any", true_error=typed).true_error == name


def test_the_manuals_example_is_a_notation(tmp_path):
    manual = (Path(__file__).parents[1] / "docs/notation.md").read_text(encoding="utf-8")
    path = tmp_path / "course.ermlab"
    path.write_text(manual.split("```json")[1].split("```")[0], encoding="utf-8")
    assert notation_named(str(path)).words["cells"] == "C"
    assert [role for role in DEFAULT.spelled if f"`{role}`" not in manual] == []
