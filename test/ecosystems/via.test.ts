// The way to an indirect dependency, in each lock format that has edges. In each sample, top needs mid, and mid needs leaf.
import { expect, test } from "vitest";
import { listed } from "./reading.js";

const NODE = { "package.json": { name: "app", dependencies: { top: "^1.0.0" } } };
const PYPROJECT = { "pyproject.toml": '[project]\nname = "app"\ndependencies = ["top"]\n' };
const table = (name: string, rest = "") => `[[package]]\nname = "${name}"\nversion = "1.0.0"\n${rest}\n`;
const crate = (name: string, needs: string) =>
  table(name, `source = "registry+https://example.com"\ndependencies = [${needs}]`);
const hex = (name: string, needs: string) =>
  `  "${name}": {:hex, :${name}, "1.0.0", "aa", [:mix], [${needs}], "hexpm", "bb"},\n`;
const hexNeed = (name: string, optional: boolean) =>
  `{:${name}, "~> 1.0", [hex: :${name}, repo: "hexpm", optional: ${optional}]}`;
const perl = (name: string, need: string) =>
  `  ${name}-1.0\n    provides:\n      ${name} 1.0\n    requirements:\n      ${need} 0\n`;

const SAMPLES: Record<string, Record<string, string | object>> = {
  npm: {
    ...NODE,
    "package-lock.json": {
      packages: {
        "node_modules/top": {
          version: "1.0.0",
          dependencies: { mid: "1" },
          peerDependencies: { leaf: "1" },
          peerDependenciesMeta: { leaf: { optional: true } },
        },
        "node_modules/top/node_modules/mid": { version: "1.0.0", peerDependencies: { leaf: "1" } },
        "node_modules/leaf": { version: "1.0.0" },
      },
    },
  },
  "npm 6": {
    ...NODE,
    "package-lock.json": {
      dependencies: {
        top: {
          version: "1.0.0",
          requires: { mid: "1" },
          dependencies: { mid: { version: "1.0.0", requires: { leaf: "1" } } },
        },
        leaf: { version: "1.0.0" },
      },
    },
  },
  "Yarn 1": {
    ...NODE,
    "yarn.lock":
      'top@^1.0.0:\n  version "1.0.0"\n  dependencies:\n    mid "1"\n\nmid@1:\n  version "1.0.0"\n  optionalDependencies:\n    leaf "1"\n\nleaf@1:\n  version "1.0.0"\n',
  },
  "Yarn Berry": {
    ...NODE,
    "yarn.lock":
      '__metadata:\n  version: 8\n"top@npm:^1.0.0":\n  version: 1.0.0\n  dependencies:\n    mid: "npm:1"\n"mid@npm:1":\n  version: 1.0.0\n  dependencies:\n    leaf: "npm:0.1"\n"leaf@npm:1.0.0":\n  version: 1.0.0\n',
  },
  pnpm: {
    ...NODE,
    "pnpm-lock.yaml":
      "lockfileVersion: '9.0'\nimporters:\n  .:\n    dependencies:\n      top:\n        version: 1.0.0\npackages:\n  top@1.0.0: {}\n  mid@1.0.0: {}\n  leaf@1.0.0: {}\nsnapshots:\n  top@1.0.0:\n    dependencies:\n      mid: 1.0.0(leaf@1.0.0)\n  mid@1.0.0(leaf@1.0.0):\n    dependencies:\n      leaf: 1.0.0\n  leaf@1.0.0: {}\n",
  },
  "pnpm 7": {
    ...NODE,
    "pnpm-lock.yaml":
      "lockfileVersion: 5.4\ndependencies:\n  top: 1.0.0\npackages:\n  /top/1.0.0:\n    dependencies:\n      mid: 1.0.0_x\n  /mid/1.0.0_x:\n    dependencies:\n      leaf: 1.0.0\n  /leaf/1.0.0: {}\n",
  },
  Bun: {
    ...NODE,
    "bun.lock": {
      packages: {
        top: ["top@1.0.0", "", { dependencies: { mid: "1" } }],
        "top/mid": ["mid@1.0.0", "", { dependencies: { leaf: "1" } }],
        leaf: ["leaf@1.0.0", "", {}],
      },
    },
  },
  Deno: {
    "deno.json": { imports: { top: "jsr:top@^1" } },
    "deno.lock": {
      version: "5",
      specifiers: { "jsr:top@1": "1.0.0", "npm:mid@1": "1.0.0" },
      jsr: { "top@1.0.0": { dependencies: ["npm:mid@1"] } },
      npm: { "mid@1.0.0": { dependencies: ["leaf"] }, "leaf@1.0.0": {} },
    },
  },
  "Deno 1": {
    "deno.json": { imports: { top: "npm:top@1" } },
    "deno.lock": {
      version: "3",
      packages: {
        specifiers: { "npm:top@1": "npm:top@1.0.0" },
        npm: {
          "top@1.0.0": { dependencies: { mid: "mid@1.0.0" } },
          "mid@1.0.0": { dependencies: { leaf: "leaf@1.0.0" } },
          "leaf@1.0.0": {},
        },
      },
    },
  },
  Cargo: {
    "Cargo.toml": '[package]\nname = "app"\n[dependencies]\ntop = "1"\n',
    "Cargo.lock": crate("top", '"mid"') + crate("mid", '"leaf 1.0.0"') + crate("leaf", ""),
  },
  uv: {
    ...PYPROJECT,
    "uv.lock":
      table("top", 'dependencies = [{ name = "mid", extra = ["x"] }]') +
      table("mid", '[package.optional-dependencies]\nx = [{ name = "leaf" }]') +
      table("leaf"),
  },
  Poetry: {
    ...PYPROJECT,
    "poetry.lock":
      table("top", '[package.dependencies]\nMid = "*"') +
      table("mid", '[package.dependencies]\nleaf = { version = "*" }') +
      table("leaf"),
  },
  PDM: {
    ...PYPROJECT,
    "pdm.lock":
      table("top", 'dependencies = ["mid>=1"]') +
      table("mid", "dependencies = [\"leaf; os_name == 'nt'\"]") +
      table("leaf"),
  },
  "pip-compile": {
    "requirements.in": "top\n",
    "requirements.txt":
      "leaf==1.0\n    # via mid\nmid==1.0\n    # via\n    #   top\ntop==1.0\n    # via -r requirements.in\n",
  },
  pixi: {
    "pixi.toml": '[workspace]\nname = "app"\n[dependencies]\ntop = "*"\n',
    "pixi.lock":
      "version: 6\npackages:\n- conda: https://example.com/top-1.0-0.conda\n  depends:\n  - mid >=1\n- conda: https://example.com/mid-1.0-0.conda\n  depends:\n  - leaf 1.0 0\n- conda: https://example.com/leaf-1.0-0.conda\n",
  },
  "conda-lock": {
    "environment.yml": "dependencies:\n  - python\n  - top\n",
    "conda-lock.yml":
      "package:\n- name: top\n  version: '1'\n  dependencies:\n    mid: ''\n- name: mid\n  version: '1'\n  dependencies:\n    leaf: ''\n- name: leaf\n  version: '1'\n",
  },
  Bundler: {
    Gemfile: 'gem "top"\n',
    "Gemfile.lock": "GEM\n  specs:\n    leaf (1.0)\n    mid (1.0)\n      leaf\n    top (1.0)\n      mid (~> 1)\n",
  },
  Composer: {
    "composer.json": { require: { "a/top": "^1" } },
    "composer.lock": {
      packages: [
        { name: "a/top", version: "v1.0.0", require: { "a/part": "1", "ext-intl": "*" } },
        { name: "a/mid", version: "1.0.0", require: { "A/Leaf": "1" }, replace: { "a/part": "*" } },
        { name: "a/leaf", version: "1.0.0", provide: { "ext-intl": "*" } },
      ],
    },
  },
  Mix: {
    "mix.exs": 'defp deps, do: [{:top, "~> 1.0"}]',
    "mix.lock": `%{\n${hex("top", `${hexNeed("leaf", true)}, ${hexNeed("mid", false)}`)}${hex("mid", hexNeed("leaf", false))}${hex("leaf", "")}}\n`,
  },
  Gleam: {
    "gleam.toml": 'name = "app"\n[dependencies]\ntop = ">= 1.0.0"\n',
    "manifest.toml":
      'packages = [\n{ name = "top", version = "1.0.0", requirements = ["mid"] },\n{ name = "mid", version = "1.0.0", requirements = ["leaf"] },\n{ name = "leaf", version = "1.0.0" }]\n',
  },
  NuGet: {
    "App.csproj":
      '<Project Sdk="Microsoft.NET.Sdk"><ItemGroup><PackageReference Include="top" Version="1.0.0" /></ItemGroup></Project>',
    "packages.lock.json": {
      dependencies: {
        "net8.0": {
          Top: { resolved: "1.0.0", dependencies: { MID: "1.0.0" } },
          mid: { resolved: "1.0.0", dependencies: { leaf: "1.0.0" } },
          leaf: { resolved: "1.0.0" },
        },
      },
    },
  },
  Paket: {
    "paket.dependencies": "nuget top\n",
    "paket.lock": "NUGET\n    leaf (1.0)\n    mid (1.0)\n      leaf (>= 1)\n    top (1.0)\n      mid\n",
  },
  renv: {
    "a.R": "library(top)\n",
    "renv.lock": {
      Packages: {
        top: { Version: "1.0", Requirements: ["R", "mid"] },
        mid: { Version: "1.0", Imports: ["leaf (>= 1.0)"] },
        leaf: { Version: "1.0" },
      },
    },
  },
  CocoaPods: {
    Podfile: "pod 'top'\n",
    "Podfile.lock":
      "PODS:\n  - leaf (1.0)\n  - mid/Core (1.0):\n    - leaf (~> 1.0)\n  - mid/UI (1.0)\n  - top (1.0):\n    - mid/Core\n",
  },
  Julia: {
    "Project.toml": '[deps]\ntop = "1"\n',
    "Manifest.toml":
      '[[deps.top]]\nuuid = "1"\ndeps = ["mid"]\n[[deps.mid]]\nuuid = "2"\ndeps = { leaf = "3" }\n[[deps.leaf]]\nuuid = "3"\n',
  },
  Carton: {
    cpanfile: "requires 'top';\n",
    "cpanfile.snapshot": `DISTRIBUTIONS\n${perl("top", "mid")}${perl("mid", "leaf")}${perl("leaf", "strict")}`,
  },
  "Conan 1": {
    "conanfile.txt": "[requires]\ntop/1.0\n",
    "conan.lock": {
      graph_lock: {
        nodes: {
          1: { ref: "top/1.0", requires: ["2"] },
          2: { pref: "mid/1.0#0:ab#0", requires: ["3"] },
          3: { ref: "leaf/1.0" },
        },
      },
    },
  },
  Dune: {
    "dune-project": "(lang dune 3.0)\n(package (name app) (depends top))\n",
    "dune.lock/lock.dune": "(lang package 0.1)\n",
    "dune.lock/top.pkg": "(version 1)\n(depends mid)\n",
    "dune.lock/mid.pkg": "(version 1)\n(depends (all_platforms (leaf)))\n",
    "dune.lock/leaf.pkg": "(version 1)\n",
  },
};

test.each(Object.entries(SAMPLES))("%s", async (_, contents) => {
  const { dependencies, diagnostics } = await listed(contents);
  const ways = dependencies.map(({ name, via = [] }) => [...via, name].join(" ").replaceAll("a/", ""));
  expect([ways, diagnostics]).toEqual([["top", "top mid leaf", "top mid"], []]);
});

test("the way is a shortest one, even through a cycle, and only tests' crates are for development", async () => {
  const { dependencies } = await listed({
    "Cargo.toml": '[package]\nname = "app"\n[dependencies]\na = "1"\n[dev-dependencies]\nt = "1"\n',
    "Cargo.lock":
      crate("a", '"b"') +
      crate("b", '"a", "c"') +
      crate("c", '"b"') +
      crate("t", '"c", "u"') +
      crate("u", "") +
      crate("z", '"y"') +
      crate("y", ""),
  });
  expect(dependencies.filter(({ direct }) => !direct).map(({ name, scope, via }) => [name, scope, via])).toEqual([
    ["b", "runtime", ["a"]],
    ["c", "runtime", ["t"]],
    ["u", "development", ["t"]],
    ["y", "runtime", ["z"]],
    ["z", "runtime", undefined],
  ]);
});

test.each([
  [NODE, ["no-lock package.json"]],
  [{ "package.json": { name: "app" } }, []],
  [{ ...NODE, "bun.lockb": "" }, ["unreadable-file bun.lockb", "no-lock package.json"]],
  [{ "go.mod": "module a.b/c\ngo 1.22\nrequire a.b/d v1.0.0\n" }, []],
  [{ "go.mod": "module a.b/c\ngo 1.16\nrequire a.b/d v1.0.0\n", "go.sum": "" }, ["no-lock go.mod"]],
])("indirect dependencies that nothing lists are a diagnostic: %j", async (contents, expected) => {
  expect((await listed(contents)).diagnostics).toEqual(expected);
});

test("a lock file that repeats its entries thousands of times is still read", async () => {
  const lock = (table("top", 'dependencies = [{ name = "mid" }]') + table("mid")).repeat(5000);
  const { dependencies } = await listed({ "pyproject.toml": PYPROJECT["pyproject.toml"], "pdm.lock": lock });
  expect(dependencies.map(({ name, via }) => [name, via])).toEqual([
    ["top", undefined],
    ["mid", ["top"]],
  ]);
});
