import { expect, test } from "vitest";
import { scanMemory } from "../properties.js";
import { ciRunning, commandsFor, dependenciesOf } from "./reading.js";

const TOOL = {
  "bin/ferry": `#!/usr/bin/env bash\n${"echo sailing\n".repeat(400)}`,
  "test/ferry.bats": "",
  "test/fixtures/failing.bats": "",
  ".gitmodules": '[submodule "a"]\npath = test/assert\nurl = git@github.com:bats-core/bats-assert.git\n',
};

test("scripts without an extension are the product, and package.json only brings their checkers", async () => {
  const report = await scanMemory({
    ...TOOL,
    ...ciRunning("shellcheck --version", "bats test/fixtures/failing.bats"),
    "package.json": '{ "name": "ferry", "devDependencies": { "doctoc": "2.0.0" } }',
  });
  expect(report).toMatchObject({ ecosystem: "Shell", packageManager: null, confidence: "LOW", isMonorepo: false });
  expect(report.languages).toEqual([{ name: "Shell", files: 1 }]);
  expect(report.commands).toEqual({ install: "npm install", test: "bats test" });
});

test("submodules, and one test file", async () => {
  expect(await dependenciesOf(TOOL)).toEqual(["bats-core/bats-assert development .gitmodules:1"]);
  expect(await commandsFor(TOOL, "test/ferry.bats")).toEqual({ test: "bats test/ferry.bats" });
});
