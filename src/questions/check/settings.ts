// The files that govern a check. With --since they are read at that revision, so that a change cannot excuse itself.
import { realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { UsageError } from "../../base/errors.js";
import { isInside } from "../../base/inside.js";
import { offerNearest } from "../../base/nearest.js";
import { asList, asTable, at } from "../../formats/values.js";
import { KEYS, NO_OVERRIDES, OVERRIDES_FILE, type Overrides, overridesIn } from "../../readers/overrides.js";
import { findRepository } from "../../tree/git.js";
import { MAX_BYTES } from "../../tree/limits.js";
import { type JsonFile, parseJsonFile, readJsonFile } from "../../tree/named-file.js";
import { openTree, realFolder } from "../../tree/open.js";
import { type CatalogContent, catalogIn } from "../own-catalog.js";
import { noRulesError } from "./rules.js";

export interface SettingOptions {
  /** A file of rules, to use in place of those in stackprint.json. */
  policy?: string;
  /** A file of the team's own technologies. */
  catalog?: string;
  /** A file of newer end-of-life dates. */
  eolData?: string;
  /** Count only what is new since the merge base with this revision, by the rules of this revision. */
  since?: string;
  ref?: string;
}

export interface Settings {
  overrides: Overrides;
  catalog?: CatalogContent;
  /** The file that has the rules. */
  policy: JsonFile;
  /** Its path from the scanned folder, if it is in there. */
  policyPath?: string;
  dates?: JsonFile;
}

export async function readSettings(path: string, options: SettingOptions): Promise<Settings> {
  const { since, ref } = options;
  const folder = realFolder(path);
  const root = findRepository(folder)?.root;
  /** With --since, the version of a file at that revision, if it has one. Otherwise the file on disk. */
  async function readOptionFile(file: string | undefined): Promise<JsonFile | undefined> {
    if (file === undefined) return undefined;
    const inRepository = root === undefined ? undefined : pathFrom(root, file);
    const committed = since !== undefined && root && inRepository && (await fileAt(root, inRepository, since));
    return committed || readJsonFile(file);
  }

  const own = await fileAt(path, OVERRIDES_FILE, since ?? ref);
  const overrides = own ? await overridesIn(own.data, own.name) : NO_OVERRIDES;
  const given = await readOptionFile(options.policy);
  const policy = given ?? own;
  if (!policy) throw noRulesError(`${since === undefined ? "" : `${since}:`}${OVERRIDES_FILE}, and no --policy`);
  refuseUnknownKeys(policy);
  return {
    overrides,
    catalog: catalogOf(given, await readOptionFile(options.catalog)),
    policy,
    policyPath: options.policy === undefined ? OVERRIDES_FILE : pathFrom(folder, options.policy),
    dates: await readOptionFile(options.eolData),
  };
}

export function refuseUnknownKeys({ name, data }: JsonFile): void {
  const unknown = Object.keys(asTable(data)).find((key) => key !== "$schema" && !KEYS.includes(key));
  if (unknown !== undefined) throw new UsageError(`${name}: unknown key "${unknown}"; ${offerNearest(unknown, KEYS)}`);
}

/** The `technologies` of a policy file count too, so that its rules can name them. */
export function catalogOf(policy: JsonFile | undefined, catalog: JsonFile | undefined): CatalogContent {
  const files = [asList(at(policy?.data, "technologies")).length > 0 ? policy : undefined, catalog];
  const entries = files.flatMap((file) => (file ? catalogIn(file).technologies : []));
  return { technologies: [...new Map(entries.map((entry) => [entry.id, entry])).values()] };
}

/** The scanned folder's path from its repository's root. Outside git, from the current folder if it lies in there. */
export function folderInRepository(path: string): string {
  const folder = realFolder(path);
  return pathFrom(findRepository(folder)?.root ?? realFolder("."), folder) || ".";
}

/** A file of a folder's tree, at a revision or in the work tree. */
async function fileAt(folder: string, file: string, ref: string | undefined): Promise<JsonFile | undefined> {
  const tree = await openTree(folder, ref);
  try {
    if (!tree.paths.includes(file)) return undefined;
    return await parseJsonFile(ref === undefined ? file : `${ref}:${file}`, () => tree.read(file, MAX_BYTES.manifest));
  } finally {
    tree.close();
  }
}

/** Undefined if the file is outside the folder. The file need not exist, and is not followed if it is a link. */
function pathFrom(folder: string, file: string): string | undefined {
  let place = resolve(file);
  try {
    if (!isInside(folder, place)) place = join(realpathSync.native(dirname(place)), basename(place));
  } catch {
    // Reading the file will say what is wrong with it.
  }
  return isInside(folder, place) ? relative(folder, place).replaceAll(sep, "/") : undefined;
}
