"""Grids from arrays of every kind, and from files."""

import enum
import json

import gridway
import numpy as np
import pytest
from gridway import Grid

PRICES = np.array([[1, 0, 3], [2, 4, 1]])
NUMERIC = [*np.typecodes["AllInteger"], *np.typecodes["Float"], ">i4", ">f8", object]


def prices(grid):
    return [[grid.price((x, y)) or 0 for x in range(grid.width)] for y in range(grid.height)]


def unaligned(array):
    packed = np.zeros(array.shape, dtype=[("pad", "u1"), ("value", array.dtype)])
    packed["value"] = array
    return packed["value"]


VIEWS = [
    np.asfortranarray,
    unaligned,
    lambda array: array.T,
    lambda array: array[::-1, ::-2],
    lambda array: np.broadcast_to(array[0], (4, 3)),
]


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("dtype", NUMERIC)
def test_any_dtype_and_strides(dtype, view):
    array = view(PRICES.astype(dtype))
    costs = {0: "wall", 1: 1, 2: 2, 3: 3, 4: 4}
    assert prices(Grid.from_costs(array)) == array.tolist()
    assert prices(Grid.from_terrain(array, costs=costs)) == array.tolist()


def test_walls_among_costs():
    assert prices(Grid.from_costs([[0, -1, np.inf, -np.inf, 0.5]])) == [[0, 0, 0, 0, 0.5]]
    assert prices(Grid.from_costs([[True, False]])) == [[1, 0]]


def test_terrain_of_every_kind():
    Tile = enum.IntEnum("Tile", "GRASS ROCK")
    for ids, costs in [
        ([[False, True]], {False: 2, True: np.inf}),
        ([["road", "sea"]], {"road": 2, "*": "wall"}),
        ([[Tile.GRASS, Tile.ROCK]], {Tile.GRASS: 2, "2": "wall"}),
        (np.array([[2**64 - 1, 2**64 - 2]], np.uint64), {2**64 - 1: 2, 2**64 - 2: "wall"}),
        ([[-0.0, -1.0]], {np.int8(0): np.float32(2), -1: "wall"}),
    ]:
        assert prices(Grid.from_terrain(ids, costs=costs)) == [[2, 0]]


def test_the_array_is_copied():
    array = np.ones((1, 2))
    grid = Grid.from_costs(array)
    array[0, 1] = 0
    assert prices(grid) == [[1, 1]]


@pytest.mark.parametrize("make", [Grid.from_costs, Grid.from_terrain])
@pytest.mark.parametrize(
    ("array", "error", "cause"),
    [
        (np.ones(3), ValueError, "two dimensions"),
        (np.ones((2, 2, 2, 2)), ValueError, r"\(2, 2, 2, 2\)"),
        (np.ones((0, 3)), ValueError, "empty"),
        ([[1, 2], [1]], ValueError, "inhomogeneous"),
        ([[1, np.nan]], ValueError, r"\(1, 0\)"),
        (np.broadcast_to(1, (60_000, 60_000)), ValueError, "too large"),
        (np.broadcast_to(1, (1, 70_000)), ValueError, "too large"),
        (np.ma.masked_equal([[1, 2]], 2), ValueError, "masked"),
        (np.ones((2, 2), complex), TypeError, "complex128"),
        ([[1, None]], TypeError, r"\(1, 0\)"),
        (None, TypeError, "None"),
    ],
)
def test_bad_arrays(make, array, error, cause):
    with pytest.raises(error, match=cause):
        make(array)


def test_load_text(tmp_path):
    file = tmp_path / "maze é.txt"
    file.write_text("S#G\n.f.\n")
    grid = gridway.load(file, costs={"f": 3})
    assert grid.path(grid.source.start, grid.source.goal).cost == 6
    assert Grid.from_text(".").source is None
    with pytest.raises(ValueError, match="f"):
        gridway.load(str(file)).path((0, 0), (2, 0))


def test_load_csv(tmp_path):
    file = tmp_path / "map.csv"
    file.write_text("1,0,3\n2,4,1\n")
    assert prices(gridway.load(file, costs="values")) == PRICES.tolist()
    assert prices(gridway.load(file, costs={0: "wall", "*": 1})) == [[1, 0, 1], [1, 1, 1]]


def test_load_tiled_with_a_warning(tmp_path):
    objects = [
        {"id": 1, "x": 16, "y": 0, "width": 16, "height": 16},
        {"id": 2, "x": 0, "y": 0, "polyline": [{"x": 0, "y": 0}, {"x": 9, "y": 9}]},
    ]
    layers = [{"type": "objectgroup", "name": "rocks", "objects": objects}]
    shape = {"width": 3, "height": 1, "tilewidth": 16, "tileheight": 16}
    file = tmp_path / "map.tmj"
    file.write_text(
        json.dumps({"orientation": "orthogonal", "layers": layers, "tilesets": [], **shape})
    )
    with pytest.warns(UserWarning, match="polyline"):
        grid = gridway.load(file, walls="layer:rocks")
    with pytest.raises(ValueError, match="--walls.*keyword of load"):
        gridway.load(file)
    assert (prices(grid), grid.source.tile_size) == ([[1, 0, 1]], (16, 16))


def test_load_says_what_is_wrong(tmp_path):
    file = tmp_path / "map.txt"
    with pytest.raises(FileNotFoundError, match="map.txt"):
        gridway.load(file)
    file.write_text("...\n.\n...\n")
    with pytest.raises(ValueError, match="2"):
        gridway.load(file)


def test_a_source_names_the_cell_under_an_isometric_pixel(tmp_path):
    layer = {"type": "tilelayer", "name": "collision", "width": 2, "height": 2, "data": [0] * 4}
    size = {"width": 2, "height": 2, "tilewidth": 32, "tileheight": 16}
    level = {"orientation": "isometric", **size, "tilesets": [], "layers": [layer]}
    (tmp_path / "level.tmj").write_text(json.dumps(level))
    source = gridway.load(tmp_path / "level.tmj").source
    assert (source.cell_at((48, 16)), source.center((0, 1))) == ((1, 0), (16, 16))
    assert source.cell_at((1, 1)) is None
