// The library's type declarations. tsc writes one for every source file, and only those that index.d.ts needs are kept.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";

const RELATIVE_IMPORT = /(?:from |import\(?) ?"(\.[^"]*)\.js"/g;

export function writeTypes(dir) {
  const all = `${dir}-all`;
  const flags = ["--declaration", "--emitDeclarationOnly", "--noCheck", "--outDir", all];
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { stdio: "inherit" });

  const needed = new Set(["index.d.ts"]);
  for (const file of needed) {
    for (const [, path] of readFileSync(join(all, file), "utf8").matchAll(RELATIVE_IMPORT)) {
      needed.add(join(dirname(file), `${path}.d.ts`));
    }
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    renameSync(join(all, file), join(dir, file));
  }
  rmSync(all, { recursive: true });
}
