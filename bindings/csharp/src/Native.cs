// The handles that the C library gives, its error codes, and reading its answers.

#nullable disable

using System;
using System.Text;
using System.Runtime.InteropServices;

namespace Gridway
{
    abstract class Handle : SafeHandle
    {
        protected Handle() : base(IntPtr.Zero, true) { }
        public override bool IsInvalid => handle == IntPtr.Zero;
    }

    sealed class GridHandle : Handle { protected override bool ReleaseHandle() { Native.gridway_grid_free(handle); return true; } }
    sealed class PoolHandle : Handle { protected override bool ReleaseHandle() { Native.gridway_pool_free(handle); return true; } }
    sealed class ObjectHandle : Handle { protected override bool ReleaseHandle() { Native.gridway_object_free(handle); return true; } }

    /// <summary>A GridwayOpen. It returns 1 for true.</summary>
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate byte Open(IntPtr context, IntPtr path, out IntPtr bytes, out IntPtr count);

    /// <summary>Unity's ahead-of-time compiler knows a callback by an attribute of this name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    static partial class Native
    {
        public static void Check(int code)
        {
            if (code == 0) return;
            // The first two codes, a null pointer and a short buffer, could only be this file's fault.
            var kind = code < (int)ErrorKind.OffMap ? ErrorKind.Internal : (ErrorKind)code;
            throw new GridwayException(kind, Marshal.PtrToStringUTF8(gridway_error_message()));
        }

        public static T Ok<T>(int code, T value) { Check(code); return value; }
        public static double? Cost(int code, double cost) => double.IsInfinity(Ok(code, cost)) ? (double?)null : cost;
        public static int Natural(int value, string name) => value >= 0 ? value : throw new GridwayException(ErrorKind.BadValue, $"{name} is {value}, and cannot be negative");

        public static byte[] Utf8(string text, string name)
        {
            if (text == null) throw new ArgumentNullException(name);
            if (text.IndexOf('\0') >= 0) throw new GridwayException(ErrorKind.BadValue, $"{name} holds a NUL character");
            return Encoding.UTF8.GetBytes(text + "\0");
        }
    }

    partial struct NativeValue
    {
        public bool IsNone => Tag == (int)NativeType.None;

        public string ToText() => Marshal.PtrToStringUTF8(Items, (int)Count);

        public ObjectHandle ToHandle() => Native.Ok(Native.gridway_object_share(Items, out var handle), handle);

        public T[] ToArray<T>() where T : struct
        {
            if (Count == IntPtr.Zero) return Array.Empty<T>();
            // Without unsafe code, the way from native memory to an array of structs is through bytes.
            var items = new T[(int)Count];
            var target = MemoryMarshal.AsBytes(items.AsSpan());
            var bytes = chunk ??= new byte[1 << 14];
            for (var done = 0; done < target.Length; done += bytes.Length)
            {
                var length = Math.Min(bytes.Length, target.Length - done);
                Marshal.Copy(Items + done, bytes, 0, length);
                bytes.AsSpan(0, length).CopyTo(target.Slice(done));
            }
            return items;
        }

        public T[] ToList<T>(Converter<NativeValue, T> read) => Array.ConvertAll(ToArray<NativeValue>(), read);

        /// <summary>Reads a whole answer, and releases it.</summary>
        public T Take<T>(Func<NativeValue, T> read)
        {
            try { return read(this); }
            finally { Native.gridway_value_free(ref this); }
        }

        [ThreadStatic] static byte[] chunk;
    }
}
