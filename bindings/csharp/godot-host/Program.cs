// Runs a game as Godot does: `GodotHost GAME.dll` loads it from memory, into a context of its own.

using System;
using System.IO;
using System.Runtime.Loader;

var game = Path.GetFullPath(args[0]);
AppDomain.CurrentDomain.SetData("APP_CONTEXT_BASE_DIRECTORY", Path.GetDirectoryName(game) + Path.DirectorySeparatorChar);
using var bytes = File.OpenRead(game);
new AssemblyLoadContext("game", isCollectible: true).LoadFromStream(bytes).EntryPoint.Invoke(null, new object[] { new string[0] });
