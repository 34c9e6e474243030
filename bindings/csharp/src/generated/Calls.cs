// Generated from crates/gridway-request by `cargo xtask generate`. Do not edit.
#nullable disable

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Gridway
{
    public sealed partial class Grid
    {
        /// <summary>A grid with one character for each cell. ., space, S and G cost 1, a digit costs
        /// itself, and # is a wall.</summary>
        public static Grid FromText(string text, Profile profile = null, Layout? layout = null, Wrap? wrap = null, (int X, int Y)? origin = null, int? floors = null, IEnumerable<int> elevation = null)
        {
            using var call = new Call("from_text");
            call.Argument(call.Text(text ?? throw new ArgumentNullException(nameof(text))));
            profile?.AddTo(call);
            if (layout != null) call.Option("layout", Call.Number((int)layout.Value - 1));
            if (wrap != null) call.Option("wrap", Call.Number((int)wrap.Value));
            if (origin != null) call.Option("origin", Call.Pair(origin.Value.X, origin.Value.Y));
            if (floors != null) call.Option("floors", Call.Number(floors.Value));
            if (elevation != null) call.Option("elevation", call.Items(NativeType.Integers, elevation));
            return new Grid(call.Make());
        }

        /// <summary>A grid of a game's own tile ids, which costs must price.</summary>
        public static Grid FromTerrain(IEnumerable<int> ids, int width, Profile profile = null, Layout? layout = null, Wrap? wrap = null, (int X, int Y)? origin = null, int? floors = null, IEnumerable<int> elevation = null)
        {
            using var call = new Call("from_terrain");
            call.Argument(call.Items(NativeType.Integers, ids ?? throw new ArgumentNullException(nameof(ids))));
            call.Argument(Call.Number(width));
            profile?.AddTo(call);
            if (layout != null) call.Option("layout", Call.Number((int)layout.Value - 1));
            if (wrap != null) call.Option("wrap", Call.Number((int)wrap.Value));
            if (origin != null) call.Option("origin", Call.Pair(origin.Value.X, origin.Value.Y));
            if (floors != null) call.Option("floors", Call.Number(floors.Value));
            if (elevation != null) call.Option("elevation", call.Items(NativeType.Integers, elevation));
            return new Grid(call.Make());
        }

        /// <summary>A grid of named terrains, which costs must price.</summary>
        public static Grid FromNames(IEnumerable<TerrainName> names, int width, Profile profile = null, Layout? layout = null, Wrap? wrap = null, (int X, int Y)? origin = null, int? floors = null, IEnumerable<int> elevation = null)
        {
            using var call = new Call("from_names");
            call.Argument(call.Texts(names ?? throw new ArgumentNullException(nameof(names))));
            call.Argument(Call.Number(width));
            profile?.AddTo(call);
            if (layout != null) call.Option("layout", Call.Number((int)layout.Value - 1));
            if (wrap != null) call.Option("wrap", Call.Number((int)wrap.Value));
            if (origin != null) call.Option("origin", Call.Pair(origin.Value.X, origin.Value.Y));
            if (floors != null) call.Option("floors", Call.Number(floors.Value));
            if (elevation != null) call.Option("elevation", call.Items(NativeType.Integers, elevation));
            return new Grid(call.Make());
        }

        /// <summary>A grid of prices. Zero, a negative number or infinity is a wall.</summary>
        public static Grid FromCosts(IEnumerable<double> costs, int width, Profile profile = null, Layout? layout = null, Wrap? wrap = null, (int X, int Y)? origin = null, int? floors = null, IEnumerable<int> elevation = null)
        {
            using var call = new Call("from_costs");
            call.Argument(call.Items(NativeType.Numbers, costs ?? throw new ArgumentNullException(nameof(costs))));
            call.Argument(Call.Number(width));
            profile?.AddTo(call);
            if (layout != null) call.Option("layout", Call.Number((int)layout.Value - 1));
            if (wrap != null) call.Option("wrap", Call.Number((int)wrap.Value));
            if (origin != null) call.Option("origin", Call.Pair(origin.Value.X, origin.Value.Y));
            if (floors != null) call.Option("floors", Call.Number(floors.Value));
            if (elevation != null) call.Option("elevation", call.Items(NativeType.Integers, elevation));
            return new Grid(call.Make());
        }

        /// <summary>The grid that to_bytes saved. It gives the same cells as the original.</summary>
        public static Grid FromBytes(byte[] data)
        {
            using var call = new Call("from_bytes");
            call.Argument(call.Items(NativeType.Bytes, data ?? throw new ArgumentNullException(nameof(data))));
            return new Grid(call.Make());
        }

        /// <summary>A cheapest path, or the reason that there is none.</summary>
        public PathResult Path(Cell from, Cell to, QueryOptions options = null)
        {
            using var call = new Call("path");
            call.Argument(Call.Cell(from));
            call.Argument(Call.Cell(to));
            options?.AddTo(call);
            call.IncludeCosts();
            return call.Ask(handle, answer => new PathResult(answer));
        }

        /// <summary>A cheapest path, or the reason that there is none.</summary>
        public PathResult Path(Cell from, IEnumerable<Cell> to, QueryOptions options = null)
        {
            using var call = new Call("path");
            call.Argument(Call.Cell(from));
            call.Argument(call.Items(NativeType.Cells, to ?? throw new ArgumentNullException(nameof(to))));
            options?.AddTo(call);
            call.IncludeCosts();
            return call.Ask(handle, answer => new PathResult(answer));
        }

        /// <summary>Every cell where a unit with this budget may end its turn.</summary>
        public RangeResult Range(Cell from, double budget, QueryOptions options = null)
        {
            using var call = new Call("range");
            call.Argument(Call.Cell(from));
            call.Argument(Call.Number(budget));
            options?.AddTo(call);
            return call.Ask(handle, answer => new RangeResult(answer.ToHandle()));
        }

        FieldResult FieldAsDeclared(Cell to, QueryOptions options = null)
        {
            using var call = new Call("field");
            call.Argument(Call.Cell(to));
            options?.AddTo(call);
            return call.Ask(handle, answer => new FieldResult(answer.ToHandle()));
        }

        FieldResult FieldAsDeclared(IEnumerable<Cell> to, QueryOptions options = null)
        {
            using var call = new Call("field");
            call.Argument(call.Items(NativeType.Cells, to ?? throw new ArgumentNullException(nameof(to))));
            options?.AddTo(call);
            return call.Ask(handle, answer => new FieldResult(answer.ToHandle()));
        }

        /// <summary>The number of floors.</summary>
        public int Floors
        {
            get
            {
                using var call = new Call("floors");
                return call.Ask(handle, answer => (int)answer.Number);
            }
        }

        /// <summary>The coordinates of the top left cell.</summary>
        public (int X, int Y) Origin
        {
            get
            {
                using var call = new Call("origin");
                return call.Ask(handle, answer => ((int)answer.Number, (int)answer.Second));
            }
        }

        /// <summary>The shape of the cells.</summary>
        public Layout Layout
        {
            get
            {
                using var call = new Call("layout");
                return call.Ask(handle, answer => Words.Layouts[(int)answer.Number]);
            }
        }

        /// <summary>The name of a cell's terrain. Tile id 7 is "7".</summary>
        public string Terrain(Cell at)
        {
            using var call = new Call("terrain");
            call.Argument(Call.Cell(at));
            return call.Ask(handle, answer => answer.ToText());
        }

        /// <summary>A cell's elevation.</summary>
        public int Elevation(Cell at)
        {
            using var call = new Call("elevation");
            call.Argument(Call.Cell(at));
            return call.Ask(handle, answer => (int)answer.Number);
        }

        /// <summary>What set_surcharge has added to a cell's price.</summary>
        public double Surcharge(Cell at)
        {
            using var call = new Call("surcharge");
            call.Argument(Call.Cell(at));
            return call.Ask(handle, answer => answer.Number);
        }

        /// <summary>The price of entering a cell, unless it is a wall.</summary>
        public double? Price(Cell at, ProfileId? profile = null)
        {
            using var call = new Call("price");
            call.Argument(Call.Cell(at));
            if (profile != null) call.Option("profile", Call.Number(profile.Value.Index));
            return call.Ask(handle, answer => answer.IsNone ? (double?)null : answer.Number);
        }

        /// <summary>The rules that a profile ends up with, defaults included.</summary>
        public Rules Rules(ProfileId? profile = null)
        {
            using var call = new Call("rules");
            if (profile != null) call.Option("profile", Call.Number(profile.Value.Index));
            return call.Ask(handle, answer => new Rules(answer));
        }

        /// <summary>How many separate areas the map has.</summary>
        public int Regions(ProfileId? profile = null)
        {
            using var call = new Call("regions");
            if (profile != null) call.Option("profile", Call.Number(profile.Value.Index));
            return call.Ask(handle, answer => (int)answer.Number);
        }

        /// <summary>Every fence.</summary>
        public Fence[] Fences()
        {
            using var call = new Call("fences");
            return call.Ask(handle, answer => answer.ToList(item0 => new Fence(item0)));
        }

        /// <summary>Every link.</summary>
        public Link[] Links()
        {
            using var call = new Call("links");
            return call.Ask(handle, answer => answer.ToList(item0 => new Link(item0)));
        }

        /// <summary>The legal steps from a cell, links included, each with its cost.</summary>
        public CellCost[] Neighbors(Cell at, ProfileId? profile = null)
        {
            using var call = new Call("neighbors");
            call.Argument(Call.Cell(at));
            if (profile != null) call.Option("profile", Call.Number(profile.Value.Index));
            return call.Ask(handle, answer => answer.ToArray<CellCost>());
        }

        /// <summary>The steps between two cells on open ground: the distance that within and attack
        /// measure.</summary>
        public int OpenSteps(Cell from, Cell to, ProfileId? profile = null)
        {
            using var call = new Call("open_steps");
            call.Argument(Call.Cell(from));
            call.Argument(Call.Cell(to));
            if (profile != null) call.Option("profile", Call.Number(profile.Value.Index));
            return call.Ask(handle, answer => (int)answer.Number);
        }

        /// <summary>Whether the line between two cells' centres crosses no opaque cell and no two-way
        /// fence.</summary>
        public bool LineOfSight(Cell from, Cell to, ProfileId? profile = null)
        {
            using var call = new Call("line_of_sight");
            call.Argument(Call.Cell(from));
            call.Argument(Call.Cell(to));
            if (profile != null) call.Option("profile", Call.Number(profile.Value.Index));
            return call.Ask(handle, answer => answer.Number != 0);
        }

        /// <summary>A cell's centre in world space.</summary>
        public WorldPoint Center(Cell at, WorldPoint? cellSize = null)
        {
            using var call = new Call("center");
            call.Argument(Call.Cell(at));
            call.Argument(cellSize == null ? default : Call.Pair(cellSize.Value.X, cellSize.Value.Y, cellSize.Value.Floor));
            return call.Ask(handle, answer => new WorldPoint(answer.Number, answer.Second, answer.Cell.Z));
        }

        /// <summary>A cell's corners in world space.</summary>
        public WorldPoint[] Polygon(Cell at, WorldPoint? cellSize = null)
        {
            using var call = new Call("polygon");
            call.Argument(Call.Cell(at));
            call.Argument(cellSize == null ? default : Call.Pair(cellSize.Value.X, cellSize.Value.Y, cellSize.Value.Floor));
            return call.Ask(handle, answer => answer.ToList(item0 => new WorldPoint(item0.Number, item0.Second, item0.Cell.Z)));
        }

        /// <summary>The cell under a point in world space. It may be off the map.</summary>
        public Cell CellAt(WorldPoint point, WorldPoint? cellSize = null)
        {
            using var call = new Call("cell_at");
            call.Argument(Call.Pair(point.X, point.Y, point.Floor));
            call.Argument(cellSize == null ? default : Call.Pair(cellSize.Value.X, cellSize.Value.Y, cellSize.Value.Floor));
            return call.Ask(handle, answer => answer.Cell);
        }

        (int X, int Y) ToAxialAsDeclared(Cell at)
        {
            using var call = new Call("to_axial");
            call.Argument(Call.Cell(at));
            return call.Ask(handle, answer => ((int)answer.Number, (int)answer.Second));
        }

        /// <summary>The cell with these axial coordinates.</summary>
        public Cell FromAxial((int X, int Y) axial)
        {
            using var call = new Call("from_axial");
            call.Argument(Call.Pair(axial.X, axial.Y));
            return call.Ask(handle, answer => answer.Cell);
        }

        /// <summary>Changes a cell's terrain.</summary>
        public void Set(Cell at, TerrainName terrain)
        {
            using var call = new Call("set");
            call.Argument(Call.Cell(at));
            call.Argument(call.Text(terrain.ToString()));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Gives a cell a price that holds for every profile, in place of its
        /// terrain.</summary>
        public void SetPrice(Cell at, double price)
        {
            using var call = new Call("set_price");
            call.Argument(Call.Cell(at));
            call.Argument(Call.Number(price));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Adds to a cell's price for every profile that can enter it, and keeps its
        /// terrain.</summary>
        public void SetSurcharge(Cell at, double surcharge)
        {
            using var call = new Call("set_surcharge");
            call.Argument(Call.Cell(at));
            call.Argument(Call.Number(surcharge));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Changes a cell's elevation.</summary>
        public void SetElevation(Cell at, int elevation)
        {
            using var call = new Call("set_elevation");
            call.Argument(Call.Cell(at));
            call.Argument(Call.Number(elevation));
            call.Ask(handle, answer => 0);
        }

        void ResizeAsDeclared((int X, int Y) origin, int width, int height, TerrainName fill)
        {
            using var call = new Call("resize");
            call.Argument(Call.Pair(origin.X, origin.Y));
            call.Argument(Call.Number(width));
            call.Argument(Call.Number(height));
            call.Argument(call.Text(fill.ToString()));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Changes which opposite edges join.</summary>
        public void SetWrap(Wrap wrap)
        {
            using var call = new Call("set_wrap");
            call.Argument(Call.Number((int)wrap));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Forbids the step from one cell to another that shares a side, in that
        /// direction.</summary>
        public void AddFence(Cell from, Cell to, string kind = null, double? cost = null, bool? clear = null)
        {
            using var call = new Call("add_fence");
            call.Argument(Call.Cell(from));
            call.Argument(Call.Cell(to));
            if (kind != null) call.Option("kind", call.Text(kind));
            if (cost != null) call.Option("cost", Call.Number(cost.Value));
            if (clear != null) call.Option("clear", Call.Number(clear.Value ? 1 : 0));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Takes a fence away, if it is there.</summary>
        public void RemoveFence(Cell from, Cell to)
        {
            using var call = new Call("remove_fence");
            call.Argument(Call.Cell(from));
            call.Argument(Call.Cell(to));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Adds a one-way step between any two cells, at a flat cost: a portal, a ladder, a
        /// ferry.</summary>
        public void AddLink(Cell from, Cell to, double cost, string kind = null)
        {
            using var call = new Call("add_link");
            call.Argument(Call.Cell(from));
            call.Argument(Call.Cell(to));
            call.Argument(Call.Number(cost));
            if (kind != null) call.Option("kind", call.Text(kind));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Takes a link away, if it is there.</summary>
        public void RemoveLink(Cell from, Cell to)
        {
            using var call = new Call("remove_link");
            call.Argument(Call.Cell(from));
            call.Argument(Call.Cell(to));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Names a way of moving, laid over the default profile. Adding a name again replaces
        /// it.</summary>
        public ProfileId AddProfile(string name, Profile profile = null)
        {
            using var call = new Call("add_profile");
            call.Argument(call.Text(name ?? throw new ArgumentNullException(nameof(name))));
            profile?.AddTo(call);
            return call.Ask(handle, answer => new ProfileId((int)answer.Number));
        }

        /// <summary>Changes some of a profile's prices or rules, and keeps the rest.</summary>
        public void UpdateProfile(ProfileId id, Profile changes = null)
        {
            using var call = new Call("update_profile");
            call.Argument(Call.Number(id.Index));
            changes?.AddTo(call);
            call.Ask(handle, answer => 0);
        }

        /// <summary>Starts a profile again from the default one.</summary>
        public void ReplaceProfile(ProfileId id, Profile profile = null)
        {
            using var call = new Call("replace_profile");
            call.Argument(Call.Number(id.Index));
            profile?.AddTo(call);
            call.Ask(handle, answer => 0);
        }

        /// <summary>The same question as path, answered by plain A* with every step recorded.</summary>
        public TraceResult Trace(Cell from, Cell to, QueryOptions options = null)
        {
            using var call = new Call("trace");
            call.Argument(Call.Cell(from));
            call.Argument(Call.Cell(to));
            options?.AddTo(call);
            call.IncludeCosts();
            return call.Ask(handle, answer => new TraceResult(answer));
        }

        /// <summary>The same question as path, answered by plain A* with every step recorded.</summary>
        public TraceResult Trace(Cell from, IEnumerable<Cell> to, QueryOptions options = null)
        {
            using var call = new Call("trace");
            call.Argument(Call.Cell(from));
            call.Argument(call.Items(NativeType.Cells, to ?? throw new ArgumentNullException(nameof(to))));
            options?.AddTo(call);
            call.IncludeCosts();
            return call.Ask(handle, answer => new TraceResult(answer));
        }

        /// <summary>The same question as path, to be answered a slice at a time.</summary>
        public Search Search(Cell from, Cell to, QueryOptions options = null)
        {
            using var call = new Call("search");
            call.Argument(Call.Cell(from));
            call.Argument(Call.Cell(to));
            options?.AddTo(call);
            call.IncludeCosts();
            return call.Ask(handle, answer => new Search(answer.ToHandle()));
        }

        /// <summary>The same question as path, to be answered a slice at a time.</summary>
        public Search Search(Cell from, IEnumerable<Cell> to, QueryOptions options = null)
        {
            using var call = new Call("search");
            call.Argument(Call.Cell(from));
            call.Argument(call.Items(NativeType.Cells, to ?? throw new ArgumentNullException(nameof(to))));
            options?.AddTo(call);
            call.IncludeCosts();
            return call.Ask(handle, answer => new Search(answer.ToHandle()));
        }

        /// <summary>Every cell that any of these units could strike this turn, by rows.</summary>
        public Cell[] Danger(IEnumerable<RangeQuery> units, QueryOptions options = null)
        {
            using var call = new Call("danger");
            call.Argument(call.Records(units ?? throw new ArgumentNullException(nameof(units)), (record, keys) => record.AddTo(keys)));
            options?.AddTo(call);
            return call.Ask(handle, answer => answer.ToArray<Cell>());
        }

        /// <summary>The fewest turns to a goal, for a unit with this budget in each.</summary>
        public RouteResult Route(Cell from, Cell to, double budget, QueryOptions options = null)
        {
            using var call = new Call("route");
            call.Argument(Call.Cell(from));
            call.Argument(Call.Cell(to));
            call.Argument(Call.Number(budget));
            options?.AddTo(call);
            return call.Ask(handle, answer => new RouteResult(answer));
        }

        /// <summary>The fewest turns to a goal, for a unit with this budget in each.</summary>
        public RouteResult Route(Cell from, IEnumerable<Cell> to, double budget, QueryOptions options = null)
        {
            using var call = new Call("route");
            call.Argument(Call.Cell(from));
            call.Argument(call.Items(NativeType.Cells, to ?? throw new ArgumentNullException(nameof(to))));
            call.Argument(Call.Number(budget));
            options?.AddTo(call);
            return call.Ask(handle, answer => new RouteResult(answer));
        }

        Pursuit PursuitAsDeclared(Cell from, bool? noReverse = null)
        {
            using var call = new Call("pursuit");
            call.Argument(Call.Cell(from));
            if (noReverse != null) call.Option("no_reverse", Call.Number(noReverse.Value ? 1 : 0));
            return call.Ask(handle, answer => new Pursuit(answer.ToHandle()));
        }

        /// <summary>Every cell that is seen from a cell, or from any of several, by rows.</summary>
        public Cell[] View(Cell from, double radius, double? direction = null, double? arc = null, ProfileId? profile = null)
        {
            using var call = new Call("view");
            call.Argument(Call.Cell(from));
            call.Argument(Call.Number(radius));
            if (direction != null) call.Option("direction", Call.Number(direction.Value));
            if (arc != null) call.Option("arc", Call.Number(arc.Value));
            if (profile != null) call.Option("profile", Call.Number(profile.Value.Index));
            return call.Ask(handle, answer => answer.ToArray<Cell>());
        }

        /// <summary>Every cell that is seen from a cell, or from any of several, by rows.</summary>
        public Cell[] View(IEnumerable<Cell> from, double radius, double? direction = null, double? arc = null, ProfileId? profile = null)
        {
            using var call = new Call("view");
            call.Argument(call.Items(NativeType.Cells, from ?? throw new ArgumentNullException(nameof(from))));
            call.Argument(Call.Number(radius));
            if (direction != null) call.Option("direction", Call.Number(direction.Value));
            if (arc != null) call.Option("arc", Call.Number(arc.Value));
            if (profile != null) call.Option("profile", Call.Number(profile.Value.Index));
            return call.Ask(handle, answer => answer.ToArray<Cell>());
        }

        /// <summary>Changes a cell, a list of cells or a rectangle: all of them or, if one is refused,
        /// none.</summary>
        public void SetCells(Cell at, int? width = null, int? height = null, TerrainName? terrain = null, IEnumerable<TerrainName> terrains = null, double? price = null, IEnumerable<double> prices = null, int? elevation = null, IEnumerable<int> elevations = null, double? surcharge = null, IEnumerable<double> surcharges = null)
        {
            using var call = new Call("set_cells");
            call.Argument(Call.Cell(at));
            if (width != null) call.Option("width", Call.Number(width.Value));
            if (height != null) call.Option("height", Call.Number(height.Value));
            if (terrain != null) call.Option("terrain", call.Text(terrain.Value.ToString()));
            if (terrains != null) call.Option("terrain", call.Texts(terrains));
            if (price != null) call.Option("price", Call.Number(price.Value));
            if (prices != null) call.Option("price", call.Items(NativeType.Numbers, prices));
            if (elevation != null) call.Option("elevation", Call.Number(elevation.Value));
            if (elevations != null) call.Option("elevation", call.Items(NativeType.Integers, elevations));
            if (surcharge != null) call.Option("surcharge", Call.Number(surcharge.Value));
            if (surcharges != null) call.Option("surcharge", call.Items(NativeType.Numbers, surcharges));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Changes a cell, a list of cells or a rectangle: all of them or, if one is refused,
        /// none.</summary>
        public void SetCells(IEnumerable<Cell> at, int? width = null, int? height = null, TerrainName? terrain = null, IEnumerable<TerrainName> terrains = null, double? price = null, IEnumerable<double> prices = null, int? elevation = null, IEnumerable<int> elevations = null, double? surcharge = null, IEnumerable<double> surcharges = null)
        {
            using var call = new Call("set_cells");
            call.Argument(call.Items(NativeType.Cells, at ?? throw new ArgumentNullException(nameof(at))));
            if (width != null) call.Option("width", Call.Number(width.Value));
            if (height != null) call.Option("height", Call.Number(height.Value));
            if (terrain != null) call.Option("terrain", call.Text(terrain.Value.ToString()));
            if (terrains != null) call.Option("terrain", call.Texts(terrains));
            if (price != null) call.Option("price", Call.Number(price.Value));
            if (prices != null) call.Option("price", call.Items(NativeType.Numbers, prices));
            if (elevation != null) call.Option("elevation", Call.Number(elevation.Value));
            if (elevations != null) call.Option("elevation", call.Items(NativeType.Integers, elevations));
            if (surcharge != null) call.Option("surcharge", Call.Number(surcharge.Value));
            if (surcharges != null) call.Option("surcharge", call.Items(NativeType.Numbers, surcharges));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Makes many changes, faster than one by one: all of them or, if one is refused,
        /// none.</summary>
        public void Edit(IEnumerable<Edit> edits)
        {
            using var call = new Call("edit");
            call.Argument(call.Records(edits ?? throw new ArgumentNullException(nameof(edits)), (record, keys) => record.AddTo(keys)));
            call.Ask(handle, answer => 0);
        }

        /// <summary>The work of prepare, to be done a slice at a time while the game goes on.</summary>
        public Preparation Preparation(ProfileId? profile = null)
        {
            using var call = new Call("preparation");
            if (profile != null) call.Option("profile", Call.Number(profile.Value.Index));
            return call.Ask(handle, answer => new Preparation(answer.ToHandle()));
        }

        /// <summary>Whether preparing a profile, or preparing it again after edits, would make its
        /// paths faster.</summary>
        public bool WorthPreparing(ProfileId? profile = null)
        {
            using var call = new Call("worth_preparing");
            if (profile != null) call.Option("profile", Call.Number(profile.Value.Index));
            return call.Ask(handle, answer => answer.Number != 0);
        }

        /// <summary>The shortest line of straight pieces between two points, at any angle.</summary>
        public AnyAnglePath AnyAngle(WorldPoint from, WorldPoint to, double? maxCost = null, double? radius = null, ProfileId? profile = null, IEnumerable<Cell> blocked = null, IEnumerable<Cell> enemies = null)
        {
            using var call = new Call("any_angle");
            call.Argument(Call.Pair(from.X, from.Y, from.Floor));
            call.Argument(Call.Pair(to.X, to.Y, to.Floor));
            if (maxCost != null) call.Option("max_cost", Call.Number(maxCost.Value));
            if (radius != null) call.Option("radius", Call.Number(radius.Value));
            if (profile != null) call.Option("profile", Call.Number(profile.Value.Index));
            if (blocked != null) call.Option("blocked", call.Items(NativeType.Cells, blocked));
            if (enemies != null) call.Option("enemies", call.Items(NativeType.Cells, enemies));
            return call.Ask(handle, answer => new AnyAnglePath(answer));
        }

        /// <summary>Whether a unit can still follow a path's cells on the grid as it is now.</summary>
        public Walk CheckWalk(IEnumerable<Cell> cells, QueryOptions options = null)
        {
            using var call = new Call("check_walk");
            call.Argument(call.Items(NativeType.Cells, cells ?? throw new ArgumentNullException(nameof(cells))));
            options?.AddTo(call);
            return call.Ask(handle, answer => new Walk(answer));
        }

        /// <summary>The cost from each start to each goal: a row for each start, with nothing where no
        /// path exists.</summary>
        public double?[][] Distances(Cell from, Cell to, QueryOptions options = null)
        {
            using var call = new Call("distances");
            call.Argument(Call.Cell(from));
            call.Argument(Call.Cell(to));
            options?.AddTo(call);
            return call.Ask(handle, answer => answer.ToList(item0 => item0.ToList(item1 => item1.IsNone ? (double?)null : item1.Number)));
        }

        /// <summary>The cost from each start to each goal: a row for each start, with nothing where no
        /// path exists.</summary>
        public double?[][] Distances(IEnumerable<Cell> from, IEnumerable<Cell> to, QueryOptions options = null)
        {
            using var call = new Call("distances");
            call.Argument(call.Items(NativeType.Cells, from ?? throw new ArgumentNullException(nameof(from))));
            call.Argument(call.Items(NativeType.Cells, to ?? throw new ArgumentNullException(nameof(to))));
            options?.AddTo(call);
            return call.Ask(handle, answer => answer.ToList(item0 => item0.ToList(item1 => item1.IsNone ? (double?)null : item1.Number)));
        }

        /// <summary>Whether path would find a way.</summary>
        public bool Connected(Cell from, Cell to, QueryOptions options = null)
        {
            using var call = new Call("connected");
            call.Argument(Call.Cell(from));
            call.Argument(Call.Cell(to));
            options?.AddTo(call);
            return call.Ask(handle, answer => answer.Number != 0);
        }

        /// <summary>Whether path would find a way.</summary>
        public bool Connected(Cell from, IEnumerable<Cell> to, QueryOptions options = null)
        {
            using var call = new Call("connected");
            call.Argument(Call.Cell(from));
            call.Argument(call.Items(NativeType.Cells, to ?? throw new ArgumentNullException(nameof(to))));
            options?.AddTo(call);
            return call.Ask(handle, answer => answer.Number != 0);
        }

        /// <summary>A different goal for each start, for as many as can have one, at the least total
        /// cost.</summary>
        public Assignment Assign(Cell from, Cell to, QueryOptions options = null)
        {
            using var call = new Call("assign");
            call.Argument(Call.Cell(from));
            call.Argument(Call.Cell(to));
            options?.AddTo(call);
            return call.Ask(handle, answer => new Assignment(answer));
        }

        /// <summary>A different goal for each start, for as many as can have one, at the least total
        /// cost.</summary>
        public Assignment Assign(IEnumerable<Cell> from, IEnumerable<Cell> to, QueryOptions options = null)
        {
            using var call = new Call("assign");
            call.Argument(call.Items(NativeType.Cells, from ?? throw new ArgumentNullException(nameof(from))));
            call.Argument(call.Items(NativeType.Cells, to ?? throw new ArgumentNullException(nameof(to))));
            options?.AddTo(call);
            return call.Ask(handle, answer => new Assignment(answer));
        }

        /// <summary>A set of goals that is built once, changed an item at a time, and asked for its
        /// cheapest.</summary>
        public GoalSet GoalSet(IEnumerable<Cell> cells)
        {
            using var call = new Call("goal_set");
            call.Argument(call.Items(NativeType.Cells, cells ?? throw new ArgumentNullException(nameof(cells))));
            return call.Ask(handle, answer => new GoalSet(answer.ToHandle()));
        }

        /// <summary>A line through some points, for a unit to follow by distance.</summary>
        public Track Track(IEnumerable<WorldPoint> points)
        {
            using var call = new Call("track");
            call.Argument(call.Points(points ?? throw new ArgumentNullException(nameof(points))));
            return call.Ask(handle, answer => new Track(answer.ToHandle()));
        }

        /// <summary>Paths for all the units at once, on which no two ever collide.</summary>
        public CrowdPlan CrowdPlan(IEnumerable<PlanUnit> units, int? effort = null, long? maxWork = null, ProfileId? profile = null)
        {
            using var call = new Call("crowd_plan");
            call.Argument(call.Records(units ?? throw new ArgumentNullException(nameof(units)), (record, keys) => record.AddTo(keys)));
            if (effort != null) call.Option("effort", Call.Number(effort.Value));
            if (maxWork != null) call.Option("max_work", Call.Number(maxWork.Value));
            if (profile != null) call.Option("profile", Call.Number(profile.Value.Index));
            return call.Ask(handle, answer => new CrowdPlan(answer));
        }

        /// <summary>Runs a live crowd for so many ticks, and gives where each unit stood at
        /// each.</summary>
        public CrowdRun CrowdRun(IEnumerable<RunUnit> units, int ticks, ProfileId? profile = null)
        {
            using var call = new Call("crowd_run");
            call.Argument(call.Records(units ?? throw new ArgumentNullException(nameof(units)), (record, keys) => record.AddTo(keys)));
            call.Argument(Call.Number(ticks));
            if (profile != null) call.Option("profile", Call.Number(profile.Value.Index));
            return call.Ask(handle, answer => new CrowdRun(answer));
        }

        /// <summary>A live crowd, with no units yet.</summary>
        public Crowd Crowd(long? memoryLimit = null, long? workLimit = null)
        {
            using var call = new Call("crowd");
            if (memoryLimit != null) call.Option("memory_limit", Call.Number(memoryLimit.Value));
            if (workLimit != null) call.Option("work_limit", Call.Number(workLimit.Value));
            return call.Ask(handle, answer => new Crowd(answer.ToHandle()));
        }

        /// <summary>The crowd that its to_bytes saved. On the grid as it was then, it makes the same
        /// moves.</summary>
        public Crowd CrowdFromBytes(byte[] data)
        {
            using var call = new Call("crowd_from_bytes");
            call.Argument(call.Items(NativeType.Bytes, data ?? throw new ArgumentNullException(nameof(data))));
            return call.Ask(handle, answer => new Crowd(answer.ToHandle()));
        }

        /// <summary>The whole grid as bytes that are the same on every platform: its cells, profiles,
        /// fences, links and preparations.</summary>
        public byte[] ToBytes(bool? unprepared = null)
        {
            using var call = new Call("to_bytes");
            if (unprepared != null) call.Option("unprepared", Call.Number(unprepared.Value ? 1 : 0));
            return call.Ask(handle, answer => answer.ToArray<byte>());
        }

        /// <summary>Reads a map file or a saved grid.</summary>
        public static Grid Load(string path, Profile profile = null, Layout? layout = null, Wrap? wrap = null, bool? costValues = null, string walls = null, string level = null, (int X, int Y)? origin = null, string originText = null, int? floors = null, string floorsText = null, string elevation = null, string format = null, string headers = null)
        {
            using var call = new Call("");
            profile?.AddTo(call);
            if (layout != null) call.Option("layout", Call.Number((int)layout.Value - 1));
            if (wrap != null) call.Option("wrap", Call.Number((int)wrap.Value));
            if (costValues != null) call.Option("cost_values", Call.Number(costValues.Value ? 1 : 0));
            if (walls != null) call.Option("walls", call.Text(walls));
            if (level != null) call.Option("level", call.Text(level));
            if (origin != null) call.Option("origin", Call.Pair(origin.Value.X, origin.Value.Y));
            if (originText != null) call.Option("origin", call.Text(originText));
            if (floors != null) call.Option("floors", Call.Number(floors.Value));
            if (floorsText != null) call.Option("floors", call.Text(floorsText));
            if (elevation != null) call.Option("elevation", call.Text(elevation));
            if (format != null) call.Option("format", call.Text(format));
            if (headers != null) call.Option("headers", call.Text(headers));
            return new Grid(call.Load(path));
        }

        /// <summary>Reads a map from its file's bytes; the name's extension gives the format. open
        /// gives the bytes of a tileset or another file that the map names, or null.</summary>
        public static Grid FromBytes(string name, byte[] contents, Func<string, byte[]> open = null, Profile profile = null, Layout? layout = null, Wrap? wrap = null, bool? costValues = null, string walls = null, string level = null, (int X, int Y)? origin = null, string originText = null, int? floors = null, string floorsText = null, string elevation = null, string format = null, string headers = null)
        {
            using var call = new Call("");
            profile?.AddTo(call);
            if (layout != null) call.Option("layout", Call.Number((int)layout.Value - 1));
            if (wrap != null) call.Option("wrap", Call.Number((int)wrap.Value));
            if (costValues != null) call.Option("cost_values", Call.Number(costValues.Value ? 1 : 0));
            if (walls != null) call.Option("walls", call.Text(walls));
            if (level != null) call.Option("level", call.Text(level));
            if (origin != null) call.Option("origin", Call.Pair(origin.Value.X, origin.Value.Y));
            if (originText != null) call.Option("origin", call.Text(originText));
            if (floors != null) call.Option("floors", Call.Number(floors.Value));
            if (floorsText != null) call.Option("floors", call.Text(floorsText));
            if (elevation != null) call.Option("elevation", call.Text(elevation));
            if (format != null) call.Option("format", call.Text(format));
            if (headers != null) call.Option("headers", call.Text(headers));
            return new Grid(call.Read(name, contents, open));
        }

        /// <summary>As View, but sets the cells that are seen to 1 in a mask that has a byte for each
        /// cell, by floors and then by rows.</summary>
        public void ViewInto(byte[] mask, IEnumerable<Cell> from, double radius, double? direction = null, double? arc = null, ProfileId? profile = null)
        {
            using var call = new Call("view");
            call.Argument(call.Items(NativeType.Cells, from ?? throw new ArgumentNullException(nameof(from))));
            call.Argument(Call.Number(radius));
            if (direction != null) call.Option("direction", Call.Number(direction.Value));
            if (arc != null) call.Option("arc", Call.Number(arc.Value));
            if (profile != null) call.Option("profile", Call.Number(profile.Value.Index));
            call.ViewInto(handle, mask ?? throw new ArgumentNullException(nameof(mask)));
        }
    }

    /// <summary>Every cell where a unit may end its turn. Later edits to the grid do not change
    /// it.</summary>
    public sealed partial class RangeResult : IDisposable
    {
        readonly ObjectHandle handle;
        internal RangeResult(ObjectHandle handle) { this.handle = handle; }

        CellCost[] CellsAsDeclared
        {
            get
            {
                using var call = new Call("Range.cells");
                return call.Ask(handle, answer => answer.ToArray<CellCost>());
            }
        }

        Cell[] ThreatAsDeclared
        {
            get
            {
                using var call = new Call("Range.threat");
                return call.Ask(handle, answer => answer.ToArray<Cell>());
            }
        }

        /// <summary>The way that the unit faces after its cheapest path to a cell, if it has a facing
        /// there.</summary>
        public Facing? Facing(Cell at)
        {
            using var call = new Call("Range.facing");
            call.Argument(Call.Cell(at));
            return call.Ask(handle, answer => answer.IsNone ? (Facing?)null : Words.Facings[(int)answer.Number]);
        }

        /// <summary>The path to a cell, with no new search, if it is in the range.</summary>
        public PathResult PathTo(Cell at, IEnumerable<PathPart> include = null)
        {
            using var call = new Call("Range.path_to");
            call.Argument(Call.Cell(at));
            if (include != null) call.Option("include", call.Words(include));
            call.IncludeCosts();
            return call.Ask(handle, answer => answer.IsNone ? (PathResult)null : new PathResult(answer));
        }

        /// <summary>The cells of the range from which the unit can strike a target, cheapest
        /// first.</summary>
        public Cell[] AttackFrom(Cell target)
        {
            using var call = new Call("Range.attack_from");
            call.Argument(Call.Cell(target));
            return call.Ask(handle, answer => answer.ToArray<Cell>());
        }

        /// <summary>The range's border in world space, as closed loops.</summary>
        public WorldPoint[][] Outline(WorldPoint? cellSize = null, int? floor = null)
        {
            using var call = new Call("Range.outline");
            call.Argument(cellSize == null ? default : Call.Pair(cellSize.Value.X, cellSize.Value.Y, cellSize.Value.Floor));
            call.Argument(floor == null ? default : Call.Number(floor.Value));
            return call.Ask(handle, answer => answer.ToList(item0 => item0.ToList(item1 => new WorldPoint(item1.Number, item1.Second, item1.Cell.Z))));
        }

        /// <summary>Releases it.</summary>
        public void Dispose() => handle.Dispose();
    }

    /// <summary>For every cell, the cost to the cheapest goal and the next step. Later edits to the
    /// grid do not change it.</summary>
    public sealed partial class FieldResult : IDisposable
    {
        readonly ObjectHandle handle;
        internal FieldResult(ObjectHandle handle) { this.handle = handle; }

        /// <summary>Whether any goal is open. If none is, no cell has a cost.</summary>
        public Status Status
        {
            get
            {
                using var call = new Call("Field.status");
                return call.Ask(handle, answer => Words.FieldStatuss[(int)answer.Number]);
            }
        }

        double[] CostsAsDeclared
        {
            get
            {
                using var call = new Call("Field.costs");
                return call.Ask(handle, answer => answer.ToArray<double>());
            }
        }

        /// <summary>The step for a unit that has a facing, or has taken diagonals, where those have
        /// rules.</summary>
        public Cell? NextFor(Cell at, Facing? facing = null, int? diagonalsTaken = null)
        {
            using var call = new Call("Field.next_for");
            call.Argument(Call.Cell(at));
            if (facing != null) call.Option("facing", Call.Number((int)facing.Value));
            if (diagonalsTaken != null) call.Option("diagonals_taken", Call.Number(diagonalsTaken.Value));
            return call.Ask(handle, answer => answer.IsNone ? (Cell?)null : answer.Cell);
        }

        /// <summary>A unit vector for a unit at any point, which never leads into a wall; none once it
        /// has arrived, where it is cut off, and where it must take a link or stairs.</summary>
        public WorldPoint? Heading(WorldPoint point, WorldPoint? cellSize = null)
        {
            using var call = new Call("Field.heading");
            call.Argument(Call.Pair(point.X, point.Y, point.Floor));
            call.Argument(cellSize == null ? default : Call.Pair(cellSize.Value.X, cellSize.Value.Y, cellSize.Value.Floor));
            return call.Ask(handle, answer => answer.IsNone ? (WorldPoint?)null : new WorldPoint(answer.Number, answer.Second, answer.Cell.Z));
        }

        FieldResult FlightAsDeclared(double? boldness = null)
        {
            using var call = new Call("Field.flight");
            call.Argument(boldness == null ? default : Call.Number(boldness.Value));
            return call.Ask(handle, answer => new FieldResult(answer.ToHandle()));
        }

        /// <summary>Releases it.</summary>
        public void Dispose() => handle.Dispose();
    }

    /// <summary>A chaser that takes one step a tick along a cheapest path. It keeps its route unless
    /// another is strictly cheaper, and follows edits to the grid.</summary>
    public sealed partial class Pursuit : IDisposable
    {
        readonly ObjectHandle handle;
        internal Pursuit(ObjectHandle handle) { this.handle = handle; }

        /// <summary>Where the chaser stands.</summary>
        public Cell At
        {
            get
            {
                using var call = new Call("Pursuit.at");
                return call.Ask(handle, answer => answer.Cell);
            }
        }

        /// <summary>Takes one step along a cheapest path to the target. With no path, stays and says
        /// why.</summary>
        public Tick Tick(Cell target, QueryOptions options = null)
        {
            using var call = new Call("Pursuit.tick");
            call.Argument(Call.Cell(target));
            options?.AddTo(call);
            return call.Ask(handle, answer => new Tick(answer));
        }

        /// <summary>Takes one step along a cheapest path to the target. With no path, stays and says
        /// why.</summary>
        public Tick Tick(IEnumerable<Cell> target, QueryOptions options = null)
        {
            using var call = new Call("Pursuit.tick");
            call.Argument(call.Items(NativeType.Cells, target ?? throw new ArgumentNullException(nameof(target))));
            options?.AddTo(call);
            return call.Ask(handle, answer => new Tick(answer));
        }

        /// <summary>The route ahead, from the chaser to its target; empty with no path.</summary>
        public Score[] Route()
        {
            using var call = new Call("Pursuit.route");
            return call.Ask(handle, answer => answer.ToList(item0 => new Score(item0)));
        }

        /// <summary>Puts the chaser somewhere else. It forgets its route and its facing.</summary>
        public void Place(Cell at)
        {
            using var call = new Call("Pursuit.place");
            call.Argument(Call.Cell(at));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Releases it.</summary>
        public void Dispose() => handle.Dispose();
    }

    /// <summary>A path search that does a bounded amount of work in each call.</summary>
    public sealed partial class Search : IDisposable
    {
        readonly ObjectHandle handle;
        internal Search(ObjectHandle handle) { this.handle = handle; }

        SearchStatus AdvanceAsDeclared(int expansions)
        {
            using var call = new Call("Search.advance");
            call.Argument(Call.Number(expansions));
            return call.Ask(handle, answer => Words.SearchStatuss[(int)answer.Number]);
        }

        PathResult PathAsDeclared
        {
            get
            {
                using var call = new Call("Search.path");
                return call.Ask(handle, answer => answer.IsNone ? (PathResult)null : new PathResult(answer));
            }
        }

        /// <summary>Releases it.</summary>
        public void Dispose() => handle.Dispose();
    }

    /// <summary>The work of preparing a profile, to be done in slices.</summary>
    public sealed partial class Preparation : IDisposable
    {
        readonly ObjectHandle handle;
        internal Preparation(ObjectHandle handle) { this.handle = handle; }

        /// <summary>Does about this much of the work, and says whether all of it is done.</summary>
        public bool Advance(int work)
        {
            using var call = new Call("Preparation.advance");
            call.Argument(Call.Number(work));
            return call.Ask(handle, answer => answer.Number != 0);
        }

        /// <summary>How much of the work is done, from 0 to 1.</summary>
        public double Progress
        {
            get
            {
                using var call = new Call("Preparation.progress");
                return call.Ask(handle, answer => answer.Number);
            }
        }

        /// <summary>Does what is left, hands the result to the grid, and gives the bytes added. Edits
        /// that were made meanwhile are allowed for.</summary>
        public int Install()
        {
            using var call = new Call("Preparation.install");
            return call.Ask(handle, answer => (int)answer.Number);
        }

        /// <summary>Releases it.</summary>
        public void Dispose() => handle.Dispose();
    }

    /// <summary>A line through points, to be followed by distance.</summary>
    public sealed partial class Track : IDisposable
    {
        readonly ObjectHandle handle;
        internal Track(ObjectHandle handle) { this.handle = handle; }

        /// <summary>The whole distance.</summary>
        public double Length
        {
            get
            {
                using var call = new Call("Track.length");
                return call.Ask(handle, answer => answer.Number);
            }
        }

        /// <summary>The point at a distance along it, or the end that the distance is past. An empty
        /// track has none.</summary>
        public WorldPoint? At(double distance)
        {
            using var call = new Call("Track.at");
            call.Argument(Call.Number(distance));
            return call.Ask(handle, answer => answer.IsNone ? (WorldPoint?)null : new WorldPoint(answer.Number, answer.Second, answer.Cell.Z));
        }

        /// <summary>The direction of travel there, as a unit vector, if the track has any
        /// length.</summary>
        public WorldPoint? Heading(double distance)
        {
            using var call = new Call("Track.heading");
            call.Argument(Call.Number(distance));
            return call.Ask(handle, answer => answer.IsNone ? (WorldPoint?)null : new WorldPoint(answer.Number, answer.Second, answer.Cell.Z));
        }

        /// <summary>Releases it.</summary>
        public void Dispose() => handle.Dispose();
    }

    /// <summary>Goals that are kept from one question to the next.</summary>
    public sealed partial class GoalSet : IDisposable
    {
        readonly ObjectHandle handle;
        internal GoalSet(ObjectHandle handle) { this.handle = handle; }

        /// <summary>Adds a goal, and says whether it is new.</summary>
        public bool Add(Cell at)
        {
            using var call = new Call("GoalSet.add");
            call.Argument(Call.Cell(at));
            return call.Ask(handle, answer => answer.Number != 0);
        }

        /// <summary>Takes a goal away, and says whether it was there.</summary>
        public bool Remove(Cell at)
        {
            using var call = new Call("GoalSet.remove");
            call.Argument(Call.Cell(at));
            return call.Ask(handle, answer => answer.Number != 0);
        }

        /// <summary>Whether a cell is one of the goals.</summary>
        public bool Contains(Cell at)
        {
            using var call = new Call("GoalSet.contains");
            call.Argument(Call.Cell(at));
            return call.Ask(handle, answer => answer.Number != 0);
        }

        /// <summary>How many goals there are.</summary>
        public int Count
        {
            get
            {
                using var call = new Call("GoalSet.count");
                return call.Ask(handle, answer => (int)answer.Number);
            }
        }

        /// <summary>The goals, by rows.</summary>
        public Cell[] Cells()
        {
            using var call = new Call("GoalSet.cells");
            return call.Ask(handle, answer => answer.ToArray<Cell>());
        }

        /// <summary>The goals that are cheapest to get to from a cell, cheapest first, each with its
        /// path.</summary>
        public Reached[] Cheapest(Cell from, int count, QueryOptions options = null)
        {
            using var call = new Call("GoalSet.cheapest");
            call.Argument(Call.Cell(from));
            call.Argument(Call.Number(count));
            options?.AddTo(call);
            return call.Ask(handle, answer => answer.ToList(item0 => new Reached(item0)));
        }

        /// <summary>Releases it.</summary>
        public void Dispose() => handle.Dispose();
    }

    /// <summary>Units that all move at each tick, and never collide. The grid may be edited between
    /// ticks.</summary>
    public sealed partial class Crowd : IDisposable
    {
        readonly ObjectHandle handle;
        internal Crowd(ObjectHandle handle) { this.handle = handle; }

        /// <summary>Puts a unit on a cell, and gives its number, which is never used again.</summary>
        public int Add(Cell from, IEnumerable<Cell> to = null, Reach? within = null, int? priority = null, int? pace = null, ProfileId? profile = null)
        {
            using var call = new Call("Crowd.add");
            call.Argument(Call.Cell(from));
            if (to != null) call.Option("to", call.Items(NativeType.Cells, to));
            if (within != null) call.Option("within", Call.Pair(within.Value.Min, within.Value.Max));
            if (priority != null) call.Option("priority", Call.Number(priority.Value));
            if (pace != null) call.Option("pace", Call.Number(pace.Value));
            if (profile != null) call.Option("profile", Call.Number(profile.Value.Index));
            return call.Ask(handle, answer => (int)answer.Number);
        }

        /// <summary>Takes a unit away.</summary>
        public void Remove(int unit)
        {
            using var call = new Call("Crowd.remove");
            call.Argument(Call.Number(unit));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Gives a unit a new goal. Units that are sent to one place spread round
        /// it.</summary>
        public void Send(int unit, Cell to, Reach? within = null)
        {
            using var call = new Call("Crowd.send");
            call.Argument(Call.Number(unit));
            call.Argument(Call.Cell(to));
            if (within != null) call.Option("within", Call.Pair(within.Value.Min, within.Value.Max));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Gives a unit a new goal. Units that are sent to one place spread round
        /// it.</summary>
        public void Send(int unit, IEnumerable<Cell> to, Reach? within = null)
        {
            using var call = new Call("Crowd.send");
            call.Argument(Call.Number(unit));
            call.Argument(call.Items(NativeType.Cells, to ?? throw new ArgumentNullException(nameof(to))));
            if (within != null) call.Option("within", Call.Pair(within.Value.Min, within.Value.Max));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Gives a unit goals to visit in order.</summary>
        public void SendThrough(int unit, Cell to, Reach? within = null)
        {
            using var call = new Call("Crowd.send_through");
            call.Argument(Call.Number(unit));
            call.Argument(Call.Cell(to));
            if (within != null) call.Option("within", Call.Pair(within.Value.Min, within.Value.Max));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Gives a unit goals to visit in order.</summary>
        public void SendThrough(int unit, IEnumerable<Cell> to, Reach? within = null)
        {
            using var call = new Call("Crowd.send_through");
            call.Argument(Call.Number(unit));
            call.Argument(call.Items(NativeType.Cells, to ?? throw new ArgumentNullException(nameof(to))));
            if (within != null) call.Option("within", Call.Pair(within.Value.Min, within.Value.Max));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Sends each unit to a different slot, at the least total cost.</summary>
        public void SendFormation(IEnumerable<int> units, Cell slots)
        {
            using var call = new Call("Crowd.send_formation");
            call.Argument(call.Items(NativeType.Integers, units ?? throw new ArgumentNullException(nameof(units))));
            call.Argument(Call.Cell(slots));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Sends each unit to a different slot, at the least total cost.</summary>
        public void SendFormation(IEnumerable<int> units, IEnumerable<Cell> slots)
        {
            using var call = new Call("Crowd.send_formation");
            call.Argument(call.Items(NativeType.Integers, units ?? throw new ArgumentNullException(nameof(units))));
            call.Argument(call.Items(NativeType.Cells, slots ?? throw new ArgumentNullException(nameof(slots))));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Takes a unit's goal away. It then steps aside for others, and returns.</summary>
        public void Stop(int unit)
        {
            using var call = new Call("Crowd.stop");
            call.Argument(Call.Number(unit));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Holds a unit still, or lets it go.</summary>
        public void Hold(int unit, bool held)
        {
            using var call = new Call("Crowd.hold");
            call.Argument(Call.Number(unit));
            call.Argument(Call.Number(held ? 1 : 0));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Puts a unit somewhere else.</summary>
        public void Place(int unit, Cell at)
        {
            using var call = new Call("Crowd.place");
            call.Argument(Call.Number(unit));
            call.Argument(Call.Cell(at));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Changes a unit's priority.</summary>
        public void SetPriority(int unit, int priority)
        {
            using var call = new Call("Crowd.set_priority");
            call.Argument(Call.Number(unit));
            call.Argument(Call.Number(priority));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Changes a unit's pace.</summary>
        public void SetPace(int unit, int pace)
        {
            using var call = new Call("Crowd.set_pace");
            call.Argument(Call.Number(unit));
            call.Argument(Call.Number(pace));
            call.Ask(handle, answer => 0);
        }

        /// <summary>Moves every unit by at most one step, and gives those that have just visited a
        /// goal.</summary>
        public int[] Tick()
        {
            using var call = new Call("Crowd.tick");
            return call.Ask(handle, answer => answer.ToList(item0 => (int)item0.Number));
        }

        /// <summary>Where one unit stands, and how it fares.</summary>
        public UnitState Unit(int unit)
        {
            using var call = new Call("Crowd.unit");
            call.Argument(Call.Number(unit));
            return call.Ask(handle, answer => new UnitState(answer));
        }

        /// <summary>Every unit, in the order in which they were added.</summary>
        public UnitState[] Units()
        {
            using var call = new Call("Crowd.units");
            return call.Ask(handle, answer => answer.ToList(item0 => new UnitState(item0)));
        }

        /// <summary>Only their cells, in the same order: the quick way to draw them.</summary>
        public Cell[] Positions()
        {
            using var call = new Call("Crowd.positions");
            return call.Ask(handle, answer => answer.ToArray<Cell>());
        }

        /// <summary>The unit that covers a cell, if any does.</summary>
        public int? UnitAt(Cell at)
        {
            using var call = new Call("Crowd.unit_at");
            call.Argument(Call.Cell(at));
            return call.Ask(handle, answer => answer.IsNone ? (int?)null : (int)answer.Number);
        }

        /// <summary>The whole crowd as bytes, for the grid's crowd_from_bytes. The grid is saved
        /// apart.</summary>
        public byte[] ToBytes()
        {
            using var call = new Call("Crowd.to_bytes");
            return call.Ask(handle, answer => answer.ToArray<byte>());
        }

        /// <summary>How many units there are.</summary>
        public int Count
        {
            get
            {
                using var call = new Call("Crowd.count");
                return call.Ask(handle, answer => (int)answer.Number);
            }
        }

        /// <summary>How many ticks have passed.</summary>
        public long Ticks
        {
            get
            {
                using var call = new Call("Crowd.ticks");
                return call.Ask(handle, answer => (long)answer.Number);
            }
        }

        /// <summary>The bytes that the distances to goals now take.</summary>
        public long Memory
        {
            get
            {
                using var call = new Call("Crowd.memory");
                return call.Ask(handle, answer => (long)answer.Number);
            }
        }

        /// <summary>Releases it.</summary>
        public void Dispose() => handle.Dispose();
    }

    /// <summary>Where a map's cells lie in its editor's picture, isometric ones too.</summary>
    public sealed partial class Placement : IDisposable
    {
        readonly ObjectHandle handle;
        internal Placement(ObjectHandle handle) { this.handle = handle; }

        /// <summary>The cell under a pixel, unless that is off the map.</summary>
        public Cell? CellAt(WorldPoint pixel)
        {
            using var call = new Call("Placement.cell_at");
            call.Argument(Call.Pair(pixel.X, pixel.Y, pixel.Floor));
            return call.Ask(handle, answer => answer.IsNone ? (Cell?)null : answer.Cell);
        }

        /// <summary>The pixel at a cell's centre.</summary>
        public WorldPoint Center(Cell at)
        {
            using var call = new Call("Placement.center");
            call.Argument(Call.Cell(at));
            return call.Ask(handle, answer => new WorldPoint(answer.Number, answer.Second, answer.Cell.Z));
        }

        /// <summary>Releases it.</summary>
        public void Dispose() => handle.Dispose();
    }
}
