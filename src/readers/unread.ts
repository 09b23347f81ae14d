// What a scan could not read, and which kinds of fact each such file could hold. It goes by names alone, so it also
// serves for a report that an earlier release saved. A file that no rule knows may be any manifest's include.
import { groupBy, unique } from "../base/collections.js";
import { Diagnostics, meansUnread } from "../base/diagnostics.js";
import type { Diagnostic, FactKind, Unread } from "../base/terms.js";
import { type File, Listing } from "../tree/listing.js";
import { isDockerfileName } from "./automation/containers/dockerfile.js";
import { type Ecosystem, purlTypesOf } from "./ecosystems/ecosystem.js";
import { ECOSYSTEMS } from "./ecosystems/index.js";
import { isDocument } from "./source/index.js";
import { LANGUAGES } from "./source/languages.js";

const FOLDER_CODES = ["unreadable-folder", "submodule-not-read", "nested-repository", "nested-too-deep"];
const IN_CONTAINERS: FactKind[] = ["images", "toolchains", "dependencies:docker"];
const IN_CI: FactKind[] = [...IN_CONTAINERS, "dependencies:github"];

const LOCK_FILE = /lock(?:file|b)?\b|shrinkwrap|\.(?:sum|resolved|snapshot|freeze)$/;
const CONTAINER_FILE = /compose.*\.ya?ml$|devcontainer\.json$/;
const CI_FILE = /(?:^|\/)(?:\.(?:github|forgejo|gitea|circleci)\/.*\.ya?ml$|action\.ya?ml$|jenkinsfile)/i;
const VERSION_MANAGER_FILE = /(?:mise|rtx)\b.*\.toml$|\.tool-versions$|\.sdkmanrc$/;
const BAZEL_FILE = /\.(?:bazel|bzl)$|^workspace$/;
const TASK_FILE = /^\.?(?:(?:gnu)?make|just|task|rake|proc)file\b(?!\.pl$)|^tox\.|\.(?:mk|just|sh)$/;

/** `packages` are those of the repository, read or not. One may have its manifest or lock file as `file`. */
export function unreadIn(
  diagnostics: readonly Diagnostic[],
  packages: readonly { ecosystem: string; file?: string }[],
): Unread[] {
  const unread = diagnostics.filter(meansUnread);
  if (unread.length === 0) return [];
  const ecosystemsOf = (some: typeof packages): Ecosystem[] =>
    ECOSYSTEMS.filter(({ name }) => some.some(({ ecosystem }) => ecosystem === name));
  const [present, byManifest] = [ecosystemsOf(packages), groupBy(packages, ({ file }) => file)];
  return unread.map((one) => ({
    ...one,
    holds: unique(kindsIn(one, ecosystemsOf(byManifest.get(one.file ?? "") ?? []), present)),
  }));
}

function kindsIn({ code, file: path, message }: Diagnostic, known: Ecosystem[], present: Ecosystem[]): FactKind[] {
  if (code === "unread-ci") return ["images", "toolchains"];
  // A workflow of another repository is a dependency itself, and the actions that it uses are indirect ones.
  if (message.endsWith("it is remote") && CI_FILE.test(path ?? "")) return ["images", "toolchains", "indirect:github"];
  // A pattern may name the file's folder too, as requirements/*.txt does.
  const listing = new Listing(path === undefined ? [] : [path.split("/").slice(-2).join("/")], new Diagnostics());
  const [file] = listing.all;
  const isInPart = message.startsWith("not read in full");
  if (path === undefined || !file || (FOLDER_CODES.includes(code) && !isInPart)) return ["anything"];
  const fits = (patterns: readonly string[] = []): boolean => patterns.some((one) => listing.find(one).length > 0);

  const owners =
    known.length > 0 ? known : ECOSYSTEMS.filter((one) => fits(one.manifests) || fits(one.unreadBuildFiles));
  const presentOwners = owners.filter((one) => present.includes(one));
  const ecosystems = [presentOwners, owners, present].find((some) => some.length > 0) ?? [];
  if (code === "no-lock") return ecosystems.flatMap(purlTypesOf).map((type): FactKind => `indirect:${type}`);
  if (BAZEL_FILE.test(file.name)) return ["anything"];
  if (CI_FILE.test(path)) return IN_CI;
  if (CONTAINER_FILE.test(file.name) || isDockerfileName(file)) return IN_CONTAINERS;
  if (VERSION_MANAGER_FILE.test(path)) return ["toolchains"];
  const pinned = ECOSYSTEMS.flatMap(({ toolchains }) => toolchains).filter(({ versionFiles }) => fits(versionFiles));
  if (pinned.length > 0) return pinned.map(({ id }): FactKind => `toolchains:${id}`);

  const imported = kindsInSource(file);
  if (imported && owners.length === 0) return imported;
  if (!imported && LOCK_FILE.test(file.name)) return ecosystems.flatMap(kindsInLock);
  if (TASK_FILE.test(file.name) && presentOwners.length === 0) return [];
  if (owners.length > 0) return [...ecosystems.flatMap(kindsInManifest), ...(imported ?? [])];
  // Any YAML file may be a Kubernetes manifest, or one that CI or a compose file includes. An rc file is a tool's.
  const isYaml = /^ya?ml$/.test(file.extension);
  const readers = isYaml && !/rc\.ya?ml$/.test(file.name) ? present.filter((one) => one.readsAnyYaml) : present;
  return [...(isYaml ? IN_CI : []), ...readers.flatMap(kindsInManifest)];
}

function kindsInManifest(ecosystem: Ecosystem): FactKind[] {
  return [
    `packages:${ecosystem.name}`,
    `technologies:${ecosystem.registry.id}`,
    ...purlTypesOf(ecosystem).map((type): FactKind => `dependencies:${type}`),
    ...ecosystem.toolchains.map(({ id }): FactKind => `toolchains:${id}`),
  ];
}

function kindsInLock(ecosystem: Ecosystem): FactKind[] {
  return [
    ...[ecosystem.registry.id, ...purlTypesOf(ecosystem)].map((registry): FactKind => `versions:${registry}`),
    ...purlTypesOf(ecosystem).map((type): FactKind => `indirect:${type}`),
    ...(ecosystem.locksToolchain ? ecosystem.toolchains.map(({ id }): FactKind => `toolchains:${id}`) : []),
  ];
}

/** Undefined if it is no source file. A notebook may be in any language. */
function kindsInSource(file: File): FactKind[] | undefined {
  const languages = isDocument(file) ? [...LANGUAGES.values()] : [LANGUAGES.get(file.extension) ?? []].flat();
  if (languages.length === 0) return undefined;
  return languages.flatMap(({ registry, importsAreDependencies }): FactKind[] => [
    `imports:${registry.id}`,
    ...(importsAreDependencies ? [`dependencies:${registry.purlType}` as const] : []),
  ]);
}
