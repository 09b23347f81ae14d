// Dependencies that come from no package registry: actions, images, forks and git repositories.
import { PackageURL } from "packageurl-js";
import { expect, test } from "vitest";
import { listed } from "./reading.js";

const COMMIT = "0123456789abcdef0123456789abcdef01234567";

async function entriesOf(contents: Record<string, string | object>) {
  const { dependencies } = await listed(contents);
  return dependencies.map(
    ({ purl, version = "-", scope, file, line }) => `${purl} ${version} ${scope} ${file}:${line}`,
  );
}

test("every action, reusable workflow and image that a workflow or a composite action uses", async () => {
  const workflow = `on: release
jobs:
  shared:
    uses: Acme/ci/.github/workflows/go.yml@main
  own:
    steps:
      - uses: actions/checkout@${COMMIT} # v4.2.2
      - uses: actions/cache@${COMMIT} # 2 reviews needed
      - uses: github/codeql-action/init@v3
      - uses: github/codeql-action/init@v3
      - uses: ./tools/prepare
      - uses: docker://alpine:3.20
      - run: echo
        env:
          uses: not/action@v1
`;
  const composite = "runs:\n  using: composite\n  steps:\n    - uses: actions/setup-go@v5.1.0\n";
  expect(await entriesOf({ ".github/workflows/a.yml": workflow, "tools/prepare/action.yml": composite })).toEqual([
    "pkg:docker/alpine@3.20 3.20 development .github/workflows/a.yml:12",
    "pkg:github/acme/ci#.github/workflows/go.yml - development .github/workflows/a.yml:4",
    `pkg:github/actions/cache@${COMMIT} - development .github/workflows/a.yml:8`,
    `pkg:github/actions/checkout@${COMMIT} 4.2.2 development .github/workflows/a.yml:7`,
    "pkg:github/actions/setup-go@v5.1.0 5.1.0 development tools/prepare/action.yml:4",
    "pkg:github/github/codeql-action@v3#init 3 development .github/workflows/a.yml:9",
  ]);
});

test("base images, of which only the last stage's is needed at run time", async () => {
  const Dockerfile = `ARG NODE=18
FROM docker.io/library/debian:bullseye-slim AS base
FROM node:\${NODE}-buster AS build
COPY --from=0 /a /a
COPY --from=example.com/acme/tool@sha256:ab12 /b /b
FROM scratch AS empty
FROM busybox:latest
FROM $UNKNOWN
FROM base
`;
  expect(await entriesOf({ Dockerfile })).toEqual([
    "pkg:docker/acme/tool@sha256:ab12?repository_url=example.com - development Dockerfile:5",
    "pkg:docker/busybox - development Dockerfile:7",
    "pkg:docker/debian@bullseye-slim 11 runtime Dockerfile:2",
    "pkg:docker/node@18-buster 18 development Dockerfile:3",
  ]);
});

test("a base image under the arguments of a compose file, beside its default", async () => {
  const compose = `services:
  old: { build: { context: ../api, args: [NODE=16] } }
  same: { build: { context: ../api, args: { NODE: 22 } } }
  other: { build: { context: .., dockerfile: web.Dockerfile, args: { NODE: 14 } } }
`;
  const files = { "api/Dockerfile": "ARG NODE=22\nFROM node:$NODE\n", "ops/compose.yaml": compose };
  expect(await entriesOf(files)).toEqual([
    "pkg:docker/node@16 16 runtime api/Dockerfile:2",
    "pkg:docker/node@22 22 runtime api/Dockerfile:2",
  ]);
});

test("Go's replace names the fork, for an indirect module too", async () => {
  const module = `module a.b/app
require (
  a.b/one v1.0.0
  a.b/two v1.0.0 // indirect
)
replace a.b/one => c.d/one v1.2.0
replace a.b/two v1.0.0 => c.d/two v2.0.0+incompatible
`;
  expect(await entriesOf({ "go.mod": module })).toEqual([
    "pkg:golang/c.d/one@v1.2.0 1.2.0 runtime go.mod:6",
    "pkg:golang/c.d/two@v2.0.0%2Bincompatible 2.0.0 runtime go.mod:7",
  ]);
});

const URL = "https://user:hunter2@example.com/acme/kit.git";
const renv = (entry: object) => ({
  "a.R": "library(kit)\n",
  "renv.lock": { Packages: { kit: { Version: "1.0", ...entry } } },
});
const GIT = { vcs_url: "git+https://example.com/acme/kit" };
const GITHUB = { vcs_url: "git+https://github.com/acme/kit" };

test.each([
  [{ "package.json": { dependencies: { kit: `git+${URL}#v1` } } }, GIT],
  [{ "package.json": { dependencies: { kit: "acme/kit#v1" } } }, GITHUB],
  [{ "Cargo.toml": `[package]\nname = "a"\n[dependencies]\nkit = { git = "${URL}" }\n` }, GIT],
  [{ "requirements.txt": `kit @ git+${URL}@feature/x\n` }, GIT],
  [
    {
      Gemfile: 'gem "kit"\n',
      "Gemfile.lock": "GIT\n  remote: git@example.com:acme/kit.git\n  specs:\n    kit (1.0)\n",
    },
    { vcs_url: "git+ssh://example.com/acme/kit" },
  ],
  [
    {
      "pyproject.toml": '[project]\nname = "a"\ndependencies = ["kit"]\n',
      "uv.lock": `[[package]]\nname = "kit"\nversion = "1"\nsource = { git = "${URL}?rev=a#b" }\n`,
    },
    GIT,
  ],
  [{ "mix.exs": 'defp deps, do: [{:kit, github: "acme/kit"}]' }, GITHUB],
  [{ "pubspec.yaml": `name: a\ndependencies:\n  kit:\n    git: ${URL}\n` }, GIT],
  [renv({ Source: "GitHub", RemoteHost: "api.github.com", RemoteUsername: "acme", RemoteRepo: "kit" }), GITHUB],
  [renv({ Source: "git", RemoteUrl: URL }), GIT],
  [renv({ Source: "Bioconductor" }), { repository_url: "https://bioconductor.org" }],
  [renv({ Source: "Repository", Repository: "CRAN" }), undefined],
  [{ "conanfile.py": 'class A:\n    requires = "kit/1.0@acme/beta#abc"\n' }, { user: "acme", channel: "beta" }],
  [{ "conanfile.txt": "[requires]\nkit/1.0@_/_\n" }, undefined],
])("a package URL says where a package is from, if not from the registry: %j", async (contents, qualifiers) => {
  const { dependencies } = await listed(contents);
  expect(dependencies.map(({ purl }) => PackageURL.fromString(purl).qualifiers)).toEqual([qualifiers]);
});

test("a Hex organization is the package URL's namespace", async () => {
  const contents = {
    "mix.exs": '[{:kit, "~> 1.0", organization: "acme"}]',
    "mix.lock": '%{"kit": {:hex, :kit, "1.0.0", "a", [:mix], [], "hexpm:acme", "b"}}',
  };
  expect(await entriesOf(contents)).toEqual(["pkg:hex/acme/kit@1.0.0 1.0.0 runtime mix.exs:1"]);
});
