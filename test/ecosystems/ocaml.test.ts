import { expect, test } from "vitest";
import { OCAML } from "../../src/readers/ecosystems/ocaml/index.js";
import { parserProperties, scanMemory } from "../properties.js";
import { ciRunning, commandsFor, dependenciesOf, factsOf, graphOf, importsOf } from "./reading.js";

const OPAM = `opam-version: "2.0"
description: """It "depends: [" on little."""
depends: [
  "ocaml" {>= "4.14"}
  "dune" {>= "3.0"}
  # "async"
  "lwt" {>= "5.7.0~beta" & < "6"} (* "eio" *)
  ("conf-libev" {os != "win32" & os-version >= "10"} | "luv" {= "0.5.12"})
  "alcotest" {with-test & >= "1.7"}
  "ferry-core" {= version}
]
depopts: ["tls"]
`;
const DUNE_PROJECT = `(lang dune 3.16)
(generate_opam_files)
(package
 (name ferry)
 (description
  "\\| It needs little :)
  )
 (depends
  (ocaml (= 5.2.0))
  ; async
  dream
  (alcotest (and :with-test (>= 1.7) (<> :os win32)))))
`;

test("the opam files of a folder are one package", async () => {
  const contents = { "ferry.opam": OPAM, "ferry-core.opam": "", "dune-project": "(lang dune 3.0)" };
  expect(await dependenciesOf(contents)).toEqual([
    "alcotest 1.7 minimum development ferry.opam:9",
    "conf-libev runtime ferry.opam:8",
    "dune 3.0 minimum development ferry.opam:5",
    "luv 0.5.12 pinned runtime ferry.opam:8",
    "lwt 5.7.0~beta minimum runtime ferry.opam:7",
    "tls development ferry.opam:12",
  ]);
  const facts = await factsOf("OCaml", contents);
  expect(facts).toMatchObject({ name: "ferry", manager: "opam" });
  expect(facts?.toolchains?.[0]).toEqual({
    id: "ocaml",
    version: "4.14",
    kind: "minimum",
    file: "ferry.opam",
    line: 4,
  });
  expect(facts?.defaultCommands).toEqual({
    install: "opam install . --deps-only --with-test -y",
    build: "opam exec -- dune build",
    test: "opam exec -- dune runtest",
  });
});

test("dune-project is read in place of the opam files that it generates", async () => {
  const lock = 'depends: [\n"dream" {= "1.0.0~alpha8"}\n"lwt" {= "5.9.0"}\n"ocaml" {= "5.2.0"}\n]';
  expect(await dependenciesOf({ "dune-project": DUNE_PROJECT, "ferry.opam": OPAM, "ferry.opam.locked": lock })).toEqual(
    [
      "alcotest 1.7 minimum development dune-project:12",
      "dream 1.0.0~alpha8 locked runtime dune-project:11",
      "lwt 5.9.0 locked runtime ferry.opam.locked:3 indirect",
    ],
  );
});

test("Dune is the manager where it has a lock folder", async () => {
  const contents = {
    "dune-project": DUNE_PROJECT,
    "ferry.opam": OPAM,
    "dune.lock/lock.dune": "(lang package 0.1)",
    "dune.lock/dream.1.0.0.pkg": "(version 1.0.0)",
  };
  expect(await factsOf("OCaml", contents)).toMatchObject({ manager: "dune", defaultCommands: { build: "dune build" } });
  expect(await dependenciesOf(contents)).toContain("dream 1.0.0 locked runtime dune-project:11");
});

test("projects under the root use its packages, and downloads are none", async () => {
  const contents = {
    "dune-project": "(lang dune 3.0)",
    "opam/ferry.opam": "",
    "web/web.opam": 'depends: ["ferry"]',
    "_opam/lib/lwt/dune-project": "",
    "packages/lwt/lwt.5.9.0/opam": "",
  };
  expect(await graphOf("OCaml", contents)).toEqual({ ".": [], web: ["."] });
});

test("a broken opam file is a diagnostic", async () => {
  expect((await scanMemory({ "ferry.opam": 'depends: ["lwt"' })).diagnostics).toMatchObject([
    { code: "invalid-file", file: "ferry.opam" },
  ]);
});

test("imports", () => {
  expect(importsOf(OCAML, "open! Core\n(*\nopen Async\n*)\nmodule J = Yojson.Safe\n")).toEqual(["Core", "Yojson.Safe"]);
});

test.each([
  ["test/unit/route.ml", "opam exec -- dune runtest test/unit"],
  ["test/help.t", "opam exec -- dune build @test/help"],
  ["test/serve.t/run.t", "opam exec -- dune build @test/serve"],
  ["test/support/fake.ml", "opam exec -- dune runtest"],
])("the test of %s", async (path, command) => {
  const contents = {
    "dune-project": "(lang dune 3.0)\n",
    "ferry.opam": 'opam-version: "2.0"\n',
    "test/unit/dune": "(test (name route))\n",
    "test/support/dune": "(library (name fake))\n",
    [path]: "",
  };
  expect((await commandsFor(contents, path))?.test).toBe(command);
});

test("projects in folders that a dune file marks as data or as copies are no part of the product", async () => {
  const projects = [".", "cases_a/one", "src/ropes", "src/cli"];
  const { packages } = await scanMemory({
    ...Object.fromEntries(projects.map((path) => [`${path}/dune-project`.replace("./", ""), "(lang dune 3.0)"])),
    dune: "(data_only_dirs cases_*)",
    "src/dune": "(vendored_dirs ropes)",
  });
  expect(packages.filter(({ kind }) => kind === "main").map(({ path }) => path)).toEqual([".", "src/cli"]);
});

parserProperties("ferry.opam", OPAM);
parserProperties("dune-project", DUNE_PROJECT);

test("a version such as v0.17 is given without its v", async () => {
  const opam = 'depends: [\n"base" {>= "v0.16"}\n"core"\n]';
  const lock = 'depends: ["core" {= "v0.17.1"}]';
  expect(await dependenciesOf({ "ferry.opam": opam, "ferry.opam.locked": lock })).toEqual([
    "base 0.16 minimum runtime ferry.opam:2",
    "core 0.17.1 locked runtime ferry.opam:3",
  ]);
});

test("CI's check of the format is the lint", async () => {
  const report = await scanMemory({ "dune-project": "(lang dune 3.0)", ...ciRunning("dune build @fmt") });
  expect(report.commands.lint).toBe("dune build @fmt");
});
