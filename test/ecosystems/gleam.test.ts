import { expect, test } from "vitest";
import { GLEAM } from "../../src/readers/ecosystems/gleam/index.js";
import { parserProperties, scanMemory } from "../properties.js";
import { ciRunning, dependenciesOf, factsOf, graphOf, importsOf } from "./reading.js";

const MANIFEST = `name = "ferry"
gleam = ">= 1.11.0"

[dependencies]
wisp = ">= 1.0.0 and < 2.0.0"
mist = ">= 4.0.0 and < 5.0.0"
shared = { path = "shared" }

[dev_dependencies]
gleeunit = "1.2.0"
`;
const LOCK = `packages = [
  { name = "wisp", version = "1.8.0", source = "hex" },
  { name = "simplifile", version = "2.2.1", source = "hex" },
  { name = "shared", version = "1.0.0", source = "local" },
]`;

test("gleam.toml and manifest.toml", async () => {
  expect(await dependenciesOf({ "gleam.toml": MANIFEST, "manifest.toml": LOCK })).toEqual([
    "gleeunit 1.2.0 pinned development gleam.toml:10",
    "mist 4.0.0 minimum runtime gleam.toml:6",
    "wisp 1.8.0 locked runtime gleam.toml:5",
    "simplifile 2.2.1 locked runtime manifest.toml indirect",
  ]);
});

test("a path is a package of the repository, and a download is none", async () => {
  const contents = { "gleam.toml": MANIFEST, "shared/gleam.toml": "", "build/packages/wisp/gleam.toml": "" };
  expect(await graphOf("Gleam", contents)).toEqual({ ".": ["shared"], shared: [] });
});

test("a command that calls `main` is given only where there is one", async () => {
  const contents = {
    "gleam.toml": MANIFEST,
    "src/ferry.gleam": "pub fn sail() {}",
    "test/ferry_test.gleam": "pub fn main() {}",
  };
  const facts = await factsOf("Gleam", contents);
  expect(facts?.toolchains).toEqual([{ id: "gleam", version: "1.11.0", kind: "minimum", file: "gleam.toml", line: 2 }]);
  expect(facts?.defaultCommands).toEqual({
    install: "gleam deps download",
    add: "gleam add",
    build: "gleam build",
    test: "gleam test",
    format: "gleam format",
    typecheck: "gleam check",
  });
});

test("a broken gleam.toml is a diagnostic", async () => {
  expect((await scanMemory({ "gleam.toml": "name = " })).diagnostics).toMatchObject([
    { code: "invalid-file", file: "gleam.toml" },
  ]);
});

test("imports", () => {
  expect(importsOf(GLEAM, 'import lustre/element.{text}\nconst a = "\nimport wisp"\n')).toEqual(["lustre/element"]);
});

test("CI chooses the target, and its check of the format is the lint", async () => {
  const ci = ciRunning("gleam test --target javascript", "gleam format --check src");
  const report = await scanMemory({ "gleam.toml": 'name = "ferry"\n', "src/ferry.gleam": "", ...ci });
  expect(report.commands).toMatchObject({ test: "gleam test --target javascript", lint: "gleam format --check src" });
  expect(report.languages).toEqual([{ name: "Gleam", files: 1 }]);
});

test("a folder of another git repository is not local", async () => {
  const manifest = '[dependencies]\nropes = { git = "https://example.com/all", ref = "main", path = "ropes" }\n';
  expect(await dependenciesOf({ "gleam.toml": manifest })).toEqual(["ropes runtime gleam.toml:2"]);
});

parserProperties("gleam.toml", MANIFEST);
