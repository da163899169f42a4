"""Groups of controls that more than one workspace has."""

from collections.abc import Callable, Mapping
from math import log10

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLabel, QWidget

from erm_gui.documents.scene import Experiment, Scene
from erm_gui.documents.source import Source
from erm_gui.experiments.draws import MAX_SEED
from erm_gui.theory.bounds import MAX_DELTA, MIN_DELTA
from erm_gui.theory.classes import FAMILIES, GROUPS, class_id, class_named, families_with, parsed
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.distribution import MAX_LABEL_NOISE
from erm_gui.theory.learners import LEARNERS, all_settings, learners_for
from erm_gui.theory.learners.protocol import Setting
from erm_gui.theory.presets import PRESETS, Knob
from erm_gui.ui.frame.bindings import Binding, field
from erm_gui.ui.frame.form import Form
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.inputs import Heading
from erm_gui.wording import counted, shortened

STEPS_PER_DECADE = 100
FLEXIBLE = "Flexible learners"
NOISE = Knob("Label noise", 0, 0, MAX_LABEL_NOISE, "The chance that each label is flipped")


def distribution(
    form: Form, *beside: QWidget, labels_matter: Callable[[Scene], bool] | None = None
) -> None:
    def options(scene: Scene) -> dict[str | None, str]:
        source = scene.experiment.source
        titles: dict[str | None, str] = {name: each.title for name, each in PRESETS.items()}
        return titles if source.is_preset else {**titles, None: shortened(source.name)}

    def choose(scene: Scene, name: str | None) -> Scene:
        noise = scene.experiment.source.label_noise
        return scene.with_source(Source(name, label_noise=noise)) if name else scene

    meaning = "Where points and their labels come from"
    form.heading("Distribution D", meaning, *beside)
    form.row(form.choice("Distribution", meaning, options, Binding(_preset_name, choose)))
    built: set[str] = set()

    # Only when needed: building every preset's sliders would slow the launch.
    def build_knobs(scene: Scene) -> None:
        name = _preset_name(scene)
        if name and name not in built:
            built.add(name)
            _knobs(holder.part(), name)
            holder.refresh(scene)

    holder, table = form.part(), form.part()
    table.applies = lambda scene: scene.experiment.source.table is not None
    table.note(_about_table)
    form.on_refresh(build_knobs)
    labels = form.part()
    labels.applies = labels_matter
    knob_slider(
        labels,
        NOISE,
        Binding(
            lambda scene: scene.experiment.source.label_noise,
            lambda scene, noise: _with_source(scene, label_noise=noise),
        ),
        "{:.0%}",
    )


def _about_table(scene: Scene) -> str:
    source = scene.experiment.source
    assert source.table
    skipped = f", and {source.table.skipped_rows:,} skipped" if source.table.skipped_rows else ""
    return f"{counted(source.row_count, 'row')}{skipped}. {shortened(source.table.credit, 200)}"


def _preset_name(scene: Scene) -> str | None:
    source = scene.experiment.source
    return source.name if source.is_preset else None


def _with_source(scene: Scene, **changes: object) -> Scene:
    return scene.with_experiment(source=replace(scene.experiment.source, **changes))


def _knobs(form: Form, name: str) -> None:
    preset = PRESETS[name]

    def values(scene: Scene) -> tuple[float, ...]:
        return scene.experiment.source.knobs or preset.defaults

    def binding(index: int) -> Binding:
        def write(scene: Scene, value: float) -> Scene:
            return _with_source(
                scene, knobs=(*values(scene)[:index], value, *values(scene)[index + 1 :])
            )

        return Binding(lambda scene: values(scene)[index], write)

    form.applies = lambda scene: _preset_name(scene) == name
    for index, knob in enumerate(preset.knobs):
        knob_slider(form, knob, binding(index), "{:g}" if knob.step == 1 else "{:.2f}")


def knob_slider(form: Form, knob: Knob, binding: Binding, pattern: str) -> None:
    positions = Binding(
        lambda scene: round((binding.read(scene) - knob.low) / knob.step),
        lambda scene, position: binding.write(scene, round(knob.low + position * knob.step, 9)),
    )
    value = having(QLabel(), objectName="note", toolTip=knob.meaning)
    form.on_refresh(lambda scene: value.setText(pattern.format(binding.read(scene))))
    form.row(knob.title, value)
    steps = round((knob.high - knob.low) / knob.step)
    form.row(form.slider(knob.title, knob.meaning, steps, positions))


def hypothesis_class(
    form: Form, binding: Binding, fits: Callable[[HypothesisClass], object]
) -> None:
    """The binding deals in class ids."""

    def family(scene: Scene) -> str:
        return parsed(binding.read(scene))[0]

    def dimension(scene: Scene) -> str:
        capacity = class_named(binding.read(scene)).capacity
        if capacity is None or not scene.shows("dimension"):
            return ""
        value = "∞" if capacity.vc is None else f"{capacity.vc:,}"
        return f"VC {'=' if capacity.vc_is_exact else '≤'} {value}"

    def sizes(scene: Scene) -> dict[str, str]:
        name = family(scene)
        return {class_id(name, n): f"{FAMILIES[name].letter} = {n:,}" for n in FAMILIES[name].sizes}

    meaning = "The classifiers that may be chosen"
    readout = having(QLabel(), objectName="note", toolTip="The most points that they can shatter")
    form.heading("Class H", meaning, readout)
    titles: dict[str | Heading, str] = {}
    for group in GROUPS:
        for name, each in families_with(fits).items():
            if each.group == group:
                titles |= {Heading(group): group, name: each.title}
    families = Binding(family, lambda scene, name: binding.write(scene, class_id(name)))
    choice = form.choice("Class", meaning, titles, families)
    form.row(choice)
    form.on_refresh(lambda scene: readout.setText(dimension(scene)))
    form.on_refresh(lambda scene: choice.setToolTip(class_named(binding.read(scene)).words.meaning))
    sized = form.part()
    sized.applies = lambda scene: bool(sizes(scene))
    sized.row(sized.choice("Class size", "Each size contains the smaller ones", sizes, binding))


def learner(form: Form, class_of: Callable[[Scene], str], flexible: bool = False) -> None:
    """With `flexible`, also those learners that need no class."""

    def options(scene: Scene) -> dict[str | Heading, str]:
        own = {id: each.title for id, each in learners_for(class_named(class_of(scene))).items()}
        free = {id: each.title for id, each in LEARNERS.items() if not each.needs_class}
        return grouped({"Within the class H": own, FLEXIBLE: free} if flexible else {"": own})

    def chosen(scene: Scene) -> str:
        ids = [id for id in options(scene) if isinstance(id, str)]
        return scene.experiment.learner if scene.experiment.learner in ids else ids[0]

    def tuning(setting: Setting) -> None:
        part = form.part()
        part.applies = lambda scene: setting in LEARNERS[chosen(scene)].settings
        _setting_slider(part, setting)

    meaning = "How a classifier is made from the sample"
    binding = Binding(chosen, field(Experiment.learner).write)
    form.row(form.choice("Learner", meaning, options, binding))
    for setting in all_settings().values():
        tuning(setting)


def grouped(groups: Mapping[str, Mapping[str, str]]) -> dict[str | Heading, str]:
    """Options under their headings. A group without a title gets none."""
    options: dict[str | Heading, str] = {}
    for title, members in groups.items():
        if title and members:
            options[Heading(title)] = title
        options.update(members.items())
    return options


def _setting_slider(form: Form, setting: Setting) -> None:
    def value(scene: Scene) -> float:
        return scene.experiment.tuning[setting.name]

    def nearest_stop(scene: Scene) -> int:
        distances = [abs(choice - value(scene)) for choice in setting.choices]
        return distances.index(min(distances))

    def write(scene: Scene, stop: int) -> Scene:
        tuning = {**scene.experiment.tuning, setting.name: setting.choices[stop]}
        return scene.with_experiment(tuning=tuning)

    title = setting.title[0].upper() + setting.title[1:]
    meaning = f"{setting.meaning}. Further right is more complex"
    readout = having(QLabel(), objectName="note", toolTip=meaning)
    form.on_refresh(lambda scene: readout.setText(f"{value(scene):,g}"))
    form.row(title, readout)
    form.row(form.slider(title, meaning, len(setting.choices) - 1, Binding(nearest_stop, write)))


def sample_size(
    form: Form,
    binding: Binding,
    limits: Callable[[Scene], tuple[int, int]],
    title: str = "Sample size m",
    meaning: str = "The number of training points",
) -> None:
    """A count on a logarithmic slider. The title ends in its letter."""
    name, letter = title.rsplit(" ", 1)

    def position(m: int) -> int:
        return round(log10(m) * STEPS_PER_DECADE)

    def slid(scene: Scene, place: int) -> Scene:
        # Two significant digits make numbers that can be said aloud.
        low, high = limits(scene)
        m = round(float(f"{low * 10 ** (place / STEPS_PER_DECADE):.2g}"))
        return binding.write(scene, min(m, high))

    def place_of(scene: Scene, m: int) -> int:
        return position(m) - position(limits(scene)[0])

    def set_limits(scene: Scene) -> None:
        with QSignalBlocker(box), QSignalBlocker(slider):
            if (box.minimum(), box.maximum()) != limits(scene):
                box.setRange(*limits(scene))
            slider.setMaximum(place_of(scene, limits(scene)[1]))

    form.on_refresh(set_limits)  # before the values are set
    box = form.number(letter, meaning, (1, 1), 1, binding)
    places = Binding(lambda scene: place_of(scene, binding.read(scene)), slid)
    slider = form.slider(name, meaning, 4 * STEPS_PER_DECADE, places)
    form.heading(title, meaning, box)
    form.row(slider)


def delta(form: Form) -> None:
    meaning, limits = "The chance with which the bound may fail", (MIN_DELTA, MAX_DELTA)
    form.row("δ (may fail)", form.number("δ", meaning, limits, 0.01, field(Experiment.delta)))


def seed(form: Form) -> None:
    meaning = "The same seed gives the same samples, on any machine"
    form.row("Seed", form.number("Seed", meaning, (0, MAX_SEED), 1, field(Experiment.seed)))


def seed_and_sample(form: Form) -> None:
    seed(form)
    number = Binding(
        lambda scene: scene.experiment.draw_index + 1,
        lambda scene, number: scene.with_experiment(draw_index=number - 1),
    )
    meaning = "Which of the seed’s samples is shown. The faint lines are ĥ on earlier ones"
    form.row("Sample number", form.number("Sample number", meaning, (1, MAX_SEED), 1, number))
