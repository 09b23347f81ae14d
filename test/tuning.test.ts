import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { checkedBytecode, SHORT_RUN_FLAGS, withChecksum } from "../src/cli/bytecode.js";
import { CLI, cli, repo } from "./support.js";

test("a pattern that ran before the flags were set still runs after", () => {
  const program = `const pattern = /a+(b|c)/;
    pattern.test("ab");
    require("node:v8").setFlagsFromString(process.argv[1].trim());
    console.log(["ac", "x", "aab"].map((text) => pattern.test(text)).join());`;
  const { stdout, status } = spawnSync(process.execPath, ["-e", program, ` ${SHORT_RUN_FLAGS}`], { encoding: "utf8" });
  expect([stdout, status]).toEqual(["true,false,true\n", 0]);
});

/** A copy of the build in which `spoil` has changed each file of bytecode. */
function spoiltCopy(spoil: (file: string) => void) {
  const copy = repo();
  fs.cpSync(path.dirname(CLI), copy, { recursive: true });
  const spoilt = fs.readdirSync(copy).filter((name) => name.endsWith(".bytecode"));
  expect(spoilt).toContain("main.bytecode");
  for (const name of spoilt) spoil(path.join(copy, name));
  return copy;
}

const rewrite = (change: (bytes: Buffer) => Buffer) => (file: string) =>
  fs.writeFileSync(file, change(fs.readFileSync(file)));

test.each([
  ["is missing", (file: string) => fs.rmSync(file)],
  ["is empty", rewrite(() => Buffer.alloc(0))],
  ["is cut short", rewrite((bytes) => bytes.subarray(0, bytes.length >> 1))],
  ["is damaged after its header", rewrite((bytes) => bytes.fill(0xff, 200, 400))],
  ["is not this Node's", rewrite((bytes) => bytes.fill(0, 4, 8))],
])("the answer is the same where the bytecode %s", (_, spoil) => {
  const app = repo({ "package.json": { dependencies: { koa: "3.0.0" } } });
  const args = [path.join(spoiltCopy(spoil), "cli.cjs"), app, "--json"];
  expect(spawnSync(process.execPath, args, { encoding: "utf8" }).stdout).toBe(cli([app, "--json"]).stdout);
});

test("bytecode is not used for a source that was edited, even to the same length", () => {
  const stored = withChecksum(Buffer.from("bytecode"), Buffer.from("a = 1"));
  expect(checkedBytecode(stored, Buffer.from("a = 1"))).toEqual(Buffer.from("bytecode"));
  expect(checkedBytecode(stored, Buffer.from("a = 2"))).toBeUndefined();
});

test("after an install has compiled it again, V8 accepts the bytecode of every chunk that a scan loads", () => {
  const copy = spoiltCopy((file) => fs.rmSync(file));
  expect(spawnSync(process.execPath, [path.join(copy, "compile.cjs")]).status).toBe(0);
  const app = repo({ "package.json": { dependencies: { koa: "3.0.0" } }, "pnpm-lock.yaml": "lockfileVersion: '9.0'" });
  const program = `const vm = require("node:vm");
    vm.Script = class extends vm.Script {
      constructor(source, options) {
        super(source, options);
        if (this.cachedDataRejected !== false && source.length > 5000) console.error(options.filename);
      }
    };
    require(process.argv[1]);`;
  const { stdout, stderr } = spawnSync(process.execPath, ["-e", program, path.join(copy, "cli.cjs"), app], {
    encoding: "utf8",
  });
  expect([stdout, stderr]).toEqual([expect.stringContaining("Koa"), ""]);
});

test.each(["18.20.8", "20.9.0"])("on Node.js %s it says which one it needs", (version) => {
  const { engines } = JSON.parse(fs.readFileSync("package.json", "utf8"));
  const program = `Object.defineProperty(process.versions, "node", { value: "${version}" }); require(process.argv[1])`;
  expect(spawnSync(process.execPath, ["-e", program, CLI], { encoding: "utf8" })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: `stackprint: needs Node.js ${engines.node.slice(2)} or later, but this is ${version}\n`,
  });
});
