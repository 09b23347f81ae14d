// The aliases in .cargo/config.toml, which are a Rust project's scripts.
import { join } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import { asText, asTexts, entriesOf } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Script } from "../facts.js";
import { callOf } from "../script-call.js";
import { readManifest } from "./manifest.js";

// Cargo ignores an alias that has the name of one of its own commands.
const BUILT_IN = new Set(
  `add bench build check clean config doc fetch fix generate-lockfile help info init install locate-project login logout
  metadata new owner package pkgid publish remove report run rustc rustdoc search test tree uninstall update vendor
  version yank`.split(/\s+/),
);

export async function readAliases(files: Files, folder: string): Promise<Script[]> {
  const file = files.pick(join(folder, ".cargo"), "config", "config.toml");
  const config = file === undefined ? undefined : await readManifest(files, file);
  if (!config) return [];
  return entriesOf(config.table.alias).flatMap(([name, value]) => {
    const words = asText(value)?.match(/\S+/g) ?? asTexts(value);
    if (BUILT_IN.has(name) || words.length === 0) return [];
    return {
      name,
      command: `cargo ${words.map(shellWord).join(" ")}`,
      call: callOf("cargo", name),
      file: config.file,
      line: () => config.lineOf("alias", name),
    };
  });
}
