// Cells, points and the other plain values that calls take and give.

#nullable disable

using System;
using System.Globalization;
using System.Runtime.InteropServices;

namespace Gridway
{
    /// <summary>A cell: x grows to the right and y downward, and z is its floor. A tuple (x, y) or (x, y, z) converts to it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Cell : IEquatable<Cell>
    {
        /// <summary>The column, the row and the floor.</summary>
        public readonly int X, Y, Z;
        /// <summary>The cell in column x of row y.</summary>
        public Cell(int x, int y) : this(x, y, 0) { }
        /// <summary>The same on floor z.</summary>
        public Cell(int x, int y, int z) { X = x; Y = y; Z = z; }
        /// <summary>The cell (x, y, z).</summary>
        public static implicit operator Cell((int X, int Y, int Z) cell) => new Cell(cell.X, cell.Y, cell.Z);
        /// <summary>Splits it: <c>var (x, y, z) = cell</c>.</summary>
        public void Deconstruct(out int x, out int y, out int z) { x = X; y = Y; z = Z; }
        /// <summary>The cell (x, y).</summary>
        public static implicit operator Cell((int X, int Y) cell) => new Cell(cell.X, cell.Y);
        /// <summary>Splits it: <c>var (x, y) = cell</c>.</summary>
        public void Deconstruct(out int x, out int y) { x = X; y = Y; }
        /// <summary>Whether they are the same cell.</summary>
        public static bool operator ==(Cell a, Cell b) => a.Equals(b);
        /// <summary>Whether they are different cells.</summary>
        public static bool operator !=(Cell a, Cell b) => !a.Equals(b);
        /// <inheritdoc/>
        public bool Equals(Cell other) => X == other.X && Y == other.Y && Z == other.Z;
        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is Cell other && Equals(other);
        /// <inheritdoc/>
        public override int GetHashCode() => unchecked((Z * 8191 + Y) * 65537 + X);
        /// <inheritdoc/>
        public override string ToString() => Z == 0 ? $"({X}, {Y})" : $"({X}, {Y}, {Z})";
    }

    /// <summary>A cell with a cost.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct CellCost
    {
        /// <summary>The cell.</summary>
        public readonly Cell At;
        /// <summary>Its cost.</summary>
        public readonly double Cost;
        internal CellCost(Cell at, double cost) { At = at; Cost = cost; }
        /// <summary>Splits it: <c>var (at, cost) = entry</c>.</summary>
        public void Deconstruct(out Cell at, out double cost) { at = At; cost = Cost; }
    }

    /// <summary>A point, or a width and a height, in world space. A tuple (x, y) converts to it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct WorldPoint
    {
        /// <summary>The distances from the map's left and top edges.</summary>
        public readonly double X, Y;
        /// <summary>The floor that it is on, where that matters.</summary>
        public readonly int Floor;
        /// <summary>The point (x, y).</summary>
        public WorldPoint(double x, double y) : this(x, y, 0) { }
        /// <summary>The same on a floor.</summary>
        public WorldPoint(double x, double y, int floor) { X = x; Y = y; Floor = floor; }
        /// <summary>The point (x, y).</summary>
        public static implicit operator WorldPoint((double X, double Y) point) => new WorldPoint(point.X, point.Y);
        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    /// <summary>A span of steps on open ground. A number n converts to 0 to n, and a tuple to (min, max).</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Reach
    {
        /// <summary>The fewest steps and the most.</summary>
        public readonly int Min, Max;
        /// <summary>From min to max steps.</summary>
        public Reach(int min, int max) { Min = Native.Natural(min, nameof(min)); Max = Native.Natural(max, nameof(max)); }
        /// <summary>From 0 to max steps.</summary>
        public static implicit operator Reach(int max) => new Reach(0, max);
        /// <summary>From min to max steps.</summary>
        public static implicit operator Reach((int Min, int Max) steps) => new Reach(steps.Min, steps.Max);
    }

    /// <summary>A terrain: a character, a tile id or a name, each of which converts to it. 7, '7' and "7" are one.</summary>
    public readonly struct TerrainName : IEquatable<TerrainName>
    {
        readonly string name;
        TerrainName(string name) { this.name = name ?? throw new ArgumentNullException(nameof(name)); }
        /// <summary>The terrain of that name.</summary>
        public static implicit operator TerrainName(string name) => new TerrainName(name);
        /// <summary>The terrain of that character.</summary>
        public static implicit operator TerrainName(char name) => new TerrainName(name.ToString());
        /// <summary>The terrain of that tile id.</summary>
        public static implicit operator TerrainName(int id) => new TerrainName(id.ToString(CultureInfo.InvariantCulture));
        /// <inheritdoc/>
        public bool Equals(TerrainName other) => ToString() == other.ToString();
        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is TerrainName other && Equals(other);
        /// <inheritdoc/>
        public override int GetHashCode() => ToString().GetHashCode();
        /// <inheritdoc/>
        public override string ToString() => name ?? "";
    }

    /// <summary>One of a grid's profiles. Its default value is the default profile.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ProfileId
    {
        internal readonly int Index;
        internal ProfileId(int index) { Index = index; }
    }
}
