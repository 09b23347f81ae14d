// Checks out the benchmarks' repositories from GitHub, each at its commit. usage: checkout.js FOLDER
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { BLIND, DEVELOPMENT, folderArgument, folderName, LARGE, ORDINARY, PINS } from "./corpus.js";

const folder = folderArgument("checkout.js");
for (const { repo, commit, path } of [
  ...[...DEVELOPMENT.labels, ...BLIND.labels, ...ORDINARY, ...PINS].map((label) => ({
    ...label,
    path: join(folder, folderName(label.repo)),
  })),
  ...LARGE.map((large) => ({ ...large, path: join(`${folder}-large`, folderName(large.repo)) })),
]) {
  if (existsSync(join(path, ".git/index"))) continue;
  console.log(repo);
  execFileSync("git", ["init", "--quiet", path]);
  execFileSync("git", ["-C", path, "fetch", "--quiet", "--depth=1", `https://github.com/${repo}`, commit]);
  execFileSync("git", ["-C", path, "checkout", "--quiet", "--detach", commit]);
}
