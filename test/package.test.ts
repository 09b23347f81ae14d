// The packed package, installed and used as a user would.
import { execFileSync, execSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { repo, write } from "./support.js";

const PROGRAM = `
import { detectLanguage, detectShadcn, detectStack, diffStacks } from "stackprint";
import type { LanguageReport, ShadcnReport, StackDiff, StackReport } from "stackprint";

const stack: StackReport = await detectStack("app", { all: true });
const language: LanguageReport = await detectLanguage("app");
const shadcn: ShadcnReport = await detectShadcn("app");
const diff: StackDiff = diffStacks(stack, stack);
// @ts-expect-error: a type that had decayed to any would let this through.
stack.technologies[0].nothing;
console.log(JSON.stringify([stack.technologies.map(({ id }) => id), language.primary, shadcn.verdict, diff.added]));
`;

/** A copy to pack in, since `npm pack` builds, and the other tests are running this clone's build. */
function copyOfProject() {
  const folder = repo();
  for (const name of fs.readdirSync(".")) {
    if (name === "node_modules") fs.symlinkSync(path.resolve(name), path.join(folder, name), "junction");
    else if (![".git", "dist", "test"].includes(name)) fs.cpSync(name, path.join(folder, name), { recursive: true });
  }
  return folder;
}

test("the tarball is small, installs offline, and gives the command, the library and its types", () => {
  const project = copyOfProject();
  const printed = execSync("npm pack --silent", { cwd: project, encoding: "utf8", stdio: "pipe" });
  const tarball = path.join(project, printed.trim());
  expect(fs.statSync(tarball).size).toBeLessThan(4_500_000);

  const cwd = repo({ "package.json": { type: "module" }, "app/package.json": { dependencies: { koa: "3.0.0" } } });
  const run = (command: string) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });
  run(`npm install --offline --no-audit --no-fund --ignore-scripts "${tarball}"`);
  const bytecode = `${cwd}/node_modules/stackprint/dist/main.bytecode`;
  fs.rmSync(bytecode);
  run("npm rebuild stackprint");
  expect(fs.existsSync(bytecode), "the install script compiles it again").toBe(true);
  expect(fs.readdirSync(`${cwd}/node_modules`).filter((name) => !name.startsWith("."))).toEqual(["stackprint"]);

  const bin = path.join("node_modules", ".bin", "stackprint");
  expect(run(`${bin} app`)).toContain("Koa");
  expect(run(`${bin} fleet app --format html`)).toContain("Koa");
  expect(run(`${bin} skills skills`)).toContain("SKILL.md");

  // With no other types installed, not even those of Node.js, and the package's own declarations checked too.
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", types: [], skipLibCheck: false };
  write(cwd, { "main.ts": PROGRAM, "tsconfig.json": { compilerOptions, files: ["main.ts"] } });
  const tsc = spawnSync(process.execPath, [path.resolve("node_modules/typescript/bin/tsc")], { cwd, encoding: "utf8" });
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
  const output = execFileSync(process.execPath, ["main.js"], { cwd, encoding: "utf8" });
  expect(JSON.parse(output)).toEqual([["koa"], "unknown", "none", []]);
}, 180_000);
