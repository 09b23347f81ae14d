import path from "node:path";
import { expect, test } from "vitest";
import { detectStack } from "../../src/index.js";
import { parserProperties } from "../properties.js";
import { commit, kinds, repo, scan, technology, versions } from "../support.js";
import { commandsFor } from "./reading.js";

const crate = (name: string, rest = "") => `[package]\nname = "${name}"\nversion = "0.1.0"\n${rest}`;
const lock = (...entries: string[]) =>
  `version = 4\n${entries.map((entry) => entry.replace(/(.*) (.*)/, '\n[[package]]\nname = "$1"\nversion = "$2"\n')).join("")}`;

const MANIFEST = crate(
  "ferry",
  `
[features]
embedded = ["diesel?/sqlite"]

[dependencies]
# rocket = "0.5"
web = { package = "axum", version = "0.7" }

[dependencies.diesel]
version = "2.2"
optional = true

[target.'cfg(unix)'.dependencies]
sqlx = { version = "=0.8.2", features = ["postgres"] }
`,
);

test("reads renamed, optional and per-target crates, with their features and lines", async () => {
  const report = await scan({ "Cargo.toml": MANIFEST });
  expect(versions(report)).toEqual({ axum: "0.7", diesel: "2.2", sqlx: "0.8.2", postgresql: null, sqlite: null });
  const lines = ["sqlite", "axum", "diesel", "sqlx"].map((id) => technology(report, id)?.evidence[0]?.line);
  expect(lines).toEqual([6, 10, 12, 17]);
});

test("takes the locked version that answers the requirement, and no crate from the lock file", async () => {
  const report = await scan({
    "Cargo.toml": crate("ferry", '[dependencies]\naxum = "0.7"\n'),
    "Cargo.lock": lock("axum 0.6.20", "axum 0.7.9", "axum 0.8.1", "diesel 2.2.0"),
  });
  expect(versions(report)).toEqual({ axum: "0.7.9" });
});

const WORKSPACE = {
  "Cargo.toml": `[workspace]
members = ["crates/*"]
exclude = ["attic"]
[workspace.package]
rust-version = "1.80"
[workspace.dependencies]
db = { package = "sqlx", version = "0.8", features = ["postgres"] }
rocket = "0.5"
`,
  "Cargo.lock": lock("sqlx 0.8.6"),
  "crates/api/Cargo.toml": crate(
    "api",
    'rust-version.workspace = true\n[dependencies]\ndb = { workspace = true, features = ["sqlite"] }\n',
  ),
  "attic/old/Cargo.toml": crate("old", '[dependencies]\naxum = "0.5"\n'),
};

test("a member inherits what it names, and nothing else of its workspace", async () => {
  const report = await scan(WORKSPACE);
  expect(versions(report)).toEqual({ sqlx: "0.8.6", postgresql: null, sqlite: null });
  expect(kinds(report)).toEqual({ ".": "main", "attic/old": "fixture", "crates/api": "main" });
});

test("a member scanned alone finds its workspace above; an excluded crate does not", async () => {
  const root = commit(repo(WORKSPACE));
  const member = await detectStack(path.join(root, "crates/api"));
  expect([versions(member).sqlx, member.confidence, member.packages[0]?.runtimeVersion]).toEqual([
    "0.8.6",
    "HIGH",
    "1.80",
  ]);
  const excluded = await detectStack(path.join(root, "attic/old"));
  expect([versions(excluded), excluded.confidence]).toEqual([{ axum: "0.5" }, "MEDIUM"]);
});

test.each([
  ['axum = { path = "../axum" }', {}],
  ['axum = "0.8"\n[patch.crates-io]\naxum = { path = "crates/axum" }', {}],
  ['axum = "0.8"\n[patch.crates-io]\naxum = { path = "vendor/axum" }', { axum: "0.8" }],
])("a crate from a folder is the public one only if vendored: %s", async (entry, expected) => {
  expect(versions(await scan({ "Cargo.toml": crate("ferry", `[dependencies]\n${entry}\n`) }))).toEqual(expected);
});

test.each([
  [{ "rust-toolchain.toml": '[toolchain]\n# channel = "1.70"\nchannel = "1.85.1"\n' }, "1.85.1"],
  [{ "rust-toolchain": "1.79.0\n" }, "1.79.0"],
  [{ "rust-toolchain": "nightly-2025-01-01\n" }, "1.75"],
])("the toolchain outranks rust-version: %j", async (pin, version) => {
  const report = await scan({ "Cargo.toml": crate("ferry", 'rust-version = "1.75"\n'), ...pin });
  expect(report.packages[0]?.runtimeVersion).toBe(version);
});

test("commands at a root that is a crate cover its members", async () => {
  const report = await scan({
    "Cargo.toml": crate("ferry", '[workspace]\nmembers = ["macros"]\n'),
    "src/main.rs": "",
    "macros/Cargo.toml": crate("macros"),
    "macros/src/lib.rs": "#[test]\nfn expands() {}\n",
  });
  expect(report.commands).toEqual({
    install: "cargo fetch",
    add: "cargo add",
    dev: "cargo run",
    build: "cargo build --workspace",
    test: "cargo test --workspace",
    lint: "cargo clippy --workspace",
    format: "cargo fmt --all",
    typecheck: "cargo check --workspace",
    start: "cargo run",
  });
});

test.each([
  ["", { "src/lib.rs": "" }, undefined],
  ["", { "src/main.rs": "", "src/bin/seed/main.rs": "" }, "cargo run --bin ferry"],
  ["", { "src/bin/serve.rs": "", "src/bin/seed/main.rs": "" }, undefined],
  ['default-run = "ferry"\n', { "src/main.rs": "", "src/bin/seed.rs": "" }, "cargo run"],
  ['[[bin]]\nname = "f"\npath = "./src/main.rs"\n', { "src/main.rs": "" }, "cargo run"],
  ['[[bin]]\nname = "ferry"\nrequired-features = ["cli"]\n', { "src/main.rs": "" }, undefined],
])("cargo run needs one program to choose: %j %j", async (rest, sources, start) => {
  expect((await scan({ "Cargo.toml": crate("ferry", rest), ...sources })).commands.start).toBe(start);
});

test("a broken lock file leaves the declared version", async () => {
  const report = await scan({
    "Cargo.toml": crate("ferry", '[dependencies]\naxum = "0.8"\n'),
    "Cargo.lock": "[[package",
  });
  expect(versions(report)).toEqual({ axum: "0.8" });
  expect(report.diagnostics).toMatchObject([{ code: "invalid-file", file: "Cargo.lock" }]);
});

test("a lock file alone is a package only at the top", async () => {
  const report = await scan({ "Cargo.lock": lock("axum 0.8.1"), "old/Cargo.lock": lock() });
  expect([report.packageManager, kinds(report), versions(report)]).toEqual(["cargo", { ".": "main" }, {}]);
});

parserProperties("Cargo.toml", MANIFEST);
parserProperties("Cargo.lock", lock("axum 0.7.9", "sqlx 0.8.2"), { "Cargo.toml": MANIFEST });

test.each([
  ['autotests = false\n[[test]]\nname = "all"\npath = "tests/cli.rs"', "cargo test --test all"],
  ['autotests = false\n[[test]]\nname = "all"\npath = "tests/all.rs"', "cargo test"],
  ['[[test]]\nname = "cli"\nrequired-features = ["a", "b"]', "cargo test --test cli --features a,b"],
])("with %j, tests/cli.rs is run by %s", async (settings, command) => {
  const crate = { "Cargo.toml": `[package]\nname = "ferry"\n${settings}\n`, "src/lib.rs": "", "tests/cli.rs": "" };
  expect((await commandsFor(crate, "tests/cli.rs"))?.test).toBe(command);
});
