"""A setting is declared once, with its default, its limits and its words.

Its key in files, the check of a saved value and its plain control all follow from that.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cache
from typing import Any, ClassVar, Generic, Self, TypeVar, overload

import numpy as np

from erm_gui.errors import InputError, require_between

T = TypeVar("T")


@dataclass(eq=False)
class Setting(Generic[T]):
    default: T
    title: str = ""
    meaning: str = ""
    _: KW_ONLY
    limits: tuple[float, float] | None = None  # of every number in it
    choices: Mapping[Any, str] | None = None  # each with its title
    step: float = 1
    slides: bool = False  # its control is a slider
    kind: Any = None  # in files, if the type of the default does not tell
    rule: Callable[[str, T], object] | None = None  # given the field's name, it refuses a bad value
    fleeting: bool = False  # it follows the pointer, and is no change to the scene
    key: str = ""  # within its section, if that is not its name
    name: str = field(init=False)
    owner: type["Settings"] = field(init=False)

    def __set_name__(self, owner: type["Settings"], name: str) -> None:
        self.owner, self.name = owner, name

    @overload
    def __get__(self, holder: "Settings", owner: type) -> T: ...
    @overload
    def __get__(self, holder: object, owner: type) -> Self: ...
    def __get__(self, holder: object, owner: type) -> Self | T:
        return self  # a record keeps its values in its own dictionary, which comes first

    @property
    def path(self) -> str:
        return f"{self.owner.section}.{self.key or self.name}"

    def check(self, field: str, value: T) -> None:
        if self.limits and value is not None:
            for number in np.array(value, dtype=object).flat:
                require_between(f"`{field}`", number, *self.limits)
        if self.choices:
            require_one_of(field, value, self.choices)
        if self.rule:
            self.rule(field, value)


class Settings:
    """An immutable record. On the class each field is a `Setting`, and on an instance its value."""

    section: ClassVar[str]  # of a scene's file. Undo leaves those of the section "view" alone
    fields: ClassVar[dict[str, Setting[Any]]]

    def __init_subclass__(cls, section: str) -> None:
        cls.section = section
        cls.fields = {name: each for name, each in vars(cls).items() if isinstance(each, Setting)}

    @classmethod
    @cache
    def usual(cls) -> Self:
        return cls()

    def __init__(self, **values: Any) -> None:
        vars(self).update({name: values.pop(name, s.default) for name, s in self.fields.items()})
        if values:
            raise TypeError(f"{type(self).__name__} has no setting {min(values)}")

    def __setattr__(self, name: str, value: object) -> None:
        raise TypeError("settings cannot be changed in place")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"

    def having(self, **changes: Any) -> Self:
        return type(self)(**vars(self) | changes)

    def settled(self, before: Self) -> Self:
        """With whatever else must follow from a change."""
        return self

    def validate(self, place: str) -> None:
        """Refuses bad values from a file. `place` is where their section lies in it."""
        for name, setting in self.fields.items():
            setting.check(f"{place}.{setting.key or name}", getattr(self, name))


def require_one_of(field: str, value: object, choices: Iterable[object]) -> None:
    if value not in (listed := list(choices)):
        raise InputError(f"`{field}` must be one of {', '.join(map(repr, listed))}, not {value!r}")
