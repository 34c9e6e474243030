"""Times Gridway beside pyastar2d and tcod on one text map, 4 moves, and checks every answer.

Usage: python benchmark.py MAP, where `#` is a wall, a digit is its own price and `.` costs 1.
"""

import sys
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import gridway
import numpy as np
import pyastar2d
import tcod.constants
import tcod.map
import tcod.path
from numpy.typing import NDArray

PATHS, FIELDS, SIGHT = 200, 30, 10
T = TypeVar("T")


class Race:
    """The same map in each library's own form, and the time that each has taken."""

    def __init__(self, text: str) -> None:
        rows = text.replace("#", "0").replace(".", "1").split()
        self.prices = np.array([list(map(int, row)) for row in rows], dtype=np.int8)
        self.weights = np.where(self.prices > 0, self.prices, np.inf).astype(np.float32)
        self.astar = tcod.path.AStar(self.prices, diagonal=0)
        self.graph = tcod.path.SimpleGraph(cost=self.prices, cardinal=1, diagonal=0)
        self.clear = self.prices > 0
        self.fog = np.zeros(self.clear.shape, bool)
        self.grid = gridway.Grid.from_text(text)
        self.seconds: dict[tuple[str, str], list[float]] = defaultdict(list)

    def timed(self, work: str, library: str, call: Callable[[], T]) -> T:
        start = time.perf_counter()
        answer = call()
        self.seconds[work, library].append(time.perf_counter() - start)
        return answer

    def path(self, start: gridway.Cell, goal: gridway.Cell) -> None:
        """Each library answers in turn, so a change in the machine's speed touches all alike."""
        a, b = start[::-1], goal[::-1]

        def pathfinder() -> NDArray[np.integer[Any]]:
            finder = tcod.path.Pathfinder(self.graph)
            finder.add_root(a)
            return finder.path_to(b)

        cells = self.timed("path", "Gridway", lambda: self.grid.path(start, goal).cells)
        cost = sum(int(self.prices[y, x]) for x, y in cells[1:])
        peers: dict[str, Callable[[], Any]] = {
            "pyastar2d": lambda: pyastar2d.astar_path(self.weights, a, b)[1:],
            "tcod AStar": lambda: self.astar.get_path(*a, *b),
            "tcod Pathfinder": lambda: pathfinder()[1:],
        }
        for library, call in peers.items():
            theirs = sum(int(self.prices[y, x]) for y, x in self.timed("path", library, call))
            if theirs != cost:
                sys.exit(f"{start} to {goal}: Gridway's path costs {cost}, {library}'s {theirs}")

    def field(self, goal: gridway.Cell) -> None:
        def dijkstra() -> NDArray[np.integer[Any]]:
            distance = tcod.path.maxarray(self.prices.shape, dtype=np.int32)
            distance[goal[::-1]] = 0
            return tcod.path.dijkstra2d(distance, self.prices, 1, 0, out=distance)

        ours = self.timed("field", "Gridway", lambda: self.grid.field(goal).costs)
        outward = self.timed("field", "tcod dijkstra2d", dijkstra)
        # tcod walks out from the goal, so it pays for the other end of each path.
        inward = outward.astype(float) - self.prices + self.prices[goal[::-1]]
        if not np.array_equal(ours, np.where(outward == np.iinfo(np.int32).max, np.inf, inward)):
            sys.exit(f"the fields to {goal} differ")

    def view(self, at: gridway.Cell) -> None:
        """tcod gets only the square in reach, its quickest form. Its rule differs, so no cells are compared."""
        left, top = max(at[0] - SIGHT, 0), max(at[1] - SIGHT, 0)
        square = np.s_[top : at[1] + SIGHT + 1, left : at[0] + SIGHT + 1]

        def shadowcast() -> None:
            eye, rule = (at[1] - top, at[0] - left), tcod.constants.FOV_SYMMETRIC_SHADOWCAST
            self.fog[square] |= tcod.map.compute_fov(self.clear[square], eye, SIGHT, algorithm=rule)

        self.timed("view", "Gridway", lambda: self.grid.view_mask(at, SIGHT, out=self.fog))
        self.timed("view", "tcod symmetric shadowcast", shadowcast)

    def connected_cells(self, count: int) -> list[gridway.Cell]:
        """Random cells of the largest area found, since a peer floods the map when there is no path."""
        random = np.random.default_rng(1)
        seeds = random.choice(np.argwhere(self.prices > 0), 5)
        areas = [np.argwhere(np.isfinite(self.grid.field((x, y)).costs)) for y, x in seeds]
        return [(int(x), int(y)) for y, x in random.choice(max(areas, key=len), count)]


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    race = Race(Path(sys.argv[1]).read_text())
    cells = race.connected_cells(2 * PATHS + FIELDS)
    for start, goal in zip(cells[:PATHS], cells[PATHS : 2 * PATHS], strict=True):
        race.path(start, goal)
    for goal in cells[2 * PATHS :]:
        race.field(goal)
    for at in cells:
        race.view(at)

    print("| Question | Library | Mean µs | × Gridway's time |\n|---|---|--:|--:|")
    for (work, library), seconds in race.seconds.items():
        ratio = sum(seconds) / sum(race.seconds[work, "Gridway"])
        print(f"| {work} | {library} | {1e6 * np.mean(seconds):,.0f} | {ratio:.1f} |")


if __name__ == "__main__":
    main()
