# Generated from crates/gridway-request by `cargo xtask generate`. Do not edit.
"""Exact, fast pathfinding for grid games: paths, movement range, turns, fields and pursuit.

Cells are `(x, y)` everywhere; arrays are indexed `[y, x]`. Start with `Grid`.

>>> grid = Grid.from_costs([[1, 0, 1], [1, 1, 1]])
>>> path = grid.path((0, 0), (2, 0))
>>> path.status, path.cost
('found', 4.0)
"""

from ._gridway import Crowd, Field, GoalSet, Grid, Path, Placement, Preparation, Pursuit, Range, Route, Search, Track, __version__, load
from ._records import AnyAnglePath, Assignment, Cell, CrowdPlan, CrowdRun, Event, Fence, FullFence, FullTick, Link, Reached, Rules, Score, Step, Tick, Trace, UnitState, Walk
from ._source import Source

__all__ = ["AnyAnglePath", "Assignment", "Cell", "Crowd", "CrowdPlan", "CrowdRun", "Event", "Fence", "Field", "FullFence", "FullTick", "GoalSet", "Grid", "Link", "Path", "Placement", "Preparation", "Pursuit", "Range", "Reached", "Route", "Rules", "Score", "Search", "Source", "Step", "Tick", "Trace", "Track", "UnitState", "Walk", "__version__", "load"]
