"""The settings of the random truth."""

from erm_gui.scene.experiment import SAMPLE_SIZE
from erm_gui.scene.settings import Setting, Settings
from erm_gui.topics.common.runs import run_count

CELL_COUNTS = tuple(2**power for power in range(2, 11))
MAX_CELL_M = 10_000


class Lunch(Settings, section="proof"):
    cells = Setting(
        64,
        "Cells",
        "The number of cells, which is also the VC dimension of their unions",
        choices={cells: f"<cells> = {cells:,}" for cells in CELL_COUNTS},
    )
    cell_m = Setting(32, *SAMPLE_SIZE, limits=(1, MAX_CELL_M), slides=True)
    noisy_cells = Setting(
        False,
        "Noisy labels",
        "Each cell only leans to its label, by as little as is hardest for this <size>",
    )
    runs = run_count("lunch", 100)
