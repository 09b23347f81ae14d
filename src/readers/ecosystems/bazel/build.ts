// What a Bazel build says whatever its language: its modules and archives, and its commands.
import { isWithin, nameOf, resolve } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import { plainVersion } from "../../../base/versions.js";
import { argumentOf, type Call, parseCalls, textOf } from "../../../formats/calls.js";
import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { Dependency, PackageFacts } from "../facts.js";
import type { Registry } from "../registry.js";
import { requirementOfTag } from "../tags.js";
import { bazelFilesIn } from "./locate.js";
import { starlarkOf } from "./starlark.js";

const DOWNLOADS = new Set(["http_archive", "git_repository", "new_git_repository"]);
const OVERRIDES = new Set(["single_version_override", "archive_override", "git_override", "local_path_override"]);

/** Modules that hold build rules or tools, and no code of the product. */
const BUILD_RULES = /(?:^|_)(?:rules|bazel|toolchains?)(?:_|$)|^(?:platforms|gazelle|buildifier|stardoc)/;

export async function readBazel(files: Files, folder: string, usual: Registry): Promise<PackageFacts> {
  // C++ has no registry of its own, so its libraries are Bazel modules, and are matched with the catalogue's C++ names.
  const id = usual.purlType === "generic" ? usual.id : "bazel";
  const starlark = await starlarkOf(files, folder);
  const calls = starlark.flatMap((one) => one.calls);
  const overrides = new Map(
    calls.filter(({ name }) => OVERRIDES.has(name)).map((one) => [textOf(one, "module_name"), one]),
  );
  const modules: Registry = { id, purlType: "bazel" };
  const archives: Registry = { id, purlType: "generic" };
  const dependencies = starlark.flatMap(({ file, calls }) =>
    calls.flatMap((call): Dependency[] => {
      const isModule = call.name === "bazel_dep";
      // `maybe(http_archive, ...)` downloads what no one else has yet.
      const rule = call.name === "maybe" ? argumentOf(call)?.words[0] : call.name;
      const name = isModule || DOWNLOADS.has(rule ?? "") ? textOf(call, "name") : undefined;
      if (!name || !/^[\w.-]+$/.test(name)) return [];
      const isForBuild = BUILD_RULES.test(name) || argumentOf(call, "dev_dependency")?.words[0] === "True";
      const scope = isForBuild ? "development" : "runtime";
      const asked = isModule ? moduleVersion(folder, call, overrides.get(name)) : archiveVersion(call);
      return [{ name, registry: isModule ? modules : archives, scope, file, line: call.line, ...asked }];
    }),
  );
  const own = calls.find(({ name }) => name === "module" || name === "workspace");
  const name = own && textOf(own, "name");
  const builds = [...files.find("BUILD"), ...files.find("BUILD.bazel")].filter(({ path }) => isWithin(folder, path));
  const program = name && (await programNamed(files, folder, builds, name));
  return {
    manager: "bazel",
    isManagerFixed: files.pick(folder, ".bazelversion", "MODULE.bazel.lock") !== undefined,
    name,
    manifests: [...bazelFilesIn(files, folder), files.pick(folder, ".bazelrc") ?? []].flat(),
    dependencies,
    defaultCommands: {
      install: "bazel fetch //...",
      build: "bazel build //...",
      ...((await hasTests(files, builds)) && { test: "bazel test //..." }),
      ...(program && { start: `bazel run ${shellWord(program)}` }),
    },
  };
}

/** Bazel takes the highest version that any module asks for, so only an override pins one. */
function moduleVersion(folder: string, call: Call, override: Call | undefined): Partial<Dependency> {
  const declared = textOf(call, "version");
  const path = override && textOf(override, "path");
  if (path) return { scope: "local", folder: resolve(folder, path) };
  if (override && override.name !== "single_version_override") return { ...archiveVersion(override), declared };
  const pinned = override && textOf(override, "version");
  if (pinned) return { declared, version: pinned, versionKind: "pinned" };
  return { declared, version: plainVersion(declared), versionKind: "minimum" };
}

function archiveVersion(call: Call): Partial<Dependency> {
  const tags = ["tag", "strip_prefix", "url", "urls"].map((key) => requirementOfTag(textOf(call, key)));
  return tags.find(({ version }) => version) ?? {};
}

/** `bazel test` fails where there is no test. */
async function hasTests(files: Files, builds: readonly File[]): Promise<boolean> {
  const likeliestFirst = [...builds.filter(({ path }) => path.includes("test")), ...builds];
  for (const { path } of likeliestFirst)
    if (/(?:_tests?|test_suite)\(/.test((await files.source(path)) ?? "")) return true;
  return false;
}

/** The label of a program that has the module's name, at the top or in a folder of that name. */
async function programNamed(
  files: Files,
  root: string,
  builds: readonly File[],
  name: string,
): Promise<string | undefined> {
  for (const { path, folder } of builds.filter(({ folder }) => folder === root || nameOf(folder) === name)) {
    const { calls } = parseCalls((await files.source(path)) ?? "");
    if (calls.some((call) => call.name.endsWith("_binary") && textOf(call, "name") === name)) {
      return folder === root ? `//:${name}` : `//${files.relative(root, folder)}`;
    }
  }
  return undefined;
}
