import { expect, test } from "vitest";
import { detectStack } from "../../src/index.js";
import { parserProperties, scanMemory } from "../properties.js";
import { commit, kinds, repo, scan, technology, versions } from "../support.js";
import { commandsFor, dependenciesOf, factsOf, graphOf } from "./reading.js";

const project = (sdk, items = "", properties = "<TargetFramework>net8.0</TargetFramework>") =>
  `<Project Sdk="Microsoft.NET.Sdk${sdk}">\n<PropertyGroup>${properties}</PropertyGroup>\n<ItemGroup>\n${items}\n</ItemGroup>\n</Project>`;
const solution = (...paths) =>
  paths.map((path) => `Project("{FAE04EC0}") = "Name", "${path}", "{1}"\nEndProject\n`).join("");
const EF = "Microsoft.EntityFrameworkCore";

const shop = {
  "Shop.sln": solution("src\\Web\\Web.csproj", "checks\\Checks.fsproj", "Solution Items"),
  "Directory.Build.props": `<Project><Import Project="$(MSBuildThisFileDirectory)eng\\Versions.props" />
    <ItemGroup Condition="'$(IsTestProject)' == 'true'"><PackageReference Include="xunit" /></ItemGroup></Project>`,
  "eng/Versions.props": "<Project><PropertyGroup><EfVersion>8.0.10</EfVersion></PropertyGroup></Project>",
  "Directory.Packages.props": `<Project><ItemGroup>
    <PackageVersion Include="${EF.toLowerCase()}" Version="$(efversion)" />
    <PackageVersion Include="xunit" Version="2.9.2" /><PackageVersion Include="Npgsql" Version="8.0.0" />
    </ItemGroup></Project>`,
  "src/Web/Web.csproj": project(
    ".Web",
    `<!-- <PackageReference Include="${EF}" /> -->\n<PackageReference Include="${EF}" />`,
  ),
  "checks/Checks.fsproj": project("", '<PackageReference Include="Microsoft.NET.Test.Sdk" />'),
};

test("a solution with one application and its tests is no monorepo, and gives the commands", async () => {
  const report = await scan(shop);
  expect(kinds(report)).toEqual({ ".": "support", checks: "support", "src/Web": "main" });
  expect(report).toMatchObject({ ecosystem: ".NET", packageManager: "nuget", isMonorepo: false });
  expect(versions(report)).toEqual({ "aspnet-core": "8.0", "entity-framework": "8.0.10", xunit: "2.9.2" });
  expect(technology(report, "entity-framework").evidence[0]).toMatchObject({ file: "src/Web/Web.csproj", line: 5 });
  expect(report.commands).toEqual({
    install: "dotnet restore",
    dev: "dotnet watch --project src/Web/Web.csproj",
    build: "dotnet build",
    test: "dotnet test",
    format: "dotnet format",
    start: "dotnet run --project src/Web/Web.csproj",
  });
});

test("a project that is scanned alone takes what the files above give it, and not what they give to tests", async () => {
  const report = await detectStack(`${commit(repo(shop))}/src/Web`);
  expect(versions(report)).toEqual({ "aspnet-core": "8.0", "entity-framework": "8.0.10" });
  expect(report.packages).toMatchObject([{ name: "Web", runtimeVersion: "8.0", commands: { start: "dotnet run" } }]);
  expect(report.diagnostics).toEqual([]);
});

test.each([
  `<PackageReference Include="${EF}" VersionOverride="9.0.1" />`,
  `<PackageReference Include="${EF}"><Version>[9.0.1, 10)</Version></PackageReference>`,
  `<PackageReference Include="Other;${EF}" version="9.0.1" />`,
  `<PackageReference Include="${EF};Npgsql" /><PackageReference Update="${EF}" Version="9.0.1" /><PackageReference Remove="Npgsql" />`,
])("reads %s", async (items) => {
  const report = await scan({
    "Directory.Packages.props": shop["Directory.Packages.props"],
    "A.csproj": project("", items),
  });
  expect(versions(report)).toEqual({ "entity-framework": "9.0.1" });
});

test("the lock file gives versions, and no technologies", async () => {
  const report = await scan({
    "A.csproj": project("", `<PackageReference Include="${EF}" Version="8.*" />`),
    "packages.lock.json": {
      dependencies: { "net8.0": { [EF]: { resolved: "8.0.11" }, Npgsql: { resolved: "8.0.0" } } },
    },
  });
  expect(versions(report)).toEqual({ "entity-framework": "8.0.11" });
  expect(report.confidence).toBe("HIGH");
});

test("a project in the old format has packages.config, and no dotnet commands", async () => {
  const report = await scan({
    "Old.vbproj":
      "<Project><PropertyGroup><TargetFrameworkVersion>v4.7.2</TargetFrameworkVersion></PropertyGroup></Project>",
    "packages.config": '<packages><package id="EntityFramework" version="6.4.4" /></packages>',
  });
  expect(versions(report)).toEqual({ "entity-framework": "6.4.4" });
  expect(report.packages[0].runtimeVersion).toBe("4.7.2");
  expect(report.commands).toEqual({});
});

test("where a folder has several build files, the commands name one", async () => {
  const report = await scan({
    "My App.slnx": '<Solution><Folder Name="/src/"><Project Path="Lib.csproj" /></Folder></Solution>',
    "Lib.csproj": project("", "", "<TargetFramework>netstandard2.0</TargetFramework>"),
    "global.json": { sdk: { version: "9.0.100" } },
  });
  expect(report.packages).toMatchObject([{ kind: "main", runtimeVersion: "9.0.100" }]);
  expect(report.commands.build).toBe("dotnet build 'My App.slnx'");
});

test("a solution of C++ projects is not .NET", async () => {
  expect((await scan({ "Game.sln": solution("Game.vcxproj"), "Game.vcxproj": "<Project/>" })).packages).toEqual([]);
});

test("a broken shared file costs only its versions", async () => {
  const report = await scan({ ...shop, "Directory.Packages.props": "<Project>" });
  expect(versions(report)).toEqual({ "aspnet-core": "8.0", "entity-framework": null, xunit: null });
  expect(report.diagnostics).toMatchObject([{ code: "invalid-file", file: "Directory.Packages.props" }]);
});

test("an item's type is matched in any letter case", async () => {
  const project = '<Project><ItemGroup><Packagereference Include="xunit" version="2.4.0" /></ItemGroup></Project>';
  expect(versions(await scan({ "A.csproj": project }))).toEqual({ xunit: "2.4.0" });
});

test("a project inside a restored package is no package", async () => {
  const report = await scan({
    "packages/Own/Own.csproj": "<Project/>",
    "packages/Other.1.0/Other.1.0.nupkg": "",
    "packages/Other.1.0/content/Other.csproj": "<Project/>",
  });
  expect(kinds(report)).toEqual({ "packages/Own": "main" });
});

test("a project reference is an edge, an SDK is no dependency, and the lock file is listed whole", async () => {
  const resolved = { Serilog: { type: "Direct", resolved: "4.1.0" }, Deep: { type: "Transitive", resolved: "1.0.0" } };
  const web = {
    "Web/Web.csproj": project(
      ".Web",
      '<PackageReference Include="Serilog" Version="4.*" /><ProjectReference Include="..\\Core\\Core.csproj" />',
    ),
    "Web/packages.lock.json": JSON.stringify({
      dependencies: { "net8.0": { ...resolved, core: { type: "Project" } } },
    }),
    "Core/Core.csproj": project(""),
  };
  expect(await graphOf(".NET", web)).toEqual({ Core: [], Web: ["Core"] });
  expect(await dependenciesOf(web)).toEqual([
    "Serilog 4.1.0 locked runtime Web/Web.csproj:4",
    "Deep 1.0.0 locked runtime Web/packages.lock.json:1 indirect",
  ]);
});

// Work that grows with the square of the projects would show as a hung test.
test("2,000 projects each find their own among 2,000 central versions", { timeout: 120_000 }, async () => {
  const numbers = Array.from({ length: 2000 }, (_, i) => i);
  const central = numbers.map((i) => `<PackageVersion Include="P${i}" Version="1.0.${i}" />`).join("\n");
  const listed = await dependenciesOf({
    "Directory.Packages.props": `<Project><ItemGroup>${central}</ItemGroup></Project>`,
    ...Object.fromEntries(numbers.map((i) => [`p${i}/A.csproj`, project("", `<PackageReference Include="P${i}" />`)])),
  });
  expect(listed.sort()).toEqual(numbers.map((i) => `P${i} 1.0.${i} pinned runtime p${i}/A.csproj:4`).sort());
});

test("a solution of samples is passed over, and projects for phones need their workloads", async () => {
  const { commands } = await scanMemory({
    "Samples.sln": solution("App/App.csproj", "Demo/Demo.csproj"),
    "Shop.sln": solution("App/App.csproj"),
    "App/App.csproj": project("", "", "<TargetFrameworks>net9.0-android;net9.0-ios</TargetFrameworks>"),
    "Demo/Demo.csproj": project(""),
  });
  expect(commands).toMatchObject({
    install: "dotnet workload restore Shop.sln && dotnet restore Shop.sln",
    build: "dotnet build Shop.sln",
  });
});

test("a project's name makes it a test only as a whole word", async () => {
  const names = ["Contest", "Shop.Tests", "Shop.Tests.Common"];
  const report = await scanMemory(Object.fromEntries(names.map((name, i) => [`p${i}/${name}.csproj`, project("")])));
  expect(kinds(report)).toEqual({ p0: "main", p1: "support", p2: "support" });
});

test.each([
  ["xunit", "VSTest", "--filter 'FullyQualifiedName~CartTests'"],
  ["xunit.v3", "Microsoft.Testing.Platform", "--filter-class '*.CartTests'"],
  ["TUnit", "Microsoft.Testing.Platform", "--treenode-filter '/*/*/CartTests/*'"],
  ["TUnit", "VSTest", "-- --treenode-filter '/*/*/CartTests/*'"],
  ["MSTest", "Microsoft.Testing.Platform", "--filter 'FullyQualifiedName~CartTests'"],
])("%s under %s takes one class by its own filter", async (framework, runner, filter) => {
  const tests = {
    "global.json": JSON.stringify({ test: { runner } }),
    "A.csproj": project("", `<PackageReference Include="${framework}" />`),
  };
  expect(await commandsFor(tests, "CartTests.cs")).toMatchObject({
    test: `dotnet test ${filter}`,
    format: "dotnet format --include CartTests.cs",
  });
});

const paket = {
  "paket.dependencies":
    "source https://example.com\nnuget Giraffe >= 6.0\n// nuget Old\ngroup Test\n  nuget NUnit 4.2.2\n",
  "paket.lock":
    "NUGET\n  remote: https://example.com\n    Giraffe (6.4)\n      Deep (>= 1.0)\n    Deep (1.0.1)\n\nGROUP Test\nNUGET\n    NUnit (4.2.2)\n",
  "paket.references": "Giraffe\ngroup Test\n  NUnit\n",
  "A.fsproj": project(""),
  ".config/dotnet-tools.json": '{"tools": {"paket": {"version": "9.0.2"}}}',
};

test("Paket gives each project the packages that it references, by group", async () => {
  expect(await dependenciesOf(paket)).toEqual([
    "Giraffe 6.4.0 locked runtime paket.references:1",
    "NUnit 4.2.2 locked development paket.references:3",
    "paket 9.0.2 pinned development .config/dotnet-tools.json:1",
    "Deep 1.0.1 locked runtime paket.lock:5 indirect",
  ]);
  expect(await scanMemory(paket)).toMatchObject({
    packageManager: "paket",
    commands: { install: "dotnet tool restore && dotnet paket restore", add: "dotnet paket add" },
  });
});

test("a paket.lock that cannot be understood is named", async () => {
  const report = await scanMemory({ ...paket, "paket.lock": "<html>" });
  expect(report.diagnostics).toMatchObject([{ code: "invalid-file", file: "paket.lock" }]);
});

for (const file of ["paket.dependencies", "paket.lock", "paket.references"]) {
  const { [file]: sample, ...beside } = paket;
  parserProperties(file, sample, beside);
}

parserProperties("Shop.sln", shop["Shop.sln"], { "src/Web/Web.csproj": shop["src/Web/Web.csproj"] });
parserProperties("Directory.Build.props", shop["Directory.Build.props"], { "A.csproj": project(".Web") });

test.each([
  "<IsTestProject>$(MSBuildProjectName.EndsWith('Tests'))</IsTestProject>",
  `<IsTestProject>false</IsTestProject><IsTestProject Condition="$(MSBuildProjectName.EndsWith('Tests'))">true</IsTestProject>`,
])("a shared file that computes IsTestProject does not hide the tests: %s", async (properties) => {
  const report = await scanMemory({
    "Directory.Build.props": `<Project><PropertyGroup>${properties}</PropertyGroup></Project>`,
    "Shop.sln": solution("Shop/Shop.csproj", "Shop.Tests/Shop.Tests.csproj"),
    "Shop/Shop.csproj": project(""),
    "Shop.Tests/Shop.Tests.csproj": project(""),
  });
  expect(report.commands.test).toBe("dotnet test");
});

test("Xamarin's TargetFrameworkVersion is a release of Android, not of .NET", async () => {
  const file =
    "<Project><PropertyGroup><TargetFrameworkVersion>v13.0</TargetFrameworkVersion></PropertyGroup></Project>";
  expect((await scanMemory({ "App.csproj": file })).toolchains).toEqual([]);
});

parserProperties("Web.csproj", shop["src/Web/Web.csproj"]);

test("of a package's versions for several frameworks, the highest counts", async () => {
  const reference = (major: number) =>
    `<PackageReference Include="Npgsql" Version="${major}.0.0" Condition="'$(TargetFramework)' == 'net${major}.0'" />`;
  const project = {
    "a.csproj": `<Project Sdk="Microsoft.NET.Sdk"><ItemGroup>${reference(10)}${reference(8)}</ItemGroup></Project>`,
  };
  const dependencies = { "net10.0": { Npgsql: { resolved: "10.0.1" } }, "net8.0": { Npgsql: { resolved: "8.0.1" } } };
  expect(await dependenciesOf(project)).toEqual(["Npgsql 10.0.0 pinned runtime a.csproj:1"]);
  expect(await dependenciesOf({ ...project, "packages.lock.json": JSON.stringify({ dependencies }) })).toContain(
    "Npgsql 10.0.1 locked runtime a.csproj:1",
  );
});

const forFrameworks = (frameworks, items = '<PackageReference Include="Dapper" />') =>
  project("", items, `<TargetFrameworks>${frameworks}</TargetFrameworks>`);
const onFramework = (name) => `Condition="'$(TargetFramework)' == '${name}'"`;

test.each([
  ["'$(TargetFramework)' == 'net8.0'", "2.0.0"],
  ["'$(TargetFramework)' != 'net8.0'", "1.0.0"],
  ["'$(TargetFramework)' == 'netstandard2.0'", "1.0.0"],
  ["'$(TargetFramework)' == 'net9.0' Or '$(TargetFramework)' == 'net10.0'", "1.0.0"],
  [
    "'$(TargetFramework)' == 'net8.0' or '$(TargetFramework)' == 'net6.0' and '$(TargetFramework)' == 'net7.0'",
    "2.0.0",
  ],
  ["$([MSBuild]::IsTargetFrameworkCompatible('$(TargetFramework)', 'net6.0'))", "2.0.0"],
  ["$([MSBuild]::IsTargetFrameworkCompatible($(TargetFramework), 'net10.0'))", "1.0.0"],
  ["!$(TargetFramework.StartsWith('net8'))", "1.0.0"],
])("for .NET 8, a central version under %s gives %s", async (condition, version) =>
  expect(
    await mainVersions({
      "Directory.Packages.props": `<Project><ItemGroup><PackageVersion Include="Dapper" Version="1.0.0" />
        <PackageVersion Update="Dapper" Version="2.0.0" Condition="${condition}" /></ItemGroup></Project>`,
      "App.csproj": forFrameworks("netstandard2.0;net8.0"),
    }),
  ).toEqual([`Dapper ${version}`]),
);

test.each([
  [
    "net8.0",
    `<PropertyGroup><V ${onFramework("net6.0")}>6.0.0</V><V ${onFramework("net8.0")}>8.0.0</V></PropertyGroup>`,
  ],
  [
    "net6.0;net8.0",
    `<Choose><When ${onFramework("net8.0")}><PropertyGroup><V>8.0.0</V></PropertyGroup></When>
      <Otherwise><PropertyGroup><V>6.0.0</V></PropertyGroup></Otherwise></Choose>`,
  ],
])(
  "a property has its value for the newest of %s, and a reference for another framework is left out",
  async (frameworks, groups) =>
    expect(
      await mainVersions({
        "Directory.Build.props": `<Project><Import Project="$(MsBuildThisFileDirectory)versions.props" />
        <ItemGroup ${onFramework("net462")}><PackageReference Include="System.ValueTuple" /></ItemGroup></Project>`,
        "versions.props": `<Project>${groups}</Project>`,
        "App.csproj": forFrameworks(frameworks, '<PackageReference Include="Dapper" Version="$(V)" />'),
      }),
    ).toEqual(["Dapper 8.0.0"]),
);

test("a project's one TargetFramework outranks a shared list", async () => {
  const shared =
    "<Project><PropertyGroup><TargetFrameworks>net8.0;net10.0</TargetFrameworks></PropertyGroup></Project>";
  const { toolchains } = await scan({ "Directory.Build.props": shared, "App.csproj": project("") });
  expect(toolchains).toMatchObject([{ id: "dotnet", version: "8.0" }]);
});

test("a file that Paket takes from GitHub is no package", async () =>
  expect(
    await dependenciesOf({
      "paket.dependencies": "github acme/kit Kit.fs\n",
      "paket.lock": "GITHUB\n  remote: acme/kit\n    Kit.fs (81d27fd09575a32c4ed52eadb2eeac5f365b8348)\n",
    }),
  ).toEqual([]));

/** The version of each package that a scan reports. `deps` also lists those for the other frameworks. */
async function mainVersions(contents: Record<string, string>) {
  return (await factsOf(".NET", contents))?.dependencies.map(({ name, version }) => `${name} ${version}`);
}
