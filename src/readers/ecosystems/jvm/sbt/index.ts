// An sbt build is one program that may define many projects, so all that it names counts for the folder that holds it.

import { folderOf, isAbove, join, nameOf } from "../../../../base/paths.js";
import type { Commands, ToolchainVersion } from "../../../../base/terms.js";
import { plainVersion } from "../../../../base/versions.js";
import { lineAt } from "../../../../formats/lines.js";
import { type Files, oncePerScan } from "../../../../tree/files.js";
import type { Dependency, PackageFacts } from "../../facts.js";
import { type Membership, placeInWorkspace } from "../../membership.js";
import { codeOf, statementsOf } from "../statements.js";
import { evaluate, type LookUp, lookUpIn, variablesIn } from "../variables.js";
import { mavenRequirement } from "../versions.js";
import { modulesIn, registryWithSuffix } from "./modules.js";

const TASKS: readonly [plugin: RegExp, commands: Commands][] = [
  [/:sbt-scalafmt$/, { format: "scalafmtAll", lint: "scalafmtCheckAll" }],
  [/^(?:com\.typesafe\.play|org\.playframework):sbt-plugin$/, { dev: "run" }],
];

const SCALA_VERSION = /\bscalaVersion +:= +("[^"\n]+"|[\w.]+)/;
/** It outranks the setting of one project, which may be a plugin for sbt and so need sbt's own Scala. */
const SCALA_OF_BUILD =
  /\b(?:(?:ThisBuild|Global) ?\/ ?scalaVersion|scalaVersion in (?:ThisBuild|Global)) +:= +("[^"\n]+"|[\w.]+)/;
const SBT_VERSION = /^[ \t]*sbt\.version[ \t]*=[ \t]*(\S+)/m;

/** Whether a folder is a project/, which defines the build above it and is no package. */
export function isBuildDefinition(files: Files, folder: string): boolean {
  return (
    nameOf(folder) === "project" && files.pick(folderOf(folder), "build.sbt", "project/build.properties") !== undefined
  );
}

export async function readSbt(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const file = files.pick(folder, "build.sbt");
  if (!file) return undefined;
  const isRoot = files.pick(folder, "project/build.properties") !== undefined;
  const root = isRoot ? folder : ((await placeInWorkspace(files, folder, buildAt)).workspace?.folder ?? folder);
  const variables = await Promise.all([...new Set([folder, root])].map((at) => variablesAt(files, at)));
  const lookUp = lookUpIn(variables.flat());
  const scala =
    (await settingIn(files, file, "scala", SCALA_OF_BUILD, lookUp)) ??
    (await settingIn(files, file, "scala", SCALA_VERSION, lookUp));
  const pin = files.pick(root, "project/build.properties");
  const sbt = pin === undefined ? undefined : await settingIn(files, pin, "sbt", SBT_VERSION);
  const scripts = scriptsOf(files, folder);
  const modules = (
    await Promise.all(scripts.map((path) => modulesIn(files, path, lookUp, scala?.version, sbt?.version)))
  ).flat();
  return {
    manager: "sbt",
    isManagerFixed: pin !== undefined,
    name: evaluate(/\bname +:= +("[^"\n]+"|[\w.]+)/.exec(await codeOf(files, file))?.[1], lookUp),
    manifests: [file, files.pick(folder, "project/plugins.sbt") ?? []].flat(),
    toolchains: [scala || [], sbt || []].flat(),
    workspace: root === folder ? undefined : root,
    dependencies: [...(scala ? [libraryOf(scala)] : []), ...modules],
    // Started in a subproject's folder, sbt would see a separate build, without the root's settings.
    defaultCommands: root === folder ? commandsOf(modules) : {},
  };
}

/** A subproject's folder is given as `file("web")`, or is the name of its `val`. */
const buildAt = oncePerScan(async (files, folder): Promise<{ folder: string; membership: Membership } | undefined> => {
  const file = files.pick(folder, "build.sbt");
  if (!file) return undefined;
  const mentions = ((await files.text(file)) ?? "").matchAll(/"(?:\.\/)?([\w./-]+)"\)|\bval `?([\w-]+)/g);
  const named = new Set(Array.from(mentions, ([, path, name]) => path ?? name));
  return { folder, membership: (path) => (named.has(path) || named.has(nameOf(path)) ? "listed" : undefined) };
});

const variablesAt = oncePerScan((files, folder) =>
  Promise.all(scriptsOf(files, folder).map(async (path) => variablesIn(await statementsOf(files, path)))),
);

function scriptsOf(files: Files, folder: string): string[] {
  if (isAbove(folder)) {
    return ["build.sbt", "project/Dependencies.scala"].flatMap((name) => files.pick(folder, name) ?? []);
  }
  const own = files.inFolder(folder).filter(({ extension }) => extension === "sbt");
  const meta = files.inFolder(join(folder, "project")).filter(({ extension }) => /^(?:sbt|scala)$/.test(extension));
  return [...own, ...meta].map(({ path }) => path);
}

/** The version that `setting` captures: an expression if there is a `lookUp`, and else plain text. */
async function settingIn(
  files: Files,
  file: string,
  id: string,
  setting: RegExp,
  lookUp?: LookUp,
): Promise<ToolchainVersion | undefined> {
  const code = await codeOf(files, file);
  const found = setting.exec(code);
  const version = plainVersion(lookUp ? evaluate(found?.[1], lookUp) : found?.[1]);
  return found && version ? { id, version, kind: "pinned", file, line: lineAt(code, found.index) } : undefined;
}

/** sbt adds Scala's library to every project. */
function libraryOf({ version, file, line }: ToolchainVersion): Dependency {
  const [name, suffix] = version.startsWith("3") ? ["scala3-library", "_3"] : ["scala-library", ""];
  return {
    name: `org.scala-lang:${name}`,
    registry: registryWithSuffix(suffix),
    ...mavenRequirement(version),
    scope: "runtime",
    file,
    line: () => line,
  };
}

function commandsOf(dependencies: readonly Dependency[]): Commands {
  const offered = TASKS.filter(([plugin]) => dependencies.some(({ name }) => plugin.test(name)));
  const tasks = [{ install: "update", build: "compile", test: "test" }, ...offered.map(([, commands]) => commands)];
  return Object.fromEntries(tasks.flatMap(Object.entries).map(([job, task]) => [job, `sbt ${task}`]));
}
