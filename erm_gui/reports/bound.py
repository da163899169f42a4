"""erm-gui bound: a bound solved for m or for γ."""

from erm_gui.errors import InputError, look_up, require_between
from erm_gui.reports.report import Report
from erm_gui.theory.bounds import BITS_PER_PARAMETER, FORMULAS, MAX_DELTA, MIN_DELTA
from erm_gui.theory.sample_complexity import (
    MAX_BITS,
    MAX_M,
    MAX_PARAMETERS,
    MAX_VC,
    MIN_GAMMA,
    TAKES_K,
    TAKES_VC,
    Guarantee,
)
from erm_gui.topics.how_much_data.counts import read_count, read_k
from erm_gui.words.number_styles import Significant, number

FLAGS = {  # the one that each kind needs, and any that it may have
    **dict.fromkeys(TAKES_K, ("k",)),
    **dict.fromkeys(TAKES_VC, ("vc",)),
    "bits": ("params", "bits"),
    "rectangle": (),
}
UNIFORM = (
    "With probability at least 1 − {delta:g}, every hypothesis's training error is within γ "
    "of its true error."
)
WITHOUT_MISTAKES = (
    "With probability at least 1 − {delta:g}, every hypothesis without training mistakes "
    "has true error at most γ.\nThat covers ERM if some hypothesis has true error 0."
)
MEANINGS = {
    "realizable": WITHOUT_MISTAKES,
    "realizable-vc": WITHOUT_MISTAKES,
    "rectangle": "With probability at least 1 − {delta:g}, the tightest rectangle around the 1s "
    "has true error at most γ.\nThat holds if some rectangle has true error 0.",
}


def bound_report(
    kind: str, sizes: dict[str, str | None], delta: float, m_text: str | None, gamma: float | None
) -> Report:
    """`sizes` holds what was typed after --k, --vc, --params and --bits."""
    name = look_up("kind of bound", kind, FORMULAS).title
    flags = FLAGS[kind]
    given = {flag: text for flag, text in sizes.items() if text is not None}
    if flags and flags[0] not in given:
        raise InputError(f"--kind {kind} needs --{flags[0]}")
    if stray := min(given.keys() - flags, default=""):
        raise InputError(
            f"--kind {kind} takes --{flags[0]}, not --{stray}"
            if flags
            else f"--kind {kind} is for one class, and takes no --{stray}"
        )
    require_between("--delta", delta, MIN_DELTA, MAX_DELTA)
    guarantee = Guarantee.of(
        kind,
        read_k(given.get("k", "1"), "--k", lenient=True),
        read_count(given.get("params", "1"), "--params", MAX_PARAMETERS, lenient=True),
        read_count(given.get("bits", str(BITS_PER_PARAMETER)), "--bits", MAX_BITS, lenient=True),
        read_count(given.get("vc", "1"), "--vc", MAX_VC, lenient=True),
    )
    # The inputs are repeated, since a shell may have changed them: cmd.exe reads 2^192 as 2192.
    inputs = ", ".join(f"{flag} = {text.strip()}" for flag, text in given.items())
    title = f"{name} for {inputs} and δ = {delta:g}" if inputs else f"{name} for δ = {delta:g}"
    if gamma is None:
        m = read_count(m_text or "", "--m", MAX_M, lenient=True)
        gamma = guarantee.gamma(m, delta)
    else:
        require_between("--gamma", gamma, MIN_GAMMA, 1)
        m = guarantee.least_m(gamma, delta)
    if gamma is None:
        text = f"{title}: m = {m:,} is below the VC dimension, so it says nothing."
    else:
        width = number(Significant(6).up.rounded(gamma))
        text = f"{title}: m = {m:,}, γ = {width}\n{_meaning(kind, gamma, delta)}"
    return Report(text, {"m": m, "gamma": gamma})


def _meaning(kind: str, gamma: float, delta: float) -> str:
    if gamma >= 1:
        return "That says nothing: no gap can exceed 1."
    return MEANINGS.get(kind, UNIFORM).format(delta=delta)
