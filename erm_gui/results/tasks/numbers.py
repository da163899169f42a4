"""Numbers as a student types them, and as a caption writes them."""

import re
from collections.abc import Callable
from math import exp, inf, isfinite
from typing import NamedTuple

from erm_gui.errors import InputError
from erm_gui.results.figures import FIGURES, Facts, known
from erm_gui.typed_numbers import typed_value
from erm_gui.wording import SUPERSCRIPTS, shortened

RAISED = {raised: plain for plain, raised in SUPERSCRIPTS.items()}
GROUPED = re.compile(r"[1-9][0-9]{0,2}([, ][0-9]{3})+(\.[0-9]*)?")
WRITTEN = re.compile(r"(?:\w+ = )?[≈ ]*(−?[0-9][0-9,]*)(?:\.([0-9]+))?(%| × 10)?([⁻⁰¹²³⁴-⁹]*)")
INFINITE = ("∞", "inf", "infinite", "infinity")
# Students work these out by formula, and their text has too few digits to tell who is right.
UNROUNDED: dict[str, Callable[[Facts], float]] = {
    "label_noise": lambda f: f.scene.experiment.source.label_noise,
    "tolerance": lambda f: f.scene.proof.gamma,
    "delta": lambda f: f.scene.experiment.delta,
    "target": lambda f: f.data.target,
    "exact_chance": lambda f: exp(f.coin.log_exact(f.coin.coin.m)),
    "hoeffding": lambda f: exp(f.crowd.log_bound(1)),
    "single_bound": lambda f: exp(f.crowd.log_bound(1)),
    "union_bound": lambda f: exp(f.crowd.log_bound(f.scene.proof.coins)),
    "summed_bound": lambda f: exp(f.crowd.log_bound(f.scene.proof.coins)),
    "needed_gamma": lambda f: known(f.data.gamma),
    "needed_delta": lambda f: exp(f.data.log_delta),
    "least_error": lambda f: f.lunch.least_error,
    "cell_bound": lambda f: f.lunch.allowed(f.lunch.problem),
    "learn_gamma": lambda f: known(f.learn.bound.gamma(f.scene.experiment.m)),
}


class Quoted(NamedTuple):
    value: float
    rounding: float  # an answer may be off by so much for rounding alone


def typed(text: str) -> float:
    """0.25, 0,25, 25%, 1/4, 1,000 or 1e3."""
    plain = text.strip().lower().replace("−", "-")
    if plain in INFINITE:
        return inf
    parts = [part.strip() for part in plain.removesuffix("%").split("/", 1)]
    top, bottom, *_ = [*map(_plain_number, parts), 1]
    if top is None or not bottom or not isfinite(top / bottom):
        raise InputError(
            f"“{shortened(text)}” is not a number. Type it like 12, 0.25, 25%, 1/4 or 1e-3."
        )
    return top / bottom / (100 if plain.endswith("%") else 1)


def value_of(name: str, facts: Facts) -> Quoted | None:
    """None if the figure is no number, as the name of a class is not."""
    shown = _quoted(FIGURES[name].write(facts))
    if shown and name in UNROUNDED:
        exact = UNROUNDED[name](facts)
        return Quoted(exact, abs(shown.value - exact))
    return shown


def _quoted(text: str) -> Quoted | None:
    if text in INFINITE:
        return Quoted(inf, 0)
    if not (match := WRITTEN.fullmatch(text)):
        return None
    whole, decimals, unit, raised = match.groups("")
    value, power = (
        float(f"{whole.replace(',', '').replace('−', '-')}.{decimals}"),
        raised.translate(RAISED),
    )
    if unit == "%":
        return Quoted(value / 100, 0.005 / 10 ** max(len(decimals), value < 10))
    if unit:
        return Quoted(float(f"{value}e{power}"), float(f"0.05e{power}"))
    if power:
        return Quoted(value ** int(power), 0) if len(power) < 4 else None
    return Quoted(value, 0.5 / 10 ** len(decimals) * bool(decimals))


def _plain_number(text: str) -> float | None:
    return typed_value(re.sub("[, ]", "", text) if GROUPED.fullmatch(text) else text, False)
