// Uses every name of the first release's Gridway.cs, and prints what it gets. Run it in the folder of maps.

using System;
using System.Collections.Generic;
using System.Linq;
using Gridway;

static void Say(params object[] values) => Console.WriteLine(string.Join(" | ", values));
static string All<T>(IEnumerable<T> items) => items == null ? "null" : string.Join(" ", items);
static void Show(PathResult path) => Say(path.Status, path.IsFound, path.Cost, All(path.Cells), All(path.Costs), All(path.TurningPoints));

Cell a = (0, 0), g = new Cell(2, 2);
var (x, y) = g;
using Grid grid = Grid.Load("lane.txt");
Say(x, y, g.X, g.Y, a == g, a != g, a.Equals(g), grid.Width, grid.Height, grid.Layout, grid.Wrap, grid.Warnings.Count);
Say(grid.Contains(g), grid.Terrain((2, 0)), grid.Price((0, 1)), grid.Regions(), grid.OpenSteps(a, g), grid.LineOfSight(a, (0, 2)));
foreach (var (at, cost) in grid.Neighbors(a)) Say(at, cost);

Show(grid.Path(a, new[] { g, (0, 2) }, new QueryOptions
{
    Extra = new Dictionary<Cell, double> { [(1, 0)] = 0.5 }, Allies = new Cell[] { (2, 0) }, Enemies = new Cell[] { (4, 0) },
}));
Show(grid.Path(from: a, to: g, options: new QueryOptions { Blocked = new Cell[] { (3, 1) }, MaxCost = 3, Nearest = true }));
var beside = new Reach(min: 1, max: 1);
Show(grid.Path(a, (4, 1), new QueryOptions { Within = (beside.Min, beside.Max), Sight = true }));
Say(All(grid.Path(a, (1, 0), new QueryOptions { Smooth = true }).Waypoints));
Say(All(grid.Paths(new (Cell From, Cell To)[] { (a, g), (a, (0, 1)) }).Select(path => path.Status)));

using RangeResult range = grid.Range(a, budget: 2, new QueryOptions { Zoc = true, Spend = Spend.AnyLeft, Attack = 1 });
Say(All(range.Cells.Select((CellCost cell) => (cell.At, cell.Cost))), All(range.Threat), range.Contains(a), range.Cost(g));
Say(All(range.AttackFrom((3, 0))), range.Outline(new WorldPoint(2, 4)).Single().Max(point => point.X + point.Y));
Show(range.PathTo((2, 0)));
Say(All(grid.Danger(new (Cell From, double Budget, QueryOptions Options)[] { (a, 0, null) })));
RouteResult route = grid.Route(a, (2, 0), 2);
Say(route.Status, route.IsFound, route.Turns, All(route.Stops), All(route.Cells), route.Cost, route.LastTurn, grid.Route(a, new[] { g }, 1).Status);
using FieldResult field = grid.Field(new[] { a, (0, 2) }, new QueryOptions { Values = new[] { 0, 0.5 } });
Say(field.Status, field.Width, field.Height, All(field.Costs), field.Cost(g), field.Next(g), field.Next(a), grid.Field(a).Flight(boldness: 1.2).Next((1, 0)));

Say(All(grid.Chase(a, new Cell[] { (3, 0), (2, 0) }, noReverse: true).Select((Tick tick) => (tick.At, tick.Status))));
using Pursuit ghost = grid.Pursuit(a, noReverse: false);
ghost.Place((2, 0));
Say(ghost.Tick(g).Status, ghost.Tick(new[] { g }).At, ghost.At, All(ghost.Route().Select((Score s) => (s.At, s.G, s.H, s.F))));
TraceResult trace = grid.Trace(a, (1, 0));
Say(trace.Path.Cost, All(trace.Events.Select((TraceEvent e) => (e.Kind, e.Score.At))), grid.Trace(a, new[] { g }).Path.Cost);
using Search search = grid.Search(a, g), other = grid.Search(a, new[] { g });
Say(search.Path == null, search.Advance(expansions: 1000), search.Path.Cost, other.Advance(1000));

using Grid before = grid.Clone();
grid.AddFence(a, (1, 0), kind: "hedge");
grid.AddLink(a, (0, 2), cost: 9, kind: "ladder");
ProfileId imp = grid.AddProfile(new Profile { Size = 2 });
grid.ReplaceProfile(imp, new Profile { Costs = { ['2'] = 1 }, Moves = 8, Diagonal = 1.5, Corners = Corners.Cut });
grid.UpdateProfile(imp, new Profile { Slip = true, Ignore = new[] { "hedge" }, Opaque = new TerrainName[] { 2 } });
Say(grid.Prepare(imp) >= 0, grid.Path(a, g, new QueryOptions { Profile = imp }).Cost, grid.Path(a, g).Cost);
grid.RemoveLink(a, (0, 2));
grid.RemoveFence(a, (1, 0));
grid.Set((1, 0), '#');
grid.SetPrice((4, 0), 7);
grid.Wrap = Wrap.X;
Say(grid.Path(a, (4, 0)).Cost, before.Path(a, (4, 0)).Cost);

using Grid hexes = Grid.FromText(text: "...\n...\n...", profile: null, layout: Layout.OddR, wrap: Wrap.None);
Say(hexes.Center((1, 1), (20, 20)), hexes.CellAt((40, 25), (20, 20)), hexes.Polygon((1, 1), (20, 20)).Length, hexes.ToAxial((1, 2)).R, hexes.FromAxial((0, 2)));
var priced = new Profile { Costs = { [0] = 1, ["7"] = 4, ["*"] = Profile.Wall } };
Say(All(new[]
{
    Grid.FromTerrain(new[] { 0, 7, 0 }, 3, priced), Grid.FromTerrain(new[] { "0", "7", "7" }, 3, priced),
    Grid.FromCosts(new[] { 1, 0, 2.0 }, width: 3, wrap: Wrap.X), Grid.Load(path: "prices.csv", costValues: true),
    Grid.Load("yard.tmj", walls: "layer:hedge"), Grid.Load("cave.ldtk", null, Layout.Square, Wrap.None, false, null, "Cave"),
}.Select(each => each.Path(a, (2, 0)).Cost)));
try { grid.Set((9, 9), '#'); }
catch (GridwayException error) { Say(error.Kind); }

Say(All(new Enum[]
{
    Status.Found, Status.Partial, Status.GoalBlocked, Status.Unreachable, Status.OverBudget, Status.Moved, Status.Caught,
    Status.Running, Status.Stale, TraceEventKind.Opened, TraceEventKind.Closed, Layout.Square, Layout.OddR, Layout.EvenR,
    Layout.OddQ, Layout.EvenQ, Wrap.None, Wrap.X, Wrap.Y, Wrap.Both, Corners.Avoid, Corners.Cut, Corners.Squeeze, Spend.Exact,
    Spend.FirstStep, Spend.AnyLeft, ErrorKind.OffMap, ErrorKind.Unpriced, ErrorKind.BadValue, ErrorKind.BadMap,
    ErrorKind.TooLarge, ErrorKind.Conflict, ErrorKind.UnknownProfile, ErrorKind.Internal,
}.Select(Convert.ToInt32)));
