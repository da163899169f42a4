"""ERM Lab: statistical learning theory made visible. The public interface is `erm`."""

from erm_gui.api import erm

__all__ = ["erm"]
__version__ = "0.1.0"
