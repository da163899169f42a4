"""Few bits, few lines: all that can be stored with 2, 3 and 4 bits for each parameter."""

from functools import partial

import numpy as np

from erm_gui.charts import Chart, Label, Line, Mark, Size, Theme
from erm_gui.charts.marks import Segments
from erm_gui.scene.layers import SENTENCES
from erm_gui.theory.geometry import Box
from erm_gui.theory.stored_lines import PARAMETERS, classifiers, pattern_count
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.how_much_data.results import STORED_BITS, WINDOW, DataResults
from erm_gui.words.notation import say
from erm_gui.words.number_styles import number, power
from erm_gui.words.phrases import listed

PENS = (2.0, 1.0), (0.8, 0.55), (0.45, 0.17)  # width and opacity: finer as the lines multiply
LARGE = 1.4
HEADINGS = "{bits} bits per parameter", "{bits} bits each", "{bits} bits"
FOOTINGS = "at most {most:,} classifiers", "≤ {most:,} classifiers", "≤ {most:,}"


def _stored(results: DataResults, theme: Theme, size: Size) -> Chart:
    sheet = size.sheet
    column = sheet.right / len(STORED_BITS)
    large = LARGE if size.fitting(column, _patterns(STORED_BITS[-1])[0], "", size=LARGE) else 1
    line, heading = size.line_height(), size.line_height(large)
    side = max(min(0.94 * column, sheet.top - 2 * line - heading - 6), 1)
    middle = (sheet.top - heading) / 2
    lines: list[Mark] = []
    labels: list[Mark] = []
    for index, (bits, (width, opacity)) in enumerate(zip(STORED_BITS, PENS, strict=True)):
        x = (index + 0.5) * column
        box = Box(x, x, middle, middle).grown(side / 2, side / 2)
        ends = box.center + results.stored_lines[index] / WINDOW.size * side
        thickness = width * min(side / theme.px(200), 1)
        lines += [Segments(ends, theme.bound, thickness, opacity=opacity)] if len(ends) else []
        lines.append(Line(box.corners[[0, 1, 2, 3, 0]], theme.ink, 1.5))
        write = partial(say, bits=bits, most=pattern_count(bits))
        for texts, color, y, scale in (
            (map(write, HEADINGS), theme.ink, box.top + heading + line / 2, 1),
            (_patterns(bits), theme.bound, box.top + heading / 2, large),
            (map(write, FOOTINGS), theme.ink, box.bottom - line / 2, 1),
        ):
            text = size.fitting(column, *texts, size=scale)
            labels.append(Label(text, color, np.array([x, y]), None, size=scale, backing=0))
    return Chart(sheet, marks=labels, backdrop=lines)


def _patterns(bits: int) -> tuple[str, str]:
    """Their number in full, and as a power alone."""
    short = power(2, PARAMETERS * bits)
    return say("{power} = {count:,}", power=short, count=pattern_count(bits)), short


def _about_stored(results: DataResults) -> str:
    return say(
        "Each line is a<across> + b<up> + c = 0 with integers a, b, c. Some bit patterns agree, "
        "which leaves {counts} classifiers.",
        counts=listed(number(len(classifiers(bits))) for bits in STORED_BITS),
    )


STORED_PANEL = Panel(
    "stored",
    "The lines that bits can store",
    draw=_stored,
    sentence=_about_stored,
    statements=["bits"],
    inputs=lambda results: (results.scene.shows(SENTENCES), list(map(len, results.stored_lines))),
    starts_shown=False,
)
