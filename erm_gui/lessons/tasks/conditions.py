"""What the app adds to the author's question."""

from erm_gui.lessons.markup import read
from erm_gui.lessons.tasks.own_bound import naming
from erm_gui.lessons.tasks.problem import Problem, with_marks
from erm_gui.topics.facts import Facts
from erm_gui.words.notation import say
from erm_gui.words.rich_text import Lines, TextSpan


def conditions(judge: Problem, facts: Facts) -> Lines:
    """What the class is, the bound to use, and what counts as right."""
    lines, demand = read(naming(judge.bound()), facts).lines, judge.demand()
    if words := judge.class_words():
        meaning = say(
            "What {members} do: {it}.", members=words.members, it=with_marks(words.meaning)
        )
        lines = ((TextSpan(meaning),), *lines)
    return (*lines, (TextSpan(demand, bold=True),)) if demand else lines
