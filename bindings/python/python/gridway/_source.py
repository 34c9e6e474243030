"""How a map file was read."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, SupportsFloat

from ._gridway import Placement
from ._records import Cell


@dataclass(frozen=True)
class Source:
    """What a map file says beside its cells. `start` and `goal` are a text map's S and G."""

    format: str
    wall_rule: str
    tile_size: tuple[int, int] | None
    origin: tuple[int, int]
    start: Cell | None
    goal: Cell | None

    @classmethod
    def _read(cls, *parts: Any) -> "Source":
        # `load` has issued the warnings. The placement is no field, since it cannot be pickled.
        *facts, _warnings, placement = parts
        source = cls(*facts)
        object.__setattr__(source, "_placement", placement)
        return source

    def cell_at(self, pixel: Iterable[SupportsFloat]) -> Cell | None:
        """The cell under a pixel of the map as its editor draws it, or None off the map."""
        return self._placed().cell_at(pixel)

    def center(self, at: Cell) -> tuple[float, float]:
        """The pixel at a cell's centre."""
        return self._placed().center(at)

    def _placed(self) -> Placement:
        placement: Placement | None = vars(self).get("_placement")
        if placement is None:
            raise ValueError("only the source of a grid that `load` has just read knows its pixels")
        return placement

    def __reduce__(self) -> tuple[Any, ...]:
        facts = (self.format, self.wall_rule, self.tile_size, self.origin, self.start, self.goal)
        return Source, facts
