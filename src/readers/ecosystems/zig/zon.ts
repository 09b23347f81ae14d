// build.zig.zon, which is one struct literal: `.{ .name = .ferry, .dependencies = .{ ... } }`.

import { resolve } from "../../../base/paths.js";
import type { ToolchainVersion } from "../../../base/terms.js";
import { atomOf, type Form, formAfter, type Grammar, stringOf } from "../../../formats/forms.js";
import type { Files } from "../../../tree/files.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { Dependency, Requirement } from "../facts.js";
import { readForms } from "../forms.js";
import { statedToolchain } from "../stated-toolchain.js";

interface Zon {
  name?: string;
  toolchains: ToolchainVersion[];
  dependencies: Dependency[];
}

// Dots and `=` are skipped, so a field is its name and then its value. `.@"a-b"` is a name too.
const ZON: Grammar = {
  name: "ZON",
  comment: /\/\/.*/y,
  string: /"([^"\\\n]*(?:\\.[^"\\\n]*)*)"?|\\\\(.*)/y,
  word: /\w+/y,
};

const TAG_IN_URL =
  /(?:\/(?:archive|tags|download)\/|[?&]ref=|#)v?(\d+\.\d+\.\d+(?:-(?:alpha|beta|rc)\.?\d*)?)(?![\w-])/;
// Since Zig 0.14, a hash starts with the package's own name and version.
const VERSION_IN_HASH = /^\w+-(?!0\.0\.0)(\d+\.\d+\.\d+[\w.+-]*)-[\w-]{44}$/;

export async function readZon(files: Files, folder: string, file: string): Promise<Zon> {
  const fields = (await readForms(files, file, ZON))[0]?.items;
  const compiler = formAfter(fields, "minimum_zig_version");
  const entries = formAfter(fields, "dependencies")?.items ?? [];
  return {
    name: atomOf(formAfter(fields, "name")),
    toolchains: statedToolchain("zig", { version: stringOf(compiler) }, file, compiler?.line),
    dependencies: entries.flatMap((key, i): Dependency[] => {
      const name = atomOf(key);
      const source = entries[i + 1];
      if (!name || source?.kind !== "list") return [];
      const path = stringOf(formAfter(source.items, "path"));
      const place = { name, file, line: () => key.line };
      if (path && isOwnPath(path))
        return [{ ...place, scope: "local", isShipped: true, folder: resolve(folder, path) }];
      return [{ ...place, ...versionOf(source), scope: "runtime" }];
    }),
  };
}

function versionOf({ items }: Form): Requirement {
  const field = (name: string): string => stringOf(formAfter(items, name)) ?? "";
  const version = TAG_IN_URL.exec(field("url"))?.[1] ?? VERSION_IN_HASH.exec(field("hash"))?.[1];
  return version === undefined ? {} : { declared: version, version, versionKind: "pinned" };
}
