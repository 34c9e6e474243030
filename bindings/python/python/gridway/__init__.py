"""Exact, fast pathfinding for grid games: paths, movement range, turns, fields and pursuit.

Cells are `(x, y)` everywhere; arrays are indexed `[y, x]`. Start with `Grid`.

>>> grid = Grid.from_costs([[1, 0, 1], [1, 1, 1]])
>>> path = grid.path((0, 0), (2, 0))
>>> path.status, path.cost
('found', 4.0)
"""

from . import _gridway, _records
from ._gridway import *
from ._records import *
from ._source import Source

__all__ = ["Source"]
__all__ += _gridway.__all__
__all__ += _records.__all__
