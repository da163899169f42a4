"""What each rule of choice loses against the best rung, as a bar."""

import numpy as np

from erm_gui.charts import OVER_A_BAR, Area, Chart, Label, Line, Mark, Size, Theme, curve, scales
from erm_gui.scene.layers import TRUE_ERROR
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.trade_off import sentences
from erm_gui.topics.trade_off.results import TradeOffResults
from erm_gui.topics.trade_off.selection import SRM
from erm_gui.words.notation import say
from erm_gui.words.number_styles import thousandths

SHORTEST_AXIS = 0.02
NARROW = 280  # pixels


def rule_colors(results: TradeOffResults, theme: Theme) -> dict[str, str]:
    colors = theme.ink, theme.label_texts[1], theme.label_texts[0], theme.bound
    return dict(zip(results.selection.rules, colors, strict=False))


def _rules(results: TradeOffResults, theme: Theme, size: Size) -> Chart:
    colors, shown = rule_colors(results, theme), results.scene.shows(TRUE_ERROR)
    losses = {loss.rule: loss for loss in results.losses} if shown else {}
    ends = {
        rule: loss.mean + loss.standard_error * np.array([-1, 1]) for rule, loss in losses.items()
    }
    reached = np.concatenate([[0, SHORTEST_AXIS], *ends.values()])
    box = Box(reached.min(), 1.1 * reached.max(), -len(colors), 0.25)
    title = "loss on unseen rows" if results.on_a_table else "loss against the best"
    missing = "…" if shown and not results.has_no_row_left else "?"
    marks: list[Mark] = []
    for row, (rule, color) in enumerate(colors.items()):
        y, number = -row - 0.68, missing
        if loss := losses.get(rule):
            number = thousandths(loss.mean)
            marks.append(Area.between(np.array([0, loss.mean]), y - 0.15, y + 0.15, color, 0.4))
            marks.append(Line(curve(ends[rule], y), color, 2))
        name = "SRM" if rule == SRM and size.pixels[0] < theme.px(NARROW) else rule
        words = say("by {rule}: {number}", rule=name, number=number)
        marks.append(Label(words, color, curve(box.left, y + 0.15), 3).kept(OVER_A_BAR))
    return Chart(box, (title, ""), (scales.linear, scales.unmarked), marks)


def _columns(results: TradeOffResults) -> Sheet:
    losses = results.losses
    return [
        ("rule", [loss.rule for loss in losses]),
        ("mean_loss", [loss.mean for loss in losses]),
        ("standard_error", [loss.standard_error for loss in losses]),
    ]


RULES_PANEL = Panel(
    "rules",
    "Ways to choose a size",
    draw=_rules,
    sentence=sentences.about_rules,
    columns=_columns,
    statements=["test-set", "validation", "srm"],
    starts_shown=False,
)
