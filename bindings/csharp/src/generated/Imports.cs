// Generated from crates/gridway-request by `cargo xtask generate`. Do not edit.
#nullable disable

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Gridway
{
    // A size_t is an IntPtr.
    static partial class Native
    {
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr gridway_error_message();
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int gridway_make(ref NativeCall @call, out GridHandle @out);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int gridway_call(GridHandle @grid, ref NativeCall @call, out NativeValue @out);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int gridway_object_call(ObjectHandle @object, ref NativeCall @call, out NativeValue @out);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int gridway_object_cost(ObjectHandle @object, Cell @at, out double @out);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int gridway_object_next(ObjectHandle @object, Cell @at, out Cell @out);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int gridway_object_share(IntPtr @part, out ObjectHandle @out);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void gridway_object_free(IntPtr @object);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void gridway_value_free(ref NativeValue @value);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int gridway_read_file(byte[] @path, NativeValue[] @options, IntPtr @optionsCount, out GridHandle @out);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int gridway_read_bytes(byte[] @name, byte[] @contents, IntPtr @contentsCount, Open @open, IntPtr @context, NativeValue[] @options, IntPtr @optionsCount, out GridHandle @out);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int gridway_grid_source(GridHandle @grid, out NativeValue @out);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int gridway_grid_clone(GridHandle @grid, out GridHandle @out);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void gridway_grid_free(IntPtr @grid);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int gridway_prepare(GridHandle @grid, int @profile, out IntPtr @out);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int gridway_pool(int @threads, out PoolHandle @out);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void gridway_pool_free(IntPtr @pool);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int gridway_call_paths(GridHandle @grid, PoolHandle @pool, Cell[] @ends, IntPtr @endsCount, NativeValue[] @options, IntPtr @optionsCount, out NativeValue @out);
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int gridway_view_into(GridHandle @grid, ref NativeCall @call, [In, Out] byte[] @mask, IntPtr @maskCount);
    }

    [StructLayout(LayoutKind.Sequential)]
    partial struct NativeValue
    {
        public IntPtr Name;
        public int Tag;
        public Cell Cell;
        public double Number;
        public double Second;
        public IntPtr Items;
        public IntPtr Count;
    }

    [StructLayout(LayoutKind.Sequential)]
    partial struct NativeCall
    {
        public IntPtr Name;
        public IntPtr Arguments;
        public IntPtr ArgumentsCount;
        public IntPtr Options;
        public IntPtr OptionsCount;
    }

    [StructLayout(LayoutKind.Sequential)]
    partial struct NativePrice
    {
        public IntPtr Terrain;
        public double Price;
    }

    [StructLayout(LayoutKind.Sequential)]
    partial struct NativeTransition
    {
        public IntPtr From;
        public IntPtr To;
        public double Price;
    }

    enum NativeType
    {
        None = 0,
        Number = 1,
        Pair = 2,
        Cell = 3,
        Text = 4,
        Texts = 5,
        Cells = 6,
        CellCosts = 7,
        Numbers = 8,
        Integers = 9,
        Bytes = 10,
        List = 11,
        Object = 12,
        Prices = 13,
        Transitions = 14
    }
}
