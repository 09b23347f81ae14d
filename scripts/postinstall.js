// Bytecode fits only the Node.js that made it, so an install makes its own. Nothing here may fail the install: without
// bytecode a scan is only slower. In a fresh clone there is nothing to compile yet.
import { spawnSync } from "node:child_process";

spawnSync(process.execPath, ["dist/compile.cjs"], { stdio: "ignore" });
