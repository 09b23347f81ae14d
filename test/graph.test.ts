// `stackprint graph`: which package uses which.
import { describe, expect, test } from "vitest";
import { graphSchema } from "../src/questions/graph/schema.js";
import { type Contents, cli, kinds, repo, scan } from "./support.js";

const edges = async (contents: Contents) =>
  (await scan(contents)).packages.flatMap(({ path, dependsOn = [] }) => dependsOn.map((used) => `${path} > ${used}`));

const members = (range: string) => ({
  "a/package.json": { name: "a", dependencies: { b: range } },
  "b/package.json": { name: "b", version: "1.2.0" },
});
const NPM = { "package.json": { workspaces: ["a", "b"] } };
const pnpm = (settings = "") => ({
  "package.json": { packageManager: "pnpm@10.0.0" },
  "pnpm-workspace.yaml": `packages: [a, b]\n${settings}`,
});

describe("a uses b", () => {
  test.each<[string, Contents]>([
    ["npm, by a range that fits", { ...NPM, ...members("^1.0.0") }],
    ["pnpm", { ...pnpm(), ...members("workspace:^") }],
    ["pnpm, by a tag where it links members", { ...pnpm("linkWorkspacePackages: true\n"), ...members("latest") }],
    ["a folder, with no workspace", members("file:../b")],
    [
      "Nx, by an import",
      {
        "nx.json": {},
        "tsconfig.base.json": { compilerOptions: { paths: { "@shop/b/*": ["b/src/*"], "@shop/a": ["a/a.ts"] } } },
        "a/project.json": { name: "a" },
        "a/a.ts": 'import "@shop/b/units";\n',
        "b/project.json": { name: "b" },
        "b/src/units.ts": '// import "@shop/a";\nimport "@shop/ab";\n',
      },
    ],
    [
      "Deno, by an import",
      {
        "deno.json": { workspace: ["a", "b"] },
        "a/deno.json": { name: "@shop/a" },
        "a/mod.ts": 'import "@shop/b/units";\n',
        "b/deno.json": { name: "@shop/b" },
      },
    ],
    [
      "Cargo, through the workspace",
      {
        "Cargo.toml": '[workspace]\nmembers = ["a", "b"]\n[workspace.dependencies]\nb.path = "b"\n',
        "a/Cargo.toml": '[package]\nname = "a"\n[dev-dependencies]\nb.workspace = true\n',
        "b/Cargo.toml": '[package]\nname = "b"\n',
      },
    ],
    [
      "Go",
      { "go.work": "use ./a\nuse ./b\n", "a/go.mod": "module m/a\nrequire m/b v0.1.0\n", "b/go.mod": "module m/b\n" },
    ],
    [
      "uv, by the root's sources",
      {
        "pyproject.toml": '[tool.uv.workspace]\nmembers = ["a", "b"]\n[tool.uv.sources]\nb.workspace = true\n',
        "a/pyproject.toml": '[project]\nname = "a"\ndependencies = ["B"]\n',
        "b/pyproject.toml": '[project]\nname = "b"\n',
      },
    ],
    ["Bundler", { "a/Gemfile": 'gem "b", path: "../b"\n', "b/b.gemspec": 's.name = "b"\n' }],
    [
      "Composer",
      {
        "a/composer.json": { repositories: [{ type: "path", url: "../b" }], require: { "m/b": "*" } },
        "b/composer.json": { name: "m/b" },
      },
    ],
    ["Mix", { "a/mix.exs": "[{:b, in_umbrella: true}]", "b/mix.exs": "" }],
  ])("%s", async (_, contents) => {
    expect(await edges(contents)).toEqual(["a > b"]);
  });

  test.each<[string, Contents]>([
    ["the range does not fit", { ...NPM, ...members("^2.0.0") }],
    ["pnpm links only workspace: ranges", { ...pnpm(), ...members("^1.0.0") }],
    ["there is no workspace", members("^1.0.0")],
  ])("but not where %s", async (_, contents) => {
    expect(await edges(contents)).toEqual([]);
  });

  test("an Nx project that product code imports is main, and one that only tests import is not", async () => {
    const report = await scan({
      "nx.json": {},
      "tsconfig.base.json": { compilerOptions: { paths: { mail: ["templates/a.ts"], samples: ["samples/a.ts"] } } },
      "shop/project.json": {},
      "shop/a.ts": 'import "mail";\n',
      "shop/a.spec.ts": 'import "samples";\n',
      "templates/project.json": {},
      "samples/project.json": {},
    });
    expect(kinds(report)).toEqual({ samples: "example", shop: "main", templates: "main" });
  });
});

describe("formats", () => {
  const drawn = (format: string, contents: Contents = members("file:../b")) =>
    cli(["graph", repo(contents), "--format", format]).stdout as string;

  test("text, Mermaid and DOT", () => {
    expect(drawn("text")).toBe("a  a, Node.js\n  → b\nb  b, Node.js\n");
    expect(drawn("mermaid")).toBe('flowchart LR\n  p0["a"]\n  p1["b"]\n  p0 --> p1\n');
    expect(drawn("dot")).toBe('digraph packages {\n  rankdir=LR;\n  "a";\n  "b";\n  "a" -> "b";\n}\n');
    expect(drawn("text", {})).toBe("No packages found\n");
  });

  test("JSON", () => {
    expect(graphSchema.parse(JSON.parse(drawn("json"))).packages).toEqual([
      { path: "a", ecosystem: "Node.js", name: "a", dependsOn: ["b"] },
      { path: "b", ecosystem: "Node.js", name: "b", dependsOn: [] },
    ]);
  });

  test.skipIf(process.platform === "win32")("a folder's or package's name stays text", () => {
    const contents = { 'a"]<b>/package.json': { name: "a\u001b[2J" } };
    expect(drawn("mermaid", contents)).toBe('flowchart LR\n  p0["a#34;#93;#60;b#62;"]\n');
    expect(drawn("dot", contents)).toContain('\n  "a\\"]<b>";\n');
    expect(drawn("text", contents)).not.toContain("\u001b");
  });
});
