// mix.lock: an Elixir map from each dependency's name to a tuple that says where it comes from.

import { plainVersion } from "../../../base/versions.js";
import { lineFinder } from "../../../formats/lines.js";
import { oncePerScan } from "../../../tree/files.js";
import type { LockedDependency } from "../facts.js";
import { gitQualifiers } from "../git-source.js";
import { lockText } from "../locks.js";
import { registryNamedIn } from "./registry.js";

// Mix once wrote `"plug" => {`.
const KEY = /"(\w+)"(?::| =>)\s*\{\s*/g;
const FROM_HEX = /^:hex,\s*:"?(\w+)"?,\s*"([^"\n]+)"/;
const FROM_GIT = /^:git,\s*"([^"\n]+)"/;
/** `{:plug, "~> 1.0", [hex: :plug, repo: "hexpm", optional: false]}` */
const NEED = /\{:"?(\w+)"?,[^{}[\]]*\[([^{}[\]]*)\]\}/g;
const TAG = /\btag: "([^"\n]+)"/;

interface Entry {
  /** The name on Hex. It differs from the key where mix.exs has a `hex:` option. */
  name: string;
  version?: string;
  /** The rest of its tuple. */
  text: string;
  line(): number;
}

/** By the name that mix.exs uses. A git dependency has the version of its tag, if any. */
export const readLock = oncePerScan(async (files, path): Promise<Map<string, Entry>> => {
  const text = (await lockText(files, path)) ?? "";
  if (text.trim() !== "" && !(text.includes("%{") && text.trimEnd().endsWith("}"))) {
    files.diagnostics.add("invalid-file", path, "it is not an Elixir map");
  }
  const lineAt = lineFinder(text);
  const keys = [...text.matchAll(KEY)];
  return new Map(
    keys.map(({ 0: opening, 1: key = "", index }, i) => {
      const tuple = text.slice(index + opening.length, keys[i + 1]?.index);
      const [, name = key, version = plainVersion(TAG.exec(tuple)?.[1])] = FROM_HEX.exec(tuple) ?? [];
      return [key, { name, version, text: tuple, line: () => lineAt(index) }];
    }),
  );
});

/** Only a package from Hex lists what it needs. An optional need is installed only if something else asks for it. */
export function lockedDependencies(file: string, lock: Map<string, Entry>): LockedDependency[] {
  return Array.from(lock, ([id, { name, version, text, line }]) => {
    const needs = [...text.matchAll(NEED)].flatMap(([, key = "", options]) =>
      options?.includes("optional: true") ? [] : key,
    );
    const qualifiers = gitQualifiers(FROM_GIT.exec(text)?.[1]);
    const registry = registryNamedIn(text.replace(NEED, ""));
    return {
      name,
      version,
      registry,
      qualifiers,
      id,
      needs: FROM_HEX.test(text) ? needs : undefined,
      file,
      line: line(),
    };
  });
}
