"""Groups of controls that more than one topic has."""

from collections.abc import Callable, Mapping
from itertools import starmap

from msgspec.structs import replace

from erm_gui.experiments.draws import MAX_SEED
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import DIMENSION
from erm_gui.scene.scene import Scene
from erm_gui.scene.settings import Setting
from erm_gui.scene.source import Source
from erm_gui.theory.classes import FAMILIES, GROUPS, class_id, class_named, families_with, parsed
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.distribution import MAX_LABEL_NOISE
from erm_gui.theory.learners import LEARNERS, all_settings, flexible_learners, learners_for
from erm_gui.theory.learners.protocol import Hyperparameter
from erm_gui.theory.presets import PRESETS, Knob
from erm_gui.topics.common.controls import (
    Computed,
    Controls,
    Divider,
    Dropdown,
    Field,
    Group,
    Note,
    NumberField,
    StopSlider,
    Subheading,
    Write,
    bound_to,
    slider,
)
from erm_gui.words.notation import say, worded
from erm_gui.words.phrases import counted, shortened

FLEXIBLE = "Flexible learners"
SOURCE = Experiment.source.path


def distribution(command: str = "", labels_matter: bool = True) -> Controls:
    def options(scene: Scene) -> dict[str | None, str]:
        source = scene.experiment.source
        titles: dict[str | None, str] = {name: each.title for name, each in PRESETS.items()}
        return titles if source.is_preset else {**titles, None: shortened(source.name)}

    def choose(scene: Scene, name: str | None) -> Scene:
        noise = scene.experiment.source.label_noise
        return scene.with_source(Source(name, label_noise=noise)) if name else scene

    meaning = "Where points and their labels come from"
    noise = Field(
        "Label noise",
        "The chance that each label is flipped",
        lambda scene: scene.experiment.source.label_noise,
        lambda scene, noise: _with_source(scene, label_noise=noise),
        name=f"{SOURCE}.label_noise",
    )
    return (
        Subheading("Distribution <distribution>", meaning, command),
        Dropdown("Distribution", meaning, _preset_name, choose, name=SOURCE, options=options),
        *map(_knobs, PRESETS),
        Group(lambda scene: scene.experiment.source.table, Note(_about_table)),
        *([slider(noise, 0, MAX_LABEL_NOISE, 0.01, "{:.0%}")] if labels_matter else []),
    )


def _about_table(scene: Scene) -> str:
    source = scene.experiment.source
    assert source.table
    skipped = source.table.skipped_rows
    return say(
        "{rows}, and {skipped:,} skipped. {credit}" if skipped else "{rows}. {credit}",
        rows=counted(source.row_count, "row"),
        skipped=skipped,
        credit=shortened(source.table.credit, 200),
    )


def _preset_name(scene: Scene) -> str | None:
    source = scene.experiment.source
    return source.name if source.is_preset else None


def _with_source(scene: Scene, **changes: object) -> Scene:
    return scene.with_experiment(source=replace(scene.experiment.source, **changes))


def _knobs(name: str) -> Group:
    preset = PRESETS[name]

    def values(scene: Scene) -> tuple[float, ...]:
        return scene.experiment.source.knobs or preset.defaults

    def control(index: int, knob: Knob) -> StopSlider:
        def write(scene: Scene, value: float) -> Scene:
            before = values(scene)
            return _with_source(scene, knobs=(*before[:index], value, *before[index + 1 :]))

        field = Field(
            knob.title, knob.meaning, lambda s: values(s)[index], write, name=f"{SOURCE}.knobs"
        )
        return slider(field, knob.low, knob.high, knob.step, "{:g}" if knob.step == 1 else "{:.2f}")

    return Group(
        lambda scene: _preset_name(scene) == name, *starmap(control, enumerate(preset.knobs))
    )


def hypothesis_class(
    setting: Setting[str], fits: Callable[[HypothesisClass], object], write: Write | None = None
) -> Controls:
    read, usual = bound_to(setting)
    choose = write or usual

    def family(scene: Scene) -> str:
        return parsed(scene[setting])[0]

    def families(jobs: Jobs) -> Controls:
        fitting = families_with(fits).items()
        titles = {group: {id: f.title for id, f in fitting if f.group == group} for group in GROUPS}
        dropdown = Dropdown(
            "Class",
            meaning,
            family,
            lambda scene, name: choose(scene, class_id(name)),
            name=setting.path,
            options=grouped(titles),
            tip=lambda scene: class_named(scene[setting]).words.meaning,
        )
        return (dropdown,)

    def dimension(scene: Scene) -> str:
        capacity = class_named(scene[setting]).capacity
        if capacity is None or not scene.shows(DIMENSION):
            return ""
        value = "∞" if capacity.vc is None else f"{capacity.vc:,}"
        return say("<vc> = {vc}" if capacity.vc_is_exact else "<vc> ≤ {vc}", vc=value)

    def sizes(scene: Scene) -> dict[str, str]:
        name = family(scene)
        letter = worded(FAMILIES[name].letter)
        return {class_id(name, n): f"{letter} = {n:,}" for n in FAMILIES[name].sizes}

    meaning, nesting = "The classifiers that may be chosen", "Each size contains the smaller ones"
    return (
        Subheading(
            "Class <class>", meaning, "", dimension, "The most points that they can shatter"
        ),
        Computed(families),
        Group(
            sizes, Dropdown("Class size", nesting, read, choose, name=setting.path, options=sizes)
        ),
    )


def learner(class_of: Callable[[Scene], str], flexible: bool = False) -> Computed:
    """With `flexible`, also those learners that need no class."""

    def options(scene: Scene) -> dict[str | Divider, str]:
        own = {id: each.title for id, each in learners_for(class_named(class_of(scene))).items()}
        free = {id: each.title for id, each in flexible_learners().items()}
        within = say("Within the class <class>")
        return grouped({within: own, FLEXIBLE: free} if flexible else {"": own})

    def chosen(scene: Scene) -> str:
        ids = [id for id in options(scene) if isinstance(id, str)]
        return scene.experiment.learner if scene.experiment.learner in ids else ids[0]

    def tuning(dial: Hyperparameter) -> Group:
        return Group(lambda scene: dial in LEARNERS[chosen(scene)].settings, _tuning_slider(dial))

    meaning, write = "How a classifier is made from the sample", bound_to(Experiment.learner)[1]
    choice = Dropdown(
        "Learner", meaning, chosen, write, name=Experiment.learner.path, options=options
    )
    return Computed(lambda jobs: (choice, *map(tuning, all_settings().values())))


def grouped(groups: Mapping[str, Mapping[str, str]]) -> dict[str | Divider, str]:
    """Options under their headings. A group without a title gets none."""
    options: dict[str | Divider, str] = {}
    for title, members in groups.items():
        if title and members:
            options[Divider(title)] = title
        options.update(members.items())
    return options


def _tuning_slider(dial: Hyperparameter) -> StopSlider:
    def nearest_stop(scene: Scene) -> int:
        distances = [abs(choice - scene.experiment.tuning[dial.name]) for choice in dial.choices]
        return distances.index(min(distances))

    def write(scene: Scene, stop: int) -> Scene:
        return scene.with_experiment(
            tuning={**scene.experiment.tuning, dial.name: dial.choices[stop]}
        )

    return StopSlider(
        dial.title[0].upper() + dial.title[1:],
        f"{dial.meaning}. Further right is more complex",
        nearest_stop,
        write,
        name=Experiment.tuning.path,
        steps=len(dial.choices) - 1,
        readout=lambda scene: f"{scene.experiment.tuning[dial.name]:,g}",
    )


SAMPLE_NUMBER = NumberField(
    "Sample number",
    "Which of the seed’s samples is shown. The faint lines are <pick> on earlier ones",
    lambda scene: scene.experiment.draw_index + 1,
    lambda scene, number: scene.with_experiment(draw_index=number - 1),
    name=Experiment.draw_index.path,
    limits=(1, MAX_SEED),
)
