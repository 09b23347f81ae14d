import path from "node:path";
import { describe, expect, test } from "vitest";
import { rulesOut } from "../src/base/ranges.js";
import { plainVersion } from "../src/base/versions.js";
import { detectStack } from "../src/index.js";
import { parserProperties, scanMemory } from "./properties.js";
import { commit, repo } from "./support.js";

const WORKFLOW = ".github/workflows/ci.yml";
const workflow = (job: string) => `on: pull_request\njobs:\n  test:\n    ${job}\n`;

async function versionsIn(contents: Record<string, string>) {
  return (await scanMemory(contents)).toolchains.map(({ id, version }) => `${id} ${version}`).join(", ");
}

describe("pins", () => {
  test.each([
    [".nvmrc", "# for CI\nv22.11.0\n", "node 22.11.0"],
    [".nvmrc", "lts/jod", "node 22"],
    [".nvmrc", "lts/*", ""],
    [".ruby-version", "ruby-3.3.6@shop", "ruby 3.3.6"],
    [".ruby-version", "jruby-9.4.8.0", ""],
    [".python-version", "3.12\n3.14.0rc1\nvenv-name\n", "python 3.12, python 3.14.0rc1"],
    ["runtime.txt", "python-3.11.4", "python 3.11.4"],
    ["runtime.txt", "r-4.1-2021-10-01", ""],
    [".java-version", "1.8", "java 8"],
    [".java-version", "1.11", "java 11"],
    [".java-version", "openjdk64-17.0.2", "java 17.0.2"],
    [".sdkmanrc", "# tools\njava=21.0.2-tem\nmaven=3.9.6\n", "java 21.0.2, maven 3.9.6"],
    [".sdkmanrc", "java=22.3.r17-grl", "java 17"],
    [
      ".tool-versions",
      "nodejs 20.1.0 system # old\ngolang 1.24.1\njava temurin-21.0.2+13\n",
      "node 20.1.0, go 1.24.1, java 21.0.2",
    ],
    [
      ".tool-versions",
      "elixir 1.17.3-otp-27\nflutter 3.24.0-stable\nnodejs ref:1234abc\n",
      "flutter 3.24.0, elixir 1.17.3",
    ],
    [
      "mise.toml",
      '[tools]\nnode = { version = "22" }\npython = ["3.12", "3.11"]\n',
      "node 22, python 3.12, python 3.11",
    ],
    ["mise.toml", '[tools]\n"aqua:astral-sh/uv" = "0.5.1"\n"npm:@types/node" = "20"\n[env]\ngo = "1.2"\n', "uv 0.5.1"],
    [".config/mise/conf.d/node.toml", '[tools.node]\nversion = "prefix:22"\n', "node 22"],
    ["examples/old/.nvmrc", "12", ""],
  ])("%s: %j", async (file, text, expected) => {
    expect(await versionsIn({ [file]: text, "index.js": "", "index.html": "" })).toBe(expected);
  });

  test("a package takes the nearest pin, and mise's before asdf's", async () => {
    const report = await scanMemory({
      ".tool-versions": "nodejs 18.0.0\n",
      ".config/mise.toml": '# node = "1"\n[tools]\n# node is pinned\nnode = "22.11.0"\n',
      "api/package.json": '{"name": "api"}',
      "web/package.json": '{"name": "web"}',
      "web/.nvmrc": "20",
    });
    expect(report.packages.map(({ runtimeVersion }) => runtimeVersion)).toEqual(["22.11.0", "20"]);
    expect(report.toolchains.map(({ file, line }) => `${file}:${line}`)).toEqual([
      ".config/mise.toml:4",
      ".tool-versions:1",
      "web/.nvmrc:1",
    ]);
  });

  test("a member's scan takes its workspace's files", async () => {
    const root = commit(
      repo({
        "package.json": { workspaces: ["web"] },
        ".mise/config.toml": '[tools]\nnode = "22"',
        "web/package.json": {},
      }),
    );
    const { toolchains } = await detectStack(path.join(root, "web"));
    expect(toolchains).toEqual([
      { id: "node", version: "22", scope: "product", kind: "pinned", file: "../.mise/config.toml", line: 2 },
    ]);
  });

  parserProperties(".tool-versions", "nodejs 20.1.0 system # old\njava temurin-21.0.2+13\n", {
    "package.json": '{"name": "shop"}',
  });
});

const DOCKERFILE = `# syntax=docker/dockerfile:1
ARG VERSION="3.12"
ARG BASE=python:\${VERSION}-slim
from --platform=$BUILDPLATFORM \\
  # the front end
  docker.io/library/node:22-alpine@sha256:abc AS node
RUN <<EOF
from golang:1.24
EOF
FROM $BASE
COPY --from=ghcr.io/astral-sh/uv:0.5.1 /uv /bin/
FROM node
`;

describe("images", () => {
  test.each([
    'RUN echo "write <<EOF to start one"',
    "LABEL usage=cat <<EOF",
    'COPY <<"END-OF-FILE" /a\nFROM golang:1.24\nEND-OF-FILE',
    "COPY <<A <<'B' /etc/\nA\nFROM golang:1.24\nB",
    "RUN cat << EOF \\\n  > /a\n  EOF\nFROM golang:1.24\nEOF",
    "RUN <<-EOF\r\n\tFROM golang:1.24\r\n\tEOF\r",
  ])("a heredoc hides its own lines and no others: %j", async (lines) => {
    const { toolchains } = await scanMemory({ Dockerfile: `FROM scratch\n${lines}\nFROM node:22\n` });
    expect(toolchains.map(({ id }) => id)).toEqual(["node"]);
  });

  test("a Dockerfile's arguments, stages and heredocs", async () => {
    expect((await scanMemory({ Dockerfile: DOCKERFILE })).toolchains).toMatchObject([
      { id: "node", version: "22", kind: "image", file: "Dockerfile", line: 4 },
      { id: "python", version: "3.12", kind: "image", file: "Dockerfile", line: 10 },
      { id: "uv", version: "0.5.1", kind: "image", file: "Dockerfile", line: 11 },
    ]);
  });

  test.each([
    ["maven:3.9-eclipse-temurin-21", "java 21, maven 3.9"],
    ["eclipse-temurin:8u402-b06-jre", "java 8"],
    ["mcr.microsoft.com/dotnet/sdk:8.0", "dotnet 8.0"],
    ["${REGISTRY}/golang:1.24-alpine3.21", "go 1.24"],
    ["mcr.microsoft.com/devcontainers/typescript-node:1-22-bookworm", "node 22"],
    ["mcr.microsoft.com/devcontainers/java:1-bookworm", ""],
    ["golang:1", ""],
    ["node:lts-alpine3.20", ""],
    ["node:${UNSET}", ""],
    ["kindest/node:v1.30.0", ""],
  ])("FROM %s", async (image, expected) => {
    expect(await versionsIn({ "api.Dockerfile": `FROM ${image}\n` })).toBe(expected);
  });

  test("a dev container's arguments and features", async () => {
    const found = await versionsIn({
      ".devcontainer/devcontainer.json":
        '// ours\n{"build": {"dockerfile": "Dockerfile", "args": {"V": "3.13"}}, "features": {"ghcr.io/devcontainers/features/node:1": {"version": "20"}, "ghcr.io/devcontainers/features/go:1": {}}}',
      ".devcontainer/Dockerfile": "ARG V=3.9\nFROM python:$V\n",
    });
    expect(found).toBe("node 20, python 3.13");
  });

  parserProperties("Dockerfile", DOCKERFILE);
});

test.each([
  ["steps: [{uses: actions/setup-node@v4, with: {node-version: 20.x}}]", "node 20"],
  ["steps: [{uses: astral-sh/setup-uv@v5, with: {version: 0.5.1, python-version: 3.10}}]", "python 3.10, uv 0.5.1"],
  ['steps: [{uses: actions/setup-dotnet@v4, with: {dotnet-version: "8.0.4xx\\n9.0.x"}}]', "dotnet 9.0, dotnet 8.0"],
  [
    'steps: [{uses: actions/setup-python@v5, with: {python-version: "3.15-dev\\n3.9\\npypy3.11\\n3.x"}}]',
    "python 3.9, python 3.15-dev",
  ],
  ["steps: [{uses: dtolnay/rust-toolchain@1.85}, {uses: dtolnay/rust-toolchain@v1}]", "rust 1.85"],
  ["steps: [{uses: acme/setup-thing@v1, with: {version: 1.2.3}}]", ""],
  ["container: ruby:3.4", "ruby 3.4"],
])("in CI, %s", async (job, expected) => {
  expect(await versionsIn({ [WORKFLOW]: workflow(job) })).toBe(expected);
});

test("the main ecosystem comes first, and for each id the version to install", async () => {
  const { toolchains } = await scanMemory({
    "go.mod": "module example.com/shop\n",
    "main.go": "package main\n",
    ".nvmrc": "22",
    "tools/.go-version": "1.21.0",
    Dockerfile: "FROM golang:1.23\nFROM golang:1.23\n",
    [WORKFLOW]: workflow('steps: [{uses: actions/setup-go@v5, with: {go-version: "^1.20\\n1.22\\n1.24"}}]'),
  });
  expect(toolchains.map(({ id, version, kind }) => `${id} ${version} ${kind}`)).toEqual([
    "go 1.21.0 pinned",
    "go 1.23 image",
    "go 1.24 ci",
    "go 1.22 ci",
    "go 1.20 minimum",
    "node 22 pinned",
  ]);
});

test.each([
  [".nvmrc", "20", "22"],
  ["mise.toml", 'tools.node = "20"', 'tools.node = "22"'],
  ["Dockerfile", "FROM node:20", "FROM node:22"],
])("neither side of a merge conflict in %s counts", async (file, ours, theirs) => {
  const report = await scanMemory({ [file]: `<<<<<<< HEAD\n${ours}\n=======\n${theirs}\n>>>>>>> b\n` });
  expect(report.toolchains).toEqual([]);
  expect(report.diagnostics).toEqual([{ code: "invalid-file", file, message: "unresolved merge conflict at line 1" }]);
});

test.each(["KEYCLOAK_VERSION", "SECURITY_TAG"])(
  "%s is a version, although it holds a word for a secret",
  async (name) => {
    const report = await scanMemory({ Dockerfile: `ARG ${name}=3.12\nFROM python:$${name}\n` });
    expect(report.toolchains).toMatchObject([
      { id: "python", version: "3.12", kind: "image", file: "Dockerfile", line: 2 },
    ]);
  },
);

test("of two pre-releases, the beta is newer than the alpha", async () => {
  const steps = ["3.15.0a7", "3.15.0b1"].map((version) => ({
    uses: "actions/setup-python@v5",
    with: { "python-version": version },
  }));
  const report = await scanMemory({
    ".github/workflows/ci.yml": JSON.stringify({ on: "push", jobs: { test: { steps } } }),
  });
  expect(report.toolchains.map(({ version }) => version)).toEqual(["3.15.0b1", "3.15.0a7"]);
});

parserProperties("mise.toml", '[tools]\nnode = ["22", "20"]\n"aqua:astral-sh/uv" = { version = "0.5" } # a\n');
parserProperties(
  ".devcontainer/devcontainer.json",
  '{\n  // a\n  "image": "example.com/devcontainers/python:1-3.12",\n  "features": { "a/node:1": { "version": "22" } },\n}\n',
);

test.each([
  ["example.com/rails/devcontainer/images/ruby:1.1.0-3.3.4", "ruby 3.3.4"],
  ["example.com/lambda/python:3.12.2025.04.01.18-x86_64", "python 3.12"],
])("the image's own number in %s is no version of the language", async (image, expected) =>
  expect(await versionsIn({ Dockerfile: `FROM ${image}\n` })).toBe(expected),
);

test("a version is not the one to install where the top asks for a later one", async () => {
  const top = { "package.json": '{"engines":{"node":">=22.4"}}' };
  const api = { ...top, "api/package.json": '{"name":"api"}' };
  expect(await versionsIn({ ...api, "api/Dockerfile": "FROM node:16\n" })).toBe("node 22.4, node 16");
  expect(await versionsIn({ ...api, "api/Dockerfile": "FROM node:22\n" })).toBe("node 22, node 22.4");
  expect(await versionsIn({ ...top, "docker/Dockerfile": "FROM node:16\n" })).toBe("node 22.4, node 16");
});

test("of manifests equally near the top, the version that most of them name is first", async () => {
  const pin = (folder: string, node: string) => ({
    [`${folder}/package.json`]: JSON.stringify({ name: folder, volta: { node } }),
  });
  const found = await versionsIn({ ...pin("a", "24.1.0"), ...pin("b", "22.1.0"), ...pin("c", "22.1.0") });
  expect(found).toBe("node 22.1.0, node 22.1.0, node 24.1.0");
});

test("a setup step takes only the rows of the matrix that its condition allows", async () => {
  const job = [
    "strategy: {matrix: {include: [{tool: go, version: '1.24'}, {tool: node, version: '22'}]}}",
    "steps:",
    "  - {if: matrix.tool == 'go', uses: actions/setup-go@v5, with: {go-version: '${{ matrix.version }}'}}",
    "  - {if: matrix.tool == 'node', uses: actions/setup-node@v4, with: {node-version: '${{ matrix.version }}'}}",
    "  - {if: github.event_name == 'release', uses: actions/setup-python@v5, with: {python-version: '3.13'}}",
  ];
  expect(await versionsIn({ [WORKFLOW]: workflow(job.join("\n    ")) })).toBe("node 22, python 3.13, go 1.24");
});

test("a variant of Zulu has Zulu's own numbers too", async () =>
  expect((await scanMemory({ ".tool-versions": "java zulu-javafx-21.30.15\n" })).toolchains).toMatchObject([
    { version: "21" },
  ]));

test.each([
  ["python", ">=3.8,<3.10", "3.10", true],
  ["python", ">=3.8,<3.10", "3.9.18", false],
  ["python", ">=3.8,<3.12.5", "3.12", false],
  ["node", ">=22.12.0", "22", false],
  ["node", ">=22.12.0", "22.11.0", true],
  ["node", "^20.19 || ^22.12", "24", true],
  ["node", "^20.19 || ^22.12", "22.14.0", false],
  ["ruby", "~> 3.2.2", "3.3", true],
  ["php", "~8.2", "8.4", false],
  ["go", ">=1.24.0", "1.24", false],
])("%s %s rules out %s: %s", (id, declared, version, expected) => {
  const range = { id, declared, version: plainVersion(declared) ?? "", kind: "minimum", file: "" } as const;
  expect(rulesOut(range, version)).toBe(expected);
});

test("the version to install lies under the product's ceiling", async () => {
  const project = { "package.json": '{"engines":{"node":"^20"}}', ".nvmrc": "24", Dockerfile: "FROM node:20.9\n" };
  expect(await versionsIn(project)).toBe("node 20.9, node 20, node 24");
});

test("a runtime that nothing needs is support", async () => {
  const { toolchains } = await scanMemory({ "go.mod": "module a\ngo 1.24\n", "tools/Dockerfile": "FROM node:22\n" });
  expect(toolchains.map(({ id, scope }) => `${id} ${scope}`)).toEqual(["go product", "node support"]);
});
