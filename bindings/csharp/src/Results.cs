// What profiles and answers have in C# beside their generated members.

#nullable disable

using System.Collections.Generic;

namespace Gridway
{
    public sealed partial class Profile
    {
        /// <summary>The price of a wall.</summary>
        public const double Wall = double.PositiveInfinity;
        /// <summary>A price of nothing.</summary>
        public const double Free = double.NegativeInfinity;
        /// <summary>In place of a diagonal's length: they count 1, 2, 1, 2 and so on.</summary>
        public const double Alternating = double.NegativeInfinity;
    }

    public sealed partial class PathResult
    {
        /// <summary>Whether it reaches the goal.</summary>
        public bool IsFound => Status == Status.Found;
    }

    public sealed partial class RouteResult
    {
        /// <summary>Whether it reaches the goal.</summary>
        public bool IsFound => Status == Status.Found;
    }

    public sealed partial class RangeResult
    {
        CellCost[] cells;
        Cell[] threat;

        /// <summary>Each cell with its least cost, by rows.</summary>
        public IReadOnlyList<CellCost> Cells => cells ??= CellsAsDeclared;

        /// <summary>With Attack, every cell that the unit can strike this turn, by rows. Otherwise empty.</summary>
        public IReadOnlyList<Cell> Threat => threat ??= ThreatAsDeclared;

        /// <summary>Whether the unit may end its turn on a cell.</summary>
        public bool Contains(Cell at) => Cost(at).HasValue;

        /// <summary>The least cost of moving to a cell, or null if it is not in the range.</summary>
        public double? Cost(Cell at) => Native.Cost(Native.gridway_object_cost(handle, at, out var cost), cost);
    }

    public sealed partial class FieldResult
    {
        double[] costs;

        /// <summary>The number of columns.</summary>
        public int Width { get; private set; }
        /// <summary>The number of rows on each floor.</summary>
        public int Height { get; private set; }

        /// <summary>The cost from every cell, at [y * Width + x], counted from the origin and floor by floor. Infinity where a cell is closed or cut off.</summary>
        public IReadOnlyList<double> Costs => costs ??= CostsAsDeclared;

        /// <summary>The cost from one cell, or null if it is closed or cut off.</summary>
        public double? Cost(Cell at) => Native.Cost(Native.gridway_object_cost(handle, at, out var cost), cost);

        /// <summary>The step to take from one cell, or null at a goal or when cut off.</summary>
        public Cell? Next(Cell at) => Native.Ok(Native.gridway_object_next(handle, at, out var next), next == at ? (Cell?)null : next);

        /// <summary>A field whose steps lead away from the goals, and past them rather than into a corner. Boldness is from 1 to 10.</summary>
        public FieldResult Flight(double boldness = 1.2) => FlightAsDeclared(boldness).Sized(Width, Height);

        internal FieldResult Sized(int width, int height)
        {
            (Width, Height) = (width, height);
            return this;
        }
    }

    public sealed partial class Search
    {
        PathResult answer;

        /// <summary>Expands at most that many cells. Returns Running, Stale after an edit that matters to it or, once done, the path's status.</summary>
        public Status Advance(int expansions) => AdvanceAsDeclared(Native.Natural(expansions, nameof(expansions))) switch
        {
            SearchStatus.Running => Status.Running,
            SearchStatus.Stale => Status.Stale,
            _ => Path.Status,
        };

        /// <summary>The answer once the search is done. Until then null.</summary>
        public PathResult Path => answer ??= PathAsDeclared;
    }
}
