#!/usr/bin/env bash
# Compiles Gridway.cs under Unity's limits, then runs its tests, its example and its manual's on .NET 8.
set -euo pipefail
work=target/csharp
source .ci/dotnet.sh

cargo xtask package csharp
build bindings/csharp/tests
build bindings/csharp/example
dotnet $work/bin/Tests/debug/Tests.dll tests/worked.jsonl
dotnet $work/bin/Example/debug/Example.dll

# The manual's examples, in a project like the one that `dotnet new console` makes.
mkdir -p $work/manual
cp dist/Gridway.cs dist/libgridway.so bindings/csharp/nuget.config $work/manual
awk -v language=csharp -v program=$work/manual/Program.cs -f .ci/doc-example.awk docs/csharp.md
awk -v language=xml -v program=$work/items.xml -f .ci/doc-example.awk docs/csharp.md
cat >$work/manual/Manual.csproj <<PROJECT
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net8.0</TargetFramework>
    <ImplicitUsings>enable</ImplicitUsings>
    <Nullable>enable</Nullable>
  </PropertyGroup>
$(cat $work/items.xml)
</Project>
PROJECT
build $work/manual
dotnet $work/manual/bin/Debug/net8.0/Manual.dll | diff $work/manual/Program.cs.expected -

# Godot's SDK lists no files by default, and Godot loads the game from memory.
rm -r $work/manual/{bin,obj}
build $work/manual -p:EnableDefaultNoneItems=false
build bindings/csharp/godot-host
dotnet $work/bin/GodotHost/debug/GodotHost.dll $work/manual/bin/Debug/net8.0/Manual.dll |
    diff $work/manual/Program.cs.expected -
echo "C#: ok"
