"""ERM Lab: statistical learning theory made visible.

distribution   D, to draw from and to score classifiers on
erm            the member of a class with the fewest mistakes; ERMClassifier for scikit-learn
curves         errors against the sample size, averaged over trials
shatter        the labelings that a class gives some points
bound          a generalization bound, solved for m or for γ
rademacher     how well a class fits random labels
bias_variance  the squared error of a fitted curve, as noise + bias² + variance
plot, show     a picture of the plane, or the window itself
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.3.0"
__all__ = [
    "ERMClassifier", "bias_variance", "bound", "curves", "distribution", "erm", "plot",
    "rademacher", "shatter", "show",
]  # fmt: skip
_MODULES = {
    "ERMClassifier": "estimator",
    "bias_variance": "squared_loss",
    "distribution": "distributions",
    "erm": "classifiers",
    **dict.fromkeys(("bound", "curves", "rademacher", "shatter"), "measuring"),
    **dict.fromkeys(("plot", "show"), "pictures"),
}

if TYPE_CHECKING:
    from erm_gui.api.classifiers import erm
    from erm_gui.api.distributions import distribution
    from erm_gui.api.estimator import ERMClassifier
    from erm_gui.api.measuring import bound, curves, rademacher, shatter
    from erm_gui.api.pictures import plot, show
    from erm_gui.api.squared_loss import bias_variance
else:

    def __getattr__(name: str) -> object:
        """On first use, so that workers and commands import none of it."""
        if name not in _MODULES:
            raise AttributeError(f"module 'erm_gui' has no attribute {name!r}")
        return getattr(import_module(f"erm_gui.api.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
