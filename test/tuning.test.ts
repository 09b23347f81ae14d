import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { SHORT_RUN_FLAGS } from "../src/cli/bytecode.js";
import { CLI, cli, repo } from "./support.js";

test("a pattern that ran before the flags were set still runs after", () => {
  const program = `const pattern = /a+(b|c)/;
    pattern.test("ab");
    require("node:v8").setFlagsFromString(process.argv[1].trim());
    console.log(["ac", "x", "aab"].map((text) => pattern.test(text)).join());`;
  const { stdout, status } = spawnSync(process.execPath, ["-e", program, ` ${SHORT_RUN_FLAGS}`], { encoding: "utf8" });
  expect([stdout, status]).toEqual(["true,false,true\n", 0]);
});

test.each([
  ["is missing", (file: string) => fs.rmSync(file)],
  ["is not this Node's", (file: string) => fs.writeFileSync(file, fs.readFileSync(file).fill(0, 4, 8))],
])("the answer is the same where the bytecode %s", (_, spoil) => {
  const [app, copy] = [repo({ "package.json": { dependencies: { koa: "3.0.0" } } }), repo()];
  fs.cpSync(path.dirname(CLI), copy, { recursive: true });
  const spoilt = fs.readdirSync(copy).filter((name) => name.endsWith(".bytecode"));
  expect(spoilt).toContain("main.bytecode");
  for (const name of spoilt) spoil(path.join(copy, name));
  const { stdout } = spawnSync(process.execPath, [path.join(copy, "cli.cjs"), app, "--json"], { encoding: "utf8" });
  expect(stdout).toBe(cli([app, "--json"]).stdout);
});
