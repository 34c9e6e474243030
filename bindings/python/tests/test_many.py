"""Sight, free movement, the questions of game AI, crowds and saving."""

import math

import gridway
import numpy as np
import pytest
from gridway import Grid


def test_a_view_fills_the_callers_mask():
    grid = Grid.from_text("..#..")
    assert grid.view((0, 0), 9) == [(0, 0), (1, 0), (2, 0)]
    seen = np.zeros((1, 5), bool)
    seen[0, 4] = True
    assert grid.view_mask((1, 0), 1, out=seen) is seen
    assert seen.tolist() == [[True, True, True, False, True]]
    assert grid.view_mask((4, 0), math.inf).tolist() == [[False, False, True, True, True]]
    with pytest.raises(ValueError, match="shape"):
        grid.view_mask((0, 0), 1, out=np.zeros((5, 1), bool))


def test_free_movement():
    grid = Grid.from_text(".#.\n...")
    line = grid.any_angle((0.5, 0.5), (2.5, 0.5))
    assert line.points == [(0.5, 0.5), (1, 1), (2, 1), (2.5, 0.5)]
    track = grid.track(line.points)
    assert track.length == pytest.approx(line.length)
    assert track.at(track.length / 2) == pytest.approx((1.5, 1))
    cells = grid.path((0, 0), (2, 0)).cells
    grid.set((1, 1), "#")
    assert grid.check_walk(cells).blocked_at == 1


def test_many_starts_and_goals():
    grid = Grid.from_text("....#.")
    starts, goals = [(0, 0), (3, 0)], [(2, 0), (1, 0), (5, 0)]
    assert grid.distances(starts, goals) == [[2, 1, None], [1, 2, None]]
    assert grid.assign(starts, goals) == gridway.Assignment([1, 0], 2)
    assert not grid.connected((0, 0), (5, 0))
    assert grid.path((0, 0), goals).goal == 1
    chests = grid.goal_set(goals)
    chests.remove((1, 0))
    assert [(found.goal, found.path.cost) for found in chests.cheapest((0, 0), 5)] == [((2, 0), 2)]


def test_two_units_pass_in_a_corridor():
    grid = Grid.from_text("...\n#.#")
    units = [{"from_": (0, 0), "to": (2, 0)}, {"from_": (2, 0), "to": (0, 0)}]
    assert [path[-1] for path in grid.crowd_plan(units).paths] == [(2, 0), (0, 0)]
    assert grid.crowd_run(units, 30).arrivals == 2
    crowd = grid.crowd()
    first, second = (crowd.add(**unit) for unit in units)
    assert sorted(unit for _ in range(30) for unit in crowd.tick()) == [first, second]
    assert (crowd.positions(), crowd.unit(first).status) == ([(2, 0), (0, 0)], "arrived")
