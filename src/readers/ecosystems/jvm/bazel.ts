// Java under Bazel. Its libraries come from Maven repositories, through rules_jvm_external.
import type { ToolchainVersion } from "../../../base/terms.js";
import { argumentOf, type Call, type Text, textOf } from "../../../formats/calls.js";
import { keyFinder, lineAt } from "../../../formats/lines.js";
import { asList, asTexts, at, entriesOf, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import { pathOfLabel, type StarlarkFile, starlarkOf } from "../bazel/starlark.js";
import type { Dependency, LockedDependency, PackageFacts } from "../facts.js";
import { indexProviders, withProvidedVersion } from "./families.js";
import { isRaised, mavenRequirement } from "./versions.js";

const INSTALL = /^\w*maven\w*[._]install$/;
const JAVA_RELEASE = /^[ \t]*(?:build|common)\b[^#\n]*--java_language_version[= ]"?(\d+)/m;

export async function withMavenArtifacts(files: Files, folder: string, bazel: PackageFacts): Promise<PackageFacts> {
  const starlark = await starlarkOf(files, folder);
  const installs = starlark.flatMap(({ file, calls }) =>
    calls.filter(({ name }) => INSTALL.test(name)).map((call) => ({ file, call })),
  );
  const listed = (key: string): Dependency[] =>
    installs.flatMap(({ file, call }) => artifactsIn(starlark, file, call, key));
  const boms = listed("boms");
  const providers = [indexProviders(boms)];
  const artifacts = [...boms, ...listed("artifacts"), ...starlark.flatMap(singleArtifacts)];
  const lockFile = installs
    .map(({ file, call }) => pathOfLabel(folder, file, textOf(call, "lock_file") ?? textOf(call, "maven_install_json")))
    .find((path) => path && files.pick(".", path));
  let locked: Promise<Map<string, LockedDependency>> | undefined;
  const lock = (): Promise<Map<string, LockedDependency>> => {
    locked ??= readLock(files, lockFile);
    return locked;
  };
  return {
    ...bazel,
    isManagerFixed: bazel.isManagerFixed || lockFile !== undefined,
    lockFile,
    toolchains: await javaIn(files, folder),
    dependencies: [...artifacts.map((artifact) => withProvidedVersion(artifact, providers)), ...bazel.dependencies],
    lockedVersion: async ({ name }) => (await lock()).get(name)?.version,
    whyLockDiffers: async (dependency, locked) => (isRaised(dependency, locked) ? "overridden" : undefined),
    lockedDependencies: async () => [...(await lock()).values()],
  };
}

/** The list is written in the call, or in a variable of this file or of one that it loads. */
function artifactsIn(starlark: readonly StarlarkFile[], file: string, call: Call, key: string): Dependency[] {
  const { texts = [], words = [] } = argumentOf(call, key) ?? {};
  const named = [...new Set(words)].flatMap((word) =>
    starlark.flatMap((one) => artifactsOf(one.file, one.variables.get(word)?.texts ?? [])),
  );
  return [...artifactsOf(file, texts), ...named];
}

/**
 * Each is "group:artifact:version". The older form has packaging and classifier before the version, the newer after.
 */
function artifactsOf(file: string, texts: readonly Text[]): Dependency[] {
  return texts.flatMap(({ value, line }): Dependency[] => {
    const [, name, rest = ""] = /^([\w.-]+:[\w.-]+)(?:[:@](.*)|$)/.exec(value) ?? [];
    const version = rest.split(/[:@]/).find((part) => /^[[(]?[vr]?\d/.test(part));
    return name ? [{ name, ...mavenRequirement(version), scope: "runtime", file, line }] : [];
  });
}

/** `maven.artifact(...)` takes the three parts by name, or in a WORKSPACE by position too. */
function singleArtifacts({ file, calls, outside }: StarlarkFile): Dependency[] {
  const singles = calls
    .filter(({ name }) => /^\w*maven\w*\.artifact$/.test(name))
    .map((call) => {
      const parts = ["group", "artifact", "version"].map(
        (key, i) => textOf(call, key) ?? (call.args[i]?.key ? "" : call.args[i]?.texts[0]?.value),
      );
      const isForTests = argumentOf(call, "testonly")?.words[0] === "True";
      return { isForTests, found: artifactsOf(file, [{ value: parts.join(":"), line: call.line }]) };
    });
  // A call whose arguments are not literal is in a loop, as in `[maven.artifact(...) for one in ["a:b:1"]]`.
  // The artifacts are then the strings that stand in no call.
  const inLoops = singles.filter(({ found }) => found.length === 0);
  const looped = inLoops.length > 0 ? artifactsOf(file, outside).filter(({ version }) => version) : [];
  return [...singles, { isForTests: inLoops.every(({ isForTests }) => isForTests), found: looped }].flatMap(
    ({ isForTests, found }) => found.map((one): Dependency => (isForTests ? { ...one, scope: "development" } : one)),
  );
}

/** maven_install.json has a table of `artifacts`, and in its first version a `dependency_tree`. */
async function readLock(files: Files, file: string | undefined): Promise<Map<string, LockedDependency>> {
  const locked = new Map<string, LockedDependency>();
  if (!file) return locked;
  const lock = await files.json(file, "lock");
  if (lock && !(lock.artifacts ?? lock.dependency_tree))
    files.diagnostics.add("invalid-file", file, 'expected "artifacts"');
  const lineOf = keyFinder((await files.text(file, "lock")) ?? "", (text) =>
    Array.from(text.matchAll(/(?:"coord": |^ {4})"([\w.-]+:[\w.-]+)/gm), ({ 1: name = "", index }) => [name, index]),
  );
  const entries = [
    ...entriesOf(lock?.artifacts).map(([name, entry]) => ({
      coordinates: `${name}:${textAt(entry, "version") ?? ""}`,
      listed: at(lock, "dependencies", name),
    })),
    ...asList(at(lock, "dependency_tree", "dependencies")).map((entry) => ({
      coordinates: textAt(entry, "coord"),
      listed: at(entry, "directDependencies"),
    })),
  ];
  const nameIn = (coordinates: string): string => coordinates.split(":", 2).join(":");
  for (const { coordinates, listed } of entries) {
    if (coordinates === undefined) continue;
    const name = nameIn(coordinates);
    const version = coordinates.split(":").slice(2).at(-1) || undefined;
    locked.set(name, { name, version, needs: asTexts(listed).map(nameIn), file, line: lineOf(name) });
  }
  return locked;
}

async function javaIn(files: Files, folder: string): Promise<ToolchainVersion[]> {
  const file = files.pick(folder, ".bazelrc");
  const text = (file && (await files.text(file))) ?? "";
  const release = JAVA_RELEASE.exec(text);
  if (!file || !release?.[1]) return [];
  return [{ id: "java", version: release[1], kind: "minimum", file, line: lineAt(text, release.index) }];
}
