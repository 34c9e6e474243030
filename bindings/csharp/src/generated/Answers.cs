// Generated from crates/gridway-request by `cargo xtask generate`. Do not edit.
#nullable disable

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Gridway
{
    /// <summary>The shape of the cells: squares; or hexagons or staggered diamonds, with odd or even
    /// rows shifted right (-r) or columns shifted down (-q).</summary>
    public enum Layout
    {
        /// <summary>square</summary>
        Square = 1,
        /// <summary>odd-r</summary>
        OddR = 2,
        /// <summary>even-r</summary>
        EvenR = 3,
        /// <summary>odd-q</summary>
        OddQ = 4,
        /// <summary>even-q</summary>
        EvenQ = 5,
        /// <summary>staggered-odd-r</summary>
        StaggeredOddR = 6,
        /// <summary>staggered-even-r</summary>
        StaggeredEvenR = 7,
        /// <summary>staggered-odd-q</summary>
        StaggeredOddQ = 8,
        /// <summary>staggered-even-q</summary>
        StaggeredEvenQ = 9,
    }

    /// <summary>Which opposite edges of the map join.</summary>
    public enum Wrap
    {
        /// <summary>none</summary>
        None = 0,
        /// <summary>x</summary>
        X = 1,
        /// <summary>y</summary>
        Y = 2,
        /// <summary>both</summary>
        Both = 3,
    }

    /// <summary>A diagonal step needs both of its detours open, one open, or one free of
    /// fences.</summary>
    public enum Corners
    {
        /// <summary>avoid</summary>
        Avoid = 1,
        /// <summary>cut</summary>
        Cut = 2,
        /// <summary>squeeze</summary>
        Squeeze = 3,
    }

    /// <summary>A step needs its whole price; the same but for a turn's first step; or any budget
    /// left.</summary>
    public enum Spend
    {
        /// <summary>exact</summary>
        Exact = 0,
        /// <summary>first-step</summary>
        FirstStep = 1,
        /// <summary>any-left</summary>
        AnyLeft = 2,
    }

    /// <summary>How a sliced search stands. A stale one was overtaken by an edit; start a new
    /// one.</summary>
    public enum SearchStatus
    {
        /// <summary>running</summary>
        Running = 0,
        /// <summary>done</summary>
        Done = 1,
        /// <summary>stale</summary>
        Stale = 2,
    }

    /// <summary>A search put a cell on its open list, or expanded it.</summary>
    public enum TraceEventKind
    {
        /// <summary>opened</summary>
        Opened = 0,
        /// <summary>closed</summary>
        Closed = 1,
    }

    /// <summary>Whether a plan was found, was proved impossible, or took more work than was
    /// allowed.</summary>
    public enum PlanStatus
    {
        /// <summary>found</summary>
        Found = 0,
        /// <summary>unreachable</summary>
        Unreachable = 1,
        /// <summary>gave-up</summary>
        GaveUp = 2,
    }

    /// <summary>How a unit of a crowd fares. settled is beside a goal that another has taken, blocked
    /// is long held up by other units, and the last two say why it has no path.</summary>
    public enum UnitStatus
    {
        /// <summary>idle</summary>
        Idle = 0,
        /// <summary>moving</summary>
        Moving = 1,
        /// <summary>waiting</summary>
        Waiting = 2,
        /// <summary>arrived</summary>
        Arrived = 3,
        /// <summary>settled</summary>
        Settled = 4,
        /// <summary>held</summary>
        Held = 5,
        /// <summary>blocked</summary>
        Blocked = 6,
        /// <summary>goal-blocked</summary>
        GoalBlocked = 7,
        /// <summary>unreachable</summary>
        Unreachable = 8,
    }

    /// <summary>Of the cheapest paths: one of long straight runs, one with the fewest bends, or one
    /// that hugs the taut line.</summary>
    public enum Ties
    {
        /// <summary>runs</summary>
        Runs = 0,
        /// <summary>bends</summary>
        Bends = 1,
        /// <summary>line</summary>
        Line = 2,
    }

    /// <summary>What one of many edits changes.</summary>
    public enum EditOp
    {
        /// <summary>set</summary>
        Set = 0,
        /// <summary>fence</summary>
        Fence = 1,
        /// <summary>link</summary>
        Link = 2,
    }

    /// <summary>The parts of a path that are worked out only on request.</summary>
    public enum PathPart
    {
        /// <summary>costs</summary>
        Costs = 0,
        /// <summary>turning_points</summary>
        TurningPoints = 1,
        /// <summary>steps</summary>
        Steps = 2,
        /// <summary>facing</summary>
        Facing = 3,
        /// <summary>goal</summary>
        Goal = 4,
    }

    /// <summary>The parts of a route that are worked out only on request.</summary>
    public enum RoutePart
    {
        /// <summary>steps</summary>
        Steps = 0,
        /// <summary>facings</summary>
        Facings = 1,
    }

    /// <summary>The way that a unit looks, as on the screen: north is up.</summary>
    public enum Facing
    {
        /// <summary>n</summary>
        N = 0,
        /// <summary>ne</summary>
        Ne = 1,
        /// <summary>e</summary>
        E = 2,
        /// <summary>se</summary>
        Se = 3,
        /// <summary>s</summary>
        S = 4,
        /// <summary>sw</summary>
        Sw = 5,
        /// <summary>w</summary>
        W = 6,
        /// <summary>nw</summary>
        Nw = 7,
    }

    /// <summary>How a path gets from one cell to the next.</summary>
    public enum StepType
    {
        /// <summary>walk</summary>
        Walk = 0,
        /// <summary>link</summary>
        Link = 1,
        /// <summary>stairs</summary>
        Stairs = 2,
    }

    /// <summary>Each set of words, in the library's order.</summary>
    static class Words
    {
        public static readonly Layout[] Layouts = { Layout.Square, Layout.OddR, Layout.EvenR, Layout.OddQ, Layout.EvenQ, Layout.StaggeredOddR, Layout.StaggeredEvenR, Layout.StaggeredOddQ, Layout.StaggeredEvenQ };
        public static readonly Wrap[] Wraps = { Wrap.None, Wrap.X, Wrap.Y, Wrap.Both };
        public static readonly Corners[] Cornerss = { Corners.Avoid, Corners.Cut, Corners.Squeeze };
        public static readonly Spend[] Spends = { Spend.Exact, Spend.FirstStep, Spend.AnyLeft };
        public static readonly Status[] Statuss = { Status.Found, Status.Partial, Status.GoalBlocked, Status.Unreachable, Status.OverBudget };
        public static readonly Status[] TickStatuss = { Status.Moved, Status.Caught, Status.Partial, Status.GoalBlocked, Status.Unreachable, Status.OverBudget };
        public static readonly Status[] FieldStatuss = { Status.Found, Status.GoalBlocked };
        public static readonly SearchStatus[] SearchStatuss = { SearchStatus.Running, SearchStatus.Done, SearchStatus.Stale };
        public static readonly TraceEventKind[] EventKinds = { TraceEventKind.Opened, TraceEventKind.Closed };
        public static readonly PlanStatus[] PlanStatuss = { PlanStatus.Found, PlanStatus.Unreachable, PlanStatus.GaveUp };
        public static readonly UnitStatus[] UnitStatuss = { UnitStatus.Idle, UnitStatus.Moving, UnitStatus.Waiting, UnitStatus.Arrived, UnitStatus.Settled, UnitStatus.Held, UnitStatus.Blocked, UnitStatus.GoalBlocked, UnitStatus.Unreachable };
        public static readonly Ties[] Tiess = { Ties.Runs, Ties.Bends, Ties.Line };
        public static readonly EditOp[] EditOps = { EditOp.Set, EditOp.Fence, EditOp.Link };
        public static readonly PathPart[] PathParts = { PathPart.Costs, PathPart.TurningPoints, PathPart.Steps, PathPart.Facing, PathPart.Goal };
        public static readonly RoutePart[] RouteParts = { RoutePart.Steps, RoutePart.Facings };
        public static readonly Facing[] Facings = { Facing.N, Facing.Ne, Facing.E, Facing.Se, Facing.S, Facing.Sw, Facing.W, Facing.Nw };
        public static readonly StepType[] StepTypes = { StepType.Walk, StepType.Link, StepType.Stairs };
    }

    /// <summary>A cheapest path, or the reason that there is none.</summary>
    public sealed partial class PathResult
    {
        /// <summary>Whether a path was found, and if not, why.</summary>
        public Status Status { get; }
        /// <summary>The whole cost, if there is a path.</summary>
        public double? Cost { get; }
        /// <summary>Every cell, start and end included; empty with no path.</summary>
        public IReadOnlyList<Cell> Cells { get; }
        /// <summary>With smooth, the few cells that a freely moving unit steers for.</summary>
        public IReadOnlyList<Cell> Waypoints { get; }
        /// <summary>The cost so far at each cell.</summary>
        public IReadOnlyList<double> Costs { get; }
        /// <summary>The ends, and the cells where the direction changes.</summary>
        public IReadOnlyList<Cell> TurningPoints { get; }
        /// <summary>How each step is taken.</summary>
        public IReadOnlyList<Step> Steps { get; }
        /// <summary>The way that the unit faces at the end. It is given unasked wherever facing has
        /// rules.</summary>
        public Facing? Facing { get; }
        /// <summary>Which of the listed goals it reached, as its index.</summary>
        public int? Goal { get; }

        internal PathResult(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            Status = Words.Statuss[(int)parts[0].Number];
            Cost = parts[1].IsNone ? (double?)null : parts[1].Number;
            Cells = parts[2].ToArray<Cell>();
            Waypoints = parts[3].ToArray<Cell>();
            Costs = parts[4].ToArray<double>();
            TurningPoints = parts[5].ToArray<Cell>();
            Steps = parts[6].ToList(item0 => new Step(item0));
            Facing = parts[7].IsNone ? (Facing?)null : Words.Facings[(int)parts[7].Number];
            Goal = parts[8].IsNone ? (int?)null : (int)parts[8].Number;
        }
    }

    /// <summary>A journey in the fewest turns, or the reason that there is none.</summary>
    public sealed partial class RouteResult
    {
        /// <summary>As for a path. over-budget also means that these turns cannot follow any
        /// path.</summary>
        public Status Status { get; }
        /// <summary>How many turns the journey takes.</summary>
        public int Turns { get; }
        /// <summary>Where each turn ends.</summary>
        public IReadOnlyList<Cell> Stops { get; }
        /// <summary>Every cell, start and end included; empty with no route.</summary>
        public IReadOnlyList<Cell> Cells { get; }
        /// <summary>The cost of the whole journey, if there is one.</summary>
        public double? Cost { get; }
        /// <summary>What the last turn spends, if there is a route.</summary>
        public double? LastTurn { get; }
        /// <summary>How each step is taken.</summary>
        public IReadOnlyList<Step> Steps { get; }
        /// <summary>The way that the unit faces at each stop. It is given unasked wherever facing has
        /// rules.</summary>
        public IReadOnlyList<Facing?> Facings { get; }

        internal RouteResult(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            Status = Words.Statuss[(int)parts[0].Number];
            Turns = (int)parts[1].Number;
            Stops = parts[2].ToArray<Cell>();
            Cells = parts[3].ToArray<Cell>();
            Cost = parts[4].IsNone ? (double?)null : parts[4].Number;
            LastTurn = parts[5].IsNone ? (double?)null : parts[5].Number;
            Steps = parts[6].ToList(item0 => new Step(item0));
            Facings = parts[7].ToList(item0 => item0.IsNone ? (Facing?)null : Words.Facings[(int)item0.Number]);
        }
    }

    /// <summary>How a path gets from one cell to the next.</summary>
    public readonly partial struct Step
    {
        /// <summary>By walking, by a link or by stairs.</summary>
        public readonly StepType Type;
        /// <summary>The kind of the link that it takes or of the fence that it crosses, if that has
        /// one.</summary>
        public readonly string Kind;
        /// <summary>The way that the unit faces afterwards, once it has a facing.</summary>
        public readonly Facing? Facing;

        internal Step(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            Type = Words.StepTypes[(int)parts[0].Number];
            Kind = parts[1].IsNone ? (string)null : parts[1].ToText();
            Facing = parts[2].IsNone ? (Facing?)null : Words.Facings[(int)parts[2].Number];
        }
    }

    /// <summary>What a chaser did in one tick.</summary>
    public readonly partial struct Tick
    {
        /// <summary>Where it now stands.</summary>
        public readonly Cell At;
        /// <summary>Whether it moved, caught its quarry, or why neither.</summary>
        public readonly Status Status;
        /// <summary>The way that it now faces, wherever facing has rules.</summary>
        public readonly Facing? Facing;

        internal Tick(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            At = parts[0].Cell;
            Status = Words.TickStatuss[(int)parts[1].Number];
            Facing = parts[2].IsNone ? (Facing?)null : Words.Facings[(int)parts[2].Number];
        }
    }

    /// <summary>A cell as A* sees it.</summary>
    public readonly partial struct Score
    {
        /// <summary>The cell.</summary>
        public readonly Cell At;
        /// <summary>The cost so far.</summary>
        public readonly double G;
        /// <summary>The estimate of what is left.</summary>
        public readonly double H;
        /// <summary>Their sum.</summary>
        public readonly double F;

        internal Score(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            At = parts[0].Cell;
            G = parts[1].Number;
            H = parts[2].Number;
            F = parts[3].Number;
        }
    }

    /// <summary>One step of a watched search.</summary>
    public readonly partial struct TraceEvent
    {
        /// <summary>What was done to the cell.</summary>
        public readonly TraceEventKind Kind;
        /// <summary>The cell, with its g, h and f.</summary>
        public readonly Score Score;

        internal TraceEvent(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            Kind = Words.EventKinds[(int)parts[0].Number];
            Score = new Score(parts[1]);
        }
    }

    /// <summary>All that a search did, and its answer.</summary>
    public sealed partial class TraceResult
    {
        /// <summary>The search's steps, in order.</summary>
        public IReadOnlyList<TraceEvent> Events { get; }
        /// <summary>Its answer.</summary>
        public PathResult Path { get; }

        internal TraceResult(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            Events = parts[0].ToList(item0 => new TraceEvent(item0));
            Path = new PathResult(parts[1]);
        }
    }

    /// <summary>The shortest line of straight pieces between two points, or the reason that there is
    /// none.</summary>
    public sealed partial class AnyAnglePath
    {
        /// <summary>Whether there is one, and if not, why.</summary>
        public Status Status { get; }
        /// <summary>Its length in cells, if there is one.</summary>
        public double? Length { get; }
        /// <summary>Its ends and its bends; empty if there is none.</summary>
        public IReadOnlyList<WorldPoint> Points { get; }

        internal AnyAnglePath(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            Status = Words.Statuss[(int)parts[0].Number];
            Length = parts[1].IsNone ? (double?)null : parts[1].Number;
            Points = parts[2].ToList(item0 => new WorldPoint(item0.Number, item0.Second, item0.Cell.Z));
        }
    }

    /// <summary>How much of a path can still be walked.</summary>
    public sealed partial class Walk
    {
        /// <summary>Whether all of it can.</summary>
        public bool Walkable { get; }
        /// <summary>If not, the index of the cell from which the next step fails.</summary>
        public int? BlockedAt { get; }
        /// <summary>The cost of the part that can be walked.</summary>
        public double Cost { get; }

        internal Walk(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            Walkable = parts[0].Number != 0;
            BlockedAt = parts[1].IsNone ? (int?)null : (int)parts[1].Number;
            Cost = parts[2].Number;
        }
    }

    /// <summary>Which goal each start takes.</summary>
    public sealed partial class Assignment
    {
        /// <summary>For each start, its goal's index, if it has one.</summary>
        public IReadOnlyList<int?> Goals { get; }
        /// <summary>The cost of all their paths together.</summary>
        public double Cost { get; }

        internal Assignment(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            Goals = parts[0].ToList(item0 => item0.IsNone ? (int?)null : (int)item0.Number);
            Cost = parts[1].Number;
        }
    }

    /// <summary>One of a set's cheapest goals.</summary>
    public sealed partial class Reached
    {
        /// <summary>The goal.</summary>
        public Cell Goal { get; }
        /// <summary>The path to it.</summary>
        public PathResult Path { get; }

        internal Reached(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            Goal = parts[0].Cell;
            Path = new PathResult(parts[1]);
        }
    }

    /// <summary>Paths on which no two units ever collide, or the reason that there are none.</summary>
    public sealed partial class CrowdPlan
    {
        /// <summary>Whether there is a plan, and if not, why.</summary>
        public PlanStatus Status { get; }
        /// <summary>Each unit's cell at each tick. A unit stays at its path's last cell.</summary>
        public IReadOnlyList<Cell[]> Paths { get; }
        /// <summary>The sum of the ticks at which the units arrive.</summary>
        public int Cost { get; }
        /// <summary>What that sum would be if each unit were alone.</summary>
        public int LowerBound { get; }

        internal CrowdPlan(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            Status = Words.PlanStatuss[(int)parts[0].Number];
            Paths = parts[1].ToList(item0 => item0.ToArray<Cell>());
            Cost = (int)parts[2].Number;
            LowerBound = (int)parts[3].Number;
        }
    }

    /// <summary>What a live crowd did over some ticks.</summary>
    public sealed partial class CrowdRun
    {
        /// <summary>Each unit's cell at each tick.</summary>
        public IReadOnlyList<Cell[]> Paths { get; }
        /// <summary>How many goals were visited.</summary>
        public int Arrivals { get; }
        /// <summary>How each unit fared at the end.</summary>
        public IReadOnlyList<UnitStatus> Statuses { get; }

        internal CrowdRun(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            Paths = parts[0].ToList(item0 => item0.ToArray<Cell>());
            Arrivals = (int)parts[1].Number;
            Statuses = parts[2].ToList(item0 => Words.UnitStatuss[(int)item0.Number]);
        }
    }

    /// <summary>One unit of a crowd.</summary>
    public readonly partial struct UnitState
    {
        /// <summary>Its number.</summary>
        public readonly int Id;
        /// <summary>Where it stands.</summary>
        public readonly Cell At;
        /// <summary>Where it stood before its last step.</summary>
        public readonly Cell From;
        /// <summary>The ticks until it may step again.</summary>
        public readonly int Rest;
        /// <summary>How it fares.</summary>
        public readonly UnitStatus Status;

        internal UnitState(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            Id = (int)parts[0].Number;
            At = parts[1].Cell;
            From = parts[2].Cell;
            Rest = (int)parts[3].Number;
            Status = Words.UnitStatuss[(int)parts[4].Number];
        }
    }

    /// <summary>A forbidden step.</summary>
    public sealed partial class Fence
    {
        /// <summary>The cell that may not be left this way.</summary>
        public Cell From { get; }
        /// <summary>The cell that may not be entered this way.</summary>
        public Cell To { get; }
        /// <summary>The name by which a profile may ignore it.</summary>
        public string Kind { get; }
        /// <summary>What a straight step pays to cross it, if one can.</summary>
        public double? Cost { get; }
        /// <summary>Whether it stops feet and not sight.</summary>
        public bool Clear { get; }

        internal Fence(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            From = parts[0].Cell;
            To = parts[1].Cell;
            Kind = parts[2].IsNone ? (string)null : parts[2].ToText();
            Cost = parts[3].IsNone ? (double?)null : parts[3].Number;
            Clear = parts[4].Number != 0;
        }
    }

    /// <summary>An extra one-way step.</summary>
    public sealed partial class Link
    {
        /// <summary>Where it starts.</summary>
        public Cell From { get; }
        /// <summary>Where it ends.</summary>
        public Cell To { get; }
        /// <summary>Its whole cost.</summary>
        public double Cost { get; }
        /// <summary>The name by which a profile may ignore it.</summary>
        public string Kind { get; }

        internal Link(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            From = parts[0].Cell;
            To = parts[1].Cell;
            Cost = parts[2].Number;
            Kind = parts[3].IsNone ? (string)null : parts[3].ToText();
        }
    }

    /// <summary>The rules that a profile ends up with, defaults included.</summary>
    public sealed partial class Rules
    {
        /// <summary>How many directions a step can take.</summary>
        public int Moves { get; }
        /// <summary>A diagonal step's length, as rounded.</summary>
        public double Diagonal { get; }
        /// <summary>What a diagonal step needs of its detours.</summary>
        public Corners Corners { get; }
        /// <summary>Whether only walls count as corners.</summary>
        public bool Slip { get; }
        /// <summary>The longer side of the place that the unit covers.</summary>
        public int Size { get; }
        /// <summary>The place's width and height, if they differ.</summary>
        public (int X, int Y)? Sides { get; }
        /// <summary>True if diagonals count 1, 2, 1, 2 and so on.</summary>
        public bool? Alternating { get; }
        /// <summary>The most elevation that one step may gain, if there is a limit.</summary>
        public int? Climb { get; }
        /// <summary>The most elevation that one step may lose, if there is a limit.</summary>
        public int? Drop { get; }
        /// <summary>The cost of each unit of elevation gained, if any.</summary>
        public double? Uphill { get; }
        /// <summary>The cost of each unit of elevation lost, if any.</summary>
        public double? Downhill { get; }
        /// <summary>The height of its eye, if sight heeds elevation.</summary>
        public double? Eye { get; }
        /// <summary>The cost of each notch of rotation, if any.</summary>
        public double? Rotation { get; }
        /// <summary>The most notches for one step, if there is a limit.</summary>
        public int? MaxRotation { get; }

        internal Rules(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            Moves = (int)parts[0].Number;
            Diagonal = parts[1].Number;
            Corners = Words.Cornerss[(int)parts[2].Number];
            Slip = parts[3].Number != 0;
            Size = (int)parts[4].Number;
            Sides = parts[5].IsNone ? ((int X, int Y)?)null : ((int)parts[5].Number, (int)parts[5].Second);
            Alternating = parts[6].IsNone ? (bool?)null : parts[6].Number != 0;
            Climb = parts[7].IsNone ? (int?)null : (int)parts[7].Number;
            Drop = parts[8].IsNone ? (int?)null : (int)parts[8].Number;
            Uphill = parts[9].IsNone ? (double?)null : parts[9].Number;
            Downhill = parts[10].IsNone ? (double?)null : parts[10].Number;
            Eye = parts[11].IsNone ? (double?)null : parts[11].Number;
            Rotation = parts[12].IsNone ? (double?)null : parts[12].Number;
            MaxRotation = parts[13].IsNone ? (int?)null : (int)parts[13].Number;
        }
    }

    /// <summary>What a map's file says beside its cells.</summary>
    public sealed partial class Source
    {
        /// <summary>The file's format.</summary>
        public string Format { get; }
        /// <summary>The rule that read the walls, in words.</summary>
        public string WallRule { get; }
        /// <summary>One cell's width and height in pixels, for a format that has them.</summary>
        public (int X, int Y)? TileSize { get; }
        /// <summary>The editor's coordinates of the top left cell.</summary>
        public (int X, int Y) Origin { get; }
        /// <summary>Where a text map has its one S.</summary>
        public Cell? Start { get; }
        /// <summary>Where a text map has its one G.</summary>
        public Cell? Goal { get; }
        /// <summary>What was ignored and could matter.</summary>
        public IReadOnlyList<string> Warnings { get; }
        /// <summary>Turns the editor's pixels into cells and back.</summary>
        public Placement Placement { get; }

        internal Source(NativeValue value)
        {
            var parts = value.ToArray<NativeValue>();
            Format = parts[0].ToText();
            WallRule = parts[1].ToText();
            TileSize = parts[2].IsNone ? ((int X, int Y)?)null : ((int)parts[2].Number, (int)parts[2].Second);
            Origin = ((int)parts[3].Number, (int)parts[3].Second);
            Start = parts[4].IsNone ? (Cell?)null : parts[4].Cell;
            Goal = parts[5].IsNone ? (Cell?)null : parts[5].Cell;
            Warnings = parts[6].ToList(item0 => item0.ToText());
            Placement = new Placement(parts[7].ToHandle());
        }
    }
}
