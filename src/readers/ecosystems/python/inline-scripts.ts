// Scripts that carry their own manifest in a comment (PEP 723). All of a repository's make one package.
import { depthOf } from "../../../base/paths.js";
import { shellPath } from "../../../base/quoting.js";
import type { Commands } from "../../../base/terms.js";
import { parseToml } from "../../../formats/toml.js";
import { asTable } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { PackageFacts } from "../facts.js";
import { PROJECT } from "./manifest.js";
import { TomlManifest } from "./toml-manifest.js";

const OPENING = "# /// script";
const CLOSING = "# ///";
const DEEPEST_SCRIPT = 2;
const NOT_FOR_SCRIPTS = /(?:^|\/)(?:tests?|testdata|fixtures?|docs?|examples?|samples?|templates?)(?:\/|$)/i;
const PROJECT_FILES = ["pyproject.toml", "setup.py", "requirements.txt", "Pipfile", "__init__.py"];

/** For a repository with no Python manifest at its root. Undefined if it has no such script. */
export async function readInlineScripts(files: Files): Promise<PackageFacts | undefined> {
  const scripts: TomlManifest[] = [];
  for (const { path } of files.find("*.py").filter((file) => mayBeScript(files, file))) {
    // `text` keeps what it reads, so the search for imports does not read these files again.
    const block = blockIn((await files.text(path, "source")) ?? "");
    if (block) scripts.push(new TomlManifest(path, await files.guard(path, () => asTable(parseToml(block))), block));
  }
  const [first, another] = scripts;
  if (!first) return undefined;
  const dependencies = scripts.flatMap((script) => script.list(["dependencies"], "runtime", PROJECT));
  return {
    manager: "uv",
    isManagerFixed: false,
    manifests: [],
    // Beside another package the scripts are its helpers. Alone, they become the main package.
    kind: "support",
    toolchains: scripts.flatMap((script) => script.toolchain("python", "requires-python")),
    dependencies,
    features: dependencies.flatMap(({ name, extras, scope, file, line }) =>
      extras.map((extra) => ({ kind: "extra", name: `${name}[${extra}]`, scope, file, line })),
    ),
    scripts: scripts.map(({ file }) => ({
      name: file,
      command: `python ${shellPath(file)}`,
      call: `uv run ${shellPath(file)}`,
      file,
      line: () => undefined,
    })),
    defaultCommands: another ? {} : commandsOf(shellPath(first.file)),
  };
}

/** Only files near the top and outside any Python project are opened to look for a block. */
function mayBeScript(files: Files, { folder }: File): boolean {
  if (depthOf(folder) > DEEPEST_SCRIPT || NOT_FOR_SCRIPTS.test(folder)) return false;
  return !files
    .ancestors(folder)
    .slice(0, depthOf(folder))
    .some((at) => files.pick(at, ...PROJECT_FILES));
}

/** The block's TOML, after enough empty lines to keep each of its lines where it was. */
function blockIn(text: string): string | undefined {
  if (!text.includes(OPENING)) return undefined;
  const lines = text.split("\n").map((line) => line.trimEnd());
  const start = lines.indexOf(OPENING);
  const after = lines.findIndex((line, i) => i > start && !/^#(?: |$)/.test(line));
  // The last closing line among the comments ends it, since one of its strings may hold such a line.
  const end = lines.lastIndexOf(CLOSING, after < 0 ? lines.length : after);
  if (start < 0 || end < start) return undefined;
  return lines
    .slice(0, end)
    .map((line, i) => (i > start ? line.slice(2) : ""))
    .join("\n");
}

function commandsOf(script: string): Commands {
  return { install: `uv sync --script ${script}`, add: `uv add --script ${script}`, start: `uv run ${script}` };
}
