"""Themes, scaling, displays, and working without a mouse."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor, QGuiApplication, QPainterPath
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QTextBrowser

from erm_gui.charts.theme import DARK, Theme
from erm_gui.topics.shatter.settings import Placement
from erm_gui.ui.shell import appearance
from tests.sweeps import long_except
from tests.ui.conftest import QUICK_SCENE, TOPICS, on_page


def contrast(*colors):
    """As WCAG 2 defines it."""
    channels = np.array([list(bytes.fromhex(color[1:])) for color in colors]) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    low, high = sorted(linear @ [0.2126, 0.7152, 0.0722] + 0.05)
    return high / low


@pytest.mark.parametrize("theme", [Theme(), DARK])
def test_text_stands_out(theme):
    names = "muted", "bayes", "best", "pick", "bound", "own", "rival", "impossible"
    for color in (*theme.label_texts, *(getattr(theme, name) for name in names)):
        for ground in (theme.paper, theme.chrome, theme.faded(color, 0.14)):  # a label on its band
            assert contrast(color, ground) >= 4.5, (color, ground)
    assert min(contrast(theme.ink, each) for each in (theme.paper, theme.chrome, theme.notice)) >= 7
    assert contrast(theme.paper, theme.accent) >= 4.5


def test_the_desk_follows_the_system_and_the_projector_is_light(open_window, settings, monkeypatch):
    user = open_window(settings=settings)
    monkeypatch.setattr(appearance, "system_is_dark", lambda: True)
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    user.press("Ctrl+=", "Ctrl+=", "Ctrl+-")
    assert user.plot.grab().toImage().pixelColor(1, 1).name() == DARK.paper
    assert user.plot.theme.scale == 1.1
    user.press("F5")
    assert user.plot.theme.paper == Theme().paper
    user.press("Esc")
    user.window.commands["light"].trigger()
    user.window.close()
    user = open_window(settings=settings)
    assert user.plot.theme == Theme(scale=1.1)
    user.press("Ctrl+0")
    assert user.plot.theme == Theme()


def test_every_panel_fills_the_window_and_returns(user):
    for panel in user.window.workspace.panels_in_view:
        before = panel.size()
        panel.plots[0].setFocus()
        user.press("F")
        assert user.window.workspace.panels_in_view == [panel]
        assert panel.width() > 0.8 * user.window.width()
        user.press("F" if panel.name == "plane" else "Esc")
        assert (panel.isVisible(), panel.size(), user.scene) == (True, before, QUICK_SCENE)


def test_typing_a_number_never_blanks_the_hall(user):
    user.press("F5")
    user.window.workspace.switches["learn-controls"].trigger()
    user.wait()
    user.push("Curves and bounds")
    user.control("δ").setFocus()
    user.control("δ").selectAll()
    user.press("0", ".", "0", "1", "Return")
    assert (user.scene.experiment.delta, user.window.parts.projector.blackout.isVisible()) == (
        0.01,
        False,
    )


def test_the_spotlight_follows_the_pointer(user):
    def brightness(point):
        return user.window.grab().toImage().pixelColor(point).lightness()

    here, there = QPoint(420, 200), QPoint(800, 600)
    lit = brightness(here), brightness(there)
    QCursor.setPos(user.window.mapToGlobal(here))
    user.press("S")
    assert (brightness(here) == lit[0], brightness(there) < 0.6 * lit[1]) == (True, True)
    QCursor.setPos(user.window.mapToGlobal(there))
    QTest.qWait(50)
    assert (brightness(here) < 0.6 * lit[0], brightness(there) == lit[1]) == (True, True)
    user.press("Esc")
    assert brightness(here) == lit[0]


def test_unplugging_the_projector_brings_every_window_back(user, qtbot):
    dock, screen = user.window.workspace.docks[1], QGuiApplication.primaryScreen()
    dock.setFloating(True)
    dock.move(9000, 100)
    user.press("F5")
    QApplication.instance().screenRemoved.emit(screen)
    assert not user.window.parts.projector.active
    qtbot.waitUntil(
        lambda: dock.isFloating() and screen.geometry().contains(dock.geometry().center())
    )


def test_points_are_placed_moved_relabeled_and_removed_by_keys(shatterer):
    before = shatterer.scene.of(Placement)
    shatterer.press("Tab", "Up", "Up", "Return")
    x, y = shatterer.scene[Placement.points][4]
    assert (x, y > 0) == (0, True)
    shatterer.press("Shift+Right", "Shift+Right", "Shift+Right")
    assert shatterer.scene[Placement.points][4] == pytest.approx((1.5 * y, y), abs=0.02)
    shown = shatterer.results.labeling
    shatterer.press("Return")
    assert shatterer.scene[Placement.labeling] == shown ^ 16
    shatterer.press("J", "K", "Del")
    assert shatterer.scene[Placement.points] == before.points
    shatterer.press("Esc", "Ctrl+Z")
    assert len(shatterer.scene[Placement.points]) == 5
    shatterer.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (shatterer.scene.of(Placement), shatterer.plot.hasFocus()) == (before, False)


@pytest.mark.parametrize("page", long_except(TOPICS, "learn", "noise"))
def test_tab_reaches_every_control_and_each_has_a_name(open_window, page):
    user, reached = open_window(on_page(page)), []
    QTest.keyClick(user.window.focusWidget(), Qt.Key.Key_Tab)
    while (focus := user.window.focusWidget()) not in reached:
        reached.append(focus)
        QTest.keyClick(focus, Qt.Key.Key_Tab)
    assert all(each.accessibleName() for each in reached)
    buttons = user.window.workspace.controls.findChildren(QAbstractButton)
    assert {each for each in buttons if each.isVisible() and each.isEnabled()} <= {*reached}
    controls = filter(user.window.workspace.controls.isAncestorOf, reached)
    heights = [each.mapTo(user.window, each.rect().center()).y() for each in controls]
    assert min(np.diff(heights)) > -5
    for panel in user.window.workspace.panels_in_view:
        assert panel.accessibleDescription() == panel.caption.text() != ""


def test_help_lists_keys_and_symbols(user):
    user.press("F1")
    pages = {
        each.accessibleName(): each.toPlainText() for each in user.window.findChildren(QTextBrowser)
    }
    assert all(words in pages["Keys"] for words in ("PgDown", "Next Impossible", "Shift+Arrows"))
    assert all(symbol in pages["Glossary"] for symbol in ("ε̂", "h*", "γ", "δ", "ℝⁿ", "VC"))


def test_a_caption_shows_the_whole_hat(user):
    caption = user.window.workspace.picture.caption
    caption.say("ĥ")
    image = caption.grab().toImage()
    paper = image.pixel(0, 0)
    rows = [
        {image.pixel(x, y) for x in range(image.width())} != {paper} for y in range(image.height())
    ]
    path = QPainterPath()
    path.addText(0, 0, caption.font(), "ĥ")
    inked = np.flatnonzero(rows)
    assert inked[-1] - inked[0] + 1 >= path.boundingRect().height() - 0.5
