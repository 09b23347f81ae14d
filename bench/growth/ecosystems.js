// A made-up repository for each ecosystem, and for each manager whose files differ much from the others'.
import { keyed, lines } from "../made-up.js";
import { withGraph, workspace } from "./workspace.js";

const V = "1.2.3";
const url = (name) => `https://example.com/acme/${name}`;
const list = (items, write = (item) => `"${item}"`) => items.map(write).join(",\n");
const all = ({ siblings, uses }) => [...siblings, ...uses];
const submodules = (names, folder) =>
  lines(names, (d) => `[submodule "${d}"]\n\tpath = ${folder}/${d}\n\turl = ${url(d)}`);

const node = (lock, siblingRange = `^${V}`) =>
  workspace({
    source: "index.js",
    each: (p) => ({
      "package.json": {
        name: p.name,
        version: V,
        scripts: { test: "vitest run" },
        dependencies: { ...keyed(p.siblings, () => siblingRange), ...keyed(p.uses, () => `^${V}`) },
      },
    }),
    root: (r) => ({ "package.json": { workspaces: ["packages/*"] }, ...lock(r) }),
  });
/** Cargo.lock and uv.lock. */
const tomlLock = ({ packages, libraries, indirect }, own, source, entry) => {
  const one = (name, from, needs) =>
    `[[package]]\nname = "${name}"\nversion = "${V}"\n${from}\ndependencies = [\n${list(needs, entry)}\n]\n`;
  return (
    lines(packages, (p) => one(p.name, own(p.name), all(p))) +
    lines(libraries, (d, i) => one(d, source, [indirect[i]])) +
    lines(indirect, (d) => one(d, source, []))
  );
};
const mavenId = (name) => `<groupId>com.example</groupId><artifactId>${name}</artifactId>`;
const mavenDependencies = (names, version = "") =>
  `<dependencies>\n${lines(names, (d) => `<dependency>${mavenId(d)}${version}</dependency>`)}</dependencies>`;
const conda = (names) => `channels: [bioconda]\ndependencies:\n${lines(names, (d) => `  - ${d}=${V}`)}`;
const DIRECT_ONLY = { hasIndirect: false };
const STANDALONE = { hasIndirect: false, hasEdges: false };

export const ECOSYSTEMS = {
  "Node.js, npm": withGraph(
    node(({ names, locked }) => ({
      "package-lock.json": {
        lockfileVersion: 3,
        packages: {
          "": {},
          ...keyed(
            names.map((p) => `packages/${p}`),
            () => ({ version: V }),
          ),
          ...keyed(
            locked.map((d) => `node_modules/${d}`),
            () => ({ version: V }),
          ),
        },
      },
    })),
  ),
  "Node.js, pnpm": node(
    ({ packages, locked }) => ({
      "pnpm-workspace.yaml": "packages:\n  - packages/*\n",
      "pnpm-lock.yaml": `lockfileVersion: '9.0'\n\nimporters:\n\n${lines(packages, (p) => `  packages/${p.name}:\n    dependencies:\n${lines(p.uses, (d) => `      ${d}:\n        specifier: ^${V}\n        version: ${V}`)}`)}packages:\n\n${lines(locked, (d) => `  ${d}@${V}:\n    resolution: {integrity: sha512-a}\n`)}snapshots:\n\n${lines(locked, (d) => `  ${d}@${V}: {}\n`)}`,
    }),
    "workspace:*",
  ),
  "Node.js, Yarn": node(({ locked }) => ({
    "yarn.lock": `# yarn lockfile v1\n\n${lines(locked, (d) => `${d}@^${V}:\n  version "${V}"\n`)}`,
  })),
  "Python, uv": workspace({
    source: "main.py",
    each: (p) => ({ "pyproject.toml": `[project]\nname = "${p.name}"\ndependencies = [\n${list(all(p))}\n]\n` }),
    root: (r) => ({
      "pyproject.toml": `[tool.uv.workspace]\nmembers = ["packages/*"]\n[tool.uv.sources]\n${lines(r.names, (p) => `${p} = { workspace = true }`)}`,
      "uv.lock": `version = 1\n${tomlLock(
        r,
        (p) => `source = { editable = "packages/${p}" }`,
        `source = { registry = "${url("simple")}" }`,
        (d) => `{ name = "${d}" }`,
      )}`,
    }),
  }),
  Rust: workspace({
    source: "src/lib.rs",
    each: (p) => ({
      "Cargo.toml": `[package]\nname = "${p.name}"\n[dependencies]\n${lines(all(p), (d) => `${d}.workspace = true`)}`,
    }),
    root: (r) => ({
      "Cargo.toml": `[workspace]\nmembers = [\n${list(r.names, (p) => `"packages/${p}"`)}\n]\n[workspace.dependencies]\n${lines(r.names, (p) => `${p} = { path = "packages/${p}" }`)}${lines(r.libraries, (d) => `${d} = "1"`)}`,
      "Cargo.lock": `version = 4\n${tomlLock(r, () => "", `source = "registry+${url("index")}"`)}`,
    }),
  }),
  Go: workspace({
    source: "main.go",
    each: (p) => ({
      "go.mod": `module example.com/${p.name}\ngo 1.23\nrequire (\n${lines(all(p), (d) => `\texample.com/${d} v${V}`)}${lines(p.uses, (d) => `\texample.com/${d.replace("dep", "deep")} v${V} // indirect`)})\n`,
    }),
    root: ({ names }) => ({ "go.work": `go 1.23\nuse (\n${lines(names, (p) => `\t./packages/${p}`)})\n` }),
  }),
  Ruby: workspace({
    source: "lib/main.rb",
    each: (p) => ({
      [`${p.name}.gemspec`]: `Gem::Specification.new do |s|\n  s.name = "${p.name}"\n${lines(all(p), (d) => `  s.add_dependency "${d}"`)}end\n`,
    }),
    root: ({ names, locked }) => ({
      Gemfile: lines(names, (p) => `gem "${p}", path: "packages/${p}"`),
      "Gemfile.lock": `GEM\n  remote: ${url("gems")}\n  specs:\n${lines(locked, (d) => `    ${d} (${V})`)}`,
    }),
  }),
  PHP: workspace({
    source: "src/Main.php",
    each: (p) => ({
      "composer.json": {
        name: `acme/${p.name}`,
        require: keyed(
          all(p).map((d) => `acme/${d}`),
          () => "^1",
        ),
      },
    }),
    root: ({ names, locked }) => ({
      "composer.json": {
        repositories: [{ type: "path", url: "packages/*" }],
        require: keyed(
          names.map((p) => `acme/${p}`),
          () => "*",
        ),
      },
      "composer.lock": { packages: locked.map((d) => ({ name: `acme/${d}`, version: V })) },
    }),
  }),
  R: workspace({
    hasEdges: false,
    source: "R/main.R",
    each: (p) => ({ DESCRIPTION: `Package: ${p.name}\nVersion: ${V}\nImports:\n${list(all(p), (d) => `    ${d}`)}\n` }),
    root: ({ locked }) => ({
      "packages/p0/renv.lock": { Packages: keyed(locked, (d) => ({ Package: d, Version: V, Source: "Repository" })) },
    }),
  }),
  "JVM, Maven": workspace({
    ...DIRECT_ONLY,
    source: "src/main/java/Main.java",
    each: (p) => ({
      "pom.xml": `<project><parent>${mavenId("parent")}<version>1</version><relativePath>../..</relativePath></parent>\n<artifactId>${p.name}</artifactId>${mavenDependencies(all(p))}</project>`,
    }),
    root: ({ names, libraries }) => ({
      "pom.xml": `<project>${mavenId("parent")}<version>1</version><packaging>pom</packaging><modules>\n${lines(names, (p) => `<module>packages/${p}</module>`)}</modules><dependencyManagement>${mavenDependencies(libraries, `<version>${V}</version>`)}</dependencyManagement></project>`,
    }),
  }),
  "JVM, Gradle": workspace({
    source: "src/main/java/Main.java",
    each: (p) => ({
      "build.gradle.kts": `plugins { java }\ndependencies {\n${lines(p.siblings, (s) => `  api(project(":packages:${s}"))`)}${lines(p.uses, (d) => `  implementation(libs.${d})`)}}\n`,
    }),
    root: ({ names, libraries, locked }) => ({
      "settings.gradle.kts": lines(names, (p) => `include(":packages:${p}")`),
      "gradle/libs.versions.toml": `[libraries]\n${lines(libraries, (d) => `${d} = "com.example:${d}:${V}"`)}`,
      "packages/p0/gradle.lockfile": lines(locked, (d) => `com.example:${d}:${V}=runtimeClasspath`),
    }),
  }),
  "JVM, sbt": workspace({
    ...STANDALONE,
    isOnePackage: true,
    source: "src/main/scala/Main.scala",
    each: () => ({}),
    root: ({ packages }) => ({
      "build.sbt": lines(
        packages,
        (p) =>
          `lazy val ${p.name} = (project in file("packages/${p.name}"))\n  .dependsOn(${p.siblings.join(", ")})\n  .settings(libraryDependencies ++= Seq(\n${list(p.uses, (d) => `    "com.example" % "${d}" % "${V}"`)}))`,
      ),
    }),
  }),
  ".NET": workspace({
    source: "Main.cs",
    each: (p) => ({
      [`${p.name}.csproj`]: `<Project Sdk="Microsoft.NET.Sdk"><ItemGroup>\n${lines(p.siblings, (s) => `<ProjectReference Include="../${s}/${s}.csproj" />`)}${lines(p.uses, (d) => `<PackageReference Include="${d}" />`)}</ItemGroup></Project>`,
    }),
    root: ({ names, libraries, locked }) => ({
      "All.slnx": `<Solution>\n${lines(names, (p) => `<Project Path="packages/${p}/${p}.csproj" />`)}</Solution>`,
      "Directory.Packages.props": `<Project><ItemGroup>\n${lines(libraries, (d) => `<PackageVersion Include="${d}" Version="${V}" />`)}</ItemGroup></Project>`,
      "packages/p0/packages.lock.json": {
        version: 1,
        dependencies: {
          "net8.0": keyed(locked, (d) => ({ type: d.startsWith("deep") ? "Transitive" : "Direct", resolved: V })),
        },
      },
    }),
  }),
  Deno: workspace({
    source: "mod.ts",
    each: (p) => ({
      "deno.json": {
        name: `@acme/${p.name}`,
        exports: "./mod.ts",
        imports: { ...keyed(p.siblings, (s) => `jsr:@acme/${s}`), ...keyed(p.uses, (d) => `npm:${d}@1`) },
      },
      "mod.ts": lines(p.siblings, (s) => `import "@acme/${s}";`),
    }),
    root: ({ names, libraries, locked }) => ({
      "deno.json": { workspace: names.map((p) => `./packages/${p}`) },
      "deno.lock": {
        version: "4",
        specifiers: keyed(
          libraries.map((d) => `npm:${d}@1`),
          () => V,
        ),
        npm: keyed(
          locked.map((d) => `${d}@${V}`),
          () => ({}),
        ),
      },
    }),
  }),
  Dart: workspace({
    source: "lib/main.dart",
    each: (p) => ({
      "pubspec.yaml": `name: ${p.name}\nresolution: workspace\ndependencies:\n${lines(all(p), (d) => `  ${d}: ^${V}`)}`,
    }),
    root: ({ names, locked }) => ({
      "pubspec.yaml": `name: all\nworkspace:\n${lines(names, (p) => `  - packages/${p}`)}`,
      "pubspec.lock": `packages:\n${lines(locked, (d) => `  ${d}:\n    dependency: transitive\n    source: hosted\n    version: "${V}"`)}`,
    }),
  }),
  Elixir: workspace({
    source: "lib/main.ex",
    each: (p) => ({
      "mix.exs": `defmodule Mixfile do\n  def project, do: [app: :${p.name}, lockfile: "../../mix.lock", deps: deps()]\n  defp deps do\n[\n${lines(p.siblings, (s) => `{:${s}, in_umbrella: true},`)}${list(p.uses, (d) => `{:${d}, "~> 1.2"}`)}\n]\n  end\nend\n`,
    }),
    root: ({ locked }) => ({
      "mix.exs": 'defmodule All do\n  def project, do: [apps_path: "packages"]\nend\n',
      "mix.lock": `%{\n${lines(locked, (d) => `  "${d}": {:hex, :${d}, "${V}", "a", [:mix], [], "hexpm", "b"},`)}}\n`,
    }),
  }),
  Swift: workspace({
    source: "Sources/Main/main.swift",
    each: (p) => ({
      "Package.swift": `// swift-tools-version:5.9\nlet package = Package(name: "${p.name}", dependencies: [\n${lines(p.siblings, (s) => `.package(path: "../${s}"),`)}${list(p.uses, (d) => `.package(url: "${url(d)}", from: "${V}")`)}\n])\n`,
    }),
    root: ({ locked }) => ({
      "packages/p0/Package.resolved": {
        version: 2,
        pins: locked.map((d) => ({ identity: d, location: url(d), state: { version: V } })),
      },
    }),
  }),
  "C/C++": workspace({
    ...STANDALONE,
    source: "main.cpp",
    each: (p) => ({
      "CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)\nproject(${p.name})\n${lines(p.uses, (d) => `find_package(${d} REQUIRED)`)}add_library(${p.name} main.cpp)\n`,
      "vcpkg.json": { dependencies: p.uses },
    }),
  }),
  Haskell: workspace({
    source: "src/Main.hs",
    each: (p) => ({
      [`${p.name}.cabal`]: `name: ${p.name}\nlibrary\n  build-depends:\n${list(all(p), (d) => `    ${d} >= 1`)}\n`,
    }),
    root: ({ names, locked }) => ({
      "cabal.project": `packages:\n${lines(names, (p) => `  packages/${p}`)}`,
      "cabal.project.freeze": `constraints:\n${list(locked, (d) => `  any.${d} ==${V}`)}\n`,
    }),
  }),
  Clojure: workspace({
    ...DIRECT_ONLY,
    source: "src/main.clj",
    each: (p) => ({
      "deps.edn": `{:deps {\n${lines(p.siblings, (s) => `acme/${s} {:local/root "../${s}"}`)}${lines(p.uses, (d) => `acme/${d} {:mvn/version "${V}"}`)}}}\n`,
    }),
  }),
  OCaml: workspace({
    hasEdges: false,
    source: "main.ml",
    each: (p) => ({
      [`${p.name}.opam`]: `opam-version: "2.0"\ndepends: [\n${lines(all(p), (d) => `  "${d}" {>= "1"}`)}]\n`,
      "dune-project": `(lang dune 3.0)\n(name ${p.name})\n`,
    }),
    root: ({ locked }) => ({
      "packages/p0/p0.opam.locked": `depends: [\n${lines(locked, (d) => `  "${d}" {= "${V}"}`)}]\n`,
    }),
  }),
  Erlang: workspace({
    source: "src/main.erl",
    each: (p) => ({
      [`src/${p.name}.app.src`]: `{application, ${p.name}, [{applications, [${all(p).join(",\n")}]}]}.\n`,
      "rebar.config": `{deps, [\n${list(p.uses, (d) => `{${d}, "${V}"}`)}\n]}.\n`,
    }),
    root: ({ locked }) => ({
      "rebar.config": '{project_app_dirs, ["packages/*"]}.\n',
      "rebar.lock": `{"1.2.0",\n[${list(locked, (d) => `{<<"${d}">>,{pkg,<<"${d}">>,<<"${V}">>},0}`)}]}.\n`,
    }),
  }),
  Gleam: workspace({
    source: "src/main.gleam",
    each: (p) => ({
      "gleam.toml": `name = "${p.name}"\n[dependencies]\n${lines(p.siblings, (s) => `${s} = { path = "../${s}" }`)}${lines(p.uses, (d) => `${d} = ">= 1.0.0"`)}`,
    }),
    root: ({ locked }) => ({
      "packages/p0/manifest.toml": `packages = [\n${list(locked, (d) => `{ name = "${d}", version = "${V}", source = "hex" }`)}\n]\n`,
    }),
  }),
  Zig: workspace({
    ...DIRECT_ONLY,
    source: "build.zig",
    each: (p) => ({
      "build.zig.zon": `.{ .name = .${p.name}, .dependencies = .{\n${lines(p.siblings, (s) => `.${s} = .{ .path = "../${s}" },`)}${lines(p.uses, (d) => `.${d} = .{ .url = "${url(d)}/v${V}.tar.gz" },`)}} }\n`,
    }),
  }),
  Julia: workspace({
    source: "src/main.jl",
    each: (p) => ({
      "Project.toml": `name = "${p.name}"\nuuid = "id-${p.name}"\n[deps]\n${lines(all(p), (d) => `${d} = "id-${d}"`)}[sources]\n${lines(p.siblings, (s) => `${s} = { path = "../${s}" }`)}`,
    }),
    root: ({ locked }) => ({
      "packages/p0/Manifest.toml": `manifest_format = "2.0"\n${lines(locked, (d) => `[[deps.${d}]]\ngit-tree-sha1 = "a"\nuuid = "id-${d}"\nversion = "${V}"`)}`,
    }),
  }),
  Lua: workspace({
    hasEdges: false,
    source: "main.lua",
    each: (p) => ({
      [`${p.name}-dev-1.rockspec`]: `package = "${p.name}"\ndependencies = {\n${list(all(p), (d) => `"${d} >= 1"`)}\n}\n`,
    }),
    root: ({ locked }) => ({
      "packages/p0/luarocks.lock": `return { dependencies = {\n${list(locked, (d) => `["${d}"] = "${V}-1"`)}\n} }\n`,
    }),
  }),
  Perl: workspace({
    hasEdges: false,
    source: "lib/Main.pm",
    each: (p) => ({ cpanfile: lines(p.uses, (d) => `requires '${d}', '1.2';`) }),
    root: ({ locked }) => ({
      "packages/p0/cpanfile.snapshot": `# carton snapshot format: version 1.0\nDISTRIBUTIONS\n${lines(locked, (d) => `  ${d}-1.2\n    pathname: A/AC/ACME/${d}-1.2.tar.gz\n    provides:\n      ${d} 1.2`)}`,
    }),
  }),
  Solidity: workspace({
    ...STANDALONE,
    source: "src/Main.sol",
    each: () => ({ "foundry.toml": "[profile.default]\n", "test/Main.t.sol": "\n" }),
    root: ({ packages }) => ({ ".gitmodules": lines(packages, (p) => submodules(p.uses, `packages/${p.name}/lib`)) }),
  }),
  Terraform: workspace({
    ...DIRECT_ONLY,
    source: "main.tf",
    each: (p) => ({
      "main.tf": `terraform {\n  required_providers {\n${lines(p.uses, (d) => `    ${d} = { source = "acme/${d}", version = "~> 1.2" }`)}  }\n}\n${lines(p.siblings, (s) => `module "${s}" {\n  source = "../${s}"\n}`)}`,
    }),
    root: ({ libraries }) => ({
      "packages/p0/.terraform.lock.hcl": lines(
        libraries,
        (d) => `provider "example.com/acme/${d}" {\n  version = "${V}"\n}`,
      ),
    }),
  }),
  Kubernetes: workspace({
    ...DIRECT_ONLY,
    source: "values.yaml",
    each: (p) => ({
      "Chart.yaml": `apiVersion: v2\nname: ${p.name}\ndependencies:\n${lines(p.siblings, (s) => `  - { name: ${s}, repository: "file://../${s}" }`)}${lines(p.uses, (d) => `  - { name: ${d}, version: ^${V}, repository: "${url("charts")}" }`)}`,
    }),
    root: ({ libraries }) => ({
      "packages/p0/Chart.lock": `dependencies:\n${lines(libraries, (d) => `  - { name: ${d}, version: ${V}, repository: "${url("charts")}" }`)}`,
    }),
  }),
  Ansible: workspace({
    ...STANDALONE,
    source: "roles/web/tasks/main.yml",
    each: (p) => ({
      "galaxy.yml": `namespace: acme\nname: ${p.name}\ndependencies:\n${lines(all(p), (d) => `  acme.${d}: ">=${V}"`)}`,
    }),
  }),
  Nextflow: workspace({
    ...STANDALONE,
    source: "main.nf",
    each: (p) => ({
      "nextflow.config": `manifest {\n  name = '${p.name}'\n}\n`,
      "modules/local/align/environment.yml": conda(p.uses),
    }),
  }),
  Snakemake: workspace({
    ...STANDALONE,
    source: "Snakefile",
    each: (p) => ({
      "rules/all.smk": lines(p.uses, (d) => `rule ${d}:\n    wrapper: "v${V}/bio/${d}"`),
      "envs/tools.yaml": conda(p.uses),
    }),
  }),
  Shell: workspace({
    ...STANDALONE,
    source: "main.sh",
    each: () => ({ "main.sh": "#!/bin/sh\necho hello\n", "main.bats": "\n" }),
    root: ({ libraries }) => ({ ".gitmodules": submodules(libraries, "lib") }),
    isOnePackage: true,
  }),
  Bazel: workspace({
    ...STANDALONE,
    source: "main.cc",
    each: (p) => ({
      BUILD: `cc_test(name = "${p.name}", srcs = ["main.cc"], deps = [\n${lines(p.siblings, (s) => `"//packages/${s}",`)}${list(p.uses, (d) => `"@${d}"`)}])\n`,
    }),
    root: ({ libraries }) => ({
      "MODULE.bazel": `module(name = "all")\n${lines(libraries, (d) => `bazel_dep(name = "${d}", version = "${V}")`)}`,
    }),
    isOnePackage: true,
  }),
};
