"""The settings of fitting noise."""

from erm_gui.errors import InputError
from erm_gui.scene.experiment import SAMPLE_SIZE, class_in
from erm_gui.scene.settings import Setting, Settings
from erm_gui.topics.common.runs import run_count

MAX_NOISE_M = 1_000  # ERM is at its slowest on random labels


def _require_erm(field: str, class_id: str) -> None:
    if not class_in(field, class_id).has_erm:
        raise InputError(f"`{field}` must be a class with exact ERM")


class Noise(Settings, section="proof"):
    noise_class = Setting("halfplane", rule=_require_erm)
    noise_m = Setting(20, *SAMPLE_SIZE, limits=(1, MAX_NOISE_M), slides=True)
    runs = run_count("noise", 100)
