"""A theme as Qt wants it: a style sheet, a palette and colors."""

from PySide6.QtGui import QColor, QPalette

from erm_gui.charts.theme import TEXT_PIXELS, Theme


def style_sheet(theme: Theme) -> str:
    px = theme.px
    return f"""
        * {{ font-size: {px(TEXT_PIXELS)}px; }}
        QToolTip {{ background: {theme.ink}; color: {theme.paper}; border: 0; padding: 4px; }}
        QMainWindow::separator {{ background: {theme.rule}; width: 1px; height: 1px;
            margin: 2px; }}
        QMainWindow::separator:hover {{ background: {theme.accent}; }}
        QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
        /* Qt would load these anew many times for each dock, which has buttons of its own. */
        QDockWidget {{ titlebar-close-icon: url(); titlebar-normal-icon: url(); }}
        #heading {{ font-weight: bold; }}
        #dock-title QToolButton {{ background: none; padding: {px(2)}px; }}
        #dock-title QToolButton:!hover {{ border-color: transparent; }}
        #panel {{ background: {theme.paper}; }}
        #banner {{ background: {theme.notice}; border-top: 1px solid {theme.rule}; }}
        #lesson {{ background: {theme.paper}; border-bottom: 1px solid {theme.rule}; }}
        #caption {{ background: {theme.paper}; }}  /* PDF and SVG do not clip what scrolls */
        #caption[asking="true"] {{ background: {theme.notice}; }}
        #lesson QToolButton {{ padding: 0 {px(3)}px; }}
        #column {{ background: palette(window); border: solid {theme.rule}; border-width: 0 1px; }}
        #column QLineEdit {{ padding: {px(5)}px; }}
        #asking {{ background: {theme.notice}; border-radius: {px(7)}px; }}
        QPushButton[large="true"] {{ padding: {px(9)}px {px(14)}px; font-size: {px(15)}px; }}
        QPushButton#link {{ background: none; color: {theme.muted}; padding: {px(3)}px; }}
        QPushButton#link:!hover:!focus {{ border-color: transparent; }}
        #title {{ font-size: {px(28)}px; font-weight: bold; }}
        #subtitle {{ font-size: {px(19)}px; font-weight: bold; }}
        #card {{ background: {theme.paper}; border: 1px solid {theme.rule};
            border-radius: {px(8)}px; }}
        #card[current="true"] {{ border-color: {theme.accent}; }}
        QPushButton#cover {{ background: none; }}
        QPushButton#cover:!hover:!focus {{ border-color: transparent; }}
        #done {{ color: {theme.best}; font-weight: bold; }}
        #main:enabled {{ background: {theme.accent}; color: {theme.paper}; }}
        #main:focus {{ border: {px(2)}px solid {theme.pick}; }}
        QPushButton#command:checked {{ background: {theme.faded(theme.accent, 0.22)};
            color: {theme.ink}; }}
        QPushButton#command:checked:!focus {{ border-color: {theme.accent}; }}
        #remarks {{ color: {theme.impossible}; }}
        #assumptions {{ background: {theme.notice}; padding: {theme.px(4)}px; }}
        #note {{ color: {theme.muted}; }}
        #lead {{ font-size: {px(16)}px; }}
        QToolBar {{ background: {theme.paper}; border: 0; border-bottom: 1px solid {theme.rule};
            padding: {px(3)}px {px(6)}px; spacing: {px(4)}px; }}
        QToolBar#pages {{ background: {theme.chrome}; }}
        QToolBar#pages QToolButton {{ padding: {px(4)}px {px(3)}px; }}
        QToolBar#pages QToolButton:!checked {{ background: none; }}
        QToolButton, QPushButton {{ border: 1px solid {theme.rule}; border-radius: {px(5)}px;
            background: {theme.paper}; padding: {px(4)}px {px(6)}px; }}
        QToolBar QToolButton {{ border-color: transparent; padding: {px(4)}px {px(10)}px; }}
        QToolButton:hover, QPushButton:hover {{ border-color: {theme.accent}; }}
        QToolButton:pressed, QPushButton:pressed {{ background: {theme.rule}; }}
        QToolButton:checked, QPushButton:checked {{
            background: {theme.accent}; color: {theme.paper}; }}
        QToolButton::menu-indicator {{ width: 0; }}
        QToolButton#fold {{ border-color: transparent; background: none; color: {theme.ink};
            font-weight: bold; padding: {px(2)}px 0; }}
        QToolButton:focus, QPushButton:focus, QToolButton#fold:focus {{
            border-color: {theme.pick}; background: {theme.faded(theme.pick, 0.2)}; outline: 0; }}
        QToolButton:checked:focus, QPushButton:checked:focus {{ background: {theme.pick}; }}
        QCheckBox:focus {{ color: {theme.pick}; }}
        QToolBar QCheckBox {{ margin: 0 {px(6)}px; }}
        QMenu {{ menu-scrollable: 1; background: {theme.paper}; padding: {px(3)}px;
            border: 1px solid {theme.faded(theme.ink, 0.45)}; }}
        QMenu::item:selected {{ background: {theme.accent}; color: {theme.paper}; }}
        QCheckBox, QAbstractItemView::item {{ padding-top: {px(2)}px; }}  /* for the hat of ĥ */
        QPushButton::menu-indicator {{ subcontrol-position: right center; left: -{px(4)}px; }}
        #dock-title QTabBar {{ font-weight: bold; }}
        #dock-title QTabBar::tab {{ padding: {px(2)}px {px(8)}px; border: 0; color: {theme.muted};
            border-bottom: {px(2)}px solid transparent; }}
        #dock-title QTabBar::tab:selected {{ color: {theme.ink}; border-color: {theme.accent}; }}
        #dock-title QTabBar::tab:selected:focus {{ border-color: {theme.pick}; }}
        QSlider {{ min-height: {px(18)}px; }}
        QSlider::groove {{ height: {px(4)}px; border-radius: {px(2)}px;
            background: {theme.rule}; }}
        QSlider::sub-page {{ border-radius: {px(2)}px; background: {theme.accent}; }}
        QSlider::handle {{ width: {2 * px(7)}px; margin: -{px(6)}px 0;
            border-radius: {px(7)}px; background: {theme.paper};
            border: 1px solid {theme.accent}; }}
        QSlider::handle:hover {{ background: {theme.accent}; }}
        QSlider::handle:focus {{ background: {theme.pick}; }}
        QScrollBar:vertical {{ width: {px(10)}px; border: 0; background: {theme.chrome}; }}
        QScrollBar::handle {{ background: {theme.faded(theme.ink, 0.35)};
            border-radius: {px(3)}px; margin: {px(2)}px;
            min-height: {px(28)}px; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
        QCheckBox::indicator {{ width: {px(14)}px; height: {px(14)}px; }}
        QCheckBox::indicator:unchecked {{ width: {px(14) - 2}px; height: {px(14) - 2}px;
            border: 1px solid {theme.faded(theme.ink, 0.5)}; background: {theme.paper}; }}
        QProgressBar {{ border: 0; border-radius: {px(3)}px; background: {theme.rule};
            max-height: {px(6)}px; max-width: {px(70)}px; }}
        QProgressBar::chunk {{ border-radius: {px(3)}px; background: {theme.accent}; }}
    """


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
