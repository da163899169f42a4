"""Three rungs side by side, each with its pick on the same sample."""

from erm_gui.charts import Line, Mark, Theme
from erm_gui.charts.panel_parts import PictureRow, SmallPicture
from erm_gui.charts.shared_marks import faint_lines, labeled_points, sides
from erm_gui.experiments.ladders import Portrait
from erm_gui.experiments.traced_picks import slimness
from erm_gui.scene.layers import BOUND, TRAINING_ERROR, TRUE_ERROR
from erm_gui.topics.trade_off.results import TradeOffResults
from erm_gui.topics.trade_off.settings import VALIDATION
from erm_gui.words.notation import say

MOST_LETTERS = 14


def has_a_u(results: TradeOffResults) -> bool:
    """Until a curve can turn upward, the portraits are the subject."""
    return any(map(results.scene.shows, (TRUE_ERROR, VALIDATION, BOUND)))


def portraits(results: TradeOffResults, theme: Theme) -> PictureRow:
    pictures = [_picture(results, each, theme) for each in results.portraits.latest or ()]
    box, is_current = results.distribution.frame, results.portraits.is_current
    return PictureRow(
        box, pictures, is_current, "Learning from one sample…", 4 / 6 if has_a_u(results) else 7 / 6
    )


def _picture(results: TradeOffResults, portrait: Portrait, theme: Theme) -> SmallPicture:
    box, sample = results.distribution.frame, results.drawn_sample
    drawing = portrait.fit.hypothesis.drawing(box)
    others = [path for other in portrait.others for path in other.drawing(box).boundary]
    width = max(2.2 * slimness(portrait.fit.hypothesis), 1)
    marks: list[Mark] = [
        *sides(theme, drawing, box, 0.2),
        *faint_lines(theme, results.rungs[portrait.rung].hypotheses.scaffold(box, box)),
        *(Line(path, theme.pick, 1, opacity=0.3) for path in others),
        *labeled_points(theme, sample.points, sample.labels, 3.6 if len(sample) < 150 else 2.6),
        *(Line(path, theme.pick, width) for path in drawing.boundary),
    ]
    name, verdict = results.rung_name(portrait.rung), results.verdict(portrait.rung)
    fit, shows = portrait.fit, results.scene.shows
    training, true = _short_names()
    errors = [f"{training} {fit.training_error:.2f}"] if shows(TRAINING_ERROR) else []
    about = "≈" if fit.is_rough else ""
    if shows(TRUE_ERROR) and fit.unseen_error is not None:
        errors.append(say("unseen {about}{x:.2f}", about=about, x=fit.unseen_error))
    elif shows(TRUE_ERROR):
        errors.append(f"{true} {about}{fit.true_error:.2f}")
    if fit.hypothesis.stopped_early:
        errors.append("stopped early")
    return SmallPicture(f"{name}: {verdict}" if verdict else name, ", ".join(errors), marks)


def _short_names() -> tuple[str, str]:
    """Of the two errors. Their symbols, if the names would not fit under a picture."""
    names = say("<training for short>"), say("<true for short>")
    return names if sum(map(len, names)) <= MOST_LETTERS else (say("<training>"), say("<true>"))
