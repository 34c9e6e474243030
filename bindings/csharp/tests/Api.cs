// Checks what the worked cases leave out: every other call, refusals, disposal and threads.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using Gridway;

static class Api
{
    public static void Run()
    {
        Sources();
        Edits();
        Paths();
        Ranges();
        Fields();
        Pursuits();
        Searches();
        Coordinates();
        Refusals();
        Lifetimes();
    }

    public static void Equal<T>(T actual, T expected)
    {
        if (!Equals(actual, expected)) throw new Exception($"expected {expected}, got {actual}");
    }

    public static void Lists<T>(IEnumerable<T> actual, string expected) => Equal(string.Join(" ", actual), expected);

    public static T Throws<T>(Action call) where T : Exception
    {
        try { call(); }
        catch (T error) { return error; }
        throw new Exception($"expected {typeof(T).Name}");
    }

    public static void Refused(ErrorKind kind, string cause, Action call)
    {
        var error = Throws<GridwayException>(call);
        Equal(error.Kind, kind);
        if (!error.Message.Contains(cause)) throw new Exception($"\"{error.Message}\" lacks \"{cause}\"");
    }

    static void Sources()
    {
        using var ids = Grid.FromTerrain(new[] { 0, 7, 0, 9, 9, 9 }, 3, new Profile { Costs = { [0] = 1, [7] = 4, ["*"] = Profile.Wall } });
        Equal((ids.Width, ids.Height, ids.Path((0, 0), (2, 0)).Cost), (3, 2, 5.0));
        Equal((ids.Terrain((1, 0)), ids.Price((0, 1))), ("7", (double?)null));
        var name = "forêt" + new string('!', 100);
        using var names = Grid.FromTerrain(new[] { "road", name }, 2, new Profile { Costs = { ["road"] = 1, [name] = 2.5 } });
        Equal((names.Terrain((1, 0)), names.Price((1, 0))), (name, 2.5));
        using var costs = Grid.FromCosts(new[] { 1, 0, 0.5 }, 3, wrap: Wrap.X);
        Equal((costs.Wrap, costs.Path((0, 0), (2, 0)).Cost), (Wrap.X, 0.5));

        var file = Path.Combine(Directory.CreateTempSubdirectory().FullName, "carte é.csv");
        File.WriteAllText(file, "1,3,1\n1,0,1\n");
        using var loaded = Grid.Load(file, costValues: true);
        Directory.Delete(Path.GetDirectoryName(file), true);
        Equal((loaded.Path((0, 0), (2, 1)).Cost, loaded.Warnings.Count), (5.0, 0));
        Refused(ErrorKind.BadMap, "carte é.csv", () => Grid.Load(file));
    }

    static void Edits()
    {
        using var grid = Grid.FromText("....");
        using var before = grid.Clone();
        double? Cost(ProfileId profile = default) => grid.Path((0, 0), (3, 0), new QueryOptions { Profile = profile }).Cost;
        grid.SetPrice((1, 0), 5);
        Equal(Cost(), 7);
        grid.AddLink((0, 0), (3, 0), 2, "ladder");
        var cart = grid.AddProfile(new Profile { Ignore = new[] { "ladder" } });
        Equal((Cost(), Cost(cart)), (2.0, 7.0));
        grid.UpdateProfile(cart, new Profile { Costs = { ['.'] = 2 } });
        Equal(Cost(cart), 9);
        grid.UpdateProfile(cart, new Profile { Ignore = new string[0] });
        Equal(Cost(cart), 2);
        grid.RemoveLink((0, 0), (3, 0));
        grid.ReplaceProfile(cart, new Profile());
        Equal(Cost(cart), 7);
        grid.AddFence((0, 0), (1, 0));
        Equal(Cost(), null);
        grid.RemoveFence((0, 0), (1, 0));
        Equal(Cost(), 7);
        grid.Set((1, 0), '#');
        Equal((grid.Regions(), grid.LineOfSight((0, 0), (2, 0))), (2, false));
        Equal(grid.LineOfSight((0, 0), (2, 0), grid.AddProfile(new Profile { Opaque = new TerrainName[0] })), true);
        grid.Wrap = Wrap.X;
        Equal((Cost(), grid.OpenSteps((0, 0), (3, 0))), (1.0, 1));
        Lists(grid.Neighbors((0, 0)).Select(step => (step.At, step.Cost)), "((3, 0), 1)");
        Equal(before.Path((0, 0), (3, 0)).Cost, 3);
    }

    static void Paths()
    {
        using var grid = Grid.FromText("..2\n##.");
        var path = grid.Path((0, 0), (2, 1));
        Lists(path.Costs, "0 1 3 4");
        Lists(path.TurningPoints, "(0, 0) (2, 0) (2, 1)");
        Equal(grid.Path((0, 0), (2, 1), new QueryOptions { MaxCost = 0 }).Status, Status.OverBudget);
        Equal(grid.Path((0, 0), (2, 1), new QueryOptions { Within = 3, Sight = true }).Cost, 1);
        Lists(grid.Paths(new (Cell, Cell)[] { ((0, 0), (2, 1)), ((0, 0), (0, 1)) }).Select(each => each.Status), "Found GoalBlocked");
        var route = grid.Route((0, 0), (2, 1), 3);
        Equal((route.Turns, route.Cost, route.LastTurn, route.Cells.Count), (2, 4.0, 1.0, 4));
        using var open = Grid.FromText("....\n....\n....");
        Lists(open.Path((0, 0), (3, 2), new QueryOptions { Smooth = true }).Waypoints, "(0, 0) (3, 2)");
    }

    static void Ranges()
    {
        using var grid = Grid.FromText(".....");
        using var range = grid.Range((0, 0), 2, new QueryOptions { Attack = (1, 2) });
        Equal((range.Cost((2, 0)), range.Contains((3, 0)), range.PathTo((3, 0))), (2.0, false, (PathResult)null));
        Lists(range.PathTo((1, 0)).Cells, "(0, 0) (1, 0)");
        Lists(range.AttackFrom((3, 0)), "(1, 0) (2, 0)");
        var border = range.Outline((10, 20)).Single();
        Equal((border.Max(point => point.X), border.Max(point => point.Y)), (30.0, 20.0));
        Lists(grid.Danger(new (Cell, double, QueryOptions)[] { ((0, 0), 0, null), ((4, 0), 0, new QueryOptions { Attack = (2, 2) }) }), "(1, 0) (2, 0)");
    }

    static void Fields()
    {
        using var grid = Grid.FromText(".....");
        using var field = grid.Field(new Cell[] { (0, 0), (4, 0) }, new QueryOptions { Values = new[] { 0, 2.0 } });
        Lists(field.Costs, "0 1 2 3 2");
        Equal((field.Status, field.Cost((1, 0)), field.Next((1, 0)), field.Next((0, 0))), (Status.Found, 1.0, new Cell(0, 0), (Cell?)null));
        using var scent = grid.Field((0, 0));
        using var flight = scent.Flight();
        Equal(flight.Next((1, 0)), new Cell(2, 0));
    }

    static void Pursuits()
    {
        using var grid = Grid.FromText("....");
        using var ghost = grid.Pursuit((0, 0));
        Equal((ghost.Tick((3, 0)).Status, ghost.At), (Status.Moved, new Cell(1, 0)));
        Lists(ghost.Route().Select(score => (score.At.X, score.G, score.H, score.F)), "(1, 0, 2, 2) (2, 1, 1, 2) (3, 2, 0, 2)");
        ghost.Place((2, 0));
        Equal(ghost.Tick((3, 0)).Status, Status.Caught);
        using var ring = Grid.FromText("...\n.#.\n...");
        Equal(ring.Chase((0, 0), new Cell[] { (2, 0), (0, 0) }, noReverse: true)[1].At, new Cell(2, 0));
    }

    static void Searches()
    {
        using var grid = Grid.FromText("......");
        using var search = grid.Search((0, 0), (5, 0));
        using var overtaken = grid.Search((0, 0), (5, 0));
        Equal((search.Advance(1), search.Path), (Status.Running, (PathResult)null));
        Equal((search.Advance(100), search.Path.Cost), (Status.Found, 5.0));
        var trace = grid.Trace((0, 0), (2, 0));
        Lists(trace.Events.Where(step => step.Kind == TraceEventKind.Closed).Select(step => (step.Score.At.X, step.Score.F)), "(0, 2) (1, 2) (2, 2)");
        Equal(trace.Path.Cost, 2);
        grid.Set((3, 0), '#');
        Equal(overtaken.Advance(100), Status.Stale);
    }

    static void Coordinates()
    {
        using var grid = Grid.FromText("...\n...\n...", layout: Layout.OddR);
        Equal((grid.Layout, grid.Polygon((1, 1), (20, 20)).Length), (Layout.OddR, 6));
        Equal(grid.Center((1, 1), (20, 20)), new WorldPoint(40, 25));
        Equal(grid.CellAt((40, 25), (20, 20)), new Cell(1, 1));
        Equal((grid.ToAxial((1, 2)), grid.FromAxial((0, 2))), ((0, 2), new Cell(1, 2)));
        Equal((grid.Contains((2, 2)), grid.Contains((3, 2))), (true, false));
    }

    static void Refusals()
    {
        using var grid = Grid.FromText("...");
        Refused(ErrorKind.OffMap, "(9, 0)", () => grid.Path((0, 0), (9, 0)));
        Refused(ErrorKind.OffMap, "pairs[1]", () => grid.Paths(new (Cell, Cell)[] { ((0, 0), (1, 0)), ((0, 0), (9, 0)) }));
        Refused(ErrorKind.BadValue, "zoc", () => grid.Path((0, 0), (1, 0), new QueryOptions { Zoc = true }));
        Refused(ErrorKind.BadValue, "Size", () => grid.AddProfile(new Profile { Size = 0 }));
        Refused(ErrorKind.BadValue, "negative", () => new Reach(0, -1));
        Refused(ErrorKind.BadValue, "NUL", () => Grid.FromText("..\0.."));
        Refused(ErrorKind.BadMap, "rows of 2", () => Grid.FromCosts(new double[3], 2));
        Refused(ErrorKind.Unpriced, "é", () => Grid.FromText(".é").Path((0, 0), (1, 0)));
        Refused(ErrorKind.Conflict, "", () => Grid.FromText("..", new Profile { Moves = 8 }, Layout.OddR));
        Throws<ArgumentNullException>(() => Grid.FromText(null));
        Throws<ArgumentNullException>(() => grid.Path((0, 0), null));
        Equal(grid.Path((0, 0), (2, 0)).Cost, 2);
    }

    static void Lifetimes()
    {
        var grid = Grid.FromText("...\n...");
        Parallel.For(0, 2000, index =>
        {
            if (index % 2 == 0) grid.Set((1, 0), index % 4 == 0 ? '#' : '.');
            else Equal(grid.Path((0, 0), (2, 0)).Cost is 2 or 4, true);
            if (index % 500 == 0) GC.Collect();
        });
        using var ghost = grid.Pursuit((0, 1));
        grid.Dispose();
        grid.Dispose();
        Throws<ObjectDisposedException>(() => grid.Path((0, 0), (2, 0)));
        Equal(ghost.Tick((2, 1)).At, new Cell(1, 1));
    }
}
