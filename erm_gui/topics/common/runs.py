"""What the topics of repeated runs share: their count, its controls, and an inequality."""

from collections.abc import Hashable, Sequence
from functools import cached_property, partial
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from erm_gui.charts import Formula, Host
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import BOUND, INEQUALITY, RUNS
from erm_gui.scene.scene import Kind, Layer, Scene
from erm_gui.scene.settings import Setting, Settings
from erm_gui.storage.sheets import Sheet
from erm_gui.topics.common.animation import Animation, steps_to
from erm_gui.topics.common.batches import Batch, Rows, gathered
from erm_gui.topics.common.commands import Command, doing, play_commands
from erm_gui.topics.common.controls import (
    Buttons,
    Control,
    Controls,
    Fold,
    Scrolling,
    ShowOrHide,
    Subheading,
)
from erm_gui.topics.common.latex import in_symbols
from erm_gui.topics.common.topic import Quantity, Topic, Workspace, known
from erm_gui.words.notation import say
from erm_gui.words.phrases import counted
from erm_gui.words.typeset import typeset

MAX_RUNS = 10_000
STEADY_RUNS = 25  # after so many, Play gathers speed
RUNNING = "Running…"
FORMULA_SIZE = 1.35
BOUNDS_WORKSPACE = Workspace(
    "bounds", "Bounds", "Why can <training error> be trusted, and how much data is enough?"
)
RUN_COUNT = Quantity[Any]("runs", "runs on the page in view", lambda results: results.wanted)


def run_count(topic: str, usual: int) -> Setting[int]:
    return Setting(usual, limits=(1, MAX_RUNS), key=f"runs.{topic}")


class RunResults(Generic[Kind]):
    kind: ClassVar[type[Settings]]  # the topic's settings, among them a `run_count` named `runs`

    def __init__(self, scene: Scene, jobs: Jobs) -> None:
        self.scene, self._jobs, self.wanted = scene, jobs, scene[self.count()]
        self.settings = cast(Kind, scene.of(self.kind))
        self.seed, self.delta = scene.experiment.seed, scene.experiment.delta

    @property
    def latex(self) -> str:
        """With its symbols named by role."""
        raise NotImplementedError

    @cached_property
    def runs(self) -> Rows:
        """As many as have finished."""
        raise NotImplementedError

    @property
    def shows_runs(self) -> bool:
        return self.scene.shows(RUNS) and len(self.runs) > 0

    def run_columns(self, heading: str, values: Rows, counter: str = "run") -> Sheet:
        """One value of each run, beside its number."""
        return [(counter, range(1, len(self.runs) + 1)), (heading, values)]

    def ran(self) -> Self:
        """For a quantity that needs at least one run."""
        return known(self if len(self.runs) else None)

    def prepare(self) -> bool:
        """Get ready to be shown, and say whether all runs would appear at once."""
        return len(self.runs) == self.wanted

    def inequality(self, first: Layer = BOUND, *others: Layer) -> Formula | None:
        """If it is in view, and so are the layers that it would give away."""
        if not all(map(self.scene.shows, (INEQUALITY, first, *others))):
            return None
        latex = in_symbols(self.latex)
        return Formula(latex, self._jobs.follow("inequality", typeset, latex), FORMULA_SIZE)

    @classmethod
    def count(cls) -> Setting[int]:
        return cls.kind.fields["runs"]

    @classmethod
    def with_runs(cls, scene: Scene, runs: int) -> Scene:
        return scene.set(cls.count(), min(max(runs, 1), MAX_RUNS))

    @classmethod
    def with_more(cls, scene: Scene, more: int = 1) -> Scene:
        return cls.with_runs(scene, scene[cls.count()] + more)

    @classmethod
    def started_over(cls, scene: Scene) -> Scene:
        """Where Play begins."""
        return cls.with_runs(scene, 1)

    @classmethod
    def animation(
        cls, scene: Scene, jobs: Jobs, steady: int = STEADY_RUNS, milliseconds: int = 60
    ) -> Animation:
        """The runs come in, up to the number that the topic opens with."""
        count = cls.count()
        counts = steps_to(count.default, scene[count], lambda n: n + max(n // steady, 1))
        return Animation(
            count.path,
            milliseconds=milliseconds,
            start=scene if counts else cls.with_runs(scene, 1),
            values=counts,
            scene_at=partial(cls.with_runs, scene),
            nudged=partial(cls.with_more, scene),
            prepare=lambda: cls(cls.with_runs(scene, counts[0]), jobs).prepare(),
        )

    @classmethod
    def commands(cls, host: Host) -> dict[str, Command]:
        def more(count: int, text: str, meaning: str, key: str) -> Command:
            return Command(
                text,
                meaning,
                doing(host, partial(cls.with_more, more=count), pausing=True),
                (key,),
                enabled=lambda: host.scene[cls.count()] < MAX_RUNS,
                short=say("{count} more", count=count),
            )

        restart = doing(host, cls.started_over, pausing=True)
        return {
            "new": more(1, "One More Run", "Make one more run", "N"),
            "hundred": more(100, "100 More Runs", "Make 100 more runs", "H"),
            **play_commands(host, "Watch the runs, or the points, come in one by one"),
            "restart": Command(
                "Start Over", "Go back to where Play begins", restart, ("R",), short="Start over"
            ),
        }

    def _gather(self, batch: Batch, plan: Hashable, size: int, instant: bool = False) -> Rows:
        return gathered(self._jobs, batch, plan, size, self.wanted, instant)


Runs = TypeVar("Runs", bound=RunResults[Any])


def run_controls(count: Setting[int], *notes: Control, title: str = "Experiment") -> Controls:
    meaning = "How often the experiment has been made"
    return (
        Subheading(title, meaning, readout=lambda scene: counted(scene[count], "run")),
        *notes,
        Buttons("new", "hundred"),
        Buttons("toggle", "restart", main="toggle"),
    )


def topic_of_runs(
    name: str,
    results: type[Runs],
    *,
    controls: Controls,
    quantities: Sequence[Quantity[Runs]],
    first_controls: Controls = (),
    last_controls: Controls = (),
    folded_controls: Controls = (),
    **fields: Any,
) -> Topic[Runs]:
    """A page of Bounds. `fields` are its panels, and any others of `Topic` that it has its own of.

    The first controls are `run_controls` unless others are given. The last ones scroll.
    """
    more = Fold("More", Experiment.seed, *folded_controls)
    first = first_controls or run_controls(results.count())
    usual: dict[str, Any] = {
        "settings": (results.kind,),
        "controls": (*first, *controls, Scrolling(*last_controls, ShowOrHide(), more)),
        "commands": results.commands,
        "animation": results.animation,
        "another": results.with_more,
        "quantities": (RUN_COUNT, *quantities),
    }
    return Topic(name, BOUNDS_WORKSPACE, results, **usual | fields)
