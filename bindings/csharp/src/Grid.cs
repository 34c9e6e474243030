// The grid: what it has in C# beside its generated calls.

#nullable disable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Gridway
{
    /// <summary>A map and the profiles that move on it. Threads may share it.</summary>
    /// <example><code>
    /// using (var grid = Grid.FromText(".#.\n..."))
    ///     Console.WriteLine(grid.Path((0, 0), (2, 0)).Cost);
    /// </code></example>
    public sealed partial class Grid : IDisposable
    {
        // Its threads sleep between calls and end when it is finalized.
        static readonly Lazy<PoolHandle> Pool = new Lazy<PoolHandle>(() => Native.Ok(Native.gridway_pool(0, out var pool), pool));
        readonly GridHandle handle;
        Extent extent;

        /// <summary>What changes only with Resize, and is read in inner loops.</summary>
        sealed class Extent
        {
            public (int X, int Y) Origin;
            public int Width, Height, Floors;
        }

        Grid(GridHandle handle)
        {
            this.handle = handle;
            Measure();
            Source = Native.Ok(Native.gridway_grid_source(handle, out var source), source).Take(value => value.IsNone ? null : new Source(value));
        }

        void Measure() => extent = new Extent { Origin = Origin, Width = Look("width"), Height = Look("height"), Floors = Floors };

        int Look(string property)
        {
            using var call = new Call(property);
            return call.Ask(handle, answer => (int)answer.Number);
        }

        /// <summary>Reads terrain names by rows, which the profile prices.</summary>
        public static Grid FromTerrain(string[] names, int width, Profile profile = null, Layout layout = Layout.Square, Wrap wrap = Wrap.None,
            (int X, int Y)? origin = null, int? floors = null, IEnumerable<int> elevation = null) =>
            FromNames(names?.Select(name => (TerrainName)name), width, profile, layout, wrap, origin, floors, elevation);

        /// <summary>The number of columns.</summary>
        public int Width => extent.Width;
        /// <summary>The number of rows on each floor.</summary>
        public int Height => extent.Height;
        /// <summary>What the map's file says beside its cells, or null if it was not read from one.</summary>
        public Source Source { get; }
        /// <summary>What Load ignored and could matter.</summary>
        public IReadOnlyList<string> Warnings => Source?.Warnings ?? Array.Empty<string>();

        /// <summary>Which edges join.</summary>
        public Wrap Wrap
        {
            get => (Wrap)Look("wrap");
            set => SetWrap(value);
        }

        /// <summary>Whether a cell is on the map.</summary>
        public bool Contains(Cell at)
        {
            var map = extent;
            return unchecked((uint)(at.X - map.Origin.X) < map.Width && (uint)(at.Y - map.Origin.Y) < map.Height && (uint)at.Z < map.Floors);
        }

        /// <summary>Grows, crops or slides the map. Cells keep their coordinates, and fences and links that lose an end go.</summary>
        public void Resize((int X, int Y) origin, int width, int height, TerrainName fill)
        {
            ResizeAsDeclared(origin, width, height, fill);
            Measure();
        }

        /// <summary>A path for each pair, in order, found on all cores.</summary>
        public PathResult[] Paths(IEnumerable<(Cell From, Cell To)> pairs, QueryOptions options = null)
        {
            using var call = new Call("path");
            options?.AddTo(call);
            call.IncludeCosts();
            return call.Paths(handle, Pool.Value, pairs.SelectMany(pair => new[] { pair.From, pair.To }).ToArray());
        }

        /// <summary>Every cell that any of the units threatens, by rows. Attack defaults to (1, 1).</summary>
        public Cell[] Danger(IEnumerable<(Cell From, double Budget, QueryOptions Options)> units)
        {
            using var call = new Call("danger");
            call.Argument(call.Records(units, (unit, keys) =>
            {
                keys.Option("from", Call.Cell(unit.From));
                keys.Option("budget", Call.Number(unit.Budget));
                unit.Options?.AddTo(keys);
            }));
            return call.Ask(handle, answer => answer.ToArray<Cell>());
        }

        /// <summary>The cost and the next step from every cell to a goal.</summary>
        public FieldResult Field(Cell to, QueryOptions options = null) => FieldAsDeclared(to, options).Sized(Width, Height);

        /// <summary>The cost and the next step from every cell to the cheapest of several goals.</summary>
        public FieldResult Field(IEnumerable<Cell> to, QueryOptions options = null) => FieldAsDeclared(to, options).Sized(Width, Height);

        /// <summary>A whole chase, up to the catch, where target lists the quarry's cell at each tick.</summary>
        public Tick[] Chase(Cell from, IEnumerable<Cell> target, QueryOptions options = null, bool noReverse = false)
        {
            using var call = new Call("chase");
            call.Argument(Call.Cell(from));
            call.Argument(call.Items(NativeType.Cells, target));
            options?.AddTo(call);
            if (noReverse) call.Option("no_reverse", Call.Number(1));
            return call.Ask(handle, answer => answer.ToList(tick => new Tick(tick)));
        }

        /// <summary>A chaser for a quarry that is still moving. With noReverse it does not turn back on the spot.</summary>
        public Pursuit Pursuit(Cell from, bool noReverse = false)
        {
            // Refuses a cell that is off the map.
            Terrain(from);
            return PursuitAsDeclared(from, noReverse);
        }

        /// <summary>Adds a profile, laid over the default one.</summary>
        public ProfileId AddProfile(Profile profile) => AddProfile(Guid.NewGuid().ToString(), profile);

        /// <summary>Makes a profile's paths faster, and returns the bytes added. Other threads may go on asking and editing.</summary>
        public long Prepare(ProfileId profile = default) => (long)Native.Ok(Native.gridway_prepare(handle, profile.Index, out var bytes), bytes);

        /// <summary>A hexagon's axial coordinates.</summary>
        public (int Q, int R) ToAxial(Cell at) => ToAxialAsDeclared(at);

        /// <summary>An independent grid with the same cells, profiles and preparations.</summary>
        public Grid Clone() => new Grid(Native.Ok(Native.gridway_grid_clone(handle, out var grid), grid));

        /// <summary>Releases the grid. Its ranges, fields, pursuits and searches stay usable.</summary>
        public void Dispose() => handle.Dispose();
    }
}
