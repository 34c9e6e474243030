"""Bytes, pickles and copies of grids and crowds."""

import copy
import pickle

import pytest
from gridway import Grid

COPIERS = [lambda it: pickle.loads(pickle.dumps(it)), copy.deepcopy]


def yard():
    grid = Grid.from_text("....#....\n.........\n....#....", moves=8)
    grid.add_profile("ogre", size=2)
    grid.add_link((0, 0), (8, 0), 2)
    grid.prepare()
    return grid


@pytest.mark.parametrize("copier", [*COPIERS, lambda it: Grid.from_bytes(it.to_bytes())])
def test_a_copy_of_a_grid_is_whole_and_apart(copier):
    grid = yard()
    other = copier(grid)
    assert other.to_bytes() == grid.to_bytes()
    assert other.path((0, 2), (8, 2)).cells == grid.path((0, 2), (8, 2)).cells
    assert other.path((0, 0), (2, 1), profile="ogre").status == "found"
    other.set((1, 1), "#")
    assert grid.terrain((1, 1)) == "."


@pytest.mark.parametrize("copier", COPIERS)
def test_a_crowd_copied_with_its_grid_follows_that_copy(copier):
    def play(grid, crowd):
        grid.set((6, 1), "#")
        return [(crowd.tick(), crowd.positions()) for _ in range(20)]

    grid = yard()
    crowd = grid.crowd()
    units = [crowd.add((1, y)) for y in range(3)]
    crowd.send_formation(units, [(7, y) for y in range(3)])
    crowd.tick()
    copies = copier((grid, crowd))
    assert play(*copies) == play(grid, crowd)
    assert sorted(crowd.positions()) == [(7, 0), (7, 1), (7, 2)]


def test_damaged_bytes_are_refused():
    grid = yard()
    with pytest.raises(ValueError, match="cut short"):
        Grid.from_bytes(grid.to_bytes()[:-1])
    with pytest.raises(ValueError, match="cut short"):
        grid.crowd_from_bytes(grid.crowd().to_bytes()[:-1])
