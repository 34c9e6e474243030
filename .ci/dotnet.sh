# Sourced: puts .NET 8 on the PATH, installing it under target/ if need be, and defines `build`.

export DOTNET_ROOT=$PWD/target/dotnet/lib/dotnet
if [ ! -x "$DOTNET_ROOT/dotnet" ]; then
    micromamba create --yes --quiet --channel conda-forge --prefix "$PWD/target/dotnet" dotnet-sdk=8
fi
export PATH=$DOTNET_ROOT:$PATH DOTNET_CLI_HOME=$PWD/target/csharp/home DOTNET_NOLOGO=1
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
export DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
build() { dotnet build --disable-build-servers --verbosity quiet -warnaserror "$@"; }
