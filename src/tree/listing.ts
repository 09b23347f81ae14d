// The index of a tree's first-party files. One pass builds it, and every later question is a hash look-up.
import { append, memoize } from "../base/collections.js";
import type { Diagnostics } from "../base/diagnostics.js";
import { folderOf, nameOf } from "../base/paths.js";
import { MAX_DEPTH, MAX_FILES } from "./limits.js";
import { isNotUtf8 } from "./names.js";
import { copiedFolders, installedFolders, isGeneratedFile, isVendoredFolder } from "./vendored.js";

export interface File {
  path: string;
  folder: string;
  /** In lower case. */
  name: string;
  /** In lower case, without the dot. */
  extension: string;
}

export type IsExcluded = (path: string) => boolean;

const NONE: readonly File[] = [];

/** A name up to its first dot, apart from a leading one. */
function stemOf(name: string): string {
  const dot = name.indexOf(".", 1);
  return dot < 0 ? name : name.slice(0, dot);
}

function extensionOf(name: string): string {
  const dot = name.lastIndexOf(".");
  return dot < 0 ? "" : name.slice(dot + 1);
}

export class Listing {
  /** Sorted by path. */
  readonly all: File[] = [];
  /** Every folder that leads to a file, with the files directly in it. A parent comes before its children. */
  readonly folders = new Map<string, File[]>([[".", []]]);
  readonly #byStem = new Map<string, File[]>();
  readonly #byExtension = new Map<string, File[]>();
  readonly #leftOut = new Set<string>();

  constructor(
    paths: readonly string[],
    readonly diagnostics: Diagnostics,
    protected readonly isExcluded?: IsExcluded,
    /** Folders that are the repository's own, although vendored or generated ones have their names. */
    private readonly ownFolders?: ReadonlySet<string>,
  ) {
    for (const folder of [...installedFolders(paths), ...copiedFolders(paths)]) this.#leftOut.add(folder);
    for (const path of paths.toSorted()) {
      if (this.all.length === MAX_FILES) {
        diagnostics.add("too-many-files", undefined, `only the first ${MAX_FILES} files were read: that is the limit`);
        break;
      }
      this.#add(path);
    }
  }

  /**
   * The files that fit a pattern, anywhere in the tree and in any letter case. A pattern is a name with at most one
   * star ("Dockerfile", "next.config.*", "*.csproj", "requirements*.txt"), after the folders that must lead up to it,
   * if any (".github/workflows/*.yml"). A final ".*" stands for one extension, and any other final star for none.
   */
  readonly find: (pattern: string) => readonly File[] = memoize((pattern: string) => {
    const lower = pattern.toLowerCase();
    const slash = lower.lastIndexOf("/");
    const named = this.#fitting(lower.slice(slash + 1));
    if (slash < 0 || named.length === 0) return named;
    const folders = `/${lower.slice(0, slash)}`;
    return named.filter((file) => `/${file.folder.toLowerCase()}`.endsWith(folders));
  });

  /** The files at any depth below a folder. */
  below(folder: string): readonly File[] {
    // "0" is the character after "/".
    return folder === "." ? this.all : this.all.slice(this.#placeOf(`${folder}/`), this.#placeOf(`${folder}0`));
  }

  /** Whether a file is listed under exactly this path. */
  has(path: string): boolean {
    return this.listed(path) === path;
  }

  /** The files directly in a folder. */
  inFolder(folder: string): readonly File[] {
    return this.folders.get(folder) ?? NONE;
  }

  /** The path as it is listed: with its name in that letter case if there is such a file, else in any. */
  protected listed(path: string): string | undefined {
    const lower = nameOf(path).toLowerCase();
    const sameStem = this.#byStem.get(stemOf(lower));
    if (!sameStem) return undefined;
    const folder = folderOf(path);
    const siblings = this.inFolder(folder);
    const shorter = sameStem.length < siblings.length ? sameStem : siblings;
    const found = shorter.filter((file) => file.name === lower && file.folder === folder);
    return (found.find((file) => file.path === path) ?? found[0])?.path;
  }

  /** How many files are sorted before a path. */
  #placeOf(path: string): number {
    let [low, high] = [0, this.all.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.all[middle] as File).path < path) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #fitting(pattern: string): readonly File[] {
    const star = pattern.indexOf("*");
    if (star < 0) return this.#byStem.get(stemOf(pattern))?.filter(({ name }) => name === pattern) ?? NONE;
    const start = pattern.slice(0, star);
    const end = pattern.slice(star + 1);
    const hasStem = start.includes(".", 1);
    const candidates = hasStem ? this.#byStem.get(stemOf(start)) : this.#byExtension.get(extensionOf(end));
    // As in "*.ts": the extension alone decides.
    if (start === "" && end.lastIndexOf(".") === 0) return candidates ?? NONE;
    const fits = ({ name }: File): boolean =>
      name.startsWith(start) && (end === "" ? !name.includes(".", star) : name.endsWith(end));
    return candidates?.filter(fits) ?? NONE;
  }

  #add(path: string): void {
    const slash = path.lastIndexOf("/");
    const folder = slash < 0 ? "." : path.slice(0, slash);
    const siblings = this.folders.get(folder) ?? this.#enter(folder);
    if (!siblings || this.isExcluded?.(path)) return;
    const name = path.slice(slash + 1).toLowerCase();
    if (isGeneratedFile(name)) return;
    // Siblings share one string, so that its hash is computed once.
    const file = { path, folder: siblings[0]?.folder ?? folder, name, extension: extensionOf(name) };
    this.all.push(file);
    siblings.push(file);
    append(this.#byStem, stemOf(name), file);
    append(this.#byExtension, file.extension, file);
  }

  /** The new folder's list of files, or undefined if it or a parent is left out. */
  #enter(folder: string): File[] | undefined {
    const unseen: string[] = [];
    for (let at = folder; !this.folders.has(at); at = folderOf(at)) {
      if (this.#leftOut.has(at)) return undefined;
      unseen.push(at);
    }
    for (const at of unseen.reverse()) {
      const isVendored = isVendoredFolder(at.toLowerCase()) && !this.ownFolders?.has(at);
      if (isVendored || this.isExcluded?.(at) || this.#isTooDeep(at)) {
        this.#leftOut.add(at);
        return undefined;
      }
      this.folders.set(at, []);
      if (isNotUtf8(at) && isNotUtf8(nameOf(at))) {
        this.diagnostics.add("name-not-utf8", at, "read, but its name is not UTF-8, so it cannot be typed as shown");
      }
    }
    return this.folders.get(folder);
  }

  #isTooDeep(folder: string): boolean {
    if (folder.length < 2 * MAX_DEPTH || folder.split("/").length <= MAX_DEPTH) return false;
    this.diagnostics.add("nested-too-deep", folder, `not read: deeper than the limit of ${MAX_DEPTH} folders`);
    return true;
  }
}
