// How much product code each ecosystem has, and each language that has no reader. Sizes come from a sample.
import { memoize } from "../base/collections.js";
import { isWithin, join } from "../base/paths.js";
import { ECOSYSTEMS } from "../readers/ecosystems/index.js";
import { BUILT_BY, ECOSYSTEM_OF_LANGUAGE, LANGUAGE_NAMES, MARKUP } from "../readers/source/language-names.js";
import { choicesFor, choicesForOther, languageIn } from "../readers/source/shared-extensions.js";
import type { Files } from "../tree/files.js";
import type { File } from "../tree/listing.js";
import { mayUseQt } from "./code/languages.js";
import { mapPlaces, type Place } from "./code/places.js";
import { isAside, isTestFile } from "./code/zones.js";
import type { Package } from "./packages/package.js";

/** Files that are sampled together: they have one extension and one role. */
export interface CodeGroup {
  files: File[];
  /** The ecosystem or language that they count for, unless only their text can tell. */
  name?: string;
  /** They lie in scripts/ or the like, or are named as settings and helper scripts are. */
  isHelper: boolean;
}

/** In characters. */
export interface Amount {
  product: number;
  helpers: number;
}

interface FolderRole {
  /** The ecosystem that all its code counts for, whatever the language. */
  user: string | undefined;
  isHelper: boolean;
  /** It lies in .github/ or the like. */
  isHidden: boolean;
}

const SAMPLE_SIZE = 24;
// So that one generated file cannot outweigh a product, and an empty one still counts.
const FILE_SIZE = { least: 100, most: 50_000 };

const HELPER_STEMS = new Set(
  `autogen bootstrap build ci clean configure conftest deploy dev entrypoint docker-entrypoint flake format gradlew
  gruntfile gulpfile lint mvnw noxfile publish release run run-tests runtests serve setup shell start test update`.split(
    /\s+/,
  ),
);
const SCRIPT_EXTENSIONS = new Set(["", "sh", "bash", "bat", "cmd", "ps1", "nix"]);
const SETTINGS = /^\.|[.-](?:config|conf)\.\w+$|^(?:setup|noxfile|conf)\.py$|^g(?:runt|ulp)file\.|[-.]tests?\.\w+$/;

const ECOSYSTEM_OF_EXTENSION = new Map(
  // Deno reads the same languages as Node.js, and the first to list an extension has it.
  ECOSYSTEMS.toReversed().flatMap(({ name, languages }) =>
    languages.flatMap(({ extensions }) => extensions.map((extension) => [extension, name] as const)),
  ),
);

/** Leaves out tests, docs, examples and markup. It opens no file. */
export function groupCode(files: Files, packages: readonly Package[]): CodeGroup[] {
  const hasQt = mayUseQt(files);
  // Some manifests are programs, but a Terraform module's are all that it has.
  const manifests = new Set(
    packages.flatMap(({ ecosystem, facts }) => (ecosystem.usuallySupports ? [] : (facts?.manifests ?? []))),
  );
  const groups = new Map<string, CodeGroup>();
  for (const [folder, place] of mapPlaces(files, packages, () => false, new Set())) {
    const inFolder = files.inFolder(folder);
    const role = inFolder.length > 0 && roleOf(folder, place);
    if (!role) continue;
    for (const file of inFolder) {
      const isUnclear = (choicesFor(file.extension, hasQt) ?? choicesForOther(file)) !== undefined;
      const known = isUnclear ? undefined : nameByExtension(file.extension);
      if ((isUnclear ? role.isHidden : !known || isTestFile(file.name)) || manifests.has(file.path)) continue;
      const name = role.user ?? known;
      const isHelper = role.isHidden || (!role.user && (role.isHelper || isHelperFile(file)));
      const key = `${name} ${file.name === "snakefile" ? file.name : file.extension} ${isHelper}`;
      const group = groups.get(key) ?? { files: [], name, isHelper };
      groups.set(key, group);
      group.files.push(file);
    }
  }
  return [...groups.values()];
}

/** Undefined for a folder that holds no product code. */
function roleOf(folder: string, { zone, holders, isServed, isUnread }: Place): FolderRole | undefined {
  if (zone === "test" || isServed || isUnread) return undefined;
  const nearest = holders.filter(({ path }) => path === holders[0]?.path);
  // With `--all`, docs and examples are analysed like any package. They are still not the product.
  if (nearest.some(({ kind }) => isAside(kind))) return undefined;
  const user = userOfScripts(folder, nearest);
  // A chart's templates are its code, where elsewhere they would be examples.
  if (isAside(zone) && !(user && /(?:^|\/)templates(?:\/|$)/.test(folder))) return undefined;
  const isInHelperPackage = nearest.length > 0 && nearest.every(({ kind, path }) => kind !== "main" && path !== ".");
  return { user, isHelper: zone === "support" || isInHelperPackage, isHidden: /(?:^|\/)\../.test(folder) };
}

export async function measureCode(
  files: Files,
  groups: readonly CodeGroup[],
  packages: readonly Package[],
): Promise<Map<string, Amount>> {
  const hasQt = mayUseQt(files);
  const amounts = new Map<string, Amount>();
  for (const { files: all, name: known, isHelper } of groups) {
    const step = Math.max(1, all.length / SAMPLE_SIZE);
    for (let i = 0; i < all.length; i += step) {
      const file = all[Math.floor(i)] as File;
      const text = await files.glance(file.path);
      const choices = choicesFor(file.extension, hasQt) ?? choicesForOther(file);
      const language = known ?? languageIn(text, file, choices);
      if (!language || text.includes("\0")) continue;
      const name = ecosystemOrLanguage(language, packages);
      const amount = amounts.get(name) ?? { product: 0, helpers: 0 };
      amounts.set(name, amount);
      amount[isHelper ? "helpers" : "product"] += step * Math.min(FILE_SIZE.least + text.length, FILE_SIZE.most);
    }
  }
  return amounts;
}

function ecosystemOrLanguage(language: string, packages: readonly Package[]): string {
  const builder = BUILT_BY[language];
  const isBuilt = builder && packages.some(({ ecosystem, kind }) => ecosystem.name === builder && kind === "main");
  return isBuilt ? builder : (ECOSYSTEM_OF_LANGUAGE[language] ?? language);
}

const nameByExtension = memoize((extension: string): string | undefined => {
  const language = LANGUAGE_NAMES.get(extension);
  if (language && MARKUP.includes(language)) return undefined;
  return ECOSYSTEM_OF_EXTENSION.get(extension) ?? (language && (ECOSYSTEM_OF_LANGUAGE[language] ?? language));
});

/** A role's Python modules are Ansible code, and the R scripts of a pipeline's steps are the pipeline's. */
function userOfScripts(folder: string, nearest: readonly Package[]): string | undefined {
  if (nearest.some(({ ecosystem, facts }) => !ecosystem.usuallySupports && facts?.name)) return undefined;
  return nearest.find(({ ecosystem, path }) =>
    ecosystem.usuallySupports?.scriptFolders.some((name) => isWithin(join(path, name), folder)),
  )?.ecosystem.name;
}

function isHelperFile({ name, extension }: File): boolean {
  return SETTINGS.test(name) || (SCRIPT_EXTENSIONS.has(extension) && HELPER_STEMS.has(name.split(".", 1)[0] ?? ""));
}
