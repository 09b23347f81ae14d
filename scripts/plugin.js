// Starts stackprint from the Claude Code plugin's own folder, with nothing on PATH but Node.js.
import { spawnSync } from "node:child_process";
import { existsSync, renameSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const cli = join(root, "dist", "cli.cjs");

/** For a plugin from git, Claude Code installs the packages but runs no script, so the first start builds it. */
function build() {
  // Two servers may start at once, so each builds apart and the first to finish is kept.
  const draft = `dist-${process.pid}`;
  const { status } = spawnSync(process.execPath, ["scripts/build.js", draft], { cwd: root, stdio: "ignore" });
  try {
    if (status === 0) renameSync(join(root, draft), dirname(cli));
  } catch {
    // The other's build is in place, or else the message below says what to do.
  } finally {
    rmSync(join(root, draft), { recursive: true, force: true });
  }
}

if (!existsSync(cli)) build();
if (existsSync(cli)) {
  // The server answers for its current folder.
  if (process.env.CLAUDE_PROJECT_DIR) process.chdir(process.env.CLAUDE_PROJECT_DIR);
  createRequire(import.meta.url)(cli);
} else {
  process.stderr.write(`stackprint: not built yet: run "npm ci" in ${root}\n`);
  process.exitCode = 2;
}
