// The projects that a settings script includes, and the folder of each.
import { join, resolve } from "../../../../base/paths.js";
import type { Statement } from "../statements.js";

export interface Projects {
  /** Their folders, from the build's root. */
  members: Set<string>;
  /** Whether the script computes some of them, so that a folder may be a project without being named. */
  isOpen: boolean;
  /** Whether the script gives some project another name than its folder has. */
  isRenamed: boolean;
  /** Takes a path (":core:tide-tables") or a type-safe accessor ("projects.core.tideTables"). */
  folderOf(reference: string): string;
}

const INCLUDE = /^include(?!Build|Group|Module|Version)/;
/** `project(":core").projectDir = file("libs/core")`. */
const MOVED =
  /^(?:project|findProject)\(["']([\w:.-]+)["']\)\??\.projectDir\s*=[^"']*["'](?:\$\{?\w+\}?\/)?([^"'$]+)["']/;

export function projectsIn(root: string, settings: readonly Statement[]): Projects {
  const texts = settings.map(({ text }) => text).filter((text) => INCLUDE.test(text) || text.includes(".projectDir"));
  const folders = new Map(texts.flatMap(foldersIn).map((folder) => [accessorKey(folder), folder]));
  for (const text of texts) {
    const [, path, written = ""] = MOVED.exec(text) ?? [];
    if (path) folders.set(accessorKey(path), resolve(".", written) ?? ".");
  }
  return {
    members: new Set(texts.flatMap(foldersIn)),
    isOpen: texts.some(isComputed),
    isRenamed: settings.some(({ text }) => /\.projectDir\b|(?<!rootProject)\.name *=(?!=)/.test(text)),
    folderOf(reference) {
      const isAccessor = reference.startsWith("projects.");
      const path = isAccessor ? reference.slice("projects.".length) : reference.replace(/^:/, "");
      const usual = isAccessor ? kebabCase(path).replaceAll(".", "/") : path.replaceAll(":", "/");
      return resolve(".", join(root, folders.get(accessorKey(path)) ?? usual)) || ".";
    },
  };
}

/** Whether a statement calls a helper such as `includeAll`, or names a project or a folder with a variable. */
function isComputed(statement: string): boolean {
  return /^include\w|\$|^include[ (]+\w|= *file\(\w/.test(statement) || !/["']/.test(statement);
}

/** ":core:data" makes projects of core/ and core/data/. */
function foldersIn(statement: string): string[] {
  return [...statement.matchAll(/["']([^"'\s,]{1,300})["']/g)].flatMap(([, path = ""]) => {
    const parts = path.split(/[:/]/).filter((part) => part !== "" && part !== ".");
    return parts.map((_, i) => parts.slice(0, i + 1).join("/"));
  });
}

/** The same for ":core:tide-tables", "core/tide_tables" and "core.tideTables". */
function accessorKey(path: string): string {
  return path
    .replace(/^:|[-_]/g, "")
    .replace(/[:/]/g, ".")
    .toLowerCase();
}

function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
