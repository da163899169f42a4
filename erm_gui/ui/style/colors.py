"""A theme's colors, as Qt wants them."""

from PySide6.QtGui import QColor, QPalette

from erm_gui.charts import Theme


def palette_of(theme: Theme) -> QPalette:
    palette = QPalette(QColor(theme.chrome))
    role = QPalette.ColorRole
    for each in (role.WindowText, role.Text, role.ButtonText, role.ToolTipText):
        palette.setColor(each, theme.ink)
        palette.setColor(QPalette.ColorGroup.Disabled, each, theme.faded(theme.ink, 0.45))
    palette.setColor(role.PlaceholderText, theme.muted)
    palette.setColor(role.Base, theme.paper)
    palette.setColor(role.Highlight, theme.accent)
    palette.setColor(role.HighlightedText, theme.paper)
    return palette


def tinted(color: str, opacity: float) -> QColor:
    result = QColor(color)
    result.setAlphaF(opacity)
    return result
