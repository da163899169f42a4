"""Zips and sheets as course sites give them, for a homework whose answers are plain to see."""

import io
import json
import zipfile

from erm_gui.documents.scene_file import document_bytes
from erm_gui.homework.answers import Answers
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.tasks.task import Answer, Option, Task
from erm_gui.scene.scene import Scene

OPTIONS = Option("Yes <i>", "Since $x^2 \\ge 0$."), Option("No", "<script>Think again</script>")
LESSON = Lesson(
    "Sheet 1",
    (
        Step("What is <b>m</b>?", Scene().with_experiment(m=20), task=Task("number", "m")),
        Step("Well?", Scene(), task=Task("choice", options=OPTIONS, solution="Square", points=3)),
    ),
    homework=True,
)
CANVAS_SHEET = (
    "Student,ID,SIS User ID,Section,Quiz (7),Sheet 1 (8),Current Score\n"
    "    Points Possible,,,,5.00,4.00,(read only)\n"
    '"Lee, Ann",11,007,"A",3.50,,70.00\n'
    '"Ng, Zoë",12,008,A,=1+1,2.00,\n'
    '"Student, Test",13,,A,,1.00,\n'
)
MOODLE_SHEET = (
    '\ufeffID,"Vollständiger Name",Status,Bewertung,Bestwertung,"Zuletzt geändert"\r\n'
    'Teilnehmer/in11,"Ann Lee","Zur Bewertung\r\nabgegeben",,"10,00",-\r\n'
    'Teilnehmer/in12,"Zoë ""Z"" Ng",,"1,00","10,00",-'
)


def answers(name, typed="20", choice=0, saved=None):
    """Full marks, unless told otherwise: 1 point for the number and 3 for the choice."""
    sheet = Answers.blank(LESSON, name).with_answer(0, Answer(typed))
    content = json.loads(document_bytes(sheet.with_answer(1, Answer(choice=choice))))
    return json.dumps(content | {"saved": saved and f"2026-03-{saved:02}T10:00:00Z"}).encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
