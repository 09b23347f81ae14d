// meson.build files, and the wraps that download what the system lacks.
import { join, nameOf } from "../../../base/paths.js";
import { argumentOf, type Call, parseCalls, textOf } from "../../../formats/calls.js";
import { lineAt } from "../../../formats/lines.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { requirementOfTag } from "../tags.js";
import { manifestText, reportFault } from "../text.js";
import { type Build, library, ownFiles } from "./build.js";
import { pkgConfigRequirement } from "./pkg-config.js";

export async function readMeson(files: Files, folder: string): Promise<Build | undefined> {
  const top = files.pick(folder, "meson.build");
  if (!top) return undefined;
  const project = (await callsOf(files, top)).find(({ name }) => name === "project");
  const dependencies: Dependency[][] = [];
  let hasTests = false;
  // `subdir()` is often given a variable, so every file below counts, unless it starts a project of its own.
  for (const file of ownFiles(files, folder, "meson.build")) {
    const calls = await callsOf(files, file);
    if (file !== top && calls[0]?.name === "project") continue;
    dependencies.push(calls.flatMap((call) => requiredBy(file, call)));
    hasTests ||= calls.some(({ name }) => name === "test");
  }
  const oldest = project && argumentOf(project, "meson_version")?.texts[0];
  const { version, versionKind: kind = "minimum" } = pkgConfigRequirement(oldest?.value);
  const output = files.folders.has(join(folder, "build")) ? "builddir" : "build";
  const commands = {
    install: `meson setup ${output}`,
    build: `meson compile -C ${output}`,
    ...(hasTests && { test: `meson test -C ${output}` }),
  };
  return {
    manager: "meson",
    name: project && textOf(project),
    manifests: [top, files.pick(folder, "meson.options", "meson_options.txt") ?? []].flat(),
    toolchains: version ? [{ id: "meson", version, kind, file: top, line: oldest?.line() }] : [],
    dependencies: [...dependencies.flat(), ...(await wrapsIn(files, folder))],
    defaultCommands: project ? commands : {},
  };
}

export async function callsOf(files: Files, file: string): Promise<Call[]> {
  const { calls, fault } = parseCalls(await manifestText(files, file));
  reportFault(files, file, fault);
  return calls;
}

function requiredBy(file: string, call: Call): Dependency[] {
  if (call.name !== "dependency" && !call.name.endsWith(".find_library")) return [];
  const range = argumentOf(call, "version")?.texts.map(({ value }) => value);
  return library(textOf(call), pkgConfigRequirement(range?.join(", ") || undefined), file, call.line);
}

/** A wrap is named for what it provides. One that redirects belongs to another subproject. */
async function wrapsIn(files: Files, folder: string): Promise<Dependency[]> {
  const wraps = files.inFolder(join(folder, "subprojects")).filter(({ extension }) => extension === "wrap");
  const dependencies: Dependency[] = [];
  for (const { path } of wraps) {
    const text = await manifestText(files, path);
    const section = /^\[wrap-(\w+)\]/m.exec(text);
    if (!section) files.diagnostics.add("invalid-file", path, "expected a section such as [wrap-file]");
    if (!section || section[1] === "redirect") continue;
    const settings = new Map(Array.from(text.matchAll(/^(\w+) *= *(\S+)/gm), ([, key, value]) => [key, value]));
    const tags = ["revision", "wrapdb_version", "source_filename", "directory"].map((key) =>
      requirementOfTag(settings.get(key)),
    );
    const name = nameOf(path).replace(/\.wrap$/i, "");
    dependencies.push(
      ...library(name, tags.find(({ version }) => version) ?? {}, path, () => lineAt(text, section.index)),
    );
  }
  return dependencies;
}
