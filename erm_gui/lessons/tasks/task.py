"""What a step may ask of a student, and what a student may answer. The fields are keys of files."""

from typing import Annotated, Literal

from msgspec import Meta, field

from erm_gui.scene.distribution_file import MAX_COMPONENTS, ComponentEntry, Pair
from erm_gui.storage.json_files import Record
from erm_gui.theory.sample_complexity import MAX_M
from erm_gui.theory.shattering import MAX_POINTS
from erm_gui.words.number_styles import number, percent

LETTERS = "ABCDEF"  # of the options
MAX_OPTIONS = len(LETTERS)
MAX_WORDS = 1_000  # characters in a hint, a solution, an option or its reason
MAX_TYPED = 40
MAX_TARGET = 100_000
MAX_TOLERANCE = 1e12
MAX_WEIGHT = 1_000

VariationName = Literal[
    "class", "sample", "m", "noise", "points", "count", "size", "gamma", "delta", "target", "order"
]
ShortText = Annotated[str, Meta(max_length=MAX_WORDS)]


class Option(Record, frozen=True, omit_defaults=True):
    text: ShortText = ""  # without one it is not offered
    reason: ShortText = ""  # for whoever chooses it


class Task(Record, frozen=True, omit_defaults=True):
    """The question is the step's caption. docs/files.md says what `target` means to each goal."""

    goal: str  # the name of its kind
    quantity: Annotated[str, Meta(max_length=MAX_TYPED)] = field(default="", name="figure")
    tolerance: Annotated[float, Meta(ge=0, le=MAX_TOLERANCE)] = 0.0
    relative: bool = False  # the tolerance is a share of the right answer
    target: Annotated[float, Meta(ge=0, le=MAX_TARGET)] = 0.0
    options: Annotated[tuple[Option, ...], Meta(max_length=MAX_OPTIONS)] = ()
    right: Annotated[int, Meta(ge=0, lt=MAX_OPTIONS)] = 0
    hint: ShortText = ""
    solution: ShortText = ""
    varies: tuple[VariationName, ...] = ()
    points: Annotated[float, Meta(ge=0, le=MAX_WEIGHT)] = 1.0  # its weight in a homework

    @property
    def within(self) -> str:
        """The tolerance, as a student reads it."""
        return (percent if self.relative and self.tolerance < 1 else number)(self.tolerance)

    @property
    def alphabetical(self) -> dict[int, int]:
        """For each option's place, the one that sorting by text puts there."""
        texts = {n: " ".join(each.text.split()) for n, each in enumerate(self.options)}
        offered = [place for place, text in texts.items() if text]
        return dict(zip(offered, sorted(offered, key=texts.__getitem__), strict=True))

    def leeway(self, right_answer: float) -> float:
        return self.tolerance * (abs(right_answer) if self.relative else 1)


class Answer(Record, frozen=True, omit_defaults=True):
    """Each goal uses one field."""

    number: Annotated[str, Meta(max_length=MAX_TYPED)] = ""  # as typed
    choice: Annotated[int, Meta(ge=0, lt=MAX_OPTIONS)] | None = None  # in the file's order
    points: Annotated[tuple[Pair, ...], Meta(max_length=MAX_POINTS)] = ()
    labeling: Annotated[int, Meta(ge=0, lt=2**MAX_POINTS)] | None = None
    handles: Annotated[tuple[Pair, ...], Meta(max_length=100)] = ()
    components: Annotated[tuple[ComponentEntry, ...], Meta(max_length=MAX_COMPONENTS)] = ()
    m: Annotated[int, Meta(ge=1, le=MAX_M)] | None = None


NO_ANSWER = Answer()
