// What version files and the version managers asdf, mise and SDKMAN say, as written.
import { append } from "../../base/collections.js";
import { folderOf, isAbove, join } from "../../base/paths.js";
import type { Location } from "../../base/terms.js";
import { escapeRegExp, lineOf } from "../../formats/lines.js";
import { asList, asText, at, entriesOf, textAt } from "../../formats/values.js";
import { type Files, oncePerScan } from "../../tree/files.js";
import { settledText } from "./files.js";

export interface WrittenVersion extends Location {
  text: string;
}

export interface ManagedVersion extends WrittenVersion {
  /** In lower case, without mise's backend: "uv" for "aqua:astral-sh/uv". */
  tool: string;
}

/** The paths are relative to the folder that the file applies to. An earlier file overrides a later one. */
const MANAGER_FILES = [
  ".mise.toml",
  "mise.toml",
  "mise/config.toml",
  ".mise/config.toml",
  ".config/mise.toml",
  ".config/mise/mise.toml",
  ".config/mise/config.toml",
  ".config/mise/conf.d/*.toml",
  ".rtx.toml",
  ".tool-versions",
  ".sdkmanrc",
];

// No real file comes near this, and it bounds what one file adds to a report.
const MAX_VERSIONS = 200;

/** The lines of a file such as .nvmrc. pyenv takes several, the default first. */
export async function versionFileLines(files: Files, file: string): Promise<WrittenVersion[]> {
  const lines = ((await settledText(files, file)) ?? "").split("\n");
  return lines
    .flatMap((written, i) => {
      const text = written.split("#", 1)[0]?.trim();
      return text ? [{ text, file, line: i + 1 }] : [];
    })
    .slice(0, MAX_VERSIONS);
}

/** The folders that a version manager's file applies to. */
export function managedFolders(files: Files): Iterable<string> {
  return managerFilesByFolder(files, "").keys();
}

/** All that the version managers' files of one folder ask for, the file that wins first. */
export const managedVersions: (files: Files, folder: string) => Promise<ManagedVersion[]> = oncePerScan(
  async (files, folder) => {
    const paths = isAbove(folder)
      ? MANAGER_FILES.map((name) => join(folder, name)).filter((path) => files.kindOf(path) === "file")
      : (managerFilesByFolder(files, "").get(folder) ?? []);
    const versions = paths.map((path) => (/\.toml$/i.test(path) ? readMise(files, path) : readList(files, path)));
    return (await Promise.all(versions)).flat();
  },
);

const managerFilesByFolder = oncePerScan((files) => {
  const homes = new Map<string, string>();
  for (const pattern of MANAGER_FILES) {
    // .config/mise.toml also fits "mise.toml". The longer pattern comes later, and gives the right folder.
    for (const { path } of files.find(pattern)) {
      homes.delete(path);
      homes.set(path, pattern.split("/").reduce(folderOf, path));
    }
  }
  const byFolder = new Map<string, string[]>();
  for (const [path, home] of homes) append(byFolder, home, path);
  return byFolder;
});

/** Lines such as "python 3.13.1 3.12.8" (asdf) and "java=21.0.2-tem" (SDKMAN). */
async function readList(files: Files, path: string): Promise<ManagedVersion[]> {
  return (await versionFileLines(files, path)).flatMap(({ text, file, line }) => {
    const [tool = "", ...versions] = text.split(/[\s=]+/, MAX_VERSIONS);
    return versions.map((version) => ({ tool: toolName(tool), text: version, file, line }));
  });
}

async function readMise(files: Files, file: string): Promise<ManagedVersion[]> {
  const text = await settledText(files, file);
  if (!text?.includes("tools")) return [];
  return entriesOf(at(await files.toml(file), "tools"))
    .slice(0, MAX_VERSIONS)
    .flatMap(([key, value]) => {
      const line = lineOf(text, /^[ \t]*\[? ?tools\b/m, keyPattern(key));
      return asList(value)
        .slice(0, MAX_VERSIONS)
        .flatMap((one) => {
          const version = asText(one) ?? textAt(one, "version") ?? textAt(one, "prefix");
          return version ? [{ tool: toolName(key), text: version.replace(/^prefix:/, ""), file, line }] : [];
        });
    });
}

/** A key of the tools table, or the last part of a dotted one, but not a word of a comment. */
function keyPattern(key: string): RegExp {
  return new RegExp(`^[ \\t]*\\[?(?:tools\\.)?["']?${escapeRegExp(key.slice(0, 100))}["']?[ \\t]*[=.\\]]`, "m");
}

/** Drops mise's backend, and the owner where that is a code host: "aqua:astral-sh/uv" is "uv", "npm:pnpm" is "pnpm". */
function toolName(key: string): string {
  return key.toLowerCase().replace(/^(?:(?:aqua|ubi|github):[^/]*\/|(?:core|asdf|vfox|npm|pipx):)/, "");
}
