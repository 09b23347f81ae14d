// Manifests as projects write them, around the line or two that an example is about.
import type { Contents } from "../support.js";

/** All the ids that the files show, parted by spaces. The first is the one that the example is for. */
export type Example = [ids: string, contents: Contents];

/** "@scope/name@^1.2" gives the name and the version. */
function parts(spec: string): [name: string, version?: string] {
  const at = spec.lastIndexOf("@");
  return at > 0 ? [spec.slice(0, at), spec.slice(at + 1)] : [spec];
}

const lines = (specs: string[], line: (name: string, version?: string) => string) =>
  specs.map((spec) => `${line(...parts(spec))}\n`).join("");

const table = (specs: string[]) => Object.fromEntries(specs.map(parts).map(([name, range = "*"]) => [name, range]));

export const npm = (...specs: string[]) => ({ "package.json": { name: "shop", dependencies: table(specs) } });

export const npmDev = (...specs: string[]) => ({ "package.json": { name: "shop", devDependencies: table(specs) } });

export const composer = (...specs: string[]) => ({ "composer.json": { require: table(specs) } });

export const pip = (...requirements: string[]) => ({ "requirements.txt": `${requirements.join("\n")}\n` });

export const library = (...names: string[]) => ({ "analysis.R": lines(names, (name) => `library(${name})`) });

export const gems = (...names: string[]) => ({ Gemfile: lines(names, (name) => `gem "${name}"`) });

export const go = (...specs: string[]) => ({
  "go.mod": `module example.com/shop\n\n${lines(specs, (path, version) => `require ${path} ${version}`)}`,
});

export const cargo = (...specs: string[]) => ({
  "Cargo.toml": `[package]\nname = "shop"\n\n[dependencies]\n${lines(specs, (name, range) => `${name} = "${range}"`)}`,
});

export const gradle = (...coordinates: string[]) => ({
  "build.gradle.kts": `dependencies {\n${lines(coordinates, (one) => `  implementation("${one}")`)}}\n`,
});

export const gradlePlugin = (...specs: string[]) => ({
  "build.gradle.kts": `plugins {\n${lines(specs, (id, version) => `  id("${id}") version "${version}"`)}}\n`,
});

export function sbt(coordinates: string) {
  const [group, artifact, version] = coordinates.split(":");
  return { "build.sbt": `libraryDependencies += "${group}" %% "${artifact}" % "${version}"\n` };
}

const project = (body: string) => ({ "Shop.csproj": `<Project Sdk="Microsoft.NET.Sdk">\n${body}\n</Project>\n` });

export const nuget = (...specs: string[]) =>
  project(
    `<ItemGroup>${lines(specs, (id, version) => `<PackageReference Include="${id}" Version="${version}" />`)}</ItemGroup>`,
  );

export const msbuild = (property: string) => project(`<PropertyGroup>${property}</PropertyGroup>`);

export const pub = (...specs: string[]) => ({
  "pubspec.yaml": `name: shop\ndependencies:\n${lines(specs, (name, version) => `  ${name}: ^${version}`)}`,
});

export const mix = (...specs: string[]) => ({
  "mix.exs": `defmodule Shop.MixProject do
  def project, do: [app: :shop, deps: deps()]
  defp deps do
    [${lines(specs, (name, version) => `{:${name}, "~> ${version}"},`)}]
  end
end
`,
});

export const swift = (...specs: string[]) => ({
  "Package.swift": `let package = Package(name: "Shop", dependencies: [
${lines(specs, (path, version) => `  .package(url: "https://example.com/${path}.git", from: "${version}"),`)}])
`,
});

export const cmake = (...names: string[]) => ({
  "CMakeLists.txt": `project(shop CXX)\n${lines(names, (name) => `find_package(${name} REQUIRED)`)}`,
});

export const image = (name: string) => ({ "compose.yaml": `services:\n  backing:\n    image: ${name}\n` });

export const workflow = (step: string) => ({
  ".github/workflows/ci.yml": `on: push\njobs:\n  ci:\n    steps:\n      - ${step}\n`,
});

export const cabal = (...names: string[]) => ({
  "shop.cabal": `name: shop\nversion: 0.1.0\n\nlibrary\n  build-depends: ${["base >=4.18 && <5", ...names].join("\n    , ")}\n`,
});

export const clojure = (...specs: string[]) => ({
  "deps.edn": `{:deps {${lines(specs, (name, version) => `${name} {:mvn/version "${version}"}`)}}}\n`,
});

export const opam = (...names: string[]) => ({
  "shop.opam": `opam-version: "2.0"\ndepends: [\n${lines(names, (name) => `  "${name}"`)}]\n`,
});

export const rebar = (...names: string[]) => ({ "rebar.config": `{deps, [${names.join(", ")}]}.\n` });

export const gleam = (...specs: string[]) => ({
  "gleam.toml": `name = "shop"\n\n[dependencies]\n${lines(specs, (name, version) => `${name} = ">= ${version}"`)}`,
});

export const zig = (name: string) => ({
  "build.zig": "",
  "build.zig.zon": `.{ .name = .shop, .dependencies = .{ .${name} = .{ .url = "https://example.com/${name}.tar.gz" } } }\n`,
});

export const julia = (...names: string[]) => ({
  "Project.toml": `name = "Shop"\n\n[deps]\n${lines(names, (name) => `${name} = "00000000-0000-0000-0000-000000000000"`)}`,
});

export const rocks = (...names: string[]) => ({
  "shop-dev-1.rockspec": `package = "shop"\ndependencies = {\n${lines(names, (name) => `  "${name}",`)}}\n`,
});

export const cpan = (...modules: string[]) => ({ cpanfile: lines(modules, (module) => `requires '${module}';`) });

export const soldeer = (...specs: string[]) => ({
  "foundry.toml": `[dependencies]\n${lines(specs, (name, version) => `${name} = "${version}"`)}`,
});

export const terraform = (source: string) => ({
  "versions.tf": `terraform {\n  required_providers {\n    ${source.split("/")[1]} = { source = "${source}" }\n  }\n}\n`,
});

export const chart = (dependency: string) => ({
  "Chart.yaml": `name: shop\ndependencies:\n  - name: ${dependency}\n    version: 1.x.x\n    repository: oci://example.com/charts\n`,
});
