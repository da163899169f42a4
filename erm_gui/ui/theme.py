"""One color for each idea, and one scale for every font, line and marker."""

from dataclasses import dataclass

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

TEXT_PIXELS = 14
STALE = 0.25  # the opacity of a result that a newer one is about to replace
PROJECTED_LINES = 40  # projected text is at least this fraction of the screen's height


@dataclass(frozen=True)
class Theme:
    scale: float = 1.0

    paper: str = "#ffffff"
    chrome: str = "#f4f5f7"
    notice: str = "#fff4d6"
    rule: str = "#d5d8de"
    ink: str = "#1d2026"
    muted: str = "#5b616d"
    accent: str = "#2f3b52"

    # The labels are Okabe and Ito's blue and orange. The rest are dark enough to write with.
    labels: tuple[str, str] = ("#0072b2", "#e69f00")
    label_texts: tuple[str, str] = ("#00629b", "#8a5c00")
    bayes: str = "#5b616d"
    best: str = "#007a59"
    pick: str = "#c2278a"
    bound: str = "#5536b8"
    own: str = "#8a3d10"
    rival: str = "#c74400"
    impossible: str = "#c42b12"

    @classmethod
    def projected(cls, screen_height: int) -> "Theme":
        return cls(scale=max(1.3, -(-screen_height // PROJECTED_LINES) / TEXT_PIXELS))

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def font(self, size: float = 1.0, bold: bool = False) -> QFont:
        font = QFont(QApplication.font())
        font.setPixelSize(self.px(TEXT_PIXELS * size))
        font.setBold(bold)
        return font

    def faded(self, color: str, strength: float) -> str:
        """Part of the way from the paper to a color."""
        paper, full = (bytes.fromhex(each[1:]) for each in (self.paper, color))
        mixed = (
            round(low + strength * (high - low)) for low, high in zip(paper, full, strict=True)
        )
        return "#" + bytes(mixed).hex()

    def palette(self) -> QPalette:
        palette = QPalette(QColor(self.chrome))
        role = QPalette.ColorRole
        for each in (role.WindowText, role.Text, role.ButtonText, role.ToolTipText):
            palette.setColor(each, self.ink)
            palette.setColor(QPalette.ColorGroup.Disabled, each, "#9096a1")
        palette.setColor(role.Base, self.paper)
        palette.setColor(role.Highlight, self.accent)
        palette.setColor(role.HighlightedText, self.paper)
        return palette

    def style_sheet(self) -> str:
        px = self.px
        return f"""
            * {{ font-size: {px(TEXT_PIXELS)}px; }}
            QToolTip {{ background: {self.ink}; color: {self.paper}; border: 0; padding: 4px; }}
            QMainWindow::separator {{ background: {self.rule}; width: 1px; height: 1px;
                margin: 2px; }}
            QMainWindow::separator:hover {{ background: {self.accent}; }}
            QDockWidget, #heading {{ font-weight: bold; }}
            QDockWidget::title {{ background: {self.chrome}; padding: {px(5)}px {px(10)}px; }}
            #panel {{ background: {self.paper}; }}
            #banner {{ background: {self.notice}; border-bottom: 1px solid {self.rule}; }}
            #note {{ color: {self.muted}; }}
            #lead {{ font-size: {px(16)}px; }}
            QToolBar {{ background: {self.paper}; border: 0; border-bottom: 1px solid {self.rule};
                padding: {px(3)}px {px(6)}px; spacing: {px(4)}px; }}
            QToolBar#pages {{ background: {self.chrome}; }}
            QToolBar#pages QToolButton:!checked {{ background: none; }}
            QToolButton, QPushButton {{ border: 1px solid {self.rule}; border-radius: {px(5)}px;
                background: {self.paper}; padding: {px(4)}px {px(6)}px; }}
            QToolBar QToolButton {{ border-color: transparent; padding: {px(4)}px {px(10)}px; }}
            QToolButton:hover, QToolButton:focus, QPushButton:hover, QPushButton:focus {{
                border-color: {self.accent}; }}
            QToolButton:pressed, QPushButton:pressed {{ background: {self.rule}; }}
            QToolButton:checked, QPushButton:checked {{
                background: {self.accent}; color: {self.paper}; }}
            QToolButton::menu-indicator {{ width: 0; }}
            QToolButton#fold {{ border-color: transparent; background: none; color: {self.ink};
                font-weight: bold; padding: {px(2)}px 0; }}
            QToolButton#fold:focus {{ border-color: {self.accent}; }}
            QSlider {{ min-height: {px(18)}px; }}
            QSlider::groove {{ height: {px(4)}px; border-radius: {px(2)}px;
                background: {self.rule}; }}
            QSlider::sub-page {{ border-radius: {px(2)}px; background: {self.accent}; }}
            QSlider::handle {{ width: {2 * px(7)}px; margin: -{px(6)}px 0;
                border-radius: {px(7)}px; background: {self.paper};
                border: 1px solid {self.accent}; }}
            QSlider::handle:hover, QSlider::handle:focus {{ background: {self.accent}; }}
            QScrollBar:vertical {{ width: {px(10)}px; border: 0; background: {self.chrome}; }}
            QScrollBar::handle {{ background: #aab0ba; border-radius: {px(3)}px; margin: {px(2)}px;
                min-height: {px(28)}px; }}
            QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
            QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
            QCheckBox::indicator {{ width: {px(14)}px; height: {px(14)}px; }}
            QProgressBar {{ border: 0; border-radius: {px(3)}px; background: {self.rule};
                max-height: {px(6)}px; max-width: {px(70)}px; }}
            QProgressBar::chunk {{ border-radius: {px(3)}px; background: {self.accent}; }}
        """


def tinted(color: str, opacity: float) -> QColor:
    result = QColor(color)
    result.setAlphaF(opacity)
    return result
