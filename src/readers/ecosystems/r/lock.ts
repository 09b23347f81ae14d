// renv.lock, which holds the version of R and of every package that was installed.

import type { ToolchainVersion } from "../../../base/terms.js";
import { plainVersion } from "../../../base/versions.js";
import { keyLines } from "../../../formats/key-lines.js";
import { lineOf } from "../../../formats/lines.js";
import { entriesOf, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { PackageFacts } from "../facts.js";

interface Lock extends Pick<PackageFacts, "lockedVersion" | "lockedDependencies"> {
  toolchains: ToolchainVersion[];
}

export async function readLock(files: Files, file: string): Promise<Lock> {
  const lock = await files.json(file, "lock");
  const text = (await files.text(file, "lock")) ?? "";
  const version = plainVersion(textAt(lock, "R", "Version"));
  return {
    toolchains: version ? [{ id: "r", version, kind: "pinned", file, line: lineOf(text, '"R"', '"Version"') }] : [],
    lockedVersion: async ({ name }) => plainVersion(textAt(lock, "Packages", name, "Version")),
    async lockedDependencies() {
      const lineOfKey = keyLines(text);
      return entriesOf(lock?.Packages).map(([name, entry]) => ({
        name,
        version: plainVersion(textAt(entry, "Version")),
        scope: "runtime",
        file,
        line: lineOfKey("Packages", name),
      }));
    },
  };
}
