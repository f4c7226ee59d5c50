#!/usr/bin/env bash
# The C# tests again, on .NET 8.
# shellcheck source=unity_package.sh
source "$FERRY_SOURCE/tests/hosts/unity_package.sh"

use_conda dotnet dotnet-sdk=8
export DOTNET_ROOT=$conda/lib/dotnet DOTNET_CLI_HOME=$PWD DOTNET_CLI_TELEMETRY_OPTOUT=true DOTNET_NOLOGO=1

cat >Tests.csproj <<END
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net8.0</TargetFramework>
    <AllowUnsafeBlocks>true</AllowUnsafeBlocks>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
    <EnableDefaultItems>false</EnableDefaultItems>
  </PropertyGroup>
  <ItemGroup>
    <Compile Include="$package/Runtime/**/*.cs;Check.cs;Examples.cs;\$(StartupObject).cs" />
  </ItemGroup>
</Project>
END
cp "$root"/tests/csharp/*.cs .
for suite in Hints Failures Lifetimes RuleFiles; do
    # The empty folder of packages keeps it off the network.
    mkdir -p empty
    quietly "$DOTNET_ROOT/dotnet" build --source empty --disable-build-servers \
        --configuration Release --output bin "-property:StartupObject=$suite"
    LD_LIBRARY_PATH=$plugins "$DOTNET_ROOT/dotnet" bin/Tests.dll
done
"$FERRY" solve counter.lua --json | jq -r '.plan[]' | diff - counter.moves
