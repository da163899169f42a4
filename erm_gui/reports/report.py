"""One result in two forms: to be read, and for --json."""

from typing import Any, NamedTuple


class Report(NamedTuple):
    text: str
    fields: dict[str, Any]

    def after(self, preface: "Report | None") -> "Report":
        if preface is None:
            return self
        return Report(f"{preface.text}\n\n{self.text}", preface.fields | self.fields)
