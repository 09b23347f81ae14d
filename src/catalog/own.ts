// A team's own technologies, checked and turned into signatures. They are names only: none holds a pattern to run.
import { defined } from "../base/collections.js";
import { UsageError } from "../base/errors.js";
import { offerNearest } from "../base/nearest.js";
import { type OwnTechnology, ROLES } from "../base/terms.js";
import { isTable, type Table } from "../formats/values.js";
import { ECOSYSTEMS } from "../readers/ecosystems/index.js";
import { toolchainWithId } from "../readers/ecosystems/names.js";
import { canonicalName } from "../readers/ecosystems/registry.js";
import type { Catalog } from "./catalog.js";
import { CATEGORIES, type Names, type Signature } from "./signature.js";

const KEYS: (keyof OwnTechnology)[] = ["id", "name", "category", "role", "packages", "config", "images", "implies"];

export const OWN_ID = /^[a-z][a-z\d-]{0,59}$/;

/** Reports show a technology's name as it is, so it holds nothing that is markup, a link or a mention. */
const PLAIN_NAME = /^(?!.*www\.)[\p{L}\p{N}.][\p{L}\p{M}\p{N} .,+#&/'()_-]{0,79}$/iu;

const PACKAGE_NAME = /^[\w@./:+~-]+$|^[\w@./:+~-]{2,}[/:._-]\*$/;
const FILE_NAME = /^(?:[\p{L}\p{N} @._+-]+\/)*[\p{L}\p{N} @._+-]*\*?[\p{L}\p{N} @._+-]*$/u;
const IMAGE_NAME = /^(?:[\w.:-]+\/)*[\w.-]+$/;
const LONGEST_TEXT = 300;

/** The entries of one file, with the name that errors give it. */
export interface OwnEntries {
  source: string;
  entries: unknown;
}

/** Where two files have the same id, the later one's entry counts. Throws a UsageError that names a bad entry. */
export function ownSignatures(builtIn: Catalog, files: readonly OwnEntries[]): Signature[] {
  const byId = new Map<string, { signature: Signature; label: string }>();
  for (const { source, entries } of files) {
    if (!Array.isArray(entries)) throw new UsageError(`${source}: "technologies" must be a list of entries`);
    const seen = new Set<string>();
    for (const [index, entry] of entries.entries()) {
      const label = `${source}: technology ${typeof entry?.id === "string" ? `"${entry.id.slice(0, 60)}"` : index + 1}`;
      const signature = signatureOf(entry, (cause) => new UsageError(`${label}: ${cause}`));
      const { id } = signature;
      if (seen.has(id)) throw new UsageError(`${label} is listed twice`);
      if (builtIn.byId(id) || toolchainWithId(id) || id === "eol")
        throw new UsageError(`${label}: stackprint has this id already; choose another, or remove the entry`);
      seen.add(id);
      byId.set(id, { signature, label });
    }
  }
  for (const { signature, label } of byId.values()) {
    const unknown = signature.implies?.find((id) => !byId.has(id) && !builtIn.byId(id));
    if (unknown === undefined) continue;
    const advice = offerNearest(unknown, [...byId.keys(), ...builtIn.keysOf("ids")], "`stackprint list` has the ids");
    throw new UsageError(`${label}: "implies" has the unknown id "${unknown}"; ${advice}`);
  }
  return [...byId.values()].map(({ signature }) => signature);
}

type Fault = (cause: string) => Error;

function signatureOf(entry: unknown, fault: Fault): Signature {
  if (!isTable(entry)) throw fault("expected an object with id, name and category");
  const stray = Object.keys(entry).find((key) => !(KEYS as string[]).includes(key));
  if (stray !== undefined) throw fault(`unknown key "${stray}"; ${offerNearest(stray, KEYS)}`);
  const { id, name } = entry;
  if (typeof id !== "string" || !OWN_ID.test(id))
    throw fault('"id" must be lower-case letters, digits and hyphens, and start with a letter');
  if (typeof name !== "string" || !PLAIN_NAME.test(name))
    throw fault(`"name" must be plain words, such as "Acme UI": up to 80 letters, digits, spaces and .,+#&/'()_-`);

  const list = (key: string, shape: RegExp, what: string): string[] => textsOf(entry[key], key, shape, what, fault);
  return defined({
    id,
    name,
    category: oneOf(entry, "category", CATEGORIES, fault),
    role: entry.role === undefined ? undefined : oneOf(entry, "role", ROLES, fault),
    packages: packagesOf(entry.packages ?? {}, fault),
    config: list("config", FILE_NAME, 'a file name with at most one star, such as "acme.config.*"').map((file) =>
      file.replace(/^\.\//, ""),
    ),
    // The catalogue knows an image by the last two parts of its name.
    images: list("images", IMAGE_NAME, 'an image without a tag, such as "acme/gateway"').map((image) =>
      image.toLowerCase().split("/").slice(-2).join("/"),
    ),
    implies: list("implies", /./, "an id"),
  });
}

function oneOf<Word extends string>(entry: Table, key: string, words: readonly Word[], fault: Fault): Word {
  const value = entry[key];
  const word = words.find((one) => one === value);
  if (word !== undefined) return word;
  if (typeof value !== "string") throw fault(`"${key}" must be one of ${words.join(", ")}`);
  throw fault(`unknown ${key} "${value}"; ${offerNearest(value, words)}`);
}

/** A registry goes by its id in the catalogue, or by its purl type as in queries. */
function packagesOf(written: unknown, fault: Fault): Names {
  if (!isTable(written)) throw fault('"packages" must be an object such as {"npm": ["@acme/ui"]}');
  const registries = ECOSYSTEMS.map(({ registry }) => registry);
  const packages: Record<string, string[]> = {};
  for (const [key, value] of Object.entries(written)) {
    const registry = registries.find(({ id, purlType }) => id === key || (purlType === key && key !== "generic"));
    if (!registry)
      throw fault(`unknown registry "${key}"; ${offerNearest(key, [...new Set(registries.map(({ id }) => id))])}`);
    const names = textsOf(value, `packages.${key}`, PACKAGE_NAME, 'a name, or a prefix such as "@acme/*"', fault);
    const canonical = names.map((name) => canonicalName(registry, name));
    if (canonical.includes("*")) throw fault(`"packages.${key}" takes whole names only`);
    packages[registry.id] = [...(packages[registry.id] ?? []), ...canonical];
  }
  return packages;
}

function textsOf(value: unknown, key: string, shape: RegExp, what: string, fault: Fault): string[] {
  const items = value ?? [];
  if (!Array.isArray(items) || items.some((item) => typeof item !== "string" || item === ""))
    throw fault(`"${key}" must be a list of texts`);
  const wrong = items.find((item) => item.length > LONGEST_TEXT || !shape.test(item));
  if (wrong !== undefined) throw fault(`"${key}" has "${wrong.slice(0, 60)}", where it takes ${what}`);
  return items;
}
