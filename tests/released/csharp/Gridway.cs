// Gridway for C#: exact, fast pathfinding for grid games, over the C library. MIT OR Apache-2.0.
// One file of C# 9 for .NET Standard 2.1 with no unsafe code, so that it drops into Unity or Godot.

#nullable disable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

namespace Gridway
{
    /// <summary>A cell: x grows to the right and y downward, from 0. A tuple (x, y) converts to it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Cell : IEquatable<Cell>
    {
        /// <summary>The column and the row.</summary>
        public readonly int X, Y;
        /// <summary>The cell in column x of row y.</summary>
        public Cell(int x, int y) { X = x; Y = y; }
        /// <summary>The cell (x, y).</summary>
        public static implicit operator Cell((int X, int Y) cell) => new Cell(cell.X, cell.Y);
        /// <summary>Splits it: <c>var (x, y) = cell</c>.</summary>
        public void Deconstruct(out int x, out int y) { x = X; y = Y; }
        /// <summary>Whether they are the same cell.</summary>
        public static bool operator ==(Cell a, Cell b) => a.Equals(b);
        /// <summary>Whether they are different cells.</summary>
        public static bool operator !=(Cell a, Cell b) => !a.Equals(b);
        /// <inheritdoc/>
        public bool Equals(Cell other) => X == other.X && Y == other.Y;
        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is Cell other && Equals(other);
        /// <inheritdoc/>
        public override int GetHashCode() => unchecked(Y * 65537 + X);
        /// <inheritdoc/>
        public override string ToString() => $"({X}, {Y})";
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
        /// <summary>The point (x, y).</summary>
        public WorldPoint(double x, double y) { X = x; Y = y; }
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

    /// <summary>A cell as A* sees it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Score
    {
        /// <summary>The cell.</summary>
        public readonly Cell At;
        /// <summary>The cost so far, the estimate of what is left, and their sum.</summary>
        public readonly double G, H, F;
    }

    /// <summary>What a chaser did in one tick.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Tick
    {
        /// <summary>Where it now stands.</summary>
        public readonly Cell At;
        /// <summary>Moved, Caught, or why it has no path.</summary>
        public readonly Status Status;
    }

    /// <summary>One step of a traced search.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TraceEvent
    {
        /// <summary>The cell, with its g, h and f.</summary>
        public readonly Score Score;
        /// <summary>What was done to it.</summary>
        public readonly TraceEventKind Kind;
    }

    /// <summary>What a search did to a cell.</summary>
    public enum TraceEventKind
    {
        /// <summary>Put it on the frontier.</summary>
        Opened,
        /// <summary>Expanded it.</summary>
        Closed,
    }

    /// <summary>What came of a question.</summary>
    public enum Status
    {
        /// <summary>A path or a route reaches the goal, or a field has one.</summary>
        Found,
        /// <summary>With Nearest: it ends as near to the goal as it can.</summary>
        Partial,
        /// <summary>Every goal is closed or holds an ally.</summary>
        GoalBlocked,
        /// <summary>No path exists at any cost.</summary>
        Unreachable,
        /// <summary>No path exists inside MaxCost, or none that these turns can follow.</summary>
        OverBudget,
        /// <summary>A chaser took a step.</summary>
        Moved,
        /// <summary>A chaser reached its quarry.</summary>
        Caught,
        /// <summary>A sliced search has more to do.</summary>
        Running,
        /// <summary>A sliced search was overtaken by an edit.</summary>
        Stale,
    }

    /// <summary>The shape of the cells.</summary>
    public enum Layout
    {
        /// <summary>Squares.</summary>
        Square = 1,
        /// <summary>Hexagons, odd rows shifted right.</summary>
        OddR,
        /// <summary>Hexagons, even rows shifted right.</summary>
        EvenR,
        /// <summary>Hexagons, odd columns shifted down.</summary>
        OddQ,
        /// <summary>Hexagons, even columns shifted down.</summary>
        EvenQ,
    }

    /// <summary>Which opposite edges of the map join.</summary>
    public enum Wrap
    {
        /// <summary>Neither pair.</summary>
        None,
        /// <summary>Left and right.</summary>
        X,
        /// <summary>Top and bottom.</summary>
        Y,
        /// <summary>Both pairs.</summary>
        Both,
    }

    /// <summary>When a diagonal step may pass a corner.</summary>
    public enum Corners
    {
        /// <summary>Both detours must be free of fences and closed cells.</summary>
        Avoid = 1,
        /// <summary>One detour must be.</summary>
        Cut,
        /// <summary>One detour must be free of fences.</summary>
        Squeeze,
    }

    /// <summary>When a turn may take a step.</summary>
    public enum Spend
    {
        /// <summary>A step needs its whole price.</summary>
        Exact,
        /// <summary>The same, but a turn's first step is always allowed.</summary>
        FirstStep,
        /// <summary>A step needs only some budget left.</summary>
        AnyLeft,
    }

    /// <summary>Why a call was refused.</summary>
    public enum ErrorKind
    {
        /// <summary>A cell is off the map.</summary>
        OffMap = 3,
        /// <summary>The profile has no price for a terrain on the map.</summary>
        Unpriced,
        /// <summary>A number, a name or an option is not allowed.</summary>
        BadValue,
        /// <summary>The map or its file cannot be read.</summary>
        BadMap,
        /// <summary>A limit on size is passed.</summary>
        TooLarge,
        /// <summary>Two rules cannot work together.</summary>
        Conflict,
        /// <summary>The grid has no such profile.</summary>
        UnknownProfile,
        /// <summary>A bug in Gridway, or a refusal from the operating system.</summary>
        Internal,
    }

    /// <summary>A refused call, which changed nothing.</summary>
    public sealed class GridwayException : Exception
    {
        /// <summary>The kind of cause. The message gives the particulars.</summary>
        public ErrorKind Kind { get; }
        internal GridwayException(ErrorKind kind, string message) : base(message) { Kind = kind; }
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

    /// <summary>How one kind of unit moves. What is left null comes from the profile beneath.</summary>
    public sealed class Profile
    {
        /// <summary>The price of a wall.</summary>
        public const double Wall = double.PositiveInfinity;
        /// <summary>The price of entering each terrain. "*" prices every terrain that has no entry.</summary>
        public IDictionary<TerrainName, double> Costs { get; } = new Dictionary<TerrainName, double>();
        /// <summary>4 or 8, on square grids.</summary>
        public int? Moves { get; set; }
        /// <summary>What a diagonal step multiplies the price by, from 1 to 2. By default the square root of 2.</summary>
        public double? Diagonal { get; set; }
        /// <summary>When a diagonal step may pass a corner.</summary>
        public Corners? Corners { get; set; }
        /// <summary>Whether it slips diagonally between other units.</summary>
        public bool? Slip { get; set; }
        /// <summary>1 to 8 cells a side, on square grids.</summary>
        public int? Size { get; set; }
        /// <summary>Kinds of fences and links that do not exist for it.</summary>
        public IEnumerable<string> Ignore { get; set; }
        /// <summary>Terrains that block its sight. By default, its walls.</summary>
        public IEnumerable<TerrainName> Opaque { get; set; }
    }

    /// <summary>The options of one question. None changes the grid, and one that the question has no use for is refused.</summary>
    public sealed class QueryOptions
    {
        /// <summary>Who moves.</summary>
        public ProfileId Profile { get; set; }
        /// <summary>Closed cells.</summary>
        public IEnumerable<Cell> Blocked { get; set; }
        /// <summary>Closed cells that exert Zoc.</summary>
        public IEnumerable<Cell> Enemies { get; set; }
        /// <summary>Cells that the unit may pass through but not stop on.</summary>
        public IEnumerable<Cell> Allies { get; set; }
        /// <summary>From 0 to 1000 added to these cells' prices.</summary>
        public IEnumerable<KeyValuePair<Cell, double>> Extra { get; set; }
        /// <summary>Within, Attack and Zoc reach only cells in line of sight.</summary>
        public bool Sight { get; set; }
        /// <summary>Not for a range: arrive this many steps from a goal.</summary>
        public Reach Within { get; set; }
        /// <summary>Not for a range: give up past this cost.</summary>
        public double? MaxCost { get; set; }
        /// <summary>For a path, a route or a chase: with no path, go as near as possible.</summary>
        public bool Nearest { get; set; }
        /// <summary>For a path: also give waypoints.</summary>
        public bool Smooth { get; set; }
        /// <summary>For a range or a route: entering a cell next to an enemy ends the move.</summary>
        public bool Zoc { get; set; }
        /// <summary>For a range or a route: when a turn may take a step.</summary>
        public Spend Spend { get; set; }
        /// <summary>For a range: also give the threat, the cells this many steps from it.</summary>
        public Reach? Attack { get; set; }
        /// <summary>For a field: a starting cost for each goal.</summary>
        public IEnumerable<double> Values { get; set; }
    }

    /// <summary>A map and the profiles that move on it. Threads may share it.</summary>
    /// <example><code>
    /// using (var grid = Grid.FromText(".#.\n..."))
    ///     Console.WriteLine(grid.Path((0, 0), (2, 0)).Cost);
    /// </code></example>
    public sealed class Grid : IDisposable
    {
        // Its threads sleep between calls and end when it is finalized.
        static readonly Lazy<PoolHandle> Pool = new Lazy<PoolHandle>(() => Native.Ok(Native.gridway_pool(0, out var pool), pool));
        readonly GridHandle handle;

        Grid(GridHandle handle)
        {
            this.handle = handle;
            Width = Native.Ok(Native.gridway_grid_width(handle, out var width), width);
            Height = Native.Ok(Native.gridway_grid_height(handle, out var height), height);
        }

        /// <summary>Reads one character a cell: '.', space, 'S' and 'G' cost 1, a digit costs itself, and '#' is a wall.</summary>
        public static Grid FromText(string text, Profile profile = null, Layout layout = Layout.Square, Wrap wrap = Wrap.None)
        {
            using (var pins = new Pins())
                return new Grid(Native.Ok(Native.gridway_grid_from_text(Native.Utf8(text, nameof(text)), pins.Grid(profile, layout, wrap), out var grid), grid));
        }

        /// <summary>Reads tile ids by rows, which the profile prices.</summary>
        public static Grid FromTerrain(int[] ids, int width, Profile profile = null, Layout layout = Layout.Square, Wrap wrap = Wrap.None)
        {
            var height = Rows(ids, width, nameof(ids));
            using (var pins = new Pins())
                return new Grid(Native.Ok(Native.gridway_grid_from_terrain(ids, (IntPtr)ids.Length, width, height, pins.Grid(profile, layout, wrap), out var grid), grid));
        }

        /// <summary>Reads terrain names by rows, which the profile prices.</summary>
        public static Grid FromTerrain(string[] names, int width, Profile profile = null, Layout layout = Layout.Square, Wrap wrap = Wrap.None)
        {
            var height = Rows(names, width, nameof(names));
            using (var pins = new Pins())
                return new Grid(Native.Ok(Native.gridway_grid_from_names(pins.Texts(names).Items, (IntPtr)names.Length, width, height, pins.Grid(profile, layout, wrap), out var grid), grid));
        }

        /// <summary>Reads prices by rows. 0, a negative or Profile.Wall is a wall.</summary>
        public static Grid FromCosts(double[] costs, int width, Profile profile = null, Layout layout = Layout.Square, Wrap wrap = Wrap.None)
        {
            var height = Rows(costs, width, nameof(costs));
            using (var pins = new Pins())
                return new Grid(Native.Ok(Native.gridway_grid_from_costs(costs, (IntPtr)costs.Length, width, height, pins.Grid(profile, layout, wrap), out var grid), grid));
        }

        static int Rows(Array cells, int width, string name)
        {
            if (cells == null) throw new ArgumentNullException(name);
            if (width > 0 && cells.Length % width == 0) return cells.Length / width;
            throw new GridwayException(ErrorKind.BadMap, $"{cells.Length} cells do not make whole rows of {width}");
        }

        /// <summary>
        /// Reads a map file: text, Moving AI, CSV, Tiled, LDtk or an image. With costValues each number in a CSV file is
        /// its own price; walls is "layer:NAME", "layer:NAME=1,3" or "property:NAME"; level names an LDtk level.
        /// </summary>
        public static Grid Load(string path, Profile profile = null, Layout? layout = null, Wrap wrap = Wrap.None, bool costValues = false, string walls = null, string level = null)
        {
            using (var pins = new Pins())
                return new Grid(Native.Ok(Native.gridway_grid_load(Native.Utf8(path, nameof(path)), pins.Load(pins.Grid(profile, layout ?? 0, wrap), costValues, walls, level), out var grid), grid));
        }

        /// <summary>The number of columns.</summary>
        public int Width { get; }
        /// <summary>The number of rows.</summary>
        public int Height { get; }
        /// <summary>The shape of the cells.</summary>
        public Layout Layout => Native.Ok(Native.gridway_grid_layout(handle, out var layout), layout);
        /// <summary>Which edges join.</summary>
        public Wrap Wrap
        {
            get => Native.Ok(Native.gridway_grid_wrap(handle, out var wrap), wrap);
            set => Native.Check(Native.gridway_set_wrap(handle, value));
        }
        /// <summary>What Load ignored and could matter.</summary>
        public IReadOnlyList<string> Warnings =>
            Native.Text((IntPtr buffer, IntPtr capacity, out IntPtr count) => Native.gridway_grid_warnings(handle, buffer, capacity, out count))
                .Split(new[] { '\n' }, StringSplitOptions.RemoveEmptyEntries);

        /// <summary>A cheapest path.</summary>
        public PathResult Path(Cell from, Cell to, QueryOptions options = null) => Path(from, new[] { to }, options);

        /// <summary>A cheapest path to the cheapest of several goals.</summary>
        public PathResult Path(Cell from, IEnumerable<Cell> to, QueryOptions options = null) => new PathResult(Ask<PathHandle>(Native.gridway_path, from, to, options));

        delegate int PathQuestion<T>(GridHandle grid, Cell from, Cell[] to, IntPtr count, IntPtr options, out T answer);

        T Ask<T>(PathQuestion<T> question, Cell from, IEnumerable<Cell> to, QueryOptions options)
        {
            var goals = to.ToArray();
            using (var pins = new Pins())
                return Native.Ok(question(handle, from, goals, (IntPtr)goals.Length, pins.Options(options), out var answer), answer);
        }

        /// <summary>A path for each pair, in order, found on all cores.</summary>
        public PathResult[] Paths(IEnumerable<(Cell From, Cell To)> pairs, QueryOptions options = null)
        {
            var ends = pairs.SelectMany(pair => new[] { pair.From, pair.To }).ToArray();
            var paths = new IntPtr[ends.Length / 2];
            using (var pins = new Pins())
                Native.Check(Native.gridway_paths(handle, Pool.Value, ends, (IntPtr)paths.Length, pins.Options(options), paths, (IntPtr)paths.Length));
            return Array.ConvertAll(Array.ConvertAll(paths, PathHandle.Own), path => new PathResult(path));
        }

        /// <summary>Every cell where a unit with that budget may end its turn.</summary>
        public RangeResult Range(Cell from, double budget, QueryOptions options = null)
        {
            using (var pins = new Pins())
                return new RangeResult(Native.Ok(Native.gridway_range(handle, from, budget, pins.Options(options), out var range), range));
        }

        /// <summary>Every cell that any of the units threatens, by rows. Attack defaults to (1, 1).</summary>
        public Cell[] Danger(IEnumerable<(Cell From, double Budget, QueryOptions Options)> units)
        {
            using (var pins = new Pins())
            {
                var all = units.Select(unit => new Native.Unit { From = unit.From, Budget = unit.Budget, Options = pins.Options(unit.Options) }).ToArray();
                return Native.List<Cell>((IntPtr buffer, IntPtr capacity, out IntPtr count) => Native.gridway_danger(handle, all, (IntPtr)all.Length, buffer, capacity, out count), 1024);
            }
        }

        /// <summary>The fewest turns to a goal, with that budget in each.</summary>
        public RouteResult Route(Cell from, Cell to, double budget, QueryOptions options = null) => Route(from, new[] { to }, budget, options);

        /// <summary>The fewest turns to any of several goals, with that budget in each.</summary>
        public RouteResult Route(Cell from, IEnumerable<Cell> to, double budget, QueryOptions options = null)
        {
            var goals = to.ToArray();
            using (var pins = new Pins())
                return new RouteResult(Native.Ok(Native.gridway_route(handle, from, goals, (IntPtr)goals.Length, budget, pins.Options(options), out var route), route));
        }

        /// <summary>The cost and the next step from every cell to a goal.</summary>
        public FieldResult Field(Cell to, QueryOptions options = null) => Field(new[] { to }, options);

        /// <summary>The cost and the next step from every cell to the cheapest of several goals.</summary>
        public FieldResult Field(IEnumerable<Cell> to, QueryOptions options = null)
        {
            var goals = to.ToArray();
            using (var pins = new Pins())
                return new FieldResult(Native.Ok(Native.gridway_field(handle, goals, (IntPtr)goals.Length, pins.Options(options), out var field), field), Width, Height);
        }

        /// <summary>A whole chase, up to the catch, where target lists the quarry's cell at each tick.</summary>
        public Tick[] Chase(Cell from, IEnumerable<Cell> target, QueryOptions options = null, bool noReverse = false)
        {
            var quarry = target.ToArray();
            using (var pins = new Pins())
            {
                var pinned = pins.Options(options);
                return Native.List<Tick>((IntPtr buffer, IntPtr capacity, out IntPtr count) =>
                    Native.gridway_chase(handle, from, quarry, (IntPtr)quarry.Length, Native.Bool(noReverse), pinned, buffer, capacity, out count), quarry.Length);
            }
        }

        /// <summary>A chaser for a quarry that is still moving. With noReverse it does not turn back on the spot.</summary>
        public Pursuit Pursuit(Cell from, bool noReverse = false) => new Pursuit(Native.Ok(Native.gridway_pursuit(handle, from, Native.Bool(noReverse), out var pursuit), pursuit));

        /// <summary>As Path, but as a search to advance a little at each frame.</summary>
        public Search Search(Cell from, Cell to, QueryOptions options = null) => Search(from, new[] { to }, options);

        /// <summary>As Path to several goals, but as a search to advance a little at each frame.</summary>
        public Search Search(Cell from, IEnumerable<Cell> to, QueryOptions options = null) => new Search(Ask<SearchHandle>(Native.gridway_search, from, to, options));

        /// <summary>As Path, by plain A*, with every cell opened and closed.</summary>
        public TraceResult Trace(Cell from, Cell to, QueryOptions options = null) => Trace(from, new[] { to }, options);

        /// <summary>As Path to several goals, by plain A*, with every cell opened and closed.</summary>
        public TraceResult Trace(Cell from, IEnumerable<Cell> to, QueryOptions options = null) => new TraceResult(Ask<TraceHandle>(Native.gridway_trace, from, to, options));

        /// <summary>Whether two cells see each other.</summary>
        public bool LineOfSight(Cell from, Cell to, ProfileId profile = default) => Native.Ok(Native.gridway_line_of_sight(handle, from, to, profile.Index, out var sees), sees) != 0;

        /// <summary>The steps between two cells on open ground: the distance that Within and Attack measure.</summary>
        public int OpenSteps(Cell from, Cell to, ProfileId profile = default) => Native.Ok(Native.gridway_open_steps(handle, from, to, profile.Index, out var steps), steps);

        /// <summary>The legal steps from a cell, links included.</summary>
        public CellCost[] Neighbors(Cell at, ProfileId profile = default) =>
            Native.List<CellCost>((IntPtr buffer, IntPtr capacity, out IntPtr count) => Native.gridway_neighbors(handle, at, profile.Index, buffer, capacity, out count), 8);

        /// <summary>How many separate areas the map has.</summary>
        public int Regions(ProfileId profile = default) => (int)Native.Ok(Native.gridway_regions(handle, profile.Index, out var regions), regions);

        /// <summary>Whether a cell is on the map.</summary>
        public bool Contains(Cell at) => at.X >= 0 && at.Y >= 0 && at.X < Width && at.Y < Height;

        /// <summary>The name of a cell's terrain. Tile id 7 is "7".</summary>
        public string Terrain(Cell at) => Native.Text((IntPtr buffer, IntPtr capacity, out IntPtr count) => Native.gridway_terrain(handle, at, buffer, capacity, out count));

        /// <summary>The price of entering a cell, or null for a wall.</summary>
        public double? Price(Cell at, ProfileId profile = default) => Native.Cost(Native.gridway_price(handle, at, profile.Index, out var price), price);

        /// <summary>Changes a cell's terrain.</summary>
        public void Set(Cell at, TerrainName terrain) => Native.Check(Native.gridway_set(handle, at, Native.Utf8(terrain.ToString(), nameof(terrain))));

        /// <summary>Gives a cell its own price. 0, a negative or Profile.Wall is a wall.</summary>
        public void SetPrice(Cell at, double price) => Native.Check(Native.gridway_set_price(handle, at, price));

        /// <summary>Forbids the step between two cells that share a side, in that direction.</summary>
        public void AddFence(Cell from, Cell to, string kind = null) => Native.Check(Native.gridway_add_fence(handle, from, to, Native.OptionalUtf8(kind, nameof(kind))));

        /// <summary>Takes a fence away, if it is there.</summary>
        public void RemoveFence(Cell from, Cell to) => Native.Check(Native.gridway_remove_fence(handle, from, to));

        /// <summary>Adds a one-way step between any two cells, at a flat cost.</summary>
        public void AddLink(Cell from, Cell to, double cost, string kind = null) => Native.Check(Native.gridway_add_link(handle, from, to, cost, Native.OptionalUtf8(kind, nameof(kind))));

        /// <summary>Takes a link away, if it is there.</summary>
        public void RemoveLink(Cell from, Cell to) => Native.Check(Native.gridway_remove_link(handle, from, to));

        /// <summary>Adds a profile, laid over the default one.</summary>
        public ProfileId AddProfile(Profile profile)
        {
            using (var pins = new Pins())
                return new ProfileId(Native.Ok(Native.gridway_add_profile(handle, pins.Profile(profile), out var id), id));
        }

        /// <summary>Starts a profile again from the default one.</summary>
        public void ReplaceProfile(ProfileId id, Profile profile)
        {
            using (var pins = new Pins())
                Native.Check(Native.gridway_replace_profile(handle, id.Index, pins.Profile(profile)));
        }

        /// <summary>Lays changes over a profile, the default one included, and keeps the rest of it.</summary>
        public void UpdateProfile(ProfileId id, Profile changes)
        {
            using (var pins = new Pins())
                Native.Check(Native.gridway_update_profile(handle, id.Index, pins.Profile(changes)));
        }

        /// <summary>Makes a profile's paths faster, and returns the bytes added. Other threads may go on asking and editing.</summary>
        public long Prepare(ProfileId profile = default) => (long)Native.Ok(Native.gridway_prepare(handle, profile.Index, out var bytes), bytes);

        /// <summary>The centre of a cell in world space, where one cell's bounding box measures cellSize.</summary>
        public WorldPoint Center(Cell at, WorldPoint cellSize) => Native.Ok(Native.gridway_center(handle, at, cellSize, out var point), point);

        /// <summary>The corners of a cell in world space.</summary>
        public WorldPoint[] Polygon(Cell at, WorldPoint cellSize) =>
            Native.List<WorldPoint>((IntPtr buffer, IntPtr capacity, out IntPtr count) => Native.gridway_polygon(handle, at, cellSize, buffer, capacity, out count), 6);

        /// <summary>The cell under a point in world space. It may be off the map.</summary>
        public Cell CellAt(WorldPoint point, WorldPoint cellSize) => Native.Ok(Native.gridway_cell_at(handle, point, cellSize, out var cell), cell);

        /// <summary>A hexagon's axial coordinates.</summary>
        public (int Q, int R) ToAxial(Cell at) => Native.Ok(Native.gridway_to_axial(handle, at, out var axial), (axial.X, axial.Y));

        /// <summary>The cell at axial coordinates.</summary>
        public Cell FromAxial((int Q, int R) axial) => Native.Ok(Native.gridway_from_axial(handle, axial, out var cell), cell);

        /// <summary>An independent grid with the same cells, profiles and preparations.</summary>
        public Grid Clone() => new Grid(Native.Ok(Native.gridway_grid_clone(handle, out var grid), grid));

        /// <summary>Releases the grid. Its ranges, fields, pursuits and searches stay usable.</summary>
        public void Dispose() => handle.Dispose();
    }

    /// <summary>A cheapest path, or the reason that there is none. Plain data, with nothing to dispose of.</summary>
    public sealed class PathResult
    {
        /// <summary>Found, Partial, or why there is no path.</summary>
        public Status Status { get; }
        /// <summary>Whether it reaches the goal.</summary>
        public bool IsFound => Status == Status.Found;
        /// <summary>The total cost, or null with no path.</summary>
        public double? Cost { get; }
        /// <summary>Every cell, start and end included. Empty with no path.</summary>
        public IReadOnlyList<Cell> Cells { get; }
        /// <summary>The cost so far at each cell.</summary>
        public IReadOnlyList<double> Costs { get; }
        /// <summary>The ends, and the cells where the path changes direction.</summary>
        public IReadOnlyList<Cell> TurningPoints { get; }
        /// <summary>With Smooth, the few cells that a freely moving unit steers for. Otherwise empty.</summary>
        public IReadOnlyList<Cell> Waypoints { get; }

        internal PathResult(PathHandle path)
        {
            using (path)
            {
                Status = Native.Ok(Native.gridway_path_status(path, out var status), status);
                Cost = Native.Cost(Native.gridway_path_cost(path, out var cost), cost);
                Cells = Native.List<PathHandle, Cell>(Native.gridway_path_cells, path);
                Costs = Native.List<PathHandle, double>(Native.gridway_path_costs, path, Cells.Count);
                TurningPoints = Native.List<PathHandle, Cell>(Native.gridway_path_turning_points, path);
                Waypoints = Native.List<PathHandle, Cell>(Native.gridway_path_waypoints, path);
            }
        }

        internal static PathResult OrNull(PathHandle path)
        {
            using (path)
                return path.IsInvalid ? null : new PathResult(path);
        }
    }

    /// <summary>A journey over several turns, or the reason that there is none. Plain data.</summary>
    public sealed class RouteResult
    {
        /// <summary>Found, Partial, or why there is no route.</summary>
        public Status Status { get; }
        /// <summary>Whether it reaches the goal.</summary>
        public bool IsFound => Status == Status.Found;
        /// <summary>How many turns the journey takes.</summary>
        public int Turns { get; }
        /// <summary>The cell where each turn ends.</summary>
        public IReadOnlyList<Cell> Stops { get; }
        /// <summary>Every cell of the journey, start and end included.</summary>
        public IReadOnlyList<Cell> Cells { get; }
        /// <summary>The cost of the whole journey, or null with no route.</summary>
        public double? Cost { get; }
        /// <summary>What is spent in the last turn, or null with no route.</summary>
        public double? LastTurn { get; }

        internal RouteResult(RouteHandle route)
        {
            using (route)
            {
                Status = Native.Ok(Native.gridway_route_status(route, out var status), status);
                Turns = (int)Native.Ok(Native.gridway_route_turns(route, out var turns), turns);
                Stops = Native.List<RouteHandle, Cell>(Native.gridway_route_stops, route);
                Cells = Native.List<RouteHandle, Cell>(Native.gridway_route_cells, route);
                Cost = Native.Cost(Native.gridway_route_cost(route, out var cost), cost);
                LastTurn = Native.Cost(Native.gridway_route_last_turn(route, out var last), last);
            }
        }
    }

    /// <summary>All that a search did, and its answer. Plain data.</summary>
    public sealed class TraceResult
    {
        /// <summary>The search's steps, in order.</summary>
        public IReadOnlyList<TraceEvent> Events { get; }
        /// <summary>Its answer.</summary>
        public PathResult Path { get; }

        internal TraceResult(TraceHandle trace)
        {
            using (trace)
            {
                Events = Native.List<TraceHandle, TraceEvent>(Native.gridway_trace_events, trace);
                Path = new PathResult(Native.Ok(Native.gridway_trace_path(trace, out var path), path));
            }
        }
    }

    /// <summary>Every cell where a unit may end its turn. Later edits to the grid do not change it.</summary>
    public sealed class RangeResult : IDisposable
    {
        readonly RangeHandle handle;
        CellCost[] cells;
        Cell[] threat;
        internal RangeResult(RangeHandle handle) { this.handle = handle; }

        /// <summary>Each cell with its least cost, by rows.</summary>
        public IReadOnlyList<CellCost> Cells => cells ?? (cells = Native.List<RangeHandle, CellCost>(Native.gridway_range_cells, handle));

        /// <summary>With Attack, every cell that the unit can strike this turn, by rows. Otherwise empty.</summary>
        public IReadOnlyList<Cell> Threat => threat ?? (threat = Native.List<RangeHandle, Cell>(Native.gridway_range_threat, handle));

        /// <summary>Whether the unit may end its turn on a cell.</summary>
        public bool Contains(Cell at) => Cost(at).HasValue;

        /// <summary>The least cost of moving to a cell, or null if it is not in the range.</summary>
        public double? Cost(Cell at) => Native.Cost(Native.gridway_range_cost(handle, at, out var cost), cost);

        /// <summary>The path to a cell, without a new search, or null if it is not in the range.</summary>
        public PathResult PathTo(Cell at) => PathResult.OrNull(Native.Ok(Native.gridway_range_path_to(handle, at, out var path), path));

        /// <summary>The cells of the range from which a target can be attacked, cheapest first.</summary>
        public Cell[] AttackFrom(Cell target) =>
            Native.List<Cell>((IntPtr buffer, IntPtr capacity, out IntPtr count) => Native.gridway_range_attack_from(handle, target, buffer, capacity, out count), 32);

        /// <summary>The border as closed loops in world space, where one cell's bounding box measures cellSize.</summary>
        public WorldPoint[][] Outline(WorldPoint cellSize) =>
            Native.List<Native.OutlinePoint>((IntPtr buffer, IntPtr capacity, out IntPtr count) => Native.gridway_range_outline(handle, cellSize, buffer, capacity, out count), 256)
                .GroupBy(point => point.LoopIndex, point => point.At).Select(loop => loop.ToArray()).ToArray();

        /// <summary>Releases the range.</summary>
        public void Dispose() => handle.Dispose();
    }

    /// <summary>For every cell, the cost to the cheapest goal and the next step. Later edits to the grid do not change it.</summary>
    public sealed class FieldResult : IDisposable
    {
        readonly FieldHandle handle;
        double[] costs;
        internal FieldResult(FieldHandle handle, int width, int height) { this.handle = handle; Width = width; Height = height; }

        /// <summary>The number of columns.</summary>
        public int Width { get; }
        /// <summary>The number of rows.</summary>
        public int Height { get; }
        /// <summary>Found or GoalBlocked.</summary>
        public Status Status => Native.Ok(Native.gridway_field_status(handle, out var status), status);

        /// <summary>The cost from every cell, at [y * Width + x]. Infinity where a cell is closed or cut off.</summary>
        public IReadOnlyList<double> Costs => costs ?? (costs = Native.List<FieldHandle, double>(Native.gridway_field_costs, handle, Width * Height));

        /// <summary>The cost from one cell, or null if it is closed or cut off.</summary>
        public double? Cost(Cell at) => Native.Cost(Native.gridway_field_cost(handle, at, out var cost), cost);

        /// <summary>The step to take from one cell, or null at a goal or when cut off.</summary>
        public Cell? Next(Cell at) => Native.Ok(Native.gridway_field_next(handle, at, out var next), next.X < 0 ? (Cell?)null : next);

        /// <summary>A field whose steps lead away from the goals, and past them rather than into a corner. Boldness is from 1 to 10.</summary>
        public FieldResult Flight(double boldness = 1.2) => new FieldResult(Native.Ok(Native.gridway_field_flight(handle, boldness, out var field), field), Width, Height);

        /// <summary>Releases the field.</summary>
        public void Dispose() => handle.Dispose();
    }

    /// <summary>A chaser that takes one step a tick along a cheapest path, and follows edits to its grid.</summary>
    public sealed class Pursuit : IDisposable
    {
        readonly PursuitHandle handle;
        internal Pursuit(PursuitHandle handle) { this.handle = handle; }

        /// <summary>Where it stands.</summary>
        public Cell At => Native.Ok(Native.gridway_pursuit_at(handle, out var at), at);

        /// <summary>Takes one step toward the target.</summary>
        public Tick Tick(Cell target, QueryOptions options = null) => Tick(new[] { target }, options);

        /// <summary>Takes one step toward the cheapest of several targets.</summary>
        public Tick Tick(IEnumerable<Cell> target, QueryOptions options = null)
        {
            var goals = target.ToArray();
            using (var pins = new Pins())
                return Native.Ok(Native.gridway_pursuit_tick(handle, goals, (IntPtr)goals.Length, pins.Options(options), out var tick), tick);
        }

        /// <summary>Each cell from the chaser to its target. Empty with no path.</summary>
        public Score[] Route() => Native.List<PursuitHandle, Score>(Native.gridway_pursuit_route, handle);

        /// <summary>Puts it elsewhere, forgetting its route and its facing.</summary>
        public void Place(Cell at) => Native.Check(Native.gridway_pursuit_place(handle, at));

        /// <summary>Releases the chaser.</summary>
        public void Dispose() => handle.Dispose();
    }

    /// <summary>A path search that does a little work at each call.</summary>
    public sealed class Search : IDisposable
    {
        readonly SearchHandle handle;
        PathResult answer;
        internal Search(SearchHandle handle) { this.handle = handle; }

        /// <summary>Expands at most that many cells. Returns Running, Stale after an edit or, once done, the path's status.</summary>
        public Status Advance(int expansions) =>
            Native.Ok(Native.gridway_search_advance(handle, (IntPtr)Native.Natural(expansions, nameof(expansions)), out var status), status);

        /// <summary>The answer once the search is done. Until then null.</summary>
        public PathResult Path => answer ?? (answer = PathResult.OrNull(Native.Ok(Native.gridway_search_path(handle, out var path), path)));

        /// <summary>Releases the search.</summary>
        public void Dispose() => handle.Dispose();
    }

    // Everything below mirrors gridway.h. A size_t is an IntPtr and a bool is a byte.

    abstract class Handle : SafeHandle
    {
        protected Handle() : base(IntPtr.Zero, true) { }
        public override bool IsInvalid => handle == IntPtr.Zero;
    }

    sealed class GridHandle : Handle { protected override bool ReleaseHandle() { Native.gridway_grid_free(handle); return true; } }
    sealed class RangeHandle : Handle { protected override bool ReleaseHandle() { Native.gridway_range_free(handle); return true; } }
    sealed class RouteHandle : Handle { protected override bool ReleaseHandle() { Native.gridway_route_free(handle); return true; } }
    sealed class FieldHandle : Handle { protected override bool ReleaseHandle() { Native.gridway_field_free(handle); return true; } }
    sealed class PursuitHandle : Handle { protected override bool ReleaseHandle() { Native.gridway_pursuit_free(handle); return true; } }
    sealed class SearchHandle : Handle { protected override bool ReleaseHandle() { Native.gridway_search_free(handle); return true; } }
    sealed class TraceHandle : Handle { protected override bool ReleaseHandle() { Native.gridway_trace_free(handle); return true; } }
    sealed class PoolHandle : Handle { protected override bool ReleaseHandle() { Native.gridway_pool_free(handle); return true; } }

    sealed class PathHandle : Handle
    {
        public static PathHandle Own(IntPtr path) => new PathHandle { handle = path };
        protected override bool ReleaseHandle() { Native.gridway_path_free(handle); return true; }
    }

    /// <summary>Builds option structs, and holds them and their lists still for the length of one call.</summary>
    sealed class Pins : IDisposable
    {
        readonly List<GCHandle> pinned = new List<GCHandle>();

        public void Dispose() => pinned.ForEach(pin => pin.Free());

        public IntPtr Pin(Array array)
        {
            if (array == null) return IntPtr.Zero;
            var pin = GCHandle.Alloc(array, GCHandleType.Pinned);
            pinned.Add(pin);
            return pin.AddrOfPinnedObject();
        }

        Native.Slice Slice<T>(IEnumerable<T> items) where T : struct
        {
            if (items == null) return default;
            // Some runtimes pin an empty array at null, which the library reads as "not given".
            var array = items.ToArray();
            return new Native.Slice { Items = Pin(array.Length == 0 ? new T[1] : array), Count = (IntPtr)array.Length };
        }

        public Native.Slice Texts(IEnumerable<string> texts)
        {
            // A map repeats a few names many times.
            var seen = new Dictionary<string, IntPtr>();
            return Slice(texts?.Select(text => seen.TryGetValue(text, out var pointer) ? pointer : seen[text] = Pin(Native.Utf8(text, "name"))));
        }

        static IntPtr SizeOf<T>() => (IntPtr)Marshal.SizeOf<T>();

        // The library reads 0 as "not given", so it cannot refuse a 0 that was given.
        static T NonZero<T>(T? value, string name) where T : struct =>
            value.Equals(default(T)) ? throw new GridwayException(ErrorKind.BadValue, $"{name} cannot be 0") : value ?? default;

        public IntPtr Profile(Profile profile) => profile == null ? IntPtr.Zero : Pin(new[] { new Native.Profile
        {
            StructSize = SizeOf<Native.Profile>(),
            Costs = Slice(profile.Costs.Select(entry => new Native.Price { Terrain = Pin(Native.Utf8(entry.Key.ToString(), "terrain")), Value = entry.Value })),
            Moves = NonZero(profile.Moves, "Moves"),
            Corners = NonZero(profile.Corners, "Corners"),
            Slip = profile.Slip == null ? 0 : profile.Slip.Value ? 1 : 2,
            Size = NonZero(profile.Size, "Size"),
            Diagonal = NonZero(profile.Diagonal, "Diagonal"),
            Ignore = Texts(profile.Ignore),
            Opaque = Texts(profile.Opaque?.Select(terrain => terrain.ToString())),
        } });

        public IntPtr Grid(Profile profile, Layout layout, Wrap wrap) =>
            Pin(new[] { new Native.GridOptions { StructSize = SizeOf<Native.GridOptions>(), Profile = Profile(profile), Layout = layout, Wrap = wrap } });

        public IntPtr Load(IntPtr grid, bool costValues, string walls, string level) => Pin(new[] { new Native.LoadOptions
        {
            StructSize = SizeOf<Native.LoadOptions>(),
            Grid = grid,
            CostValues = Native.Bool(costValues),
            Walls = Pin(Native.OptionalUtf8(walls, nameof(walls))),
            Level = Pin(Native.OptionalUtf8(level, nameof(level))),
        } });

        public IntPtr Options(QueryOptions options) => options == null ? IntPtr.Zero : Pin(new[] { new Native.Options
        {
            StructSize = SizeOf<Native.Options>(),
            Blocked = Slice(options.Blocked),
            Enemies = Slice(options.Enemies),
            Allies = Slice(options.Allies),
            Extra = Slice(options.Extra?.Select(entry => new CellCost(entry.Key, entry.Value))),
            Profile = options.Profile.Index,
            Sight = Native.Bool(options.Sight),
            Within = options.Within,
            MaxCost = options.MaxCost ?? 0,
            HasMaxCost = Native.Bool(options.MaxCost.HasValue),
            Nearest = Native.Bool(options.Nearest),
            Smooth = Native.Bool(options.Smooth),
            Zoc = Native.Bool(options.Zoc),
            Spend = options.Spend,
            HasAttack = Native.Bool(options.Attack.HasValue),
            Attack = options.Attack ?? default(Reach),
            Values = Slice(options.Values),
        } });
    }

    static class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "gridway";
#endif
        const CallingConvention Cdecl = CallingConvention.Cdecl;
        const int ShortBuffer = 2;

        public static void Check(int code)
        {
            if (code == 0) return;
            // The first two codes, a null pointer and a short buffer, could only be this file's fault.
            throw new GridwayException(code <= ShortBuffer ? ErrorKind.Internal : (ErrorKind)code, Marshal.PtrToStringUTF8(gridway_error_message()));
        }

        public static T Ok<T>(int code, T value) { Check(code); return value; }
        public static double? Cost(int code, double cost) => double.IsInfinity(Ok(code, cost)) ? (double?)null : cost;
        public static byte Bool(bool value) => value ? (byte)1 : (byte)0;
        public static int Natural(int value, string name) => value >= 0 ? value : throw new GridwayException(ErrorKind.BadValue, $"{name} is {value}, and cannot be negative");
        public static byte[] OptionalUtf8(string text, string name) => text == null ? null : Utf8(text, name);

        public static byte[] Utf8(string text, string name)
        {
            if (text == null) throw new ArgumentNullException(name);
            if (text.IndexOf('\0') >= 0) throw new GridwayException(ErrorKind.BadValue, $"{name} holds a NUL character");
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        public delegate int Fill(IntPtr buffer, IntPtr capacity, out IntPtr count);
        public delegate int FillFrom<in THandle>(THandle handle, IntPtr buffer, IntPtr capacity, out IntPtr count);

        // Starts from a guess at the length. It loops because another thread's edit may lengthen the list.
        public static T[] List<T>(Fill fill, int guess) where T : struct
        {
            for (var items = guess == 0 ? Array.Empty<T>() : new T[guess]; ;)
            {
                using (var pins = new Pins())
                {
                    var code = fill(pins.Pin(items), (IntPtr)items.Length, out var count);
                    if (code != ShortBuffer) Check(code);
                    Array.Resize(ref items, (int)count);
                    if (code != ShortBuffer) return items;
                }
            }
        }

        public static T[] List<THandle, T>(FillFrom<THandle> fill, THandle handle, int guess = 0) where T : struct =>
            List<T>((IntPtr buffer, IntPtr capacity, out IntPtr count) => fill(handle, buffer, capacity, out count), guess);

        public static string Text(Fill fill) => Encoding.UTF8.GetString(List<byte>(fill, 32)).TrimEnd('\0');

        [StructLayout(LayoutKind.Sequential)] public struct Slice { public IntPtr Items, Count; }
        [StructLayout(LayoutKind.Sequential)] public struct Price { public IntPtr Terrain; public double Value; }
        [StructLayout(LayoutKind.Sequential)] public struct Unit { public Cell From; public double Budget; public IntPtr Options; }
        [StructLayout(LayoutKind.Sequential)] public struct OutlinePoint { public WorldPoint At; public long LoopIndex; }
        [StructLayout(LayoutKind.Sequential)] public struct GridOptions { public IntPtr StructSize, Profile; public Layout Layout; public Wrap Wrap; }
        [StructLayout(LayoutKind.Sequential)] public struct LoadOptions { public IntPtr StructSize, Grid; public int CostValues; public IntPtr Walls, Level; }

        [StructLayout(LayoutKind.Sequential)]
        public struct Profile
        {
            public IntPtr StructSize;
            public Slice Costs;
            public int Moves;
            public Corners Corners;
            public int Slip, Size;
            public double Diagonal;
            public Slice Ignore, Opaque;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Options
        {
            public IntPtr StructSize;
            public Slice Blocked, Enemies, Allies, Extra;
            public int Profile, Sight;
            public Reach Within;
            public double MaxCost;
            public int HasMaxCost, Nearest, Smooth, Zoc;
            public Spend Spend;
            public int HasAttack;
            public Reach Attack;
            public Slice Values;
        }

        [DllImport(Library, CallingConvention = Cdecl)] public static extern IntPtr gridway_error_message();
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_grid_from_text(byte[] text, IntPtr options, out GridHandle grid);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_grid_from_terrain(int[] ids, IntPtr count, int width, int height, IntPtr options, out GridHandle grid);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_grid_from_names(IntPtr names, IntPtr count, int width, int height, IntPtr options, out GridHandle grid);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_grid_from_costs(double[] costs, IntPtr count, int width, int height, IntPtr options, out GridHandle grid);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_grid_load(byte[] path, IntPtr options, out GridHandle grid);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_grid_warnings(GridHandle grid, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_grid_clone(GridHandle grid, out GridHandle copy);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_grid_width(GridHandle grid, out int width);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_grid_height(GridHandle grid, out int height);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_grid_layout(GridHandle grid, out Layout layout);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_grid_wrap(GridHandle grid, out Wrap wrap);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_terrain(GridHandle grid, Cell at, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_price(GridHandle grid, Cell at, int profile, out double price);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_neighbors(GridHandle grid, Cell at, int profile, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_line_of_sight(GridHandle grid, Cell from, Cell to, int profile, out byte sees);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_open_steps(GridHandle grid, Cell from, Cell to, int profile, out int steps);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_regions(GridHandle grid, int profile, out IntPtr regions);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_center(GridHandle grid, Cell at, WorldPoint cellSize, out WorldPoint point);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_polygon(GridHandle grid, Cell at, WorldPoint cellSize, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_cell_at(GridHandle grid, WorldPoint point, WorldPoint cellSize, out Cell cell);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_to_axial(GridHandle grid, Cell at, out Cell axial);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_from_axial(GridHandle grid, Cell axial, out Cell cell);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_set(GridHandle grid, Cell at, byte[] terrain);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_set_price(GridHandle grid, Cell at, double price);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_set_wrap(GridHandle grid, Wrap wrap);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_add_fence(GridHandle grid, Cell from, Cell to, byte[] kind);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_remove_fence(GridHandle grid, Cell from, Cell to);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_add_link(GridHandle grid, Cell from, Cell to, double cost, byte[] kind);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_remove_link(GridHandle grid, Cell from, Cell to);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_add_profile(GridHandle grid, IntPtr profile, out int id);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_replace_profile(GridHandle grid, int id, IntPtr profile);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_update_profile(GridHandle grid, int id, IntPtr changes);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_prepare(GridHandle grid, int profile, out IntPtr bytes);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_path(GridHandle grid, Cell from, Cell[] to, IntPtr toCount, IntPtr options, out PathHandle path);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_path_status(PathHandle path, out Status status);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_path_cost(PathHandle path, out double cost);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_path_cells(PathHandle path, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_path_costs(PathHandle path, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_path_turning_points(PathHandle path, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_path_waypoints(PathHandle path, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_pool(int threads, out PoolHandle pool);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_paths(GridHandle grid, PoolHandle pool, Cell[] pairs, IntPtr pairsCount, IntPtr options, [Out] IntPtr[] buffer, IntPtr capacity);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_range(GridHandle grid, Cell from, double budget, IntPtr options, out RangeHandle range);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_range_cells(RangeHandle range, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_range_cost(RangeHandle range, Cell at, out double cost);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_range_path_to(RangeHandle range, Cell at, out PathHandle path);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_range_threat(RangeHandle range, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_range_attack_from(RangeHandle range, Cell target, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_range_outline(RangeHandle range, WorldPoint cellSize, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_danger(GridHandle grid, Unit[] units, IntPtr unitsCount, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_route(GridHandle grid, Cell from, Cell[] to, IntPtr toCount, double budget, IntPtr options, out RouteHandle route);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_route_status(RouteHandle route, out Status status);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_route_turns(RouteHandle route, out IntPtr turns);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_route_stops(RouteHandle route, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_route_cells(RouteHandle route, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_route_cost(RouteHandle route, out double cost);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_route_last_turn(RouteHandle route, out double cost);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_field(GridHandle grid, Cell[] to, IntPtr toCount, IntPtr options, out FieldHandle field);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_field_status(FieldHandle field, out Status status);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_field_cost(FieldHandle field, Cell at, out double cost);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_field_costs(FieldHandle field, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_field_next(FieldHandle field, Cell at, out Cell next);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_field_flight(FieldHandle field, double boldness, out FieldHandle flight);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_chase(GridHandle grid, Cell from, Cell[] target, IntPtr targetCount, byte noReverse, IntPtr options, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_pursuit(GridHandle grid, Cell from, byte noReverse, out PursuitHandle pursuit);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_pursuit_tick(PursuitHandle pursuit, Cell[] target, IntPtr targetCount, IntPtr options, out Tick tick);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_pursuit_at(PursuitHandle pursuit, out Cell at);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_pursuit_place(PursuitHandle pursuit, Cell at);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_pursuit_route(PursuitHandle pursuit, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_search(GridHandle grid, Cell from, Cell[] to, IntPtr toCount, IntPtr options, out SearchHandle search);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_search_advance(SearchHandle search, IntPtr expansions, out Status status);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_search_path(SearchHandle search, out PathHandle path);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_trace(GridHandle grid, Cell from, Cell[] to, IntPtr toCount, IntPtr options, out TraceHandle trace);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_trace_events(TraceHandle trace, IntPtr buffer, IntPtr capacity, out IntPtr count);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern int gridway_trace_path(TraceHandle trace, out PathHandle path);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern void gridway_grid_free(IntPtr grid);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern void gridway_path_free(IntPtr path);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern void gridway_pool_free(IntPtr pool);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern void gridway_range_free(IntPtr range);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern void gridway_route_free(IntPtr route);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern void gridway_field_free(IntPtr field);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern void gridway_pursuit_free(IntPtr pursuit);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern void gridway_search_free(IntPtr search);
        [DllImport(Library, CallingConvention = Cdecl)] public static extern void gridway_trace_free(IntPtr trace);
    }
}
