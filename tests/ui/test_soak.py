"""Random actions, faster than results can arrive. SOAK_ACTIONS sets how many."""

import gc
import os
from importlib import import_module

import numpy as np
import psutil
import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QPixmapCache
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QMenu,
    QPushButton,
    QSlider,
)

from erm_gui.jobs.pool import WorkerJobs
from erm_gui.lessons.built_in_lessons import built_in_lessons, exercise_sets
from erm_gui.topics.catalog import docks, layers, quantities
from erm_gui.ui.frame.form import Form
from tests.ui.user import LEFT, RIGHT, choosable

LAYERS = [layer for layer in layers().values() if layer not in docks()]
KEYS = [
    *"NPTWRIBHEFSJM[]123456",
    "PgDown",
    "PgUp",
    "Space",
    "Home",
    "Tab",
    "Return",
    "Shift+Left",
    "Del",
    *("Ctrl+Return", "F2", "F3", "F4", "F5"),
    "Esc",
    "Esc",
    *(f"Ctrl+{k}" for k in "ZY11234=-0L"),
]

FILE_COMMANDS = [
    *("paste", "paste", "open", "new", "save", "save-as", "save-distribution", "export", "copy"),
    *("new-lesson", "edit-lesson", "save-lesson", "keys", "about"),
]


def act(user, random):
    def any_of(options):
        return options[random.integers(len(options))]

    def any_control(kind):
        controls = user.controls.findChildren(kind)
        return any_of(
            [each for each in controls if each.isVisible() and each.isEnabled()] or [None]
        )

    def any_spot():
        results = user.results
        points = getattr(getattr(results, "drawn_sample", results), "points", ())
        if len(points) and random.random() < 0.5:
            return any_of(points)
        return user.plot.box.corners[0] + random.random(2) * user.plot.box.size

    if random.random() < 0.015:
        lesson = any_of([*built_in_lessons().values(), *exercise_sets().values()])
        user.window.session.document.open_lesson(
            lesson, index=int(random.integers(len(lesson.steps)))
        )
    elif random.random() < 0.03:
        user.session.document.end_lesson()
    match random.integers(10 if user.window.workspace.picture.plots else 3):
        case 0 | 1 | 2:
            user.press(any_of(KEYS))
        case 3:
            user.click(any_spot(), any_of([LEFT, LEFT, RIGHT]))
        case 4:
            user.drag(any_spot(), any_spot())
        case 5:
            user.wheel(any_spot(), int(random.integers(-12, 12)))
        case 6 if slider := any_control(QSlider):
            user.slide(slider.accessibleName(), *random.uniform(-0.1, 1.1, 2))
        case 7 if box := any_control(QComboBox):
            user.choose(box.accessibleName(), any_of(choosable(box)))
        case 8 if (button := any_control(QPushButton)) and not button.menu():
            QTest.mouseClick(button, LEFT)
        case 9:
            dock = any_of(user.window.workspace.docks[1:])
            switch = user.window.workspace.switches[dock.name]
            any_of([dock.close, switch.trigger, user.window.parts.stack.reset_layout])()
            user.session.change(user.scene.toggling(any_of(LAYERS)))
    QTest.qWait(2)


def answer_dialogs(user, random, folder):
    """With any of their buttons, until none is left. The last one bars those under it."""
    while dialogs := [each for each in user.window.findChildren(QDialog) if each.isVisible()]:
        dialog = dialogs[-1]
        if isinstance(dialog, QFileDialog):
            saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
            path = folder / f"{random.integers(3)}.{dialog.defaultSuffix() if saving else 'ermlab'}"
            dialog.reject()
            dialog.fileSelected.emit(str(path))
            continue
        QTest.qWait(int(random.choice([0, 150])))  # a table may still be on its way
        for box in dialog.findChildren(QComboBox):
            if box.count() and random.random() < 0.3:
                box.setCurrentIndex(index := int(random.integers(box.count())))
                box.activated.emit(index)
        QApplication.processEvents()
        buttons = [each for each in dialog.findChildren(QPushButton) if each.isEnabled()]
        buttons[random.integers(len(buttons))].click()
    user.window.activateWindow()
    QApplication.processEvents()


def handle_files(user, random, folder):
    """Tables, the lesson editor, exports, saving and opening."""
    window, editor = user.window, user.window.lesson_editor
    if random.random() < 0.08:
        rows = random.integers(0, random.choice([2, 5, 50]), (random.integers(1, 200), 3))
        text = "\n".join(f"{a},{b},{label % 2}" for a, b, label in rows.tolist())
        QApplication.clipboard().setText(text)
        window.commands[random.choice(FILE_COMMANDS)].trigger()
    elif editor.isVisible() and random.random() < 0.5:
        editor.commands[random.choice(list(editor.commands))].trigger()
        editor.caption.setPlainText(f"{{{random.choice(list(quantities()))}}}")
    elif random.random() < 0.01:
        window.parts.exporter.list_sheets(menu := QMenu())
        for action in menu.actions()[:1]:
            action.trigger()
    answer_dialogs(user, random, folder)


def footprint(user):
    """Without what has a limit of its own, and is full or empty by chance."""
    user.window.parts.exporter.cancel()
    QPixmapCache.clear()
    QApplication.clipboard().clear()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    roots = [widget for widget in QApplication.topLevelWidgets() if widget.parent() is None]
    objects = sum(len(root.findChildren(QObject)) for root in roots)
    return psutil.Process().memory_info().rss / 1e6, objects


@pytest.mark.long
def test_soak(open_window, settings, tmp_path):
    """pytest-qt fails a test on any exception in the event loop, and on any Qt warning."""
    user, random = open_window(jobs=WorkerJobs(), settings=settings), np.random.default_rng(0)
    for title in ("SVM, trees and more", "Test the pick", "Change the sample", "Curves and bounds"):
        user.push(title)
    for workspace in user.window.parts.stack.spaces.values():
        for name in workspace.declared:
            workspace.panel(name)
    actions = int(os.environ.get("SOAK_ACTIONS", 900))
    preloader = user.window.preloader
    user.window.commands["new-lesson"].trigger()  # so that its editor is built too
    user.wait()
    user.window.parts.presenter.end()
    user.window.column()
    user.press("Ctrl+L", "Esc")
    for lesson in built_in_lessons().values():  # so that the unseen panels are built too
        for step in lesson.steps:
            preloader.run(step)
    user.press("Ctrl+2", "Ctrl+3", *"234561", "Ctrl+4", "Ctrl+1")
    while unbuilt := [form for form in user.window.findChildren(Form) if form._fill]:
        for form in unbuilt:  # and every control, whichever scene it waits for
            fill, form._fill = form._fill, None
            fill()
    for library in ("scipy.optimize", "PIL.GifImagePlugin"):  # or its first use would count
        import_module(library)
    user.patient = False
    footprints = []
    for _ in range(3):
        for _ in range(actions // 3):
            act(user, random)
            handle_files(user, random, tmp_path)
        footprints.append(footprint(user))
    pids = [worker.process.pid for worker in user.session.jobs.scheduler.workers]
    user.window.close()
    while user.window.isVisible():
        answer_dialogs(user, random, tmp_path)
        user.window.close()

    megabytes, objects = np.subtract(footprints[2], footprints[1])
    assert megabytes < 40, footprints
    assert objects < 60, footprints  # a step's controls, and a panel's parts, come and go
    assert not any(map(psutil.pid_exists, pids))
