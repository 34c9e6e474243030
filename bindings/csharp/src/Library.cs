// Says where the C library is, on each kind of host.

using System;
using System.Runtime.InteropServices;

namespace Gridway
{
    static partial class Native
    {
        // Unity links a static library into the player itself on these platforms.
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "gridway";
#endif

#if NETCOREAPP3_0_OR_GREATER
        // .NET looks beside the assembly's file, and there is none where a host such as Godot loads the
        // game from memory. This is a last resort, so the game's one DllImport resolver stays its own.
        static Native()
        {
            var context = System.Runtime.Loader.AssemblyLoadContext.GetLoadContext(typeof(Native).Assembly);
            context.ResolvingUnmanagedDll += (_, name) =>
            {
                var file = RuntimeInformation.IsOSPlatform(OSPlatform.Windows) ? "gridway.dll"
                    : RuntimeInformation.IsOSPlatform(OSPlatform.OSX) ? "libgridway.dylib" : "libgridway.so";
                var path = System.IO.Path.Combine(AppContext.BaseDirectory, file);
                return name == Library && NativeLibrary.TryLoad(path, out var library) ? library : IntPtr.Zero;
            };
        }
#endif
    }
}
