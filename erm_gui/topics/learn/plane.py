"""The central picture: D, the sample, and the classifiers."""

from functools import partial

from erm_gui.charts import Chart, Equation, Size, Surface, Theme, scales
from erm_gui.charts.panel_parts import ExtraRow
from erm_gui.experiments.draws import JudgedPick
from erm_gui.scene.layers import BEST, DENSITY, HINTS, PICK
from erm_gui.theory.arrays import Floats
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.learn import plane_sentences
from erm_gui.topics.learn.hoeffding_interval import is_testing
from erm_gui.topics.learn.margin_marks import margin_marks
from erm_gui.topics.learn.plane_gestures import PLANE_ZOOM, plane_grip
from erm_gui.topics.learn.plane_marks import PlaneMarks
from erm_gui.topics.learn.plane_numbers import both_errors, pick_numbers, pick_terms, unseen_number
from erm_gui.topics.learn.plane_strips import chance_strip, interval_strip, search_strip
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import (
    AXES,
    BAYES,
    CHANCE,
    EARLIER,
    MARGIN,
    MISTAKES,
    NUMBERS,
    OWN,
    SAMPLE,
    search_in,
)
from erm_gui.words.notation import say


def _plane(results: LearnResults, theme: Theme, size: Size) -> Chart:
    shows, is_watching = results.scene.shows, search_in(results.scene) is not None
    box = size.with_equal_units(results.view) if results.needs_equal_units else results.view
    scale = scales.linear if shows(AXES) else scales.unmarked
    plane = PlaneMarks(results, theme, box, size.pixels)
    margin = results.margin if results.shows_margin else None
    under, over = margin_marks(margin, theme, box) if margin else ([], [])
    return Chart(
        box,
        results.experiment.source.axis_names if shows(AXES) else ("", ""),
        (scale, scale),
        [*under, *plane.marks, *over],
        plane.backdrop,
        readout=partial(_readout, results, Surface(size.width, size.height, box, theme)),
        grip=plane_grip,
        zoom=PLANE_ZOOM,
        equal_units=results.needs_equal_units,
        above=[
            chance_strip(results, theme, box) if results.only_x1_matters and shows(CHANCE) else None
        ],
        below=[
            interval_strip(results, theme) if is_testing(results) else None,
            _errors(results, theme) if shows(NUMBERS) and not is_watching else None,
            search_strip(results, theme) if is_watching else None,
        ],
    )


def _errors(results: LearnResults, theme: Theme) -> Equation:
    best = [theme.best] if results.experiment.has_class else []
    colors = theme.ink, theme.ink, theme.bayes, *best, theme.pick
    terms, numbers, rows = pick_terms(results), pick_numbers(results), _other_rows(results, theme)
    return Equation("The error decomposition", terms, numbers, colors, rows)


def _readout(results: LearnResults, surface: Surface, point: Floats) -> str:
    row = surface.nearest(results.drawn_sample.points, point, 9)
    shown = results.scene.shows(SAMPLE) and not results.scene.blobs
    return plane_sentences.about_point(results, row) if shown and row is not None else ""


def _other_rows(results: LearnResults, theme: Theme) -> list[ExtraRow]:
    has_unseen = results.on_a_table and not results.draw.whole

    def row(fit: JudgedPick | None, name: str, color: str) -> ExtraRow:
        """Under the pick's unseen error stand those of the others, to be compared."""
        training, true = both_errors(results, fit)
        if has_unseen:
            words = say("{name}, unseen; <true for short> {true}", name=name, true=true)
            return ExtraRow([training, unseen_number(results, fit)], words, color)
        return ExtraRow([training, true], name, color)

    rows = []
    if has_unseen and results.scene.shows(PICK):
        rows.append(ExtraRow(["", unseen_number(results, results.fit)], "unseen error", theme.pick))
    if (rival := results.experiment.rival) and results.scene.shows(PICK):
        rows.append(row(results.rival.current, rival.learner.title, theme.rival))
    if results.scene.pinned:
        name = "pinned" if has_unseen else say("pinned, on this sample and <distribution>")
        rows.append(row(results.pinned.current, name, theme.ink))
    if results.scene.shows(OWN):
        name = say("your {member}", member=results.hypotheses.words.member)
        rows.append(row(results.own_fit, name, theme.own))
    return rows


PLANE_PANEL = Panel(
    "plane",
    "The sample and ERM’s pick",
    draw=_plane,
    sentence=plane_sentences.about_plane,
    columns=lambda results: results.experiment.source.columns(results.draw.sample()),
    statements=["sample", "training-error", "true-error", "erm"],
    layers=[
        DENSITY,
        CHANCE,
        BAYES,
        BEST,
        SAMPLE,
        PICK,
        MISTAKES,
        MARGIN,
        EARLIER,
        NUMBERS,
        AXES,
        HINTS,
    ],
)
