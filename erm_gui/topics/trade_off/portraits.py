"""Three rungs side by side, each with its pick on the same sample."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from erm_gui.experiments.ladders import Portrait
from erm_gui.experiments.likenesses import slimness
from erm_gui.results.trade_off.results import TradeOffResults
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import ACCURACY
from erm_gui.ui.plot.canvas import Canvas, Surface
from erm_gui.ui.plot.figures import faint_lines, labeled_points, sides
from erm_gui.ui.plot.marks import Line, Mark
from erm_gui.ui.style.theme import STALE, Theme


class Portraits(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.pictures: list[tuple[str, str, list[Mark]]] = []  # heading, errors, marks
        self._theme, self._box, self._is_current = Theme(), Box(0, 1, 0, 1), False

    def draw(self, results: TradeOffResults, theme: Theme) -> None:
        self._theme, self._box = theme, results.distribution.frame
        self._is_current = results.portraits.is_current
        self.pictures = [self._picture(results, each) for each in results.portraits.latest or ()]
        width, height = self._box.size / self._box.units
        self.setMaximumHeight(round(self.width() / 3 * height / width) + theme.px(60))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, line = self._theme, self._theme.px(21)
        width, center = self.width() / 3, Qt.AlignmentFlag.AlignCenter
        shape = self._box.size / self._box.units
        fit = min((width - line / 2) / shape[0], (self.height() - 2.2 * line) / shape[1])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.pictures:
                painter.setPen(QColor(theme.muted))
                painter.setFont(theme.font())
                painter.drawText(self.rect(), center, "Learning from one sample…")
            painter.setOpacity(1 if self._is_current else STALE)
            for column, (heading, errors, marks) in enumerate(self.pictures):
                rect = QRectF(0, 0, *(shape * fit).tolist())
                rect.moveCenter(QRectF(column * width, 0, width, self.height()).center())
                painter.setPen(QColor(theme.ink))
                for text, top, bold in (
                    (heading, rect.top() - line, True),
                    (errors, rect.bottom(), False),
                ):
                    needed = QFontMetricsF(theme.font(bold=bold)).horizontalAdvance(text)
                    painter.setFont(theme.font(min(0.93 * width / max(needed, 1), 1), bold))
                    painter.drawText(QRectF(column * width, top, width, line), center, text)
                painter.save()
                painter.setClipRect(rect)
                painter.translate(rect.topLeft())
                canvas = Canvas(painter, Surface(rect.width(), rect.height(), self._box, theme))
                for mark in marks:
                    mark.paint(canvas)
                painter.restore()

    def _picture(self, results: TradeOffResults, portrait: Portrait) -> tuple[str, str, list[Mark]]:
        theme, box, sample = self._theme, self._box, results.drawn_sample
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
        heading = ": ".join(
            filter(None, [results.rung_name(portrait.rung), results.verdict(portrait.rung)])
        )
        fit, shows = portrait.fit, results.scene.shows
        errors = [f"training {fit.training_error:.2f}"] if shows("training-error") else []
        about = "≈" if fit.accuracy > ACCURACY else ""
        if shows("true-error") and fit.unseen_error is not None:
            errors.append(f"unseen {about}{fit.unseen_error:.2f}")
        elif shows("true-error"):
            errors.append(f"true {about}{fit.true_error:.2f}")
        if portrait.fit.hypothesis.stopped_early:
            errors.append("stopped early")
        return heading, ", ".join(errors), marks
