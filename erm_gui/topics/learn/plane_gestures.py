"""What the mouse does on the Learn plane."""

from erm_gui.charts import Grip, Host, Surface, Zoom
from erm_gui.charts.chart import handle_grip
from erm_gui.charts.marks import touches
from erm_gui.experiments.draws import Edit
from erm_gui.scene.scene import View
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import as_point
from erm_gui.topics.learn.blob_editor import editor_grip
from erm_gui.topics.learn.results import LearnResults, view_of
from erm_gui.topics.learn.settings import OWN, SAMPLE, LearnView

PLANE_ZOOM = Zoom(View.zoom, lambda scene: view_of(scene.with_view(zoom=None)))


def plane_grip(host: Host, surface: Surface, point: Floats) -> Grip:
    if host.scene.blobs:
        return editor_grip(host, surface, point) or Grip(PLANE_ZOOM.panning(host, surface.box))
    results = LearnResults(host.scene, host.jobs)
    own, sample = results.scene.shows(OWN), results.scene.shows(SAMPLE)
    if own and (handle := surface.nearest(results.own_handles, point)) is not None:
        return _own_grip(host, results.own_handles, handle)
    if sample and (row := surface.nearest(results.drawn_sample.points, point, 9)) is not None:
        return _point_grip(host, results, row)
    if own and touches(surface, results.own.hypothesis.drawing(surface.box).boundary, point):
        return _own_grip(host, results.own_handles, slice(None))
    return _background_grip(host, surface, point)


def _own_grip(host: Host, handles: Floats, held: int | slice) -> Grip:
    def place(new_handles: Floats, gesture: object = None) -> None:
        scene = host.scene.with_experiment(own_handles=tuple(map(as_point, new_handles)))
        host.change(scene, gesture)

    return handle_grip(handles, held, place)


def _point_grip(host: Host, results: LearnResults, row: int) -> Grip:
    start, label = results.drawn_sample.points[row], bool(results.drawn_sample.labels[row])
    point_id = results.drawn.ids()[row]

    def edit(position: Floats | None, label: bool, gesture: object = None) -> None:
        # A new draw may have come meanwhile, and the point belongs to the old one.
        if host.scene.with_experiment(edits=results.draw.edits).experiment.draw == results.draw:
            change = Edit(point_id, None if position is None else as_point(position), label)
            host.change(host.scene.with_edit(change), gesture)

    return Grip(
        drag=lambda shift, gesture: edit(start + shift, label, gesture),
        click=lambda: edit(start, not label),
        right_click=lambda: edit(None, label),
        cursor="finger",
    )


def _background_grip(host: Host, surface: Surface, point: Floats) -> Grip:
    label = host.scene[LearnView.click_adds]
    pan = PLANE_ZOOM.panning(host, surface.box)
    if label is None:
        return Grip(pan)
    return Grip(
        pan,
        lambda: host.change(host.scene.with_added_point(as_point(point), label)),
        cursor="cross",
    )
