// setup.py is a program, and is never run. Its literal lists are read, also where a variable holds them.

import { lineFinder } from "../../../formats/lines.js";
import { SYNTAX } from "../../../formats/syntax.js";
import type { Files } from "../../../tree/files.js";
import { reportComputed } from "../included.js";
import { programText } from "../text.js";
import { bindingsOf, isString, levelsOf, literalsOf, unquote } from "./literals.js";
import { declare, type Manifest, NOT_INSTALLED, type Place, PROJECT, toolchainOf } from "./manifest.js";
import { parseRequirement } from "./requirement.js";

const RUNTIME = { scope: "runtime", group: PROJECT } as const;

/** A key may end in a marker. With no name before it, as in ":python_version < '3.11'", the list is not optional. */
function placeOfExtra(key: string): Omit<Place, "file"> {
  if (key.startsWith(":")) return RUNTIME;
  return /^[\w.-]+$/.test(key) ? { scope: "development", group: { kind: "extra", name: key } } : NOT_INSTALLED;
}

/** Undefined for a module that only happens to have this name. */
export async function readSetupPy(files: Files, file: string): Promise<Manifest | undefined> {
  const text = await programText(files, file, SYNTAX.python);
  if (!/\b(?:setuptools|distutils|skbuild|install_requires)\b/.test(text)) return undefined;
  const levels = levelsOf(text);
  const call = levels.flatMap((tokens) => tokens.filter((token, i) => token.inside && tokens[i - 1]?.text === "setup"));
  if (call.length === 0) return undefined;
  const bindings = bindingsOf(levels);
  const lineAt = lineFinder(text);
  const [python] = literalsOf("python_requires", bindings);
  const declared = (keyword: string, place: (key: string) => Omit<Place, "file">): Manifest["dependencies"] =>
    literalsOf(keyword, bindings).flatMap(({ text: literal, offset, key = "" }) =>
      // One string may hold a requirement on each of its lines.
      literal.split("\n").flatMap((written, i) => {
        const requirement = parseRequirement(written);
        return requirement ? declare(requirement, { file, ...place(key) }, () => lineAt(offset) + i) : [];
      }),
    );
  // A list that it takes from a requirements file is read there.
  const isComputed =
    /\binstall_requires ?= ?[\w.]+\(/.test(text) && !/requirements|\.(?:txt|in|toml|cfg)\b|Pipfile/.test(text);
  if (isComputed && literalsOf("install_requires", bindings).length === 0)
    reportComputed(files, file, "it computes install_requires");
  // `Extension(name=...)` has a name too, so only the argument of `setup` itself counts.
  const [name] = bindingsOf(call.map(({ inside = [] }) => inside)).get("name")?.[0]?.tokens ?? [];
  return {
    file,
    name: name && (isString(name) ? unquote(name) : literalsOf(name.text, bindings)[0]?.text),
    toolchains: toolchainOf("python", python?.text, file, () => python && lineAt(python.offset)),
    isInstallable: true,
    dependencies: [
      ...declared("install_requires", () => RUNTIME),
      ...declared("extras_require", placeOfExtra),
      ...["tests_require", "setup_requires"].flatMap((keyword) => declared(keyword, () => NOT_INSTALLED)),
    ],
  };
}
