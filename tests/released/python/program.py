"""Uses every name of the first release's Python package, and prints what it gets."""

import copy
from dataclasses import astuple
from pathlib import Path as File

import gridway
import numpy as np
from gridway import (
    Cell,
    Event,
    Fence,
    Field,
    Grid,
    Link,
    Path,
    Pursuit,
    Range,
    Route,
    Score,
    Search,
    Source,
    Tick,
    Trace,
)

MAPS = File(__file__).parent.parent / "maps"
A: Cell = (0, 0)
G: Cell = (2, 2)


def show(path: Path | None) -> None:
    assert path is not None
    print(bool(path), path.status, path.cost, path.cells, path.costs, path.turning_points)


grid = gridway.load(MAPS / "lane.txt")
source: Source | None = grid.source
assert source and source.wall_rule and gridway.__version__
print(source.format, source.tile_size, source.origin, source.start, source.goal)
print(grid.width, grid.height, grid.layout, grid.wrap, A in grid, (9, 9) in grid)
print(grid.terrain((2, 0)), grid.price((2, 0)), grid.price((0, 1)), sorted(grid.terrains().items()))
print(grid.regions(), grid.neighbors(A), grid.open_steps(A, G), grid.line_of_sight(A, (0, 2)))

show(grid.path(from_=A, to=[G, (0, 2)], extra={(1, 0): 0.5}, allies=[(2, 0)], enemies=[(4, 0)]))
show(grid.path(A, np.array(G), blocked=[(3, 1)], max_cost=3, nearest=True, profile=None))
show(grid.path(A, (4, 1), within=(1, 1), sight=True))
print(grid.path(A, (1, 0), smooth=True).waypoints)
print([path.status for path in grid.paths(pairs=[(A, G), (A, (0, 1))], max_cost=2)])

moves: Range = grid.range(from_=A, budget=2, zoc=True, spend="any-left", attack=(1, 1))
print(moves.status, moves.cells, moves.threat, len(moves), list(moves), A in moves, moves.cost(G))
print(moves.attack_from(target=(3, 0)), [max(loop) for loop in moves.outline((2, 4))])
show(moves.path_to(at=(2, 0)))
print(grid.danger(units=[{"from_": A, "budget": 0}], attack=1))
route: Route = grid.route(A, (2, 0), budget=2, spend="first-step")
print(bool(route), route.status, route.turns, route.stops, route.cells, route.cost, route.last_turn)
field: Field = grid.field(to=[A, (0, 2)], values=[0, 0.5])
print(bool(field), field.status, field.cost(G), field.next(G), field.flight(boldness=1.2).cost(A))
print(np.asarray(field).tolist(), field.costs.dtype, field.next_cells.shape, field.next_cells.dtype)

ticks: list[Tick] = grid.chase(A, target=[(3, 0), (2, 0)], no_reverse=True)
print([(tick.at, tick.status) for tick in ticks], ticks[0] == Tick((1, 0), "moved"))
ghost: Pursuit = grid.pursuit(A, no_reverse=False)
ghost.place(at=(2, 0))
print(ghost.tick(target=G, within=0).status, ghost.at, [astuple(score) for score in ghost.route])
trace: Trace = grid.trace(A, (1, 0))
print(trace.path.cost, trace.events[0] == Event(kind="opened", score=Score(at=A, g=0, h=1, f=1)))
search: Search = grid.search(A, G)
print(search.path, search.advance(expansions=1000), search.path and search.path.cost)

before, _, _ = grid.copy(), copy.copy(grid), copy.deepcopy(grid)
grid.add_fence(from_=A, to=(1, 0), kind="hedge")
grid.add_link(from_=A, to=(0, 2), cost=9, kind="ladder")
print(grid.fences() == [Fence(A, (1, 0), "hedge")], grid.links() == [Link(A, (0, 2), 9, "ladder")])
grid.add_profile("imp", costs={"2": 1}, moves=8, diagonal=1.5, corners="cut", ignore=["hedge"])
grid.update_profile(name="imp", slip=True, size=1, opaque=["2"])
print(grid.prepare(profile="imp") >= 0, grid.path(A, G, profile="imp").cost, grid.path(A, G).cost)
grid.remove_link(A, (0, 2))
grid.remove_fence(A, (1, 0))
grid.set(at=(1, 0), terrain="#")
grid.set_price(at=(4, 0), price=7)
grid.set_wrap(wrap="x")
print(grid.path(A, (4, 0)).cost, before.path(A, (4, 0)).cost)

hexes = Grid.from_text(text="...\n...\n...", layout="odd-r", wrap="none")
print(
    hexes.center(at=(1, 1), cell_size=(20, 20)), hexes.cell_at(point=(40, 25), cell_size=(20, 20))
)
print(len(hexes.polygon((1, 1), (20, 20))), hexes.to_axial((1, 2)), hexes.from_axial(axial=(0, 2)))
for other in [
    Grid.from_terrain(ids=[[0, 7, 0]], costs={0: 1, 7: 4, "*": "wall"}),
    Grid.from_costs(array=np.array([[1, 0, 1], [1, 1, 1]]), moves=8, diagonal="sqrt2"),
    gridway.load(path=MAPS / "prices.csv", costs="values"),
    gridway.load(MAPS / "yard.tmj", walls="layer:hedge"),
    gridway.load(MAPS / "cave.ldtk", level="Cave"),
]:
    print(other.path(A, (2, 0)).cost)

for refused in [
    lambda: grid.path(A, (9, 9)),
    lambda: grid.path(A, G, profile="nobody"),
    lambda: grid.set_price(A, float("nan")),
    lambda: gridway.load(MAPS / "absent.txt"),
]:
    try:
        refused()  # type: ignore[no-untyped-call]
    except (ValueError, LookupError, OSError) as error:
        print([isinstance(error, kind) for kind in (ValueError, LookupError, OSError)])
