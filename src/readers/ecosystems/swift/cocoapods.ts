// Podfile and Podfile.lock.

import { plainVersion } from "../../../base/versions.js";
import { escapeRegExp, lineAt } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { lockText } from "../locks.js";
import { manifestText } from "../text.js";
import type { Manifest } from "./manifest.js";

const POD = /^[ \t]*pod[ (] *["']([\w.+-]+)(?:\/[^"'\n]*)?["'](?: *, *["']([^"'\n]*)["'])?(.*)/gm;

export async function readPodfile(files: Files, folder: string, file: string): Promise<Manifest> {
  const code = blankComments(await manifestText(files, file), SYNTAX.ruby);
  const gemfile = files.pick(folder, "Gemfile");
  const isBundled = gemfile !== undefined && /^[ \t]*gem ["']cocoapods["']/m.test((await files.text(gemfile)) ?? "");
  return {
    dependencies: [...code.matchAll(POD)].map(
      ({ 1: name = "", 2: requirement, 3: options = "", index }): Dependency => ({
        name,
        version: plainVersion(requirement ?? /\btag(?::| *=>) *["']([^"']+)/.exec(options)?.[1]),
        scope: /\bpath(?::| *=>)/.test(options) ? "local" : "runtime",
        file,
        line: () => lineAt(code, index),
      }),
    ),
    commands: { install: isBundled ? "bundle exec pod install" : "pod install" },
  };
}

/** An installed pod is listed with a bare version; a requirement has an operator. */
export async function podVersion(files: Files, file: string, name: string): Promise<string | undefined> {
  const entry = new RegExp(`^  - "?${escapeRegExp(name)}(?:/\\S+)? \\((\\d[^)\\s]*)\\)`, "im");
  return entry.exec((await lockText(files, file)) ?? "")?.[1];
}
