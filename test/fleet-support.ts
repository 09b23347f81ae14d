// A small fleet on disk, and rows made up without a scan.
import type { SpawnSyncOptions } from "node:child_process";
import { type Contents, cli, repo } from "./support.js";

export const manifest = (dependencies: object, more = {}) => ({ name: "app", dependencies, ...more });

/** Most of the shop is on React 19, and one of its packages is still on 17. */
export const REPOSITORIES = {
  "shop/package.json": { private: true, workspaces: ["apps/*"] },
  "shop/apps/admin/package.json": manifest({ react: "17.0.2" }, { name: "admin" }),
  "shop/apps/help/package.json": manifest({ react: "19.1.0" }, { name: "help" }),
  "shop/apps/web/package.json": manifest({ react: "19.1.0" }, { name: "web" }),
  "blog/package.json": manifest({ react: "19.0.0" }),
  "api/package.json": manifest({ koa: "3.0.0" }),
  "api/.nvmrc": "22\n",
};

/** A new folder, and a way to run `stackprint fleet` in it. */
export function fleetIn(contents: Contents = REPOSITORIES) {
  const folder = repo(contents);
  const run = (args: string[], options: SpawnSyncOptions = {}) =>
    cli(["fleet", ...args], { cwd: folder, maxBuffer: 2 ** 28, timeout: 50_000, ...options });
  return { folder, run, fleet: (...args: string[]) => run(args) };
}

export const rowsOf = (ndjson: string) =>
  ndjson
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));

export const ndjsonOf = (rows: unknown[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

/** A row with one package, which has these versions by technology's name. */
export function madeUpRow(repo: string, versions: Record<string, string | undefined>, path = ".") {
  const technologies = Object.entries(versions).map(([name, version]) => ({
    id: name.toLowerCase(),
    name,
    category: "frontend",
    version,
    confidence: "HIGH",
    evidence: [{ kind: "dependency", file: `${path}/package.json`, line: 4, detail: `${name} ${version}` }],
  }));
  const packages = [{ path, kind: "main", ecosystem: "Node.js", technologies }];
  return {
    repo,
    report: { schemaVersion: 1, ecosystem: "Node.js", packageManager: "npm", technologies, packages, diagnostics: [] },
  };
}
