"""What the mouse does on the Learn plane."""

from PySide6.QtCore import Qt

from erm_gui.documents.scene import View
from erm_gui.experiments.draws import Edit
from erm_gui.results.learn.results import LearnResults, view_of
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import as_point
from erm_gui.ui.frame.bindings import field
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.zoom import Zoom
from erm_gui.ui.learn.editor import editor_grip
from erm_gui.ui.plot.marks import resampled
from erm_gui.ui.plot.touch import Grip, TouchPlot


def zoom_of(session: Session) -> Zoom:
    return Zoom(session, field(View.zoom), lambda scene: view_of(scene.with_view(zoom=None)))


class PlaneHandling:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._zoom = zoom_of(session)
        self.plot = TouchPlot(self._grip_at, self._zoom.by)

    def _grip_at(self, point: Floats) -> Grip:
        if self._session.scene.blobs:
            return editor_grip(self._session, self.plot, point) or Grip(
                self._background_grip(point).drag
            )
        results = LearnResults(self._session.scene, self._session.jobs)
        own, sample = results.scene.shows("own"), results.scene.shows("sample")
        if own and (handle := self.plot.nearest(results.own_handles, point)) is not None:
            return self._own_grip(results.own_handles, handle)
        if sample and (row := self.plot.nearest(results.drawn_sample.points, point, 9)) is not None:
            return self._point_grip(results, row)
        if own and self._on_own_boundary(results, point):
            return self._own_grip(results.own_handles, slice(None))
        return self._background_grip(point)

    def _on_own_boundary(self, results: LearnResults, point: Floats) -> bool:
        box = self.plot.box
        paths = results.own.hypothesis.drawing(box).boundary
        spots = (resampled(path / box.size, 1 / 400) * box.size for path in paths)
        return any(self.plot.nearest(each, point) is not None for each in spots)

    def _own_grip(self, handles: Floats, held: int | slice) -> Grip:
        def place(new_handles: Floats, gesture: object = None) -> None:
            scene = self._session.scene.with_experiment(
                own_handles=tuple(map(as_point, new_handles))
            )
            self._session.change(scene, gesture)

        def drag(shift: Floats, gesture: object) -> None:
            moved = handles.copy()
            moved[held] += shift
            place(moved, gesture)

        return Grip(drag, lambda: place(handles[::-1]), cursor=Qt.CursorShape.SizeAllCursor)

    def _point_grip(self, results: LearnResults, row: int) -> Grip:
        start, label = results.drawn_sample.points[row], bool(results.drawn_sample.labels[row])
        point_id = results.drawn.ids()[row]

        def edit(position: Floats | None, label: bool, gesture: object = None) -> None:
            # A new draw may have come meanwhile, and the point belongs to the old one.
            if (
                self._session.scene.with_experiment(edits=results.draw.edits).experiment.draw
                == results.draw
            ):
                change = Edit(point_id, None if position is None else as_point(position), label)
                self._session.change(self._session.scene.with_edit(change), gesture)

        return Grip(
            drag=lambda shift, gesture: edit(start + shift, label, gesture),
            click=lambda: edit(start, not label),
            right_click=lambda: edit(None, label),
            cursor=Qt.CursorShape.PointingHandCursor,
        )

    def _background_grip(self, point: Floats) -> Grip:
        session, label = self._session, self._session.scene.view.click_adds
        pan = self._zoom.panning(self.plot.box)
        if label is None:
            return Grip(pan)
        return Grip(
            pan,
            lambda: session.change(session.scene.with_added_point(as_point(point), label)),
            cursor=Qt.CursorShape.CrossCursor,
        )
