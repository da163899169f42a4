"""erm-gui lessons: the built-in lessons."""

from erm_gui.lessons.built_in_lessons import built_in_lessons
from erm_gui.reports.report import Report


def lessons_report() -> Report:
    rows = [(name, each.name, len(each.steps)) for name, each in built_in_lessons().items()]
    text = "\n".join(f"{name:<16}{steps:>2} steps  {title}" for name, title, steps in rows)
    entries = [dict(zip(("name", "title", "steps"), row, strict=True)) for row in rows]
    return Report(text, {"lessons": entries})
