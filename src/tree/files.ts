// What the rest of the program sees of a repository. Reading never throws: a bad file is a diagnostic and undefined.
import { Diagnostics } from "../base/diagnostics.js";
import { FileError } from "../base/errors.js";
import { folderOf, isAbove, join } from "../base/paths.js";
import { parseJson } from "../formats/json.js";
import { asTable, isTable, type Table } from "../formats/values.js";
import { type FileKind, MAX_BYTES } from "./limits.js";
import { type IsExcluded, Listing } from "./listing.js";
import { type Gap, NotInClone, type Tree } from "./tree.js";
import { isVendoredFolder } from "./vendored.js";

export class Files extends Listing {
  readonly #tree: Tree;
  readonly #texts = new Map<string, Promise<string | undefined>>();
  readonly #sources = new Map<string, Promise<string | undefined>>();
  readonly #tables = new Map<string, Promise<Table | undefined>>();

  constructor(tree: Tree, isExcluded?: IsExcluded, ownFolders?: ReadonlySet<string>) {
    super(tree.paths, new Diagnostics(), isExcluded, ownFolders);
    this.#tree = tree;
    for (const gap of tree.gaps) if (matters(gap, isExcluded)) this.diagnostics.add(gap.code, gap.file, gap.message);
  }

  /** The folder on disk, for a work tree. */
  get root(): string | undefined {
    return this.#tree.root;
  }

  /** The path of the first of these files that a folder holds, in any letter case. The folder may be above. */
  pick(folder: string, ...names: string[]): string | undefined {
    for (const name of names) {
      const path = join(folder, name);
      const found = isAbove(folder) ? this.kindOf(path) === "file" && path : this.listed(path);
      if (found) return found;
    }
    return undefined;
  }

  /** What is at a path, even one that git ignores or that is vendored. */
  kindOf(path: string): "file" | "folder" | undefined {
    return this.isInRepository(path) ? this.#tree.kindOf(path) : undefined;
  }

  /**
   * A folder and those that hold it, nearest first, up to the git root. Above the scanned folder, heed only a
   * workspace that lists the folder, and parent build files.
   */
  ancestors(folder: string): string[] {
    const inside = [folder];
    for (let at = folder; at !== "."; inside.push(at)) at = folderOf(at);
    return [...inside, ...this.#tree.position.map((_, i) => `${"../".repeat(i)}..`)];
  }

  /** A path as seen from one of its ancestors. */
  relative(ancestor: string, path: string): string {
    if (ancestor === path) return ".";
    if (!isAbove(ancestor)) return ancestor === "." ? path : path.slice(ancestor.length + 1);
    const down = this.#tree.position.slice(-ancestor.split("/").length).join("/");
    return path === "." ? down : `${down}/${path}`;
  }

  /** The files of a workspace above the scanned folder, with paths relative to that workspace. */
  async from(ancestor: string): Promise<Files> {
    return new Files(await this.#tree.from(ancestor));
  }

  /** A manifest's or lock file's text, kept for later readers. Lines end in "\n". */
  text(path: string, kind: FileKind = "manifest"): Promise<string | undefined> {
    const text = this.#texts.get(path) ?? this.#read(path, kind).then((read) => this.#unlessBinary(path, read));
    this.#texts.set(path, text);
    return text;
  }

  /** A text that is not kept: source is too plentiful for that. */
  source(path: string, kind: FileKind = "source"): Promise<string | undefined> {
    return this.#texts.get(path) ?? this.#sources.get(path) ?? this.#read(path, kind);
  }

  /** One of the few source files that are read twice. */
  keptSource(path: string): Promise<string | undefined> {
    const text = this.source(path);
    this.#sources.set(path, text);
    return text;
  }

  /** A text that is wanted only for its size or its language, so that a file which cannot be read is no fault. */
  async glance(path: string): Promise<string> {
    try {
      return await this.#tree.read(path, MAX_BYTES.source);
    } catch (error) {
      if (error instanceof FileError) return "";
      throw error;
    }
  }

  /** JSON, with comments and trailing commas allowed. */
  json(path: string, kind?: FileKind): Promise<Table | undefined> {
    return this.#table(path, kind, parseJson);
  }

  /** The last document of a YAML file. Every scalar is a string, so 3.10 stays "3.10". */
  yaml(path: string, kind?: FileKind): Promise<Table | undefined> {
    return this.#table(path, kind, async (text) => (await import("../formats/yaml.js")).parseYaml(text));
  }

  toml(path: string, kind?: FileKind): Promise<Table | undefined> {
    return this.#table(path, kind, async (text) => (await import("../formats/toml.js")).parseToml(text));
  }

  xml(path: string, kind?: FileKind): Promise<Table | undefined> {
    return this.#table(path, kind, async (text) => (await import("../formats/xml.js")).parseXml(text));
  }

  /** Runs a step that may throw a FileError, and makes that a diagnostic of one file. */
  async guard<T>(path: string, step: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await step();
    } catch (error) {
      return this.#reportFault(path, error);
    }
  }

  #table(path: string, kind: FileKind | undefined, parse: (text: string) => unknown): Promise<Table | undefined> {
    const table =
      this.#tables.get(path) ??
      this.guard(path, async () => {
        const text = await this.text(path, kind);
        if (text === undefined) return undefined;
        const value = await parse(text);
        if (!isTable(value)) throw new FileError("invalid-file", "expected keys and values at the top level");
        return asTable(value);
      });
    this.#tables.set(path, table);
    return table;
  }

  async #read(path: string, kind: FileKind): Promise<string | undefined> {
    try {
      return this.isInRepository(path) ? await this.#tree.read(path, MAX_BYTES[kind]) : undefined;
    } catch (error) {
      if (!(error instanceof NotInClone) || kind !== "source") return this.#reportFault(path, error);
      // A partial clone may lack thousands of them.
      this.diagnostics.add(error.code, undefined, "source files whose content is not in this clone were not read");
      return undefined;
    }
  }

  #reportFault(path: string, error: unknown): undefined {
    if (!(error instanceof FileError)) throw error;
    this.diagnostics.add(error.code, path, error.message);
  }

  #unlessBinary(path: string, text: string | undefined): string | undefined {
    if (!text?.includes("\0")) return text;
    this.diagnostics.add("invalid-file", path, "not text: it is binary, or UTF-16 without a byte order mark");
    return undefined;
  }

  /** False for a path above the git root. */
  isInRepository(path: string): boolean {
    return !isAbove(path) || path.split("/").lastIndexOf("..") < this.#tree.position.length;
  }
}

/** An excluded or vendored folder would not have been read anyway. A vendored submodule is still one to fetch. */
function matters({ code, file }: Gap, isExcluded?: IsExcluded): boolean {
  if (file === undefined) return true;
  for (let at = file; at !== "."; at = folderOf(at)) {
    if (isExcluded?.(at) || (code !== "submodule-not-read" && isVendoredFolder(at.toLowerCase()))) return false;
  }
  return true;
}

/** Computes once for each key and scan: for what many packages share, such as a workspace or its lock file. */
export function oncePerScan<T>(compute: (files: Files, key: string) => T): (files: Files, key: string) => T {
  const scans = new WeakMap<Files, Map<string, T>>();
  return (files, key) => {
    const known = scans.get(files) ?? new Map<string, T>();
    scans.set(files, known);
    if (!known.has(key)) known.set(key, compute(files, key));
    return known.get(key) as T;
  };
}
