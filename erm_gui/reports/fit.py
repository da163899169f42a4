"""erm-gui fit: a whole table as the sample."""

from erm_gui.errors import InputError
from erm_gui.reports.report import Report
from erm_gui.scene.source import Source
from erm_gui.theory.learners import ERM
from erm_gui.theory.margin import Margin, margin_of, seeks_margin
from erm_gui.theory.methods import Method
from erm_gui.topics.learn.plane_sentences import STOPPED_EARLY
from erm_gui.words.notation import say
from erm_gui.words.phrases import coordinates, counted

MOST_LISTED = 6


def fit_report(source: Source, class_id: str | None, method: Method) -> Report:
    m, title = source.row_count, method.title
    if m > method.max_m:
        kind, name = ("class", class_id) if method.has_class else ("learner", title)
        raise InputError(
            f"{source.name} has {m:,} usable rows, but the limit for {kind} {name} is "
            f"m = {method.max_m:,}; use fewer rows or another {kind}"
        )
    sample = source.distribution.rows
    assert sample is not None
    pick = method.learn(sample, source.distribution.frame)
    mistakes = int(pick.wrong(sample).sum())
    rule = pick.rule(source.axis_names, sample.points)
    score = f"{counted(mistakes, 'mistake')} in {counted(m, 'row')}"
    lines = [
        f"{title} on {class_id}: {score} (training error {mistakes / m:.4f})"
        if method.has_class
        else f"{title}: {score} (training error {mistakes / m:.4f})",
        f"It answers {source.label_names[1]} {rule.text}",
        say(method.learner.words.assurance),
    ]
    if pick.stopped_early:
        lines.append(STOPPED_EARLY)
    fields = {"m": m, "mistakes": mistakes, "exact": method.learner is ERM}
    fields["stopped_early"] = pick.stopped_early
    report = Report("\n".join(lines), fields | {"hypothesis": rule.as_json})
    margin = margin_of(pick, sample) if seeks_margin(method) else None
    return _margin_report(margin).after(report) if margin else report


def _margin_report(margin: Margin) -> Report:
    points = margin.support.points.tolist()
    listed = [*map(coordinates, points[:MOST_LISTED]), *["…"] * (len(points) > MOST_LISTED)]
    lines = [
        f"Margin: {margin.distance:.7g}, in the columns' own units",
        f"{len(points):,} support vectors: {', '.join(listed)}",
    ]
    if margin.is_widest:
        lines.append("No line has a wider margin: this is the hard-margin SVM's line.")
    return Report("\n".join(lines), {"margin": margin.distance, "support_vectors": points})
