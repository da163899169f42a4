"""The Bounds controls, page by page. D, δ and the seed are the Learn workspace's own."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QLabel

from erm_gui.documents.counts import read_count, read_k
from erm_gui.documents.names import PageName, Switch
from erm_gui.documents.scene import (
    CELL_COUNTS,
    MAX_CELL_M,
    MAX_COINS,
    MAX_FLIPS,
    MAX_NOISE_M,
    TUBE_LINES,
    Calculator,
    Proof,
    Scene,
)
from erm_gui.results.bounds import sentences
from erm_gui.results.bounds.data import DataResults
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.presets import Knob
from erm_gui.theory.sample_complexity import (
    MAX_BITS,
    MAX_M,
    MAX_PARAMETERS,
    MAX_VC,
    MIN_GAMMA,
    TAKES_K,
)
from erm_gui.ui.frame import shared_controls
from erm_gui.ui.frame.bindings import Binding, field
from erm_gui.ui.frame.form import Form
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.commands import Action
from erm_gui.wording import counted

PHI = Knob("Chance of heads φ", 0.5, 0, 1, "The truth that the flips estimate")
GAMMA = Knob("Tolerance γ", 0.1, 0.01, 0.5, "An estimate is off if it misses by more than this")
KINDS = {
    "finite": "k hypotheses",
    "realizable": "k hypotheses, one perfect",
    "bits": "d parameters of b bits",
    "vc": "VC dimension",
    "vc-classic": "VC, classic bound",
}
NOISY_POINTS = 16  # for each cell
UNKNOWNS = {"m": "Solve for points m", "gamma": "Solve for gap γ", "delta": "Solve for chance δ"}


SWITCHES: dict[PageName, tuple[tuple[Switch, ...], ...]] = {
    "coin": (("tails", "flips"), ("runs", "exact")),
    "coins": (("union", "events"), ("runs", "exact", "chosen")),
    "tube": (("gaps", "line"), ("runs", "hints")),
    "data": (("needed", "against-bound", "stored"), ("runs",)),
    "lunch": (("least-by-m", "least-by-n"), ("density", "pick", "true-error", "runs", "exact")),
    "noise": (("fits", "noise-classes"), ("pick", "true-error", "runs")),
}


def fill(form: Form, actions: Mapping[str, Action]) -> None:
    _runs(_on_pages(form, "coin", "coins", "tube", "lunch", "noise"), actions, "Experiment")
    _coins(_on_pages(form, "coin", "coins"))
    _tube(_on_pages(form, "tube"), actions)
    _lunch(_on_pages(form, "lunch"))
    _noise(_on_pages(form, "noise"))
    data = _on_pages(form, "data")
    _calculator(data)
    _measurement(data, actions)
    rest = form.scrolling()
    source = rest.part()
    source.applies = _uses_distribution
    shared_controls.distribution(source, labels_matter=lambda scene: scene.view.page != "noise")
    rest.show_menu(
        actions, lambda scene: (*SWITCHES[scene.view.page], ("bound", "inequality", "sentences"))
    )
    more = rest.fold("More")
    shared_controls.seed(more)
    tube, meaning = _on_pages(more, "tube"), "Start from one line, and let Play add the others"
    one_by_one = Binding(
        lambda scene: scene.view.dots is not None,
        lambda scene, on: scene.with_view(dots=1 if on else None),
    )
    tube.row(tube.check("One dot at a time", meaning, one_by_one))


def _runs(
    form: Form,
    actions: Mapping[str, Action],
    title: str,
    about: Callable[[Scene], str] | None = None,
) -> None:
    count = having(QLabel(), objectName="note")
    form.on_refresh(lambda scene: count.setText(counted(scene.runs, "run")))
    form.heading(title, "How often the experiment has been made", count)
    if about:
        form.note(about)
    form.row(form.button(actions["new"]), form.button(actions["hundred"]))
    form.row(form.button(actions["toggle"]), form.button(actions["restart"]))


def _on_pages(form: Form, *pages: PageName) -> Form:
    part = form.part()
    part.applies = lambda scene: scene.view.page in pages
    return part


def _uses_distribution(scene: Scene) -> bool:
    uses = {"coin": scene.proof.hypothesis_as_coin, "coins": scene.proof.lines_as_coins}
    return uses.get(scene.view.page, scene.view.page in ("tube", "noise"))


def _coins(form: Form) -> None:
    one, many = _on_pages(form, "coin"), _on_pages(form, "coins")
    meaning = "The number of estimates that are made at once"
    shared_controls.sample_size(
        many, field(Proof.coins), lambda _: (1, MAX_COINS), "How many k", meaning
    )
    meaning = "A line fixed before any sample is a coin: each mistake is a head"
    one.row(one.check("A hypothesis as the coin", meaning, field(Proof.hypothesis_as_coin)))
    meaning = "k fixed lines, all judged on the same sample from D"
    many.row(many.check("Lines instead of coins", meaning, field(Proof.lines_as_coins)))
    meaning = "The flips, or points, behind each estimate"
    shared_controls.sample_size(
        form, field(Proof.flips), lambda _: (1, MAX_FLIPS), "Flips m", meaning
    )
    shared_controls.knob_slider(form, GAMMA, field(Proof.gamma), "{:.2f}")
    plain = form.part()
    plain.applies = lambda scene: not _uses_distribution(scene)
    shared_controls.knob_slider(plain, PHI, field(Proof.phi), "{:.2f}")


def _tube(form: Form, actions: Mapping[str, Action]) -> None:
    shared_controls.sample_size(form, field(Proof.m), lambda _: (1, HypothesisClass.max_m))
    sizes = {k: f"K = {k:,}" for k in TUBE_LINES}
    form.row(
        "Fixed lines",
        form.choice("Fixed lines", "The size of the class", sizes, field(Proof.lines)),
    )
    shared_controls.delta(form)
    form.heading("Why ERM is within 2γ", "Step through ε(ĥ) ≤ ε̂(ĥ) + γ ≤ ε̂(h*) + γ ≤ ε(h*) + 2γ")
    form.transport(actions["previous"], actions["chain"], actions["next"])


def _lunch(form: Form) -> None:
    def with_noise(scene: Scene, noisy: bool) -> Scene:
        """Each version starts where it shows best: with few points the two are the same."""
        cells = scene.proof.cells
        m = min(NOISY_POINTS * cells, MAX_CELL_M) if noisy else cells // 2
        return scene.with_proof(noisy_cells=noisy, cell_m=m)

    shared_controls.sample_size(form, field(Proof.cell_m), lambda _: (1, MAX_CELL_M))
    sizes = {cells: f"N = {cells:,}" for cells in CELL_COUNTS}
    meaning = "The number of cells, which is also the VC dimension of their unions"
    form.row("Cells", form.choice("Cells", meaning, sizes, field(Proof.cells)))
    meaning = "Each cell only leans to its label, by as little as is hardest for this m"
    form.row(
        form.check("Noisy labels", meaning, Binding(field(Proof.noisy_cells).read, with_noise))
    )
    noisy = form.part()
    noisy.applies = lambda scene: scene.proof.noisy_cells
    noisy.note("The noise follows m and N, so that the problem stays as hard as it can be.")
    shared_controls.delta(noisy)


def _noise(form: Form) -> None:
    shared_controls.hypothesis_class(form, field(Proof.noise_class), lambda each: each.has_erm)
    shared_controls.sample_size(form, field(Proof.noise_m), lambda _: (1, MAX_NOISE_M))
    shared_controls.delta(form)


def _calculator(form: Form) -> None:
    def part(setting: object, *values: str) -> Form:
        inner = form.part()
        inner.applies = lambda scene: field(setting).read(scene) in values
        return inner

    meaning = "How the size of the class is measured"
    form.heading("What the bound asks for", meaning)
    form.row(form.choice("Kind of class", meaning, KINDS, field(Calculator.kind)))
    finite, bits = part(Calculator.kind, *TAKES_K), part(Calculator.kind, "bits")
    typed = Binding(field(Calculator.k).read, _with_k)
    finite.row(
        "k", finite.text("k", "The number of hypotheses, such as 1,000, 1e9 or 2^192", typed)
    )
    _count(bits, Calculator.parameters, "d", "The number of parameters", MAX_PARAMETERS)
    _count(bits, Calculator.bits, "b", "The bits in each parameter", MAX_BITS)
    _count(
        part(Calculator.kind, "vc", "vc-classic"), Calculator.vc, "VC", "The VC dimension", MAX_VC
    )
    meaning = "Any two of m, γ and δ give the third"
    form.row(form.choice("Solve for", meaning, UNKNOWNS, _of_calculator(Calculator.unknown)))
    _count(
        part(Calculator.unknown, "gamma", "delta"), Calculator.m, "m", "The number of points", MAX_M
    )
    given = part(Calculator.unknown, "m", "delta")
    _gamma(
        given.part(), False, "largest gap", "How far any training error may be from the true one"
    )
    _gamma(given.part(), True, "true error", "The most for a hypothesis without training mistakes")
    shared_controls.delta(part(Calculator.unknown, "m", "gamma"))


def _gamma(form: Form, realizable: bool, name: str, meaning: str) -> None:
    form.applies = lambda scene: (scene.calculator.kind == "realizable") == realizable
    box = form.number("γ", meaning, (MIN_GAMMA, 1), 0.01, _of_calculator(Calculator.gamma))
    form.row(f"γ ({name})", box)


def _measurement(form: Form, actions: Mapping[str, Action]) -> None:
    def about(scene: Scene) -> str:
        return sentences.about_target(DataResults(scene, form.session.jobs))

    _runs(form, actions, "What ERM needs", about)


def _of_calculator(setting: object) -> Binding:
    """The measurement follows a changed γ, even if a file had given it a target of its own."""
    read, write = field(setting)
    return Binding(read, lambda scene, value: write(scene, value).with_proof(target=None))


def _with_k(scene: Scene, text: str) -> Scene:
    read_k(text)
    return scene.with_calculator(k=text.strip())


def _count(form: Form, setting: object, letter: str, meaning: str, most: int) -> None:
    read, write = _of_calculator(setting)
    binding = Binding(
        lambda scene: f"{read(scene):,}",
        lambda scene, text: write(scene, read_count(text, letter, most)),
    )
    form.row(letter, form.text(letter, meaning, binding))
