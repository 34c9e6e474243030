// Generated from crates/gridway-request by `cargo xtask generate`. Do not edit.
#nullable disable

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Gridway
{
    /// <summary>How one kind of unit moves. What is left null comes from the profile beneath.</summary>
    public sealed partial class Profile
    {
        /// <summary>The price of entering each terrain, from 1/1200 to 1000. * prices all the
        /// others.</summary>
        public IDictionary<TerrainName, double> Costs { get; } = new Dictionary<TerrainName, double>();
        /// <summary>Steps from a square; by default 4, or 8 on a Moving AI octile map.</summary>
        public int? Moves { get; set; }
        /// <summary>What a diagonal step multiplies the price by; by default sqrt2. With alternating,
        /// diagonals count 1, 2, 1, 2 and so on. It is from 1 to 2.</summary>
        public double? Diagonal { get; set; }
        /// <summary>How a diagonal step may pass closed cells; by default it avoids them.</summary>
        public Corners? Corners { get; set; }
        /// <summary>Only walls count as corners, so the unit slips diagonally past other
        /// units.</summary>
        public bool? Slip { get; set; }
        /// <summary>The squares that the unit covers, right and down from its position: one side, or
        /// both. It is from 1 to 8.</summary>
        public int? Size { get; set; }
        /// <summary>The squares that the unit covers, right and down from its position: one side, or
        /// both. It is from 1 to 8.</summary>
        public (int X, int Y)? SizeXY { get; set; }
        /// <summary>Kinds of fence and link that do not exist for the unit.</summary>
        public IEnumerable<string> Ignore { get; set; }
        /// <summary>Terrains that block its sight; by default its walls.</summary>
        public IEnumerable<TerrainName> Opaque { get; set; }
        /// <summary>Terrains on which it steps to the cell above or below, if that holds one too; * is
        /// all.</summary>
        public IEnumerable<TerrainName> Stairs { get; set; }
        /// <summary>The most elevation that one step may gain; by default any.</summary>
        public int? Climb { get; set; }
        /// <summary>The most elevation that one step may lose; by default any.</summary>
        public int? Drop { get; set; }
        /// <summary>Added to a step for each unit of elevation gained. It is from 0 to 1000.</summary>
        public double? Uphill { get; set; }
        /// <summary>Added to a step for each unit of elevation lost. It is from 0 to 1000.</summary>
        public double? Downhill { get; set; }
        /// <summary>Prices for steps from one terrain to another, where * matches any. The last that
        /// matches replaces the entered cell's price.</summary>
        public IEnumerable<(TerrainName From, TerrainName To, double Price)> Transitions { get; set; }
        /// <summary>How far above the ground it sees and is seen. Without it, sight ignores elevation.
        /// It is from 0 to 60000.</summary>
        public double? Eye { get; set; }
        /// <summary>The cost of each notch by which a step's direction differs from the unit's facing.
        /// It is from 0 to 1000.</summary>
        public double? Rotation { get; set; }
        /// <summary>The most notches that it turns for one step; by default any.</summary>
        public int? MaxRotation { get; set; }

        internal void AddTo(Call call)
        {
            if (Costs != null) call.Option("costs", call.Prices(Costs));
            if (Moves != null) call.Option("moves", Call.Number(Moves.Value));
            if (Diagonal != null) call.Option("diagonal", Call.Number(Diagonal.Value));
            if (Corners != null) call.Option("corners", Call.Number((int)Corners.Value - 1));
            if (Slip != null) call.Option("slip", Call.Number(Slip.Value ? 1 : 0));
            if (Size != null) call.Option("size", Call.Number(Size.Value));
            if (SizeXY != null) call.Option("size", Call.Pair(SizeXY.Value.X, SizeXY.Value.Y));
            if (Ignore != null) call.Option("ignore", call.Texts(Ignore));
            if (Opaque != null) call.Option("opaque", call.Texts(Opaque));
            if (Stairs != null) call.Option("stairs", call.Texts(Stairs));
            if (Climb != null) call.Option("climb", Call.Number(Climb.Value));
            if (Drop != null) call.Option("drop", Call.Number(Drop.Value));
            if (Uphill != null) call.Option("uphill", Call.Number(Uphill.Value));
            if (Downhill != null) call.Option("downhill", Call.Number(Downhill.Value));
            if (Transitions != null) call.Option("transitions", call.Transitions(Transitions));
            if (Eye != null) call.Option("eye", Call.Number(Eye.Value));
            if (Rotation != null) call.Option("rotation", Call.Number(Rotation.Value));
            if (MaxRotation != null) call.Option("max_rotation", Call.Number(MaxRotation.Value));
        }
    }

    /// <summary>The options of one question. None changes the grid, and one that the question has no
    /// use for is refused.</summary>
    public sealed partial class QueryOptions
    {
        /// <summary>Parts of the answer that are worked out only on request.</summary>
        public IEnumerable<PathPart> Include { get; set; }
        /// <summary>Arrive anywhere this many open-ground steps from a goal, which may itself be
        /// closed.</summary>
        public Reach Within { get; set; }
        /// <summary>Give up past this cost. It is from 0 to 1e9.</summary>
        public double? MaxCost { get; set; }
        /// <summary>With no path, go as near to a goal as possible; the status is then partial. Not for
        /// a field.</summary>
        public bool Nearest { get; set; }
        /// <summary>The way that the unit faces at the start. Without it, the first step's direction is
        /// free.</summary>
        public Facing? Facing { get; set; }
        /// <summary>The way that the unit must face at the goal. It rotates there at the usual
        /// cost.</summary>
        public Facing? ArriveFacing { get; set; }
        /// <summary>Where diagonals alternate, how many the unit has already taken this turn.</summary>
        public int? DiagonalsTaken { get; set; }
        /// <summary>Which of the cheapest paths to give; by default runs, and line on
        /// hexagons.</summary>
        public Ties? Ties { get; set; }
        /// <summary>Also give waypoints, for a unit that moves freely.</summary>
        public bool Smooth { get; set; }
        /// <summary>How far the unit's square body reaches from its centre. A path's waypoints then
        /// keep that far from closed cells and fences.</summary>
        public double? Radius { get; set; }
        /// <summary>The profile that moves; by default the grid's own.</summary>
        public ProfileId Profile { get; set; }
        /// <summary>Closed cells. Those under the unit's starting place are ignored.</summary>
        public IEnumerable<Cell> Blocked { get; set; }
        /// <summary>Closed cells that also exert a zone of control.</summary>
        public IEnumerable<Cell> Enemies { get; set; }
        /// <summary>Cells that the unit may pass through and may not stop on.</summary>
        public IEnumerable<Cell> Allies { get; set; }
        /// <summary>Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.</summary>
        public IEnumerable<KeyValuePair<Cell, double>> Extra { get; set; }
        /// <summary>within, attack and zoc reach only cells in line of sight.</summary>
        public bool Sight { get; set; }
        /// <summary>Zone of control: entering a cell one step from an enemy ends the move.</summary>
        public bool Zoc { get; set; }
        /// <summary>What a step needs of the budget; by default its whole price.</summary>
        public Spend Spend { get; set; }
        /// <summary>Also give the threat: every cell this many open-ground steps from a cell of the
        /// range.</summary>
        public Reach? Attack { get; set; }
        /// <summary>Lead away from the goals. Bolder units pass nearer to reach a better refuge; 1.2 is
        /// usual. It is from 1 to 10.</summary>
        public double? Flight { get; set; }
        /// <summary>A starting cost for each goal, in the goals' order, so that some attract more than
        /// others.</summary>
        public IEnumerable<double> Values { get; set; }
        /// <summary>The chaser turns back only at a dead end.</summary>
        public bool NoReverse { get; set; }

        internal void AddTo(Call call)
        {
            if (Include != null) call.Option("include", call.Words(Include));
            if (Call.IsSet(Within)) call.Option("within", Call.Pair(Within.Min, Within.Max));
            if (MaxCost != null) call.Option("max_cost", Call.Number(MaxCost.Value));
            if (Call.IsSet(Nearest)) call.Option("nearest", Call.Number(Nearest ? 1 : 0));
            if (Facing != null) call.Option("facing", Call.Number((int)Facing.Value));
            if (ArriveFacing != null) call.Option("arrive_facing", Call.Number((int)ArriveFacing.Value));
            if (DiagonalsTaken != null) call.Option("diagonals_taken", Call.Number(DiagonalsTaken.Value));
            if (Ties != null) call.Option("ties", Call.Number((int)Ties.Value));
            if (Call.IsSet(Smooth)) call.Option("smooth", Call.Number(Smooth ? 1 : 0));
            if (Radius != null) call.Option("radius", Call.Number(Radius.Value));
            if (Call.IsSet(Profile)) call.Option("profile", Call.Number(Profile.Index));
            if (Blocked != null) call.Option("blocked", call.Items(NativeType.Cells, Blocked));
            if (Enemies != null) call.Option("enemies", call.Items(NativeType.Cells, Enemies));
            if (Allies != null) call.Option("allies", call.Items(NativeType.Cells, Allies));
            if (Extra != null) call.Option("extra", call.CellCosts(Extra));
            if (Call.IsSet(Sight)) call.Option("sight", Call.Number(Sight ? 1 : 0));
            if (Call.IsSet(Zoc)) call.Option("zoc", Call.Number(Zoc ? 1 : 0));
            if (Call.IsSet(Spend)) call.Option("spend", Call.Number((int)Spend));
            if (Attack != null) call.Option("attack", Call.Pair(Attack.Value.Min, Attack.Value.Max));
            if (Flight != null) call.Option("flight", Call.Number(Flight.Value));
            if (Values != null) call.Option("values", call.Items(NativeType.Numbers, Values));
            if (Call.IsSet(NoReverse)) call.Option("no_reverse", Call.Number(NoReverse ? 1 : 0));
        }
    }

    /// <summary>One item of a list that a call takes.</summary>
    public sealed partial class RangeQuery
    {
        /// <summary>The start.</summary>
        public Cell? From { get; set; }
        /// <summary>Movement points for one turn. It is from 0 to 1e9.</summary>
        public double? Budget { get; set; }
        /// <summary>The way that the unit faces at the start. Without it, the first step's direction is
        /// free.</summary>
        public Facing? Facing { get; set; }
        /// <summary>Where diagonals alternate, how many the unit has already taken this turn.</summary>
        public int? DiagonalsTaken { get; set; }
        /// <summary>Which of the cheapest paths to give; by default runs, and line on
        /// hexagons.</summary>
        public Ties? Ties { get; set; }
        /// <summary>Zone of control: entering a cell one step from an enemy ends the move.</summary>
        public bool Zoc { get; set; }
        /// <summary>What a step needs of the budget; by default its whole price.</summary>
        public Spend Spend { get; set; }
        /// <summary>Also give the threat: every cell this many open-ground steps from a cell of the
        /// range.</summary>
        public Reach? Attack { get; set; }
        /// <summary>The profile that moves; by default the grid's own.</summary>
        public ProfileId Profile { get; set; }
        /// <summary>Closed cells. Those under the unit's starting place are ignored.</summary>
        public IEnumerable<Cell> Blocked { get; set; }
        /// <summary>Closed cells that also exert a zone of control.</summary>
        public IEnumerable<Cell> Enemies { get; set; }
        /// <summary>Cells that the unit may pass through and may not stop on.</summary>
        public IEnumerable<Cell> Allies { get; set; }
        /// <summary>Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.</summary>
        public IEnumerable<KeyValuePair<Cell, double>> Extra { get; set; }
        /// <summary>within, attack and zoc reach only cells in line of sight.</summary>
        public bool Sight { get; set; }

        internal void AddTo(Call call)
        {
            if (From != null) call.Option("from", Call.Cell(From.Value));
            if (Budget != null) call.Option("budget", Call.Number(Budget.Value));
            if (Facing != null) call.Option("facing", Call.Number((int)Facing.Value));
            if (DiagonalsTaken != null) call.Option("diagonals_taken", Call.Number(DiagonalsTaken.Value));
            if (Ties != null) call.Option("ties", Call.Number((int)Ties.Value));
            if (Call.IsSet(Zoc)) call.Option("zoc", Call.Number(Zoc ? 1 : 0));
            if (Call.IsSet(Spend)) call.Option("spend", Call.Number((int)Spend));
            if (Attack != null) call.Option("attack", Call.Pair(Attack.Value.Min, Attack.Value.Max));
            if (Call.IsSet(Profile)) call.Option("profile", Call.Number(Profile.Index));
            if (Blocked != null) call.Option("blocked", call.Items(NativeType.Cells, Blocked));
            if (Enemies != null) call.Option("enemies", call.Items(NativeType.Cells, Enemies));
            if (Allies != null) call.Option("allies", call.Items(NativeType.Cells, Allies));
            if (Extra != null) call.Option("extra", call.CellCosts(Extra));
            if (Call.IsSet(Sight)) call.Option("sight", Call.Number(Sight ? 1 : 0));
        }
    }

    /// <summary>One item of a list that a call takes.</summary>
    public sealed partial class Edit
    {
        /// <summary>What to change; by default set, which changes cells.</summary>
        public EditOp? Op { get; set; }
        /// <summary>The cells to change or, with width or height, each rectangle's top left
        /// cell.</summary>
        public IEnumerable<Cell> At { get; set; }
        /// <summary>The columns of a rectangle. It is from 1 to 65535.</summary>
        public int? Width { get; set; }
        /// <summary>The rows of a rectangle. It is from 1 to 65535.</summary>
        public int? Height { get; set; }
        /// <summary>The terrain of them all, or of each by rows.</summary>
        public TerrainName? Terrain { get; set; }
        /// <summary>The terrain of them all, or of each by rows.</summary>
        public IEnumerable<TerrainName> Terrains { get; set; }
        /// <summary>A price for every profile, in place of the terrain. Zero, a negative or infinity is
        /// a wall.</summary>
        public double? Price { get; set; }
        /// <summary>A price for every profile, in place of the terrain. Zero, a negative or infinity is
        /// a wall.</summary>
        public IEnumerable<double> Prices { get; set; }
        /// <summary>The elevation of them all, or of each by rows.</summary>
        public int? Elevation { get; set; }
        /// <summary>The elevation of them all, or of each by rows.</summary>
        public IEnumerable<int> Elevations { get; set; }
        /// <summary>A lasting addition to the price, from 0 to 1000, which keeps the terrain.</summary>
        public double? Surcharge { get; set; }
        /// <summary>A lasting addition to the price, from 0 to 1000, which keeps the terrain.</summary>
        public IEnumerable<double> Surcharges { get; set; }
        /// <summary>The start.</summary>
        public Cell? From { get; set; }
        /// <summary>The other end.</summary>
        public Cell? To { get; set; }
        /// <summary>Take the fence or the link away.</summary>
        public bool Remove { get; set; }
        /// <summary>Any name, which a profile may ignore.</summary>
        public string Kind { get; set; }
        /// <summary>What a straight step pays to cross it: a river, a low wall. Without it, none can.
        /// It is from 0 to 1000.</summary>
        public double? Cost { get; set; }
        /// <summary>It stops feet and not sight: a window, a railing.</summary>
        public bool Clear { get; set; }

        internal void AddTo(Call call)
        {
            if (Op != null) call.Option("op", Call.Number((int)Op.Value));
            if (At != null) call.Option("at", call.Items(NativeType.Cells, At));
            if (Width != null) call.Option("width", Call.Number(Width.Value));
            if (Height != null) call.Option("height", Call.Number(Height.Value));
            if (Terrain != null) call.Option("terrain", call.Text(Terrain.Value.ToString()));
            if (Terrains != null) call.Option("terrain", call.Texts(Terrains));
            if (Price != null) call.Option("price", Call.Number(Price.Value));
            if (Prices != null) call.Option("price", call.Items(NativeType.Numbers, Prices));
            if (Elevation != null) call.Option("elevation", Call.Number(Elevation.Value));
            if (Elevations != null) call.Option("elevation", call.Items(NativeType.Integers, Elevations));
            if (Surcharge != null) call.Option("surcharge", Call.Number(Surcharge.Value));
            if (Surcharges != null) call.Option("surcharge", call.Items(NativeType.Numbers, Surcharges));
            if (From != null) call.Option("from", Call.Cell(From.Value));
            if (To != null) call.Option("to", Call.Cell(To.Value));
            if (Call.IsSet(Remove)) call.Option("remove", Call.Number(Remove ? 1 : 0));
            if (Kind != null) call.Option("kind", call.Text(Kind));
            if (Cost != null) call.Option("cost", Call.Number(Cost.Value));
            if (Call.IsSet(Clear)) call.Option("clear", Call.Number(Clear ? 1 : 0));
        }
    }

    /// <summary>One item of a list that a call takes.</summary>
    public sealed partial class PlanUnit
    {
        /// <summary>The start.</summary>
        public Cell? From { get; set; }
        /// <summary>Where the unit must end. Without it, the unit only makes way.</summary>
        public Cell? To { get; set; }
        /// <summary>The profile that moves; by default the grid's own.</summary>
        public ProfileId Profile { get; set; }

        internal void AddTo(Call call)
        {
            if (From != null) call.Option("from", Call.Cell(From.Value));
            if (To != null) call.Option("to", Call.Cell(To.Value));
            if (Call.IsSet(Profile)) call.Option("profile", Call.Number(Profile.Index));
        }
    }

    /// <summary>One item of a list that a call takes.</summary>
    public sealed partial class RunUnit
    {
        /// <summary>The start.</summary>
        public Cell? From { get; set; }
        /// <summary>The goals to visit, in order.</summary>
        public IEnumerable<Cell> To { get; set; }
        /// <summary>Arrive anywhere this many open-ground steps from a goal.</summary>
        public Reach Within { get; set; }
        /// <summary>Of two units in each other's way, the one with the greater goes first; by default
        /// 0.</summary>
        public int? Priority { get; set; }
        /// <summary>The ticks that each step takes; by default 1.</summary>
        public int? Pace { get; set; }
        /// <summary>The profile that moves; by default the grid's own.</summary>
        public ProfileId Profile { get; set; }

        internal void AddTo(Call call)
        {
            if (From != null) call.Option("from", Call.Cell(From.Value));
            if (To != null) call.Option("to", call.Items(NativeType.Cells, To));
            if (Call.IsSet(Within)) call.Option("within", Call.Pair(Within.Min, Within.Max));
            if (Priority != null) call.Option("priority", Call.Number(Priority.Value));
            if (Pace != null) call.Option("pace", Call.Number(Pace.Value));
            if (Call.IsSet(Profile)) call.Option("profile", Call.Number(Profile.Index));
        }
    }
}
