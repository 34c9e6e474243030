"""Floors, origins, slopes, facing, bulk edits and NumPy masks."""

import numpy as np
import pytest
from gridway import Fence, Grid, Step


def test_floors_come_from_an_array_of_three_dimensions():
    tiles = np.array([[[0, 0, 1]], [[0, 0, 1]]])
    grid = Grid.from_terrain(tiles, costs={0: 1, 1: "free"}, stairs=[1], origin=(-1, 5))
    path = grid.path((-1, 5, 0), (0, 5, 1))
    assert path.cells == [(-1, 5, 0), (0, 5, 0), (1, 5, 0), (1, 5, 1), (0, 5, 1)]
    assert (path.cost, path.steps[2].type, type(path.steps[2])) == (2, "stairs", Step)
    field = grid.field((-1, 5, 0))
    assert field.costs.tolist() == [[[0, 1, 2]], [[3, 2, 2]]]
    assert field.next_cells[1, 0, 2].tolist() == [1, 5, 0]
    assert grid.range((-1, 5, 0), 1).cells[-1] == (1, 5, 1, 1.0)
    with pytest.raises(TypeError, match="x, y, z"):
        grid.path((-1, 5), (0, 5))


def test_slopes_and_facing():
    grid = Grid.from_text("...", elevation=np.array([[0, 2, 5]]), climb=2, uphill=0.5, rotation=1)
    path = grid.path((0, 0), (1, 0), facing="w")
    assert (path.cost, path.facing) == (4, "e")
    assert grid.path((0, 0), (2, 0)).status == "unreachable"
    grid.set_elevation((2, 0), 4)
    assert grid.range((0, 0), 9).facing((2, 0)) == "e"


def test_an_array_indexed_the_wrong_way_is_refused():
    with pytest.raises(ValueError, match="elevation.*shape"):
        Grid.from_text("...\n...", elevation=np.zeros((3, 2)))
    with pytest.raises(ValueError, match="blocked.*shape"):
        Grid.from_text("...\n...").path((0, 0), (2, 0), blocked=np.zeros((3, 2), bool))


def test_masks_and_arrays_stand_for_lists_of_cells():
    grid = Grid.from_text("....\n....", origin=(10, 10))
    blocked = np.array([[0, 1, 0, 0], [0, 0, 0, 0]], bool)
    assert grid.path((10, 10), (12, 10), blocked=blocked).cost == 4
    assert grid.path((10, 10), (12, 10), extra=blocked * 0.5).cost == 2.5
    reach = grid.range((10, 10), 1, attack=(1, 1))
    assert reach.mask.tolist() == [[True, True, False, False], [True, False, False, False]]
    assert reach.costs[0].tolist() == [0, 1, np.inf, np.inf]
    assert reach.threat_mask.sum() == len(reach.threat)


def test_many_edits_are_made_together_or_not_at_all():
    grid = Grid.from_text("...\n...")
    grid.set_cells((0, 0), width=3, height=2, elevation=np.arange(6).reshape(2, 3))
    grid.set_cells(np.array([[0, 1, 0], [0, 1, 0]], bool), terrain="3", surcharge=0.5)
    assert (grid.elevation((1, 1)), grid.price((1, 1)), grid.terrain((1, 1))) == (4, 3.5, "3")
    wall = {"at": (1, 0), "terrain": "#"}
    with pytest.raises(IndexError, match=r"\(9, 9\)"):
        grid.edit([wall, {"op": "link", "from_": (0, 0), "to": (9, 9), "cost": 1}])
    assert grid.terrain((1, 0)) == "3"
    grid.resize((-1, 0), 4, 2, ".")
    assert (grid.origin, grid.path((-1, 0), (0, 0)).cost) == ((-1, 0), 1)


def test_a_bad_value_is_told_its_real_range():
    with pytest.raises(ValueError, match="size: 9.*from 1 to 8"):
        Grid.from_text("..", size=(3, 9))


def test_preparing_in_slices():
    grid = Grid.from_text(".#.\n...", moves=8)
    job = grid.preparation()
    while not job.advance(1):
        assert 0 <= job.progress <= 1
    grid.set((1, 0), ".")
    job.install()
    assert grid.path((0, 0), (2, 0)).cost == 2
    with pytest.raises(ValueError, match="already"):
        job.install()


def test_a_record_shows_a_later_field_only_where_it_is_set():
    grid = Grid.from_text("...")
    grid.add_fence((1, 0), (0, 0))
    grid.add_fence((2, 0), (1, 0), cost=0)
    plain, paid = grid.fences()
    assert (plain, plain.cost, paid.cost) == (Fence((1, 0), (0, 0), None), None, 0)
    assert repr(grid.pursuit((0, 0)).tick((2, 0))) == "Tick(at=(1, 0), status='moved')"
    assert grid.pursuit((0, 0)).tick((2, 0), facing="n").facing == "e"


def test_a_side_may_share_its_budget():
    assert Grid.from_text("....").danger([{"from_": (0, 0)}], budget=1) == [(0, 0), (1, 0), (2, 0)]
