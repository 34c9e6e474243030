# Generated from crates/gridway-request by `cargo xtask generate`. Do not edit.
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, SupportsFloat, SupportsIndex, TypeAlias, TypedDict, final

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray
from typing_extensions import Unpack

from ._records import AnyAnglePath, Assignment, Cell, CrowdPlan, CrowdRun, Event, Fence, Link, Reached, Rules, Score, Step, Tick, Trace, UnitState, Walk
from ._source import Source

__version__: str

_Cell: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]]
_Cells: TypeAlias = Iterable[_Cell] | NDArray[np.bool_]
_CellNumbers: TypeAlias = Mapping[Any, float] | Iterable[Sequence[float]] | NDArray[Any]
_Terrain: TypeAlias = str | SupportsIndex

def load(path: str | os.PathLike[str], **options: Unpack[_ReadOptions]) -> Grid: ...

__all__ = ["Crowd", "Field", "GoalSet", "Grid", "Path", "Placement", "Preparation", "Pursuit", "Range", "Route", "Search", "Track", "__version__", "load"]

class _Profile(TypedDict, total=False):
    costs: Mapping[Any, object] | None
    moves: int | None
    diagonal: SupportsFloat | Literal["sqrt2", "alternating"] | None
    corners: Literal["avoid", "cut", "squeeze"] | None
    slip: bool | None
    size: SupportsIndex | Sequence[SupportsIndex] | None
    ignore: Iterable[str] | None
    opaque: Iterable[_Terrain] | None
    stairs: Iterable[_Terrain] | None
    climb: SupportsIndex | None
    drop: SupportsIndex | None
    uphill: SupportsFloat | None
    downhill: SupportsFloat | None
    transitions: Iterable[Sequence[object]] | None
    eye: SupportsFloat | None
    rotation: SupportsFloat | None
    max_rotation: SupportsIndex | None

class _GridOptions(TypedDict, total=False):
    layout: Literal["square", "odd-r", "even-r", "odd-q", "even-q", "staggered-odd-r", "staggered-even-r", "staggered-odd-q", "staggered-even-q"] | None
    wrap: Literal["none", "x", "y", "both"] | None
    origin: _Cell | None
    floors: SupportsIndex | None
    elevation: ArrayLike | None
    costs: Mapping[Any, object] | None
    moves: int | None
    diagonal: SupportsFloat | Literal["sqrt2", "alternating"] | None
    corners: Literal["avoid", "cut", "squeeze"] | None
    slip: bool | None
    size: SupportsIndex | Sequence[SupportsIndex] | None
    ignore: Iterable[str] | None
    opaque: Iterable[_Terrain] | None
    stairs: Iterable[_Terrain] | None
    climb: SupportsIndex | None
    drop: SupportsIndex | None
    uphill: SupportsFloat | None
    downhill: SupportsFloat | None
    transitions: Iterable[Sequence[object]] | None
    eye: SupportsFloat | None
    rotation: SupportsFloat | None
    max_rotation: SupportsIndex | None

class _ReadOptions(TypedDict, total=False):
    layout: Literal["square", "odd-r", "even-r", "odd-q", "even-q", "staggered-odd-r", "staggered-even-r", "staggered-odd-q", "staggered-even-q"] | None
    wrap: Literal["none", "x", "y", "both"] | None
    costs: Mapping[Any, object] | Literal["values"] | None
    moves: int | None
    diagonal: SupportsFloat | Literal["sqrt2", "alternating"] | None
    corners: Literal["avoid", "cut", "squeeze"] | None
    slip: bool | None
    size: SupportsIndex | Sequence[SupportsIndex] | None
    ignore: Iterable[str] | None
    opaque: Iterable[_Terrain] | None
    stairs: Iterable[_Terrain] | None
    climb: SupportsIndex | None
    drop: SupportsIndex | None
    uphill: SupportsFloat | None
    downhill: SupportsFloat | None
    transitions: Iterable[Sequence[object]] | None
    eye: SupportsFloat | None
    rotation: SupportsFloat | None
    max_rotation: SupportsIndex | None
    origin: ArrayLike | None
    floors: ArrayLike | None
    elevation: str | None
    format: str | None
    headers: str | None
    walls: str | None
    level: str | None
    cost_values: bool | None

class _ProfileOption(TypedDict, total=False):
    profile: str | None

class _PathOptions(TypedDict, total=False):
    include: Iterable[Literal["costs", "turning_points", "steps", "facing", "goal"]] | None
    within: SupportsIndex | Sequence[SupportsIndex] | None
    max_cost: SupportsFloat | None
    nearest: bool | None
    facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    arrive_facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    diagonals_taken: SupportsIndex | None
    ties: Literal["runs", "bends", "line"] | None
    smooth: bool | None
    radius: SupportsFloat | None
    profile: str | None
    blocked: _Cells | None
    enemies: _Cells | None
    allies: _Cells | None
    extra: _CellNumbers | None
    sight: bool | None

class _RangeOptions(TypedDict, total=False):
    facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    diagonals_taken: SupportsIndex | None
    ties: Literal["runs", "bends", "line"] | None
    zoc: bool | None
    spend: Literal["exact", "first-step", "any-left"] | None
    attack: SupportsIndex | Sequence[SupportsIndex] | None
    profile: str | None
    blocked: _Cells | None
    enemies: _Cells | None
    allies: _Cells | None
    extra: _CellNumbers | None
    sight: bool | None

class _FieldOptions(TypedDict, total=False):
    flight: SupportsFloat | None
    within: SupportsIndex | Sequence[SupportsIndex] | None
    max_cost: SupportsFloat | None
    nearest: bool | None
    arrive_facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    diagonals_taken: SupportsIndex | None
    values: Iterable[SupportsFloat] | None
    profile: str | None
    blocked: _Cells | None
    enemies: _Cells | None
    allies: _Cells | None
    extra: _CellNumbers | None
    sight: bool | None

class _AddFenceOptions(TypedDict, total=False):
    kind: str | None
    cost: SupportsFloat | None
    clear: bool | None

class _AddLinkOptions(TypedDict, total=False):
    kind: str | None

class _PathToOptions(TypedDict, total=False):
    include: Iterable[Literal["costs", "turning_points", "steps", "facing", "goal"]] | None

class _NextForOptions(TypedDict, total=False):
    facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    diagonals_taken: SupportsIndex | None

class _RouteOptions(TypedDict, total=False):
    include: Iterable[Literal["steps", "facings"]] | None
    within: SupportsIndex | Sequence[SupportsIndex] | None
    max_cost: SupportsFloat | None
    nearest: bool | None
    facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    arrive_facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    diagonals_taken: SupportsIndex | None
    ties: Literal["runs", "bends", "line"] | None
    zoc: bool | None
    spend: Literal["exact", "first-step", "any-left"] | None
    profile: str | None
    blocked: _Cells | None
    enemies: _Cells | None
    allies: _Cells | None
    extra: _CellNumbers | None
    sight: bool | None

class _PursuitOptions(TypedDict, total=False):
    no_reverse: bool | None

class _ChaseOptions(TypedDict, total=False):
    within: SupportsIndex | Sequence[SupportsIndex] | None
    max_cost: SupportsFloat | None
    nearest: bool | None
    facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    arrive_facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    diagonals_taken: SupportsIndex | None
    ties: Literal["runs", "bends", "line"] | None
    no_reverse: bool | None
    profile: str | None
    blocked: _Cells | None
    enemies: _Cells | None
    allies: _Cells | None
    extra: _CellNumbers | None
    sight: bool | None

class _ViewOptions(TypedDict, total=False):
    direction: SupportsFloat | None
    arc: SupportsFloat | None
    profile: str | None

class _SetCellsOptions(TypedDict, total=False):
    width: SupportsIndex | None
    height: SupportsIndex | None
    terrain: ArrayLike | None
    price: ArrayLike | None
    elevation: ArrayLike | None
    surcharge: ArrayLike | None

class _TickOptions(TypedDict, total=False):
    within: SupportsIndex | Sequence[SupportsIndex] | None
    max_cost: SupportsFloat | None
    nearest: bool | None
    facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    arrive_facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    diagonals_taken: SupportsIndex | None
    ties: Literal["runs", "bends", "line"] | None
    profile: str | None
    blocked: _Cells | None
    enemies: _Cells | None
    allies: _Cells | None
    extra: _CellNumbers | None
    sight: bool | None

class _AnyAngleOptions(TypedDict, total=False):
    max_cost: SupportsFloat | None
    radius: SupportsFloat | None
    profile: str | None
    blocked: _Cells | None
    enemies: _Cells | None

class _CheckWalkOptions(TypedDict, total=False):
    facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    diagonals_taken: SupportsIndex | None
    profile: str | None
    blocked: _Cells | None
    enemies: _Cells | None
    allies: _Cells | None
    extra: _CellNumbers | None
    sight: bool | None

class _DistancesOptions(TypedDict, total=False):
    within: SupportsIndex | Sequence[SupportsIndex] | None
    max_cost: SupportsFloat | None
    facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    arrive_facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    diagonals_taken: SupportsIndex | None
    profile: str | None
    blocked: _Cells | None
    enemies: _Cells | None
    allies: _Cells | None
    extra: _CellNumbers | None
    sight: bool | None

class _ConnectedOptions(TypedDict, total=False):
    within: SupportsIndex | Sequence[SupportsIndex] | None
    max_cost: SupportsFloat | None
    nearest: bool | None
    facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    arrive_facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    diagonals_taken: SupportsIndex | None
    ties: Literal["runs", "bends", "line"] | None
    smooth: bool | None
    radius: SupportsFloat | None
    profile: str | None
    blocked: _Cells | None
    enemies: _Cells | None
    allies: _Cells | None
    extra: _CellNumbers | None
    sight: bool | None

class _CheapestOptions(TypedDict, total=False):
    within: SupportsIndex | Sequence[SupportsIndex] | None
    max_cost: SupportsFloat | None
    facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    arrive_facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None
    diagonals_taken: SupportsIndex | None
    ties: Literal["runs", "bends", "line"] | None
    profile: str | None
    blocked: _Cells | None
    enemies: _Cells | None
    allies: _Cells | None
    extra: _CellNumbers | None
    sight: bool | None

class _CrowdPlanOptions(TypedDict, total=False):
    effort: SupportsIndex | None
    max_work: SupportsIndex | None
    profile: str | None

class _CrowdOptions(TypedDict, total=False):
    memory_limit: SupportsIndex | None
    work_limit: SupportsIndex | None

class _AddOptions(TypedDict, total=False):
    to: _Cell | _Cells | None
    within: SupportsIndex | Sequence[SupportsIndex] | None
    priority: SupportsIndex | None
    pace: SupportsIndex | None
    profile: str | None

class _SendOptions(TypedDict, total=False):
    within: SupportsIndex | Sequence[SupportsIndex] | None

class _ToBytesOptions(TypedDict, total=False):
    unprepared: bool | None

@final
class Grid:
    @staticmethod
    def from_text(text: str, **options: Unpack[_GridOptions]) -> Grid: ...
    @staticmethod
    def from_terrain(ids: ArrayLike, **options: Unpack[_GridOptions]) -> Grid: ...
    @staticmethod
    def from_costs(array: ArrayLike, **options: Unpack[_GridOptions]) -> Grid: ...
    @staticmethod
    def from_bytes(data: bytes | bytearray | memoryview) -> Grid: ...
    def paths(
        self, pairs: Iterable[Iterable[_Cell | _Cells]], **options: Unpack[_PathOptions]
    ) -> list[Path]: ...
    def danger(
        self, units: Iterable[Mapping[str, Any]], **options: Unpack[_RangeOptions]
    ) -> list[Cell]: ...
    def pursuit(self, from_: _Cell, **options: Unpack[_PursuitOptions]) -> Pursuit: ...
    def prepare(self, profile: str | None = None) -> int: ...
    def view_mask(
        self,
        from_: _Cell | _Cells,
        radius: SupportsFloat,
        *,
        out: NDArray[np.bool_] | None = None,
        **options: Unpack[_ViewOptions],
    ) -> NDArray[np.bool_]: ...
    def terrains(self) -> dict[str, int]: ...
    @property
    def source(self) -> Source | None: ...
    def copy(self) -> Grid: ...
    def __copy__(self) -> Grid: ...
    def __deepcopy__(self, memo: object, /) -> Grid: ...
    def __contains__(self, at: _Cell, /) -> bool: ...
    def path(self, from_: _Cell, to: _Cell | _Cells, **options: Unpack[_PathOptions]) -> Path: ...
    def range(self, from_: _Cell, budget: SupportsFloat, **options: Unpack[_RangeOptions]) -> Range: ...
    def field(self, to: _Cell | _Cells, **options: Unpack[_FieldOptions]) -> Field: ...
    @property
    def width(self) -> int: ...
    @property
    def floors(self) -> int: ...
    @property
    def origin(self) -> tuple[int, int]: ...
    @property
    def height(self) -> int: ...
    @property
    def layout(self) -> Literal["square", "odd-r", "even-r", "odd-q", "even-q", "staggered-odd-r", "staggered-even-r", "staggered-odd-q", "staggered-even-q"]: ...
    @property
    def wrap(self) -> Literal["none", "x", "y", "both"]: ...
    def terrain(self, at: _Cell) -> str: ...
    def elevation(self, at: _Cell) -> int: ...
    def surcharge(self, at: _Cell) -> float: ...
    def price(self, at: _Cell, **options: Unpack[_ProfileOption]) -> float | None: ...
    def rules(self, **options: Unpack[_ProfileOption]) -> Rules: ...
    def regions(self, **options: Unpack[_ProfileOption]) -> int: ...
    def fences(self) -> list[Fence]: ...
    def links(self) -> list[Link]: ...
    def neighbors(self, at: _Cell, **options: Unpack[_ProfileOption]) -> list[tuple[Any, ...]]: ...
    def open_steps(self, from_: _Cell, to: _Cell, **options: Unpack[_ProfileOption]) -> int: ...
    def line_of_sight(self, from_: _Cell, to: _Cell, **options: Unpack[_ProfileOption]) -> bool: ...
    def center(self, at: _Cell, cell_size: Iterable[SupportsFloat] | None = None) -> tuple[float, float]: ...
    def polygon(self, at: _Cell, cell_size: Iterable[SupportsFloat] | None = None) -> list[tuple[float, float]]: ...
    def cell_at(self, point: Iterable[SupportsFloat], cell_size: Iterable[SupportsFloat] | None = None) -> Cell: ...
    def to_axial(self, at: _Cell) -> tuple[int, int]: ...
    def from_axial(self, axial: _Cell) -> Cell: ...
    def set(self, at: _Cell, terrain: _Terrain) -> None: ...
    def set_price(self, at: _Cell, price: SupportsFloat | Literal["wall"]) -> None: ...
    def set_surcharge(self, at: _Cell, surcharge: SupportsFloat) -> None: ...
    def set_elevation(self, at: _Cell, elevation: SupportsIndex) -> None: ...
    def resize(self, origin: _Cell, width: SupportsIndex, height: SupportsIndex, fill: _Terrain) -> None: ...
    def set_wrap(self, wrap: Literal["none", "x", "y", "both"]) -> None: ...
    def add_fence(self, from_: _Cell, to: _Cell, **options: Unpack[_AddFenceOptions]) -> None: ...
    def remove_fence(self, from_: _Cell, to: _Cell) -> None: ...
    def add_link(self, from_: _Cell, to: _Cell, cost: SupportsFloat, **options: Unpack[_AddLinkOptions]) -> None: ...
    def remove_link(self, from_: _Cell, to: _Cell) -> None: ...
    def add_profile(self, name: str, **options: Unpack[_Profile]) -> None: ...
    def update_profile(self, name: str | None = None, **options: Unpack[_Profile]) -> None: ...
    def trace(self, from_: _Cell, to: _Cell | _Cells, **options: Unpack[_PathOptions]) -> Trace: ...
    def search(self, from_: _Cell, to: _Cell | _Cells, **options: Unpack[_PathOptions]) -> Search: ...
    def route(self, from_: _Cell, to: _Cell | _Cells, budget: SupportsFloat, **options: Unpack[_RouteOptions]) -> Route: ...
    def chase(self, from_: _Cell, target: _Cell | _Cells, **options: Unpack[_ChaseOptions]) -> list[Tick]: ...
    def view(self, from_: _Cell | _Cells, radius: SupportsFloat, **options: Unpack[_ViewOptions]) -> list[Cell]: ...
    def set_cells(self, at: _Cell | _Cells, **options: Unpack[_SetCellsOptions]) -> None: ...
    def edit(self, edits: Iterable[Mapping[str, Any]]) -> None: ...
    def preparation(self, **options: Unpack[_ProfileOption]) -> Preparation: ...
    def worth_preparing(self, **options: Unpack[_ProfileOption]) -> bool: ...
    def any_angle(self, from_: Iterable[SupportsFloat], to: Iterable[SupportsFloat], **options: Unpack[_AnyAngleOptions]) -> AnyAnglePath: ...
    def check_walk(self, cells: _Cells, **options: Unpack[_CheckWalkOptions]) -> Walk: ...
    def distances(self, from_: _Cell | _Cells, to: _Cell | _Cells, **options: Unpack[_DistancesOptions]) -> list[list[float | None]]: ...
    def connected(self, from_: _Cell, to: _Cell | _Cells, **options: Unpack[_ConnectedOptions]) -> bool: ...
    def assign(self, from_: _Cell | _Cells, to: _Cell | _Cells, **options: Unpack[_DistancesOptions]) -> Assignment: ...
    def goal_set(self, cells: _Cells) -> GoalSet: ...
    def track(self, points: Iterable[Iterable[SupportsFloat]]) -> Track: ...
    def crowd_plan(self, units: Iterable[Mapping[str, Any]], **options: Unpack[_CrowdPlanOptions]) -> CrowdPlan: ...
    def crowd_run(self, units: Iterable[Mapping[str, Any]], ticks: SupportsIndex, **options: Unpack[_ProfileOption]) -> CrowdRun: ...
    def crowd(self, **options: Unpack[_CrowdOptions]) -> Crowd: ...
    def crowd_from_bytes(self, data: bytes | bytearray | memoryview) -> Crowd: ...
    def to_bytes(self, **options: Unpack[_ToBytesOptions]) -> bytes: ...

@final
class Path:
    def __bool__(self) -> bool: ...
    @property
    def status(self) -> Literal["found", "partial", "goal-blocked", "unreachable", "over-budget"]: ...
    @property
    def cost(self) -> float | None: ...
    @property
    def cells(self) -> list[Cell]: ...
    @property
    def waypoints(self) -> list[Cell] | None: ...
    @property
    def costs(self) -> list[float]: ...
    @property
    def turning_points(self) -> list[Cell]: ...
    @property
    def steps(self) -> list[Step]: ...
    @property
    def facing(self) -> Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None: ...
    @property
    def goal(self) -> int | None: ...

@final
class Route:
    def __bool__(self) -> bool: ...
    @property
    def status(self) -> Literal["found", "partial", "goal-blocked", "unreachable", "over-budget"]: ...
    @property
    def turns(self) -> int: ...
    @property
    def stops(self) -> list[Cell]: ...
    @property
    def cells(self) -> list[Cell]: ...
    @property
    def cost(self) -> float | None: ...
    @property
    def last_turn(self) -> float | None: ...
    @property
    def steps(self) -> list[Step]: ...
    @property
    def facings(self) -> list[Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None]: ...

@final
class Range:
    @property
    def status(self) -> Literal["ok"]: ...
    @property
    def costs(self) -> NDArray[np.float64]: ...
    @property
    def mask(self) -> NDArray[np.bool_]: ...
    @property
    def threat_mask(self) -> NDArray[np.bool_]: ...
    def cost(self, at: _Cell) -> float | None: ...
    def __len__(self) -> int: ...
    def __contains__(self, at: _Cell, /) -> bool: ...
    def __iter__(self) -> Iterator[Cell]: ...
    @property
    def cells(self) -> list[tuple[Any, ...]]: ...
    @property
    def threat(self) -> list[Cell] | None: ...
    def facing(self, at: _Cell) -> Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None: ...
    def path_to(self, at: _Cell, **options: Unpack[_PathToOptions]) -> Path | None: ...
    def attack_from(self, target: _Cell) -> list[Cell]: ...
    def outline(self, cell_size: Iterable[SupportsFloat] | None = None, floor: SupportsIndex | None = None) -> list[list[tuple[float, float]]]: ...

@final
class Field:
    @property
    def costs(self) -> NDArray[np.float64]: ...
    @property
    def next_cells(self) -> NDArray[np.int32]: ...
    def cost(self, at: _Cell) -> float | None: ...
    def next(self, at: _Cell) -> Cell | None: ...
    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[Any]: ...
    def __bool__(self) -> bool: ...
    @property
    def status(self) -> Literal["ok", "goal-blocked"]: ...
    def next_for(self, at: _Cell, **options: Unpack[_NextForOptions]) -> Cell | None: ...
    def heading(self, point: Iterable[SupportsFloat], cell_size: Iterable[SupportsFloat] | None = None) -> tuple[float, float] | None: ...
    def flight(self, boldness: SupportsFloat | None = None) -> Field: ...

@final
class Pursuit:
    def place(self, at: _Cell) -> None: ...
    @property
    def route(self) -> list[Score]: ...
    @property
    def at(self) -> Cell: ...
    def tick(self, target: _Cell | _Cells, **options: Unpack[_TickOptions]) -> Tick: ...

@final
class Search:
    def advance(self, expansions: SupportsIndex) -> Literal["running", "done", "stale"]: ...
    @property
    def path(self) -> Path | None: ...

@final
class Preparation:
    def advance(self, work: SupportsIndex) -> bool: ...
    @property
    def progress(self) -> float: ...
    def install(self) -> int: ...

@final
class Track:
    @property
    def length(self) -> float: ...
    def at(self, distance: SupportsFloat) -> tuple[float, float] | None: ...
    def heading(self, distance: SupportsFloat) -> tuple[float, float] | None: ...

@final
class GoalSet:
    def add(self, at: _Cell) -> bool: ...
    def remove(self, at: _Cell) -> bool: ...
    def contains(self, at: _Cell) -> bool: ...
    @property
    def count(self) -> int: ...
    def cells(self) -> list[Cell]: ...
    def cheapest(self, from_: _Cell, count: SupportsIndex, **options: Unpack[_CheapestOptions]) -> list[Reached]: ...

@final
class Crowd:
    def add(self, from_: _Cell, **options: Unpack[_AddOptions]) -> int: ...
    def remove(self, unit: SupportsIndex) -> None: ...
    def send(self, unit: SupportsIndex, to: _Cell | _Cells, **options: Unpack[_SendOptions]) -> None: ...
    def send_through(self, unit: SupportsIndex, to: _Cell | _Cells, **options: Unpack[_SendOptions]) -> None: ...
    def send_formation(self, units: Iterable[SupportsIndex], slots: _Cell | _Cells) -> None: ...
    def stop(self, unit: SupportsIndex) -> None: ...
    def hold(self, unit: SupportsIndex, held: bool) -> None: ...
    def place(self, unit: SupportsIndex, at: _Cell) -> None: ...
    def set_priority(self, unit: SupportsIndex, priority: SupportsIndex) -> None: ...
    def set_pace(self, unit: SupportsIndex, pace: SupportsIndex) -> None: ...
    def tick(self) -> list[int]: ...
    def unit(self, unit: SupportsIndex) -> UnitState: ...
    def units(self) -> list[UnitState]: ...
    def positions(self) -> list[Cell]: ...
    def unit_at(self, at: _Cell) -> int | None: ...
    def to_bytes(self) -> bytes: ...
    @property
    def count(self) -> int: ...
    @property
    def ticks(self) -> int: ...
    @property
    def memory(self) -> int: ...

@final
class Placement:
    def cell_at(self, pixel: Iterable[SupportsFloat]) -> Cell | None: ...
    def center(self, at: _Cell) -> tuple[float, float]: ...
