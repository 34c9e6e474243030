// Checks floors, origins, slopes, facing, bulk edits, sight, crowds, and maps that are not files.

using System;
using System.Linq;
using System.Text;
using Gridway;
using static Api;

static class World
{
    public static void Run()
    {
        Floors();
        Slopes();
        Edits();
        Geometry();
        Crowds();
        Bytes();
    }

    static void Floors()
    {
        using var tower = Grid.FromText("..<\n..<", new Profile { Costs = { ['<'] = 1 }, Stairs = new TerrainName[] { '<' } }, origin: (-1, -1), floors: 2);
        var path = tower.Path((-1, -1, 0), (0, -1, 1), new QueryOptions { Include = new[] { PathPart.Steps } });
        Lists(path.Cells, "(-1, -1) (0, -1) (1, -1) (1, -1, 1) (0, -1, 1)");
        Lists(path.Steps.Select(step => step.Type), "Walk Walk Stairs Walk");
        Lists(path.Costs, "0 1 2 3 4");
        using var field = tower.Field((-1, -1));
        Equal((field.Next((0, -1)), field.Next((-1, -1)), field.Cost((-1, -1, 1))), ((Cell?)(-1, -1), (Cell?)null, (double?)5));
        Equal((tower.Contains((-1, -1, 1)), tower.Contains((0, 0)), tower.Floors), (true, false, 2));
    }

    static void Slopes()
    {
        using var hill = Grid.FromText("...", new Profile { Climb = 2, Uphill = 0.5, Rotation = 1 }, elevation: new[] { 0, 2, 5 });
        var path = hill.Path((0, 0), (1, 0), new QueryOptions { Facing = Facing.W });
        Equal((path.Cost, path.Facing), ((double?)4, (Facing?)Facing.E));
        Equal(hill.Path((0, 0), (2, 0)).Status, Status.Unreachable);
        using var board = Grid.FromText("...\n...\n...", new Profile { Moves = 8, Diagonal = Profile.Alternating });
        Equal(board.Path((0, 0), (2, 2)).Cost, 3);
        Refused(ErrorKind.BadValue, "from 1 to 8", () => board.AddProfile(new Profile { SizeXY = (3, 9) }));
    }

    static void Edits()
    {
        using var grid = Grid.FromText("...\n...");
        grid.SetCells((1, 0), height: 2, terrain: '3');
        Equal(grid.Path((0, 0), (2, 0)).Cost, 4);
        var wall = new Edit { At = new Cell[] { (1, 0), (1, 1) }, Terrain = '#' };
        Refused(ErrorKind.OffMap, "(9, 9)", () => grid.Edit(new[] { wall, new Edit { Op = EditOp.Link, From = (0, 0), To = (9, 9), Cost = 1 } }));
        Equal(grid.Terrain((1, 0)), "3");
        grid.Resize((-1, 0), 5, 2, '.');
        Equal((grid.Width, grid.Path((-1, 0), (0, 0)).Cost), (5, (double?)1));
        using var job = grid.Preparation();
        while (!job.Advance(10)) { }
        job.Install();
        Equal(grid.Path((0, 0), (2, 0)).Cost, 4);
    }

    static void Geometry()
    {
        using var grid = Grid.FromText(".#.\n...");
        Lists(grid.View((0, 0), 1), "(0, 0) (1, 0) (0, 1)");
        var mask = new byte[6];
        grid.ViewInto(mask, new Cell[] { (0, 0) }, 1);
        Lists(mask, "1 1 0 1 0 0");
        Lists(grid.AnyAngle((0.5, 0.5), (2.5, 0.5)).Points, "(0.5, 0.5) (1, 1) (2, 1) (2.5, 0.5)");
    }

    static void Crowds()
    {
        using var grid = Grid.FromText("...\n#.#");
        var plan = grid.CrowdPlan(new[] { new PlanUnit { From = (0, 0), To = (2, 0) }, new PlanUnit { From = (2, 0), To = (0, 0) } });
        Equal((plan.Status, plan.Paths[0].Last(), plan.Paths[1].Last()), (PlanStatus.Found, new Cell(2, 0), new Cell(0, 0)));
        using var crowd = grid.Crowd();
        var unit = crowd.Add((0, 0));
        crowd.Send(unit, (1, 1));
        Equal(Enumerable.Range(0, 10).Sum(_ => crowd.Tick().Length), 1);
        Equal((crowd.Unit(unit).At, crowd.Unit(unit).Status), (new Cell(1, 1), UnitStatus.Arrived));
    }

    static void Bytes()
    {
        var map = Encoding.UTF8.GetBytes(@"{""orientation"":""orthogonal"",""width"":2,""height"":1,""tilewidth"":16,""tileheight"":8,
            ""tilesets"":[{""firstgid"":1,""source"":""land.tsj""}],""layers"":[{""type"":""tilelayer"",""name"":""g"",""width"":2,""height"":1,""data"":[1,2]}]}");
        var tileset = Encoding.UTF8.GetBytes(@"{""name"":""land"",""tilecount"":2,""tiles"":[{""id"":1,""properties"":[{""name"":""collides"",""type"":""bool"",""value"":true}]}]}");
        using var grid = Grid.FromBytes("level.tmj", map, path => path == "land.tsj" ? tileset : null);
        Equal((grid.Price((1, 0)), grid.Source.TileSize, grid.Source.Placement.CellAt((20, 4))), ((double?)null, ((int, int)?)(16, 8), (Cell?)(1, 0)));
        Throws<InvalidOperationException>(() => Grid.FromBytes("level.tmj", map, _ => throw new InvalidOperationException()));
    }
}
