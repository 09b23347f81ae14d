// Made-up repositories on disk, and short ways to ask about them.
import { execFileSync, type SpawnSyncOptions, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { detectStack, type StackOptions, type StackReport } from "../src/index.js";

/** Path to content. An object is written as JSON, and a path that ends in a slash is a folder. */
export type Contents = Record<string, string | Uint8Array | object>;

export const CLI = process.env.STACKPRINT ?? fileURLToPath(new URL("../dist/cli.cjs", import.meta.url));

export function write(folder: string, contents: Contents) {
  for (const [name, content] of Object.entries(contents)) {
    const file = path.join(folder, name);
    fs.mkdirSync(name.endsWith("/") ? file : path.dirname(file), { recursive: true });
    if (name.endsWith("/")) continue;
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    fs.writeFileSync(file, isRaw ? content : `${JSON.stringify(content, null, 2)}\n`);
  }
  return folder;
}

/** A new folder, removed when the test ends. */
export function repo(contents: Contents = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "stackprint-test-")));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return write(folder, contents);
}

export function git(folder: string, ...args: string[]) {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  return execFileSync("git", [...identity, ...args], { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

/** Commits all that the folder holds, making it a repository first if need be. */
export function commit(folder: string) {
  git(folder, "init", "--quiet", "--initial-branch=main");
  git(folder, "add", "--all");
  git(folder, "commit", "--quiet", "--allow-empty", "--message", "files");
  return folder;
}

export const scan = (contents: Contents, options?: StackOptions) => detectStack(repo(contents), options);

export const ids = (report: Pick<StackReport, "technologies">) => report.technologies.map(({ id }) => id).sort();

export const technology = (report: StackReport, id: string) => report.technologies.find((found) => found.id === id);

/** Every technology found, with its version or null. */
export const versions = (report: StackReport) =>
  Object.fromEntries(report.technologies.map(({ id, version }) => [id, version ?? null]));

/** Each package's kind, by its folder. */
export const kinds = (report: StackReport) => Object.fromEntries(report.packages.map(({ path, kind }) => [path, kind]));

/** Runs the built CLI. */
export function cli(args: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { ...options, encoding: "utf8" });
  return { status, stdout, stderr };
}
