import { expect, test } from "vitest";
import { JULIA } from "../../src/readers/ecosystems/julia/index.js";
import { parserProperties, scanMemory } from "../properties.js";
import { ciRunning, dependenciesOf, factsOf, graphOf, importsOf, purlsOf } from "./reading.js";

const PROJECT = `name = "Ferry"
uuid = "f"

[compat]
CSV = "0.9, 0.10"
Plots = "=1.40.8"
julia = "1.10"

[deps]
CSV = "c"
DataFrames = "d"

[weakdeps]
Plots = "p"
`;
const ENTRIES = ['DataFrames]]\nuuid = "d"\nversion = "1.7.0"', 'Tables]]\nuuid = "t"\nversion = "1.12.0"'];
const LOCK = `julia_version = "1.11.2"\n${ENTRIES.map((entry) => `[[deps.${entry}\n`).join("")}`;

test.each([
  ["Manifest.toml", LOCK],
  ["Manifest-v1.11.toml", LOCK],
  ["Manifest.toml", ENTRIES.map((entry) => `[[${entry}\n`).join("")],
])("Project.toml with %s (%#)", async (file, lock) => {
  expect(await dependenciesOf({ "Project.toml": PROJECT, [file]: lock })).toEqual([
    "CSV 0.9 minimum runtime Project.toml:10",
    "DataFrames 1.7.0 locked runtime Project.toml:11",
    "Plots 1.40.8 pinned development Project.toml:14",
    `Tables 1.12.0 locked runtime ${file} indirect`,
  ]);
});

test("Julia's version comes from both files", async () => {
  expect((await factsOf("Julia", { "Project.toml": PROJECT, "Manifest.toml": LOCK }))?.toolchains).toEqual([
    { id: "julia", version: "1.11.2", kind: "pinned", file: "Manifest.toml", line: 1 },
    { id: "julia", version: "1.10", kind: "minimum", declared: "1.10", file: "Project.toml", line: 7 },
  ]);
});

test.each([
  [PROJECT, "julia --project -e 'using Pkg; Pkg.test()'"],
  ["[deps]\n", "julia --project test/runtests.jl"],
])("only a package is tested through Pkg (%#)", async (project, command) => {
  expect((await factsOf("Julia", { "Project.toml": project, "test/runtests.jl": "" }))?.defaultCommands.test).toBe(
    command,
  );
});

test("the repository's own packages are known by their UUID", async () => {
  const contents = {
    "Project.toml": PROJECT,
    "lib/CSV/Project.toml": 'name = "CSV"\nuuid = "c"\n',
    "lib/DataFrames/Project.toml": 'name = "Other"\nuuid = "o"\n[deps]\nFerry = "f"\n',
  };
  expect(await graphOf("Julia", contents)).toEqual({ ".": ["lib/CSV"], "lib/CSV": [], "lib/DataFrames": ["."] });
});

test("a workspace's members share its lock file", async () => {
  const contents = {
    "Project.toml": '[workspace]\nprojects = ["app"]',
    "Manifest.toml": LOCK,
    "app/Project.toml": PROJECT,
  };
  expect(await factsOf("Julia", contents, "app")).toMatchObject({ workspace: ".", lockFile: "Manifest.toml" });
});

test("the project.toml of Cloud Native Buildpacks is not Julia's", async () => {
  expect((await scanMemory({ "project.toml": '[_]\nschema-version = "0.2"\n' })).packages).toEqual([]);
});

test("imports", () => {
  const text =
    "using CSV, Plots.Measures\nusing Flux: Chain, Dense\nimport JSON as J\nusing .Own\n#=\nusing Genie\n=#\n";
  expect(importsOf(JULIA, text)).toEqual(["CSV", "Plots.Measures", "Flux", "JSON"]);
});

test("a package URL has the UUID", async () => {
  expect(await purlsOf({ "Project.toml": PROJECT, "Manifest.toml": LOCK })).toEqual([
    "pkg:julia/CSV?uuid=c",
    "pkg:julia/DataFrames@1.7.0?uuid=d",
    "pkg:julia/Plots@1.40.8?uuid=p",
    "pkg:julia/Tables@1.12.0?uuid=t",
  ]);
});

test("CI's call of Pkg.test is the test command", async () => {
  const command = `julia --project -e 'using Pkg; Pkg.test(test_args=["quick"])'`;
  expect((await scanMemory({ "Project.toml": PROJECT, ...ciRunning(command) })).commands.test).toBe(command);
});

test("a nested workspace has the outermost manifest, and a test project's dependencies are for development", async () => {
  const contents = {
    "Project.toml": '[workspace]\nprojects = ["lib/Ropes"]\n',
    "Manifest.toml": '[[deps.Aqua]]\nuuid = "a"\nversion = "0.8.9"\n',
    "lib/Ropes/Project.toml": '[workspace]\nprojects = ["test"]\n',
    "lib/Ropes/test/Project.toml": '[deps]\nAqua = "a"\n',
  };
  expect(await dependenciesOf(contents)).toEqual(["Aqua 0.8.9 locked development lib/Ropes/test/Project.toml:2"]);
});

test("of several ranges, the lowest gives the minimum", async () => {
  const project = '[deps]\nA = "a"\nB = "b"\n[compat]\nA = "0.10, 0.9"\nB = "< 0.0.1, 1"\n';
  expect(await dependenciesOf({ "Project.toml": project })).toEqual([
    "A 0.9 minimum runtime Project.toml:2",
    "B runtime Project.toml:3",
  ]);
});

parserProperties("Project.toml", PROJECT);
