// pixi.lock and conda-lock.yml: a YAML list with an entry for each package on each platform.
import { groupBy } from "../../../base/collections.js";
import { nameOf } from "../../../base/paths.js";
import { lineFinder } from "../../../formats/lines.js";
import { asList, asTable, asTexts, at, entriesOf, type Table, textAt } from "../../../formats/values.js";
import { parseYaml } from "../../../formats/yaml.js";
import type { Files } from "../../../tree/files.js";
import type { LockedDependency } from "../facts.js";
import { lockText } from "../locks.js";
import { fromCondaRelease, parseCondaSpec } from "./conda-names.js";
import type { Lock } from "./lock.js";
import { keyOf, ownPathOf, parseRequirement, pypiName } from "./requirement.js";

type Release = Pick<LockedDependency, "name" | "registry" | "version">;

/** The start of an entry, as far as its version, in the layouts that the two tools write. */
const HEAD = /^- (?:conda: (\S+)$|(?:(?:kind|pypi): \S+\n {2})?name: ([\w.-]+)\n {2}version: .+)?/gm;

export async function openCondaLock(files: Files, file: string): Promise<Lock> {
  const text = await lockText(files, file);
  if (text === undefined) return { releasesOf: async () => [], all: async () => [] };
  // Since its seventh format, pixi lists its platforms in the same way, above the packages.
  const start = text.search(/^packages?:/m);
  const heads = [...text.matchAll(HEAD)].filter(({ index }) => index > start);
  const isUsualLayout = heads.length > 0 && heads.every(([, url, name]) => url ?? name) && text.endsWith("\n");
  const headsByKey = groupBy(heads, ([, url = "", name]) => keyOf(name ? fromCondaRelease(name) : fromArchive(url)));
  const entries = async (): Promise<readonly unknown[]> => entriesIn(await files.yaml(file, "lock"));
  const parsed = isUsualLayout ? undefined : groupBy((await entries()).flatMap(releaseOf), keyOf);
  const ofDefault = defaultEnvironmentIn(text);
  return {
    async releasesOf(key) {
      if (parsed) return parsed.get(key) ?? [];
      // These files run to megabytes, so a scan parses only the entries that it asks for.
      const everywhere = headsByKey.get(key)?.map(([head]) => head) ?? [];
      // An environment repeats the first line of each of its entries.
      const inDefault = everywhere.filter((head) => ofDefault.includes(`${head.split("\n", 1)[0]}\n`));
      const slices = inDefault.length > 0 ? inDefault : everywhere;
      return asList(await files.guard(file, () => parseYaml(slices.join("\n")))).flatMap(releaseOf);
    },
    async all() {
      const lock = await files.yaml(file, "lock");
      const isRuntime = runtimeFilterOf(lock);
      const lineAt = lineFinder(text);
      const listed = entriesIn(lock);
      return listed.flatMap((entry, i) => {
        const head = heads.length === listed.length ? heads[i] : undefined;
        const scope = isRuntime(entry) ? "runtime" : "development";
        const packages = releaseOf(entry).filter((release) => !["python", "cran:base"].includes(keyOf(release)));
        const place = { scope, needs: needsOf(entry), file, line: head && lineAt(head.index) } as const;
        return packages.map((release) => ({ ...release, id: keyOf(release), ...place }));
      });
    },
  };
}

/** conda-lock has a table by name. pixi has lists: "libzlib >=1.3" for conda, and PEP 508 requirements for PyPI. */
function needsOf(entry: unknown): string[] {
  const ofConda = [...Object.keys(asTable(at(entry, "dependencies"))), ...asTexts(at(entry, "depends"))];
  // PyPI's packages list what each of their extras needs too, whether or not that is installed.
  const ofPypi = asTexts(at(entry, "requires_dist")).filter((written) => !/\bextra ?==/.test(written));
  return [...ofConda.map(parseCondaSpec), ...ofPypi.map(parseRequirement)].flatMap((need) => (need ? keyOf(need) : []));
}

/** The text in which pixi lists the default environment's packages. Other environments may hold other versions. */
function defaultEnvironmentIn(text: string): string {
  const start = text.indexOf("\n  default:\n");
  if (start < 0) return "";
  const rest = text.slice(start + "\n  default:".length);
  return rest.slice(0, rest.search(/\n {0,2}\S/) + 1);
}

function entriesIn(lock: Table | undefined): readonly unknown[] {
  return asList(lock?.packages ?? lock?.package);
}

/** None for the project itself, which pixi installs from its folder. */
function releaseOf(entry: unknown): Release[] {
  const [name, version, archive] = ["name", "version", "conda"].map((key) => textAt(entry, key));
  if (ownPathOf(archive ?? textAt(entry, "pypi") ?? textAt(entry, "path") ?? "") !== undefined) return [];
  if (name === undefined) return archive === undefined ? [] : [fromArchive(archive)];
  const isFromPypi = at(entry, "pypi") !== undefined || at(entry, "kind") === "pypi" || at(entry, "manager") === "pip";
  return [isFromPypi ? { name: pypiName(name), version } : fromCondaRelease(name, version)];
}

/** From its sixth format on, pixi gives a conda package's name and version only in its URL: "numpy-2.1.0-py312_0.conda". */
function fromArchive(url: string): Release {
  const parts = nameOf(url).split("-");
  return fromCondaRelease(parts.slice(0, -2).join("-"), parts.at(-2));
}

/** The product's packages are those of conda-lock's main category, or of pixi's default environment. */
function runtimeFilterOf(lock: Table | undefined): (entry: unknown) => boolean {
  const urlOf = (entry: unknown): unknown => at(entry, "conda") ?? at(entry, "pypi") ?? at(entry, "url");
  const platforms = entriesOf(at(lock, "environments", "default", "packages"));
  const urls = new Set(platforms.flatMap(([, packages]) => asList(packages).map(urlOf)));
  return (entry) => (urls.size > 0 ? urls.has(urlOf(entry)) : (asTable(entry).category ?? "main") === "main");
}
