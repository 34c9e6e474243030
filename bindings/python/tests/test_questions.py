"""What the worked cases leave out: the other questions and edits, and Python's own conventions."""

import copy
import doctest
import os
import runpy
from pathlib import Path

import gridway
import numpy as np
import pytest
from gridway import Fence, Grid, Link, Score, Tick


def test_a_path_is_false_when_there_is_none():
    grid = Grid.from_text("..#.")
    none = grid.path((0, 0), (3, 0))
    assert (bool(none), none.status, none.cost, none.cells) == (False, "unreachable", None, [])
    assert not grid.route((0, 0), (3, 0), 2)
    assert not grid.field((2, 0))
    assert grid.path((0, 0), (0, 0))
    assert grid.path((0, 0), (3, 0), nearest=True)


def test_the_parts_of_a_path():
    grid = Grid.from_text("..2\n##.")
    path = grid.path((0, 0), (2, 1), max_cost=None)
    assert (path.costs, path.waypoints) == ([0, 1, 3, 4], None)
    assert path.turning_points == [(0, 0), (2, 0), (2, 1)]
    assert repr(path) == "<Path found: cost 4, 4 cells>"
    assert grid.path((0, 0), (2, 1), within=3, sight=True).cost == 1
    route = grid.route((0, 0), (2, 1), 3)
    assert (route.turns, route.cost, route.last_turn, route.cells) == (2, 4, 1, path.cells)
    smooth = Grid.from_costs(np.ones((3, 4))).path((0, 0), (3, 2), smooth=True)
    assert smooth.waypoints == [(0, 0), (3, 2)]


@pytest.mark.parametrize("collect", [list, tuple, set, iter, np.array, dict.fromkeys])
def test_cells_come_in_any_collection(collect):
    grid = Grid.from_text("...\n...")
    assert grid.path(np.array([0, 0]), [2, 0], blocked=collect([(1, 0)])).cost == 4
    assert grid.path((np.uint8(0), 0), collect([(2, 1), (2, 0)])).cost == 2


def test_numpy_values_serve_as_options():
    grid = Grid.from_text(".....")
    assert grid.path((0, 0), np.array([4, 0]), within=np.int64(1), sight=np.True_).cost == 3
    assert grid.path((3, 0), (4, 0), within=np.array([2, 3])).cost == 1
    assert grid.path((0, 0), (2, 0), extra={(1, 0): np.float32(0.5)}).cost == 2.5


def test_a_range_is_a_collection():
    grid = Grid.from_text(".....")
    reach = grid.range((0, 0), 2, attack=(1, 2))
    assert (list(reach), len(reach)) == ([(0, 0), (1, 0), (2, 0)], 3)
    assert [cell in reach for cell in [(2, 0), (3, 0), (-1, 0), (2**40, 0)]] == [1, 0, 0, 0]
    assert (reach.cost((2, 0)), reach.cost((3, 0)), reach.path_to((3, 0))) == (2, None, None)
    assert reach.path_to((1, 0)).cells == [(0, 0), (1, 0)]
    assert reach.attack_from((3, 0)) == [(1, 0), (2, 0)]
    assert np.max(reach.outline((10, 20))[0], axis=0).tolist() == [30, 20]
    units = [{"from_": (0, 0)}, {"from_": (4, 0), "attack": (2, 2)}]
    assert grid.danger([unit | {"budget": 0} for unit in units], attack=(1, 1)) == [(1, 0), (2, 0)]


def test_a_field_is_an_array():
    field = Grid.from_text("..#\n...").field((0, 0))
    assert field.costs.dtype == np.float64
    assert field.costs.tolist() == [[0, 1, np.inf], [1, 2, 3]]
    assert np.asarray(field) is field.costs
    assert not np.shares_memory(np.array(field), field.costs)
    assert field.next_cells[0, :2].tolist() == [[-1, -1], [0, 0]]
    assert (field.next((2, 1)), field.next((0, 0)), field.cost((2, 1))) == ((1, 1), None, 3)


def test_values_and_flight():
    grid = Grid.from_text(".....")
    assert grid.field([(0, 0), (4, 0)], values=[0, 2]).costs.tolist() == [[0, 1, 2, 3, 2]]
    assert grid.field((0, 0)).flight().next((1, 0)) == (2, 0)


def test_pursuit():
    grid = Grid.from_text("....")
    ghost = grid.pursuit((0, 0))
    assert (ghost.tick((3, 0)), ghost.at) == (Tick((1, 0), "moved"), (1, 0))
    assert ghost.route[0] == Score((1, 0), g=0, h=2, f=2)
    grid.set((2, 0), "#")
    assert ghost.tick((3, 0)) == Tick((1, 0), "unreachable")
    ghost.place((2, 0))
    assert ghost.tick((3, 0)).status == "caught"
    ring = Grid.from_text("...\n.#.\n...")
    assert ring.chase((0, 0), [(2, 0), (0, 0)], no_reverse=True)[1].at == (2, 0)


def test_a_chaser_is_not_left_behind_as_a_blocker():
    ticks = Grid.from_text("....").chase((0, 0), [(3, 0), (0, 0)], blocked=[(0, 0)])
    assert ticks == [Tick((1, 0), "moved"), Tick((0, 0), "caught")]


def test_sliced_and_traced_search():
    grid = Grid.from_text("......")
    search, overtaken = grid.search((0, 0), (5, 0)), grid.search((0, 0), (5, 0))
    assert (search.advance(1), search.path) == ("running", None)
    assert (search.advance(100), search.path.cost) == ("done", 5)
    trace = grid.trace((0, 0), (2, 0))
    assert [event.score.at for event in trace.events if event.kind == "closed"] == trace.path.cells
    grid.set((3, 0), "#")
    assert (overtaken.advance(100), search.advance(1)) == ("stale", "done")


def test_edits_and_profiles():
    grid = Grid.from_text("....")
    copies = [grid.copy(), copy.copy(grid), copy.deepcopy(grid)]

    def cost(profile=None):
        return grid.path((0, 0), (3, 0), profile=profile).cost

    grid.set_price((1, 0), 5)
    grid.add_link((0, 0), (3, 0), 2, kind="ladder")
    grid.add_profile("cart", ignore=["ladder"])
    assert (cost(), cost("cart"), grid.links()) == (2, 7, [Link((0, 0), (3, 0), 2, "ladder")])
    grid.update_profile("cart", costs={".": 2})
    assert cost("cart") == 9
    grid.add_profile("cart", opaque=[])
    assert cost("cart") == 2
    grid.remove_link((0, 0), (3, 0))
    grid.add_fence((0, 0), (1, 0))
    assert (cost(), grid.fences()) == (None, [Fence((0, 0), (1, 0), None)])
    grid.remove_fence((0, 0), (1, 0))
    assert cost() == 7
    grid.set((1, 0), "#")
    assert (grid.terrain((1, 0)), grid.terrains(), grid.regions()) == ("#", {"#": 1, ".": 3}, 2)
    assert not grid.line_of_sight((0, 0), (2, 0))
    assert grid.line_of_sight((0, 0), (2, 0), profile="cart")
    grid.set_wrap("x")
    assert (grid.wrap, grid.open_steps((0, 0), (3, 0))) == ("x", 1)
    assert grid.neighbors((0, 0)) == [(3, 0, 1)]
    assert [each.path((0, 0), (3, 0)).cost for each in copies] == [3, 3, 3]


def test_world_space():
    grid = Grid.from_text("...\n...\n...", layout="odd-r")
    assert (grid.layout, len(grid.polygon((1, 1), (20, 20)))) == ("odd-r", 6)
    assert (grid.center((1, 1), (20, 20)), grid.cell_at((40, 25), (20, 20))) == ((40, 25), (1, 1))
    assert (grid.to_axial((1, 2)), grid.from_axial((0, 2))) == ((0, 2), (1, 2))
    assert ((2, 2) in grid, (3, 2) in grid) == (True, False)


def test_everything_has_a_docstring_whose_examples_hold():
    classes = [each for each in vars(gridway).values() if isinstance(each, type)]
    members = [(name, member) for each in classes for name, member in vars(each).items()]
    natives = [item for item in members if type(item[1]).__name__ != "member_descriptor"]
    assert [
        name
        for name, member in natives
        if name[0] != "_" and member is not None and not member.__doc__
    ] == []
    for item in [gridway, Grid]:
        test = doctest.DocTestParser().get_doctest(item.__doc__, dict(vars(gridway)), "", "", 0)
        results = doctest.DocTestRunner().run(test)
        assert results.attempted and not results.failed


def test_the_pygame_example_walks_to_a_click(monkeypatch):
    monkeypatch.setitem(os.environ, "SDL_VIDEODRIVER", "dummy")
    import pygame

    def click(button, x, y):
        return pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=button, pos=(x * 32, y * 32))

    idle = [pygame.event.Event(pygame.USEREVENT)] * 12
    script = iter([click(3, 2, 0), click(1, 4, 0), *idle, pygame.event.Event(pygame.QUIT)])
    monkeypatch.setattr(pygame.display, "flip", lambda: pygame.event.post(next(script)))
    game = runpy.run_path(str(Path(__file__).parents[1] / "examples/walk.py"))
    assert (game["walker"], game["grid"].price((2, 0))) == ((4, 0), None)
