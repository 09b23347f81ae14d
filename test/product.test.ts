// The main ecosystem follows the product's code.
import { describe, expect, test } from "vitest";
import { takeInventory } from "../src/decisions/kinds/index.js";
import { Files } from "../src/tree/files.js";
import { openMemoryTree } from "../src/tree/memory.js";
import { ciRunning } from "./ecosystems/reading.js";
import { scanMemory } from "./properties.js";
import { kinds } from "./support.js";

const much = (line: string) => `${line}\n`.repeat(Math.ceil(12_000 / line.length));
const LINTER = {
  "package.json": '{ "scripts": { "lint": "prettier -c ." }, "devDependencies": { "prettier": "3.5.0" } }',
};
const DOCS = { "docs/requirements.txt": "sphinx==8.1.3\n", "docs/conf.py": much("a = 1") };
const DEPLOYMENT = "apiVersion: apps/v1\nkind: Deployment";

describe("a language with no reader", () => {
  test.each([
    ["Nim", "src/ferry.nim", "echo 1"],
    ["Emacs Lisp", "ferry.el", "(sail)"],
    ["PowerShell", "Ferry.psm1", "Get-Item ."],
    ["Nix", "modules/ferry.nix", "{ }"],
    ["MATLAB", "sail.m", "x = 1;"],
    ["Objective-C", "Ferry/Boat.m", '#import "Boat.h"'],
    ["Verilog", "rtl/core.v", "endmodule"],
    ["Coq", "theories/Sail.v", "Lemma a : True."],
    ["V", "ferry.v", "fn main() {}"],
    ["Prolog", "ferry.pl", "sails(X) :- boat(X)."],
    ["D", "source/app.d", "import std.stdio;"],
    ["Pascal", "ferry.pp", "unit ferry;"],
    ["Puppet", "manifests/init.pp", "class ferry {}"],
  ])("%s is named, and borrows nothing", async (language, path, line) => {
    const report = await scanMemory({ ...LINTER, ...DOCS, [path]: much(line) });
    expect(report).toMatchObject({ ecosystem: language, packageManager: null, confidence: "LOW", isMonorepo: false });
    expect([report.commands, report.setup, kinds(report)]).toEqual([{}, [], { ".": "support", docs: "docs" }]);
    expect(report.diagnostics.map(({ code }) => code)).toEqual(["unsupported-ecosystem"]);
  });

  test("its own Makefile still gives commands", async () => {
    const report = await scanMemory({ "ferry.el": much("(sail)"), Makefile: "test:\n\temacs --batch -l t.el\n" });
    expect(report.commands).toEqual({ test: "make test" });
  });

  test("a little of it does not lead", async () => {
    const report = await scanMemory({ "go.mod": "module a", "main.go": much("// go"), "editor/a.vim": "syntax on" });
    expect(report.ecosystem).toBe("Go");
  });
});

test("Qt's translations are not TypeScript", async () => {
  const report = await scanMemory({
    "main.cpp": "int main() {}",
    "i18n/de.ts": `<?xml version="1.0"?>\n${much("<TS/>")}`,
  });
  expect([report.ecosystem, report.languages]).toEqual(["C/C++", [{ name: "C++", files: 1 }]]);
});

test("a docs site does not stand in for code that has no manifest", async () => {
  const report = await scanMemory({ ...DOCS, "lua/ferry.lua": much("print(1)") });
  expect([report.ecosystem, report.packageManager, kinds(report)]).toEqual(["Lua", null, { docs: "docs" }]);
});

test.each([
  ["a linter", LINTER],
  ["a helper script", { "scripts/check-links.sh": much("echo 1") }],
  ["a development shell", { "flake.nix": "{ }", "build.sh": "make" }],
])("prose with %s has no ecosystem", async (_, contents) => {
  const report = await scanMemory({ ...contents, "README.md": "# Ferries", "spec.md": "# Rules" });
  expect([report.ecosystem, report.packageManager]).toEqual([null, null]);
});

describe("what deploys an application", () => {
  const AROUND = {
    "chart/Chart.yaml": "name: ferry\n",
    "chart/templates/ferry.yaml": much(DEPLOYMENT),
    "main.tf": 'resource "aws_s3_bucket" "a" {}',
    "provision/ansible.cfg": "",
    "backup.sh": much("echo 1"),
    ...ciRunning("helm lint chart", "terraform validate"),
  };

  test("supports it, and gives no commands", async () => {
    const report = await scanMemory({ ...AROUND, "package.json": '{ "name": "ferry" }', "index.js": "sail();" });
    expect([report.ecosystem, report.isMonorepo]).toEqual(["Node.js", false]);
    expect(report.commands).toEqual({ install: "npm install", add: "npm install" });
    expect(report.packages.map(({ ecosystem, kind }) => `${ecosystem} ${kind}`).sort()).toEqual([
      "Ansible support",
      "Kubernetes support",
      "Node.js main",
      "Terraform support",
    ]);
  });

  test("is the product where the other code only serves it", async () => {
    const report = await scanMemory({
      "chart/Chart.yaml": "name: ferry\n",
      "chart/templates/a.yaml": much(DEPLOYMENT),
      "chart/templates/b.yaml": much(DEPLOYMENT),
      "dev-requirements.txt": "pytest\n",
      "images/waiter/go.mod": "module waiter",
      "images/waiter/main.go": "package main",
    });
    expect([report.ecosystem, report.packageManager]).toEqual(["Kubernetes", "helm"]);
    expect(kinds(report)).toEqual({ ".": "support", chart: "main", "images/waiter": "support" });
  });

  test("is not opened where it is a few files beside much code", async () => {
    const sources = Object.fromEntries([..."abcdef"].map((name) => [`${name}.go`, "package main"]));
    const tree = openMemoryTree({ ...sources, "go.mod": "module a", "backup.sh": "", "k8s/a.yaml": DEPLOYMENT });
    const opened: string[] = [];
    const read: typeof tree.read = (path, most) => {
      opened.push(path);
      return tree.read(path, most);
    };
    await takeInventory(new Files({ ...tree, read }));
    expect(opened.filter((path) => !/\.go$|go\.mod/.test(path))).toEqual([]);
  });
});

test("generated SQL does not outweigh a package at the top", async () => {
  const cohorts = Array.from({ length: 300 }, (_, i) => [`inst/sql/cohort${i}.sql`, much("select 1;")]);
  const study = { DESCRIPTION: "Package: study\nImports: dplyr\n", "R/run.R": "x <- 1" };
  expect((await scanMemory({ ...study, ...Object.fromEntries(cohorts) })).ecosystem).toBe("R");
});

test("a small program does not lead charts and Terraform modules", async () => {
  const report = await scanMemory({
    "chart/Chart.yaml": "name: ferry\n",
    "chart/templates/a.yaml": much(DEPLOYMENT),
    "chart/templates/b.yaml": DEPLOYMENT,
    "dns/main.tf": 'resource "a" "b" {}\n'.repeat(400),
    "waiter/go.mod": "module waiter",
    "waiter/main.go": "package main",
  });
  expect(report.ecosystem).toBe("Kubernetes");
});

test.each([
  ["platformio.ini", "C/C++", "support"],
  ["binding.gyp", "Node.js", "main"],
])("much C++ beside a package.json and %s is %s", async (file, ecosystem, kind) => {
  const sources = Object.fromEntries(["a", "b", "c"].map((name) => [`src/${name}.cpp`, much("int a;")]));
  const report = await scanMemory({
    ...sources,
    [file]: "",
    "package.json": '{ "name": "ferry" }',
    "index.js": "sail();",
  });
  expect([report.ecosystem, kinds(report)]).toEqual([ecosystem, { ".": kind }]);
});

test("settings with an indented `hosts:` are no playbook", async () => {
  const report = await scanMemory({ "config/beat.yml": `output.elasticsearch:\n  hosts: [a]\n${much("key: value")}` });
  expect(report.ecosystem).toBeNull();
});

test("a book with one script has no ecosystem", async () => {
  const chapters = { "chapters/one.md": "", "chapters/two.md": "" };
  expect((await scanMemory({ ...chapters, "links.sh": much("echo 1") })).ecosystem).toBeNull();
});
