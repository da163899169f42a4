"""erm-gui fit: a whole table as the sample."""

from erm_gui.documents.source import Source
from erm_gui.errors import InputError
from erm_gui.reports.report import Report
from erm_gui.theory.methods import Method


def fit_report(source: Source, class_id: str, method: Method) -> Report:
    hypotheses, m, title = method.hypotheses, source.row_count, method.learner.title
    if m > hypotheses.max_m:
        raise InputError(
            f"{source.name} has {m:,} usable rows, but the limit for class {class_id} is "
            f"m = {hypotheses.max_m:,}; use fewer rows or another class"
        )
    sample = source.distribution.rows
    assert sample is not None
    pick = method.learn(sample, source.distribution.frame)
    mistakes = int(pick.wrong(sample).sum())
    rule = pick.rule(source.axis_names, sample.points)
    title += f" on {class_id}" * method.learner.needs_class
    lines = [
        f"{title}: {mistakes:,} mistake{'s' * (mistakes != 1)} "
        f"in {m:,} row{'s' * (m != 1)} (training error {mistakes / m:.4f})",
        f"It answers {source.label_names[1]} {rule.text}",
        "No member of this class makes fewer mistakes."
        if method.is_erm
        else "This is not exact ERM: another member of this class may make fewer mistakes.",
    ]
    fields = {"m": m, "mistakes": mistakes, "exact": method.is_erm}
    return Report("\n".join(lines), fields | {"hypothesis": rule.fields | {"text": rule.text}})
