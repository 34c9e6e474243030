# Generated from crates/gridway-request by `cargo xtask generate`. Do not edit.
"""The plain values that questions return. The extension fills their fields in this order."""

from dataclasses import dataclass
from typing import Any, ClassVar, Literal, TypeAlias

from ._gridway import Path

Cell: TypeAlias = tuple[Any, ...]
"""Two integers `(x, y)`, or `(x, y, z)` on a grid of several floors."""


@dataclass(frozen=True, slots=True)
class Step:
    """How a path gets from one cell to the next."""

    #: By walking, by a link or by stairs.
    type: Literal["walk", "link", "stairs"]
    #: The kind of the link that it takes or of the fence that it crosses, if that has one.
    kind: str | None
    #: The way that the unit faces afterwards, once it has a facing.
    facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None


@dataclass(frozen=True, slots=True)
class Tick:
    """What a chaser did in one tick."""

    #: Where it now stands.
    at: Cell
    #: Whether it moved, caught its quarry, or why neither.
    status: Literal["moved", "caught", "partial", "goal-blocked", "unreachable", "over-budget"]
    #: The way that it now faces, wherever facing has rules.
    facing: ClassVar[Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None] = None


@dataclass(frozen=True)
class FullTick(Tick):
    """The same, where one of these is set."""

    facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None = None  # type: ignore[misc]


@dataclass(frozen=True, slots=True)
class Score:
    """A cell as A* sees it."""

    #: The cell.
    at: Cell
    #: The cost so far.
    g: float
    #: The estimate of what is left.
    h: float
    #: Their sum.
    f: float


@dataclass(frozen=True, slots=True)
class Event:
    """One step of a watched search."""

    #: What was done to the cell.
    kind: Literal["opened", "closed"]
    #: The cell, with its g, h and f.
    score: Score


@dataclass(frozen=True, slots=True)
class Trace:
    """All that a search did, and its answer."""

    #: The search's steps, in order.
    events: list[Event]
    #: Its answer.
    path: Path


@dataclass(frozen=True, slots=True)
class AnyAnglePath:
    """The shortest line of straight pieces between two points, or the reason that there is none."""

    #: Whether there is one, and if not, why.
    status: Literal["found", "partial", "goal-blocked", "unreachable", "over-budget"]
    #: Its length in cells, if there is one.
    length: float | None
    #: Its ends and its bends; empty if there is none.
    points: list[tuple[float, ...]]


@dataclass(frozen=True, slots=True)
class Walk:
    """How much of a path can still be walked."""

    #: Whether all of it can.
    walkable: bool
    #: If not, the index of the cell from which the next step fails.
    blocked_at: int | None
    #: The cost of the part that can be walked.
    cost: float


@dataclass(frozen=True, slots=True)
class Assignment:
    """Which goal each start takes."""

    #: For each start, its goal's index, if it has one.
    goals: list[int | None]
    #: The cost of all their paths together.
    cost: float


@dataclass(frozen=True, slots=True)
class Reached:
    """One of a set's cheapest goals."""

    #: The goal.
    goal: Cell
    #: The path to it.
    path: Path


@dataclass(frozen=True, slots=True)
class CrowdPlan:
    """Paths on which no two units ever collide, or the reason that there are none."""

    #: Whether there is a plan, and if not, why.
    status: Literal["found", "unreachable", "gave-up"]
    #: Each unit's cell at each tick. A unit stays at its path's last cell.
    paths: list[list[Cell]]
    #: The sum of the ticks at which the units arrive.
    cost: int
    #: What that sum would be if each unit were alone.
    lower_bound: int


@dataclass(frozen=True, slots=True)
class CrowdRun:
    """What a live crowd did over some ticks."""

    #: Each unit's cell at each tick.
    paths: list[list[Cell]]
    #: How many goals were visited.
    arrivals: int
    #: How each unit fared at the end.
    statuses: list[Literal["idle", "moving", "waiting", "arrived", "settled", "held", "blocked", "goal-blocked", "unreachable"]]


@dataclass(frozen=True, slots=True)
class UnitState:
    """One unit of a crowd."""

    #: Its number.
    id: int
    #: Where it stands.
    at: Cell
    #: Where it stood before its last step.
    from_: Cell
    #: The ticks until it may step again.
    rest: int
    #: How it fares.
    status: Literal["idle", "moving", "waiting", "arrived", "settled", "held", "blocked", "goal-blocked", "unreachable"]


@dataclass(frozen=True, slots=True)
class Fence:
    """A forbidden step."""

    #: The cell that may not be left this way.
    from_: Cell
    #: The cell that may not be entered this way.
    to: Cell
    #: The name by which a profile may ignore it.
    kind: str | None
    #: What a straight step pays to cross it, if one can.
    cost: ClassVar[float | None] = None
    #: Whether it stops feet and not sight.
    clear: ClassVar[bool] = False


@dataclass(frozen=True)
class FullFence(Fence):
    """The same, where one of these is set."""

    cost: float | None = None  # type: ignore[misc]
    clear: bool = False  # type: ignore[misc]


@dataclass(frozen=True, slots=True)
class Link:
    """An extra one-way step."""

    #: Where it starts.
    from_: Cell
    #: Where it ends.
    to: Cell
    #: Its whole cost.
    cost: float
    #: The name by which a profile may ignore it.
    kind: str | None


@dataclass(frozen=True, slots=True)
class Rules:
    """The rules that a profile ends up with, defaults included."""

    #: How many directions a step can take.
    moves: Literal[4, 6, 8]
    #: A diagonal step's length, as rounded.
    diagonal: float
    #: What a diagonal step needs of its detours.
    corners: Literal["avoid", "cut", "squeeze"]
    #: Whether only walls count as corners.
    slip: bool
    #: The longer side of the place that the unit covers.
    size: int
    #: The place's width and height, if they differ.
    sides: tuple[int, int] | None
    #: True if diagonals count 1, 2, 1, 2 and so on.
    alternating: bool | None
    #: The most elevation that one step may gain, if there is a limit.
    climb: int | None
    #: The most elevation that one step may lose, if there is a limit.
    drop: int | None
    #: The cost of each unit of elevation gained, if any.
    uphill: float | None
    #: The cost of each unit of elevation lost, if any.
    downhill: float | None
    #: The height of its eye, if sight heeds elevation.
    eye: float | None
    #: The cost of each notch of rotation, if any.
    rotation: float | None
    #: The most notches for one step, if there is a limit.
    max_rotation: int | None


__all__ = ["AnyAnglePath", "Assignment", "Cell", "CrowdPlan", "CrowdRun", "Event", "Fence", "FullFence", "FullTick", "Link", "Reached", "Rules", "Score", "Step", "Tick", "Trace", "UnitState", "Walk"]
