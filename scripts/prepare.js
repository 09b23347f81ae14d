// npm runs this before it packs the package or installs it from git. In a fresh clone, and in a global install, the
// tools of the build are not there yet.
import { execFileSync, execSync } from "node:child_process";
import { existsSync, readdirSync, rmSync } from "node:fs";

// `npm pack` prints the tarball's name, or JSON, so nothing else may reach stdout.
const stdio = ["ignore", process.stderr, process.stderr];

if (!existsSync("node_modules/rolldown")) {
  // npm hands its own flags down through the environment. These undo the ones that would misplace or skip the install.
  const undo = "--global=false --location=project --prefix=. --dry-run=false --include=dev --include=optional";
  execSync(`npm ci --ignore-scripts --no-audit --no-fund ${undo}`, { stdio });
}
execFileSync(process.execPath, ["scripts/build.js"], { stdio });

// A tarball is for other machines, whose Node.js would refuse the bytecode. An install from git builds where it runs.
// `postpack` builds again, so that packing does not leave this clone's own command slower.
if (["pack", "publish"].includes(process.env.npm_command)) {
  for (const name of readdirSync("dist")) if (name.endsWith(".bytecode")) rmSync(`dist/${name}`);
}
