"""One color for each idea, and one scale for every font, line and marker."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.words.notation import DEFAULT, Notation

TEXT_PIXELS = 14
PROJECTED_LINES = 40  # projected text is at least this fraction of the screen's height
STALE = 0.25  # the opacity of a result that a newer one is about to replace


@dataclass(frozen=True)
class Theme:
    """The defaults are the light theme."""

    scale: float = 1.0
    notation: Notation = DEFAULT  # the one in force, so that another has everything drawn again

    paper: str = "#ffffff"
    chrome: str = "#f4f5f7"
    notice: str = "#fff4d6"
    rule: str = "#d5d8de"
    ink: str = "#1d2026"
    muted: str = "#535965"
    accent: str = "#2f3b52"

    # The labels are Okabe and Ito's blue and orange. The rest are strong enough to write with.
    labels: tuple[str, str] = ("#0072b2", "#e69f00")
    label_texts: tuple[str, str] = ("#00629b", "#805500")
    bayes: str = "#535965"
    best: str = "#006c4f"
    pick: str = "#b31c7c"
    bound: str = "#5536b8"
    own: str = "#8a3d10"
    rival: str = "#b03a00"
    impossible: str = "#b5230d"

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def text_pixels(self, size: float = 1.0) -> int:
        return self.px(TEXT_PIXELS * size)

    def faded(self, color: str, strength: float) -> str:
        """Part of the way from the paper to a color."""
        paper, full = (bytes.fromhex(each[1:]) for each in (self.paper, color))
        mixed = (
            round(low + strength * (high - low)) for low, high in zip(paper, full, strict=True)
        )
        return "#" + bytes(mixed).hex()

    @property
    def bands(self) -> tuple[str, str, str]:
        """The three error terms. Green and pink may look alike, so they differ in lightness too."""
        fade = self.faded
        return fade(self.bayes, 0.42), fade(self.best, 0.07), fade(self.pick, 0.22)


DARK = Theme(
    paper="#15171c",
    chrome="#22252d",
    notice="#3a3218",
    rule="#444a57",
    ink="#eef0f4",
    muted="#b0b7c3",
    accent="#a9c1ee",
    labels=("#4aa8e0", "#e69f00"),
    label_texts=("#74c0ee", "#f0b93f"),
    bayes="#b0b7c3",
    best="#45d4a4",
    pick="#ff85cd",
    bound="#bbaaff",
    own="#dfb894",
    rival="#ff9660",
    impossible="#ff8878",
)


def projected_scale(screen_height: int) -> float:
    return max(1.3, ceil(screen_height / PROJECTED_LINES) / TEXT_PIXELS)


def rgb(color: str) -> Floats:
    return np.array(list(bytes.fromhex(color[1:])), dtype=float)
