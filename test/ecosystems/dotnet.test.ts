import { expect, test } from "vitest";
import { detectStack } from "../../src/index.js";
import { parserProperties } from "../properties.js";
import { commit, kinds, repo, scan, technology, versions } from "../support.js";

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

parserProperties("Shop.sln", shop["Shop.sln"], { "src/Web/Web.csproj": shop["src/Web/Web.csproj"] });
parserProperties("Directory.Build.props", shop["Directory.Build.props"], { "A.csproj": project(".Web") });
