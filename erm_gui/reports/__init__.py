"""What the commands without a window compute and print."""

from erm_gui.reports.bound import bound_report
from erm_gui.reports.curves import curves_report
from erm_gui.reports.fit import fit_report
from erm_gui.reports.lessons import lessons_report
from erm_gui.reports.report import Report
from erm_gui.reports.shatter import shatter_report
from erm_gui.reports.table import table_report

__all__ = [
    "Report",
    "bound_report",
    "curves_report",
    "fit_report",
    "lessons_report",
    "shatter_report",
    "table_report",
]
