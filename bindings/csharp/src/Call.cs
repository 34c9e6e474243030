// Gathers the arguments and options of one call to the C library.

#nullable disable

using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Gridway
{
    /// <summary>One call. It holds the lists that it is given still until it is disposed of.</summary>
    sealed class Call : IDisposable
    {
        static readonly ConcurrentDictionary<string, IntPtr> Names = new ConcurrentDictionary<string, IntPtr>();
        static readonly NativeValue Costs = new Call("").Items(NativeType.Integers, new[] { (int)PathPart.Costs, (int)PathPart.TurningPoints });
        static readonly Open OpenFile = OnOpen;

        readonly string name;
        readonly List<GCHandle> pinned = new List<GCHandle>();
        readonly NativeValue[] arguments = new NativeValue[4];
        int argumentCount;
        List<NativeValue> options = new List<NativeValue>();
        string[] included;
        Func<string, byte[]> open;
        ExceptionDispatchInfo openFailure;

        public Call(string name) { this.name = name; }

        public void Dispose()
        {
            foreach (var pin in pinned) pin.Free();
        }

        public static bool IsSet<T>(T value) => !EqualityComparer<T>.Default.Equals(value, default);

        public void Argument(NativeValue value) => arguments[argumentCount++] = value;

        public void Option(string option, NativeValue value)
        {
            value.Name = Name(option);
            options.Add(value);
        }

        /// <summary>A PathResult always has its running costs and its turning points.</summary>
        public void IncludeCosts()
        {
            Option("include", included == null ? Costs : Texts(included.Concat(new[] { "costs", "turning_points" })));
        }

        public static NativeValue Number(double number) => new NativeValue { Tag = (int)NativeType.Number, Number = number };

        public static NativeValue Pair(double first, double second, int floor = 0) =>
            new NativeValue { Tag = (int)NativeType.Pair, Number = first, Second = second, Cell = new Cell(0, 0, floor) };

        public static NativeValue Cell(Cell cell) => new NativeValue { Tag = (int)NativeType.Cell, Cell = cell };

        public NativeValue Text(string text) => new NativeValue { Tag = (int)NativeType.Text, Items = Pin(Native.Utf8(text, nameof(text))) };

        public NativeValue Items<T>(NativeType type, IEnumerable<T> items) where T : struct
        {
            var array = items as T[] ?? items.ToArray();
            return new NativeValue { Tag = (int)type, Items = Pin(array), Count = (IntPtr)array.Length };
        }

        /// <summary>Parts of an answer. They go by name, since a route's are among a path's.</summary>
        public NativeValue Words<T>(IEnumerable<T> words) where T : Enum =>
            Texts(included = words.Select(word => Regex.Replace(word.ToString(), "(?<=.)[A-Z]", "_$0").ToLowerInvariant()).ToArray());

        public NativeValue Texts<T>(IEnumerable<T> texts)
        {
            // A map repeats a few names many times.
            var seen = new Dictionary<T, IntPtr>();
            return Items(NativeType.Texts, texts.Select(text => seen.TryGetValue(text, out var pointer) ? pointer : seen[text] = Text(text.ToString()).Items));
        }

        public NativeValue Points(IEnumerable<WorldPoint> points) => Items(NativeType.List, points.Select(point => Pair(point.X, point.Y, point.Floor)));

        public NativeValue CellCosts(IEnumerable<KeyValuePair<Cell, double>> entries) =>
            Items(NativeType.CellCosts, entries.Select(entry => new CellCost(entry.Key, entry.Value)));

        public NativeValue Prices(IDictionary<TerrainName, double> prices) =>
            Items(NativeType.Prices, prices.Select(entry => new NativePrice { Terrain = Text(entry.Key.ToString()).Items, Price = entry.Value }));

        public NativeValue Transitions(IEnumerable<(TerrainName From, TerrainName To, double Price)> entries) =>
            Items(NativeType.Transitions, entries.Select(entry =>
                new NativeTransition { From = Text(entry.From.ToString()).Items, To = Text(entry.To.ToString()).Items, Price = entry.Price }));

        /// <summary>A list of records, each with the options that addKeys gives for it.</summary>
        public NativeValue Records<T>(IEnumerable<T> records, Action<T, Call> addKeys)
        {
            var own = options;
            var written = records.Select(record =>
            {
                options = new List<NativeValue>();
                addKeys(record, this);
                return Items(NativeType.List, options);
            }).ToArray();
            options = own;
            return Items(NativeType.List, written);
        }

        public T Ask<T>(GridHandle grid, Func<NativeValue, T> read)
        {
            var call = Described();
            Check(Native.gridway_call(grid, ref call, out var answer));
            return answer.Take(read);
        }

        public T Ask<T>(ObjectHandle kept, Func<NativeValue, T> read)
        {
            var call = Described();
            Check(Native.gridway_object_call(kept, ref call, out var answer));
            return answer.Take(read);
        }

        public void ViewInto(GridHandle grid, byte[] mask)
        {
            var call = Described();
            Check(Native.gridway_view_into(grid, ref call, mask, (IntPtr)mask.Length));
        }

        public GridHandle Make()
        {
            var call = Described();
            Check(Native.gridway_make(ref call, out var grid));
            return grid;
        }

        public PathResult[] Paths(GridHandle grid, PoolHandle pool, Cell[] ends)
        {
            Check(Native.gridway_call_paths(grid, pool, ends, (IntPtr)ends.Length, options.ToArray(), (IntPtr)options.Count, out var answer));
            return answer.Take(paths => paths.ToList(path => new PathResult(path)));
        }

        public GridHandle Load(string path) =>
            Native.Ok(Native.gridway_read_file(Native.Utf8(path, nameof(path)), options.ToArray(), (IntPtr)options.Count, out var grid), grid);

        public GridHandle Read(string name, byte[] contents, Func<string, byte[]> open)
        {
            if (contents == null) throw new ArgumentNullException(nameof(contents));
            this.open = open;
            var self = GCHandle.Alloc(this);
            pinned.Add(self);
            var code = Native.gridway_read_bytes(Native.Utf8(name, nameof(name)), contents, (IntPtr)contents.Length,
                OpenFile, GCHandle.ToIntPtr(self), options.ToArray(), (IntPtr)options.Count, out var grid);
            openFailure?.Throw();
            return Native.Ok(code, grid);
        }

        [MonoPInvokeCallback(typeof(Open))]
        static byte OnOpen(IntPtr context, IntPtr path, out IntPtr bytes, out IntPtr count)
        {
            var call = (Call)GCHandle.FromIntPtr(context).Target;
            byte[] file = null;
            // An exception must not cross the library, so it is thrown again once that has returned.
            try { file = call.open?.Invoke(Marshal.PtrToStringUTF8(path)); }
            catch (Exception error) { call.openFailure = ExceptionDispatchInfo.Capture(error); }
            (bytes, count) = file == null ? default : (call.Pin(file), (IntPtr)file.Length);
            return file == null ? (byte)0 : (byte)1;
        }

        NativeCall Described() => new NativeCall
        {
            Name = Name(name),
            Arguments = Pin(arguments),
            ArgumentsCount = (IntPtr)argumentCount,
            Options = options.Count == 0 ? IntPtr.Zero : Pin(options.ToArray()),
            OptionsCount = (IntPtr)options.Count,
        };

        /// <summary>A refusal that starts with an option's name gives it as C# spells it.</summary>
        void Check(int code)
        {
            if (code != (int)ErrorKind.BadValue) { Native.Check(code); return; }
            var words = Marshal.PtrToStringUTF8(Native.gridway_error_message()).Split(new[] { ' ' }, 2);
            if (options.Any(option => Marshal.PtrToStringUTF8(option.Name) == words[0]))
                words[0] = string.Concat(words[0].Split('_').Select(word => char.ToUpperInvariant(word[0]) + word.Substring(1)));
            throw new GridwayException(ErrorKind.BadValue, string.Join(" ", words));
        }

        /// <summary>The names of calls and options are few, and are kept for good.</summary>
        static IntPtr Name(string name) => Names.GetOrAdd(name, text => Marshal.StringToCoTaskMemUTF8(text));

        IntPtr Pin(Array array)
        {
            if (array.Length == 0) return IntPtr.Zero;
            var pin = GCHandle.Alloc(array, GCHandleType.Pinned);
            pinned.Add(pin);
            return pin.AddrOfPinnedObject();
        }
    }
}
