"""What to notice in each Shatter picture.

One set that fails says nothing about the VC dimension, and no sentence may suggest that it does.
"""

from erm_gui.ui.shatter.results import ShatterResults
from erm_gui.ui.wording import counted


def verdict(results: ShatterResults) -> str:
    labelings = results.labelings
    if len(results.points) == 0:
        return "No points yet"
    if not results.scene.shows("verdict"):
        return "Shattered or not?"
    if labelings.shattered:
        return f"Shattered: all {labelings.total:,} labelings"
    return f"Not shattered: {len(labelings.witnesses):,} of {labelings.total:,} possible"


def about_points(results: ShatterResults) -> str:
    member = results.hypotheses.words.member
    if len(results.points) == 0:
        return "Click on the plane to place a point."
    if not results.scene.shows("answer"):
        return f"Can a {member} put every ▲ on one side and every ● on the other?"
    if results.labeling not in results.labelings.witnesses:
        return results.labelings.conflict(results.labeling).reason
    if results.labeling in (0, results.labelings.total - 1):
        return f"All labels agree, so any {member} that leaves the points on one side will do."
    return f"This {member} puts every ▲ on one side and every ● on the other."


def about_gallery(results: ShatterResults) -> str:
    labelings, words = results.labelings, results.hypotheses.words
    if len(results.points) == 0:
        return "Each point doubles the number of labelings."
    total = f"{labelings.total:,} labelings"
    if not results.scene.shows("answer"):
        return f"How many of these {total} can {words.members} give?"
    if labelings.shattered:
        return f"Every one of the {total} has its {words.member}, so none is impossible."
    framed = "" if results.scene.view.gallery == "possible" else " (red frames)"
    return (
        f"Of {total}, {words.members} give {len(labelings.possible):,}; "
        f"{len(labelings.impossible):,} are impossible{framed}."
    )


def about_growth(results: ShatterResults) -> str:
    m, hypotheses = len(results.points), results.hypotheses
    vc, most, count = hypotheses.capacity.vc, hypotheses.growth(m), len(results.labelings.witnesses)
    if not results.scene.shows("verdict"):
        return f"Up to how many points can {hypotheses.words.members} keep up with 2ᵐ?"
    if m == 0:
        return f"The curves part after m = {vc}, the VC dimension."
    if m <= vc and count < most:
        return (
            f"These {m} points fail, but other sets of {m} are shattered, and one is enough: "
            f"the VC dimension is still {vc}."
        )
    if m <= vc:
        return (
            f"A shattered set of {counted(m, 'point')} shows that the VC dimension is at least {m}."
        )
    return (
        f"No matter where {m} points lie, they get at most {most:,} of {2**m:,} labelings: "
        f"the curves part after m = {vc}, the VC dimension."
    )
