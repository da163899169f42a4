"""True errors by quadrature, to check the regions that have closed forms."""

from dataclasses import dataclass

import numpy as np

from erm_gui.theory.classes.grid import Cells
from erm_gui.theory.classes.halfplane.line import HalfPlane
from erm_gui.theory.classes.intervals.bands import Stripes
from erm_gui.theory.classes.rectangle.shape import Rectangle
from erm_gui.theory.regions import Hypothesis, Region, Slices, integrated_error


def error_by_slices(region, distribution):
    return integrated_error(_Sliced(getattr(region, "line", None) or region), distribution)


@dataclass
class _Sliced(Region):
    region: Hypothesis

    def contains(self, points):
        return self.region.contains(points)

    def x_knots(self, frame):
        match self.region:
            case Cells(grid):
                return grid.x_cuts
            case Stripes(ends) | Rectangle([*ends, _, _]):
                return np.array(list(filter(np.isfinite, ends)))
        return self.region.x_knots(frame)

    def slices(self, x):
        every, far = np.arange(len(x)), np.full(len(x), np.inf)
        match region := self.region:
            case HalfPlane((_, up)):
                at_zero = region.heights(np.column_stack([x, 0 * x]))
                crossing = -at_zero / up if up else np.where(at_zero > 0, -far, far)
                return Slices(every, crossing, far) if up >= 0 else Slices(every, -far, crossing)
            case Stripes():
                inside = region.contains(x[:, None])
                return Slices(every[inside], -far[inside], far[inside])
            case Rectangle((left, right, bottom, top)):
                line = every[(left < x) & (x < right)]
                return Slices(line, np.full(len(line), bottom), np.full(len(line), top))
            case Cells(grid):
                columns = region.positive.reshape(grid.shape)[grid.column_of(x)]
                line, edge = np.nonzero(np.diff(columns, prepend=False, append=False))
                heights = np.r_[-np.inf, grid.y_cuts, np.inf][edge]
                return Slices(line[::2], heights[::2], heights[1::2])
        return region.slices(x)
