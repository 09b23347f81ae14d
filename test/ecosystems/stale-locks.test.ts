// What is reported where a manifest and its lock file, or two manifests, disagree.
import { expect, test } from "vitest";
import { listed } from "./reading.js";

type Contents = Record<string, string | object>;

async function answerFor(contents: Contents) {
  const { dependencies, diagnostics } = await listed(contents);
  const direct = dependencies.filter((one) => one.direct && one.name.endsWith("kit"));
  return [
    ...direct.map(({ version, versionKind }) => `${version} ${versionKind}`),
    ...diagnostics.filter((one) => one.startsWith("stale")),
  ];
}

const tomlLock = (version: string) =>
  `[[package]]\nname = "kit"\nversion = "${version}"\nsource = { registry = "x" }\n`;
const npmLock = (version: string) => ({ packages: { "node_modules/kit": { version } } });
const pyproject = (requirement: string, rest = "") =>
  `[project]\nname = "app"\ndependencies = ["${requirement}"]\n${rest}`;
const gems = (version: string) => `GEM\n  specs:\n    kit (${version})\n`;

/** Each manifest allows 1.2.0 up to 2, or only later ones where its syntax has no upper bound. */
const PROJECTS: Record<string, (locked: string) => Contents> = {
  "package-lock.json": (v) => ({
    "package.json": { dependencies: { kit: "^1.2.0" } },
    "package-lock.json": npmLock(v),
  }),
  "yarn.lock": (v) => ({
    "package.json": { dependencies: { kit: "1.2.0 - 1" } },
    "yarn.lock": `kit@*:\n  version "${v}"\n`,
  }),
  "deno.lock": (v) => ({
    "deno.json": { imports: { kit: "npm:kit@^1.2.0" } },
    "deno.lock": { specifiers: { "npm:kit@*": v }, workspace: { dependencies: ["npm:kit@*"] } },
  }),
  "Cargo.lock": (v) => ({
    "Cargo.toml": '[package]\nname = "app"\n[dependencies]\nkit = "1.2.0"\n',
    "Cargo.lock": tomlLock(v),
  }),
  "uv.lock": (v) => ({ "pyproject.toml": pyproject("kit>=1.2.0,<2"), "uv.lock": tomlLock(v) }),
  "Pipfile.lock": (v) => ({
    Pipfile: '[packages]\nkit = ">=1.2.0,<2"\n',
    "Pipfile.lock": { default: { kit: { version: `==${v}` } } },
  }),
  "Gemfile.lock": (v) => ({ Gemfile: 'gem "kit", ">= 1.2.0", "< 2"\n', "Gemfile.lock": gems(v) }),
  "composer.lock": (v) => ({
    "composer.json": { require: { "a/kit": "^1.2.0" } },
    "composer.lock": { packages: [{ name: "a/kit", version: `v${v}` }] },
  }),
  "mix.lock": (v) => ({ "mix.exs": '[{:kit, ">= 1.2.0 and < 2.0.0"}]', "mix.lock": `%{"kit": {:hex, :kit, "${v}"}}` }),
  "pubspec.lock": (v) => ({
    "pubspec.yaml": "name: a\ndependencies:\n  kit: ^1.2.0\n",
    "pubspec.lock": `packages:\n  kit:\n    version: "${v}"\n`,
  }),
  "Manifest.toml": (v) => ({
    "Project.toml": '[deps]\nkit = "1"\n[compat]\nkit = "1.2.0, 3"\n',
    "Manifest.toml": `[[deps.kit]]\nuuid = "1"\nversion = "${v}"\n`,
  }),
  "Package.resolved": (v) => ({
    "Package.swift": 'import PackageDescription\n[.package(url: "https://a.b/c/kit", from: "1.2.0")]',
    "Package.resolved": { pins: [{ location: "https://a.b/c/kit", state: { version: v } }] },
  }),
  "conan.lock": (v) => ({
    "conanfile.txt": "[requires]\nkit/[>=1.2.0 <2]\n",
    "conan.lock": { requires: [`kit/${v}`] },
  }),
};

test.each(Object.entries(PROJECTS))("%s counts only within the declared range", async (lock, project) => {
  expect(await answerFor(project("1.10.0"))).toEqual(["1.10.0 locked"]);
  for (const outside of ["1.1.9", "2.0.0"])
    expect(await answerFor(project(outside))).toEqual(["1.2.0 minimum", `stale-lock ${lock}`]);
});

test.each<[string, Contents, string[]]>([
  [
    "another pre-release of a pin",
    { "package.json": { dependencies: { kit: "2.0.0-rc.2" } }, "package-lock.json": npmLock("2.0.0-rc.1") },
    ["2.0.0-rc.2 pinned", "stale-lock package-lock.json"],
  ],
  [
    "a compiled list",
    { "requirements.in": "kit>=2\n", "requirements.txt": "kit==1.0\n" },
    ["2 minimum", "stale-lock requirements.in"],
  ],
  [
    "an override",
    {
      "package.json": { dependencies: { kit: "^1" }, overrides: { kit: "2.0.0" } },
      "package-lock.json": npmLock("2.0.0"),
    },
    ["2.0.0 locked"],
  ],
  [
    "an override with a selector",
    {
      "package.json": { dependencies: { kit: "^1" }, overrides: { "kit@<2": "2.0.0" } },
      "package-lock.json": npmLock("2.0.0"),
    },
    ["2.0.0 locked"],
  ],
  [
    "a peer that is not installed for it",
    { "package.json": { peerDependencies: { kit: "^1" } }, "package-lock.json": npmLock("2.0.0") },
    ["1 minimum"],
  ],
  [
    "uv's override",
    {
      "pyproject.toml": pyproject("kit<2", '[tool.uv]\noverride-dependencies = ["Kit>=2"]\n'),
      "uv.lock": tomlLock("2.0"),
    },
    ["2.0 locked"],
  ],
  [
    "a local build",
    { "pyproject.toml": pyproject("kit==2.1"), "uv.lock": tomlLock("2.1.0+cpu") },
    ["2.1.0+cpu locked"],
  ],
  [
    "a list that the lock file was not made from",
    { "pyproject.toml": pyproject("kit"), "requirements-docs.txt": "kit==1.0\n", "uv.lock": tomlLock("2.0") },
    ["1.0 pinned", "2.0 locked"],
  ],
  [
    "a pre-release below a ceiling",
    { Gemfile: 'gem "kit", "< 8"\n', "Gemfile.lock": gems("8.0.0.beta1") },
    ["8.0.0.beta1 locked"],
  ],
  [
    "the other branch of a condition",
    { Gemfile: 'if a\n  gem "kit", "~> 6.0"\nelse\n  gem "kit", "~> 7.0"\nend\n', "Gemfile.lock": gems("7.1") },
    ["7.1 locked"],
  ],
  [
    "a branch's alias",
    {
      "composer.json": { require: { "a/kit": "^2.1.3" } },
      "composer.lock": { packages: [{ name: "a/kit", version: "2.x-dev" }] },
    },
    ["2 locked"],
  ],
  [
    "a version that Gradle raised",
    { "build.gradle": 'dependencies {\n api "a:kit:1.0"\n}\n', "gradle.lockfile": "a:kit:2.0=runtimeClasspath\n" },
    ["2.0 locked"],
  ],
  [
    "a version that Gradle cannot have lowered",
    { "build.gradle": 'dependencies {\n api "a:kit:3.0"\n}\n', "gradle.lockfile": "a:kit:2.0=runtimeClasspath\n" },
    ["3.0 pinned", "stale-lock gradle.lockfile"],
  ],
  [
    "a second pin",
    { "requirements.txt": "kit==2.0\n", "requirements-batch.txt": "kit==1.0\n" },
    ["1.0 pinned", "2.0 pinned"],
  ],
  [
    "a pin for each Python",
    { "requirements.txt": 'kit==1.0; python_version < "3.9"\nkit==2.0; python_version >= "3.9"\n' },
    ["1.0 pinned", "2.0 pinned"],
  ],
  [
    "a version for each target framework",
    {
      "a.csproj": `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFrameworks>net8.0;net6.0</TargetFrameworks></PropertyGroup><ItemGroup>${[6, 8].map((n) => `<PackageReference Include="kit" Version="${n}.0.0" Condition="'$(TargetFramework)' == 'net${n}.0'" />`).join("")}</ItemGroup></Project>`,
    },
    ["6.0.0 pinned", "8.0.0 pinned"],
  ],
  ["a range and its pin", { "pyproject.toml": pyproject("kit>=1"), "requirements.txt": "kit==2.0\n" }, ["2.0 pinned"]],
  [
    "two ranges that share no version",
    { "Cargo.toml": '[package]\nname = "a"\n[dependencies]\nkit = "0.7"\n[dev-dependencies]\nkit = "0.8"\n' },
    ["0.7 minimum", "0.8 minimum"],
  ],
  [
    "two ranges that share one",
    { Gemfile: 'gem "kit", "~> 7.0"\n', "a.gemspec": 's.add_dependency "kit", ">= 5"\n' },
    ["5 minimum"],
  ],
])("%s", async (_, contents, expected) => {
  expect(await answerFor(contents)).toEqual(expected);
});

test("a gem for a platform that is not locked does not make the lock file stale", async () => {
  const lock = `${gems("2.0")}\nDEPENDENCIES\n  kit (~> 1.2)\n`;
  expect(await answerFor({ Gemfile: 'gem "kit", "~> 1.2", platforms: :jruby\n', "Gemfile.lock": lock })).toEqual([
    "1.2 minimum",
  ]);
});

test("another list's pin is not put down to the manifest that was locked", async () => {
  const { dependencies } = await listed({
    "pyproject.toml": pyproject("kit"),
    "requirements-old.txt": "kit==1.0\n",
    "uv.lock": tomlLock("2.0"),
  });
  expect(dependencies.map(({ version, file }) => `${version} ${file}`)).toEqual([
    "1.0 requirements-old.txt",
    "2.0 pyproject.toml",
  ]);
});

test("without workspaces, the root's lock file says nothing of a Lerna member", async () => {
  const member = { dependencies: { kit: "^1.0.0" } };
  const contents = {
    "package.json": { name: "top" },
    "lerna.json": { packages: ["packages/*"] },
    "package-lock.json": npmLock("1.1.0"),
    "packages/a/package.json": { name: "a", ...member },
    "packages/a/package-lock.json": npmLock("1.2.0"),
    "packages/b/package.json": { name: "b", ...member },
  };
  expect(await answerFor(contents)).toEqual(["1.2.0 locked", "1.0.0 minimum"]);
});
