// npm runs this before it packs the package or installs it from git. In a fresh clone, and in a global install, the
// tools of the build are not there yet.
import { execFileSync, execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

// `npm pack` prints the tarball's name, or JSON, so nothing else may reach stdout.
const stdio = ["ignore", process.stderr, process.stderr];

// npm only warns of a Node.js that is too old, and the bundler would then fail with an error of its own.
const oldest = JSON.parse(readFileSync("package.json", "utf8")).engines.node.replace(">=", "");
if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
  process.stderr.write(`stackprint: needs Node.js ${oldest} or later, but this is ${process.versions.node}\n`);
  process.exit(2);
}

if (!existsSync("node_modules/rolldown")) {
  // npm hands its own flags down through the environment. These undo the ones that would misplace or skip the install.
  const undo = "--global=false --location=project --prefix=. --dry-run=false --include=dev --include=optional";
  execSync(`npm ci --ignore-scripts --no-audit --no-fund ${undo}`, { stdio });
}
execFileSync(process.execPath, ["scripts/build.js"], { stdio });
