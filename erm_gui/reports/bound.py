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
    Guarantee,
)
from erm_gui.topics.how_much_data.counts import read_count, read_k
from erm_gui.words.number_styles import Significant, number


def bound_report(
    kind: str, sizes: dict[str, str | None], delta: float, m_text: str | None, gamma: float | None
) -> Report:
    """`sizes` holds what was typed after --k, --vc, --params and --bits."""
    name = look_up("kind of bound", kind, FORMULAS).title
    needed, *optional = (
        ["k"] if kind in TAKES_K else ["params", "bits"] if kind == "bits" else ["vc"]
    )
    given = {flag: text for flag, text in sizes.items() if text is not None}
    if needed not in given:
        raise InputError(f"--kind {kind} needs --{needed}")
    if strays := given.keys() - {needed, *optional}:
        raise InputError(f"--kind {kind} takes --{needed}, not --{min(strays)}")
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
    title = f"{name} for {inputs} and δ = {delta:g}"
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
    if kind == "realizable":
        return (
            f"With probability at least 1 − {delta:g}, every hypothesis without training mistakes "
            "has true error at most γ.\nThat covers ERM if some hypothesis has true error 0."
        )
    return (
        f"With probability at least 1 − {delta:g}, every hypothesis's training error is within γ "
        "of its true error."
    )
