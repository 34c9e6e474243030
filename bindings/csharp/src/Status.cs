// What comes of a question, and of a call that is refused.

#nullable disable

using System;

namespace Gridway
{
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
        /// <summary>Memory ran out. Everything is still usable.</summary>
        OutOfMemory,
    }

    /// <summary>A refused call, which changed nothing.</summary>
    public sealed class GridwayException : Exception
    {
        /// <summary>The kind of cause. The message gives the particulars.</summary>
        public ErrorKind Kind { get; }
        internal GridwayException(ErrorKind kind, string message) : base(message) { Kind = kind; }
    }
}
