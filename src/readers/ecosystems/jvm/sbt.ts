// An sbt build is one program that may define many projects, so all that it names counts for the folder that holds it.

import { folderOf, isAbove, join, nameOf } from "../../../base/paths.js";
import type { Commands } from "../../../base/terms.js";
import { plainVersion } from "../../../base/versions.js";
import { lineAt } from "../../../formats/lines.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { codeOf, statementsOf } from "./statements.js";
import { evaluate, type LookUp, lookUpIn, variablesIn } from "./variables.js";

/** `"group" %% "artifact" % version % Test`, where any part may be a variable, and the last two may be missing. */
const MODULE =
  /(?<![\w."])("[\w.-]+"|[\w.]+)\s+%{1,3}\s+(s?"[^"\s]+"|[\w.]+)(?:\s+%\s+(s?"[^"\s]+"|[\w.]+))?(\)?\s+%\s+"?(?:[tT]est|it|IntegrationTest)\b)?/g;

/** `def circe(part: String)`, the start of a function that makes modules. */
const HELPER = /\bdef (\w+)\((\w+): String\)[^\n=]{0,40}=\s*$/;

const TASKS: readonly [plugin: RegExp, commands: Commands][] = [
  [/:sbt-scalafmt$/, { format: "scalafmtAll", lint: "scalafmtCheckAll" }],
  [/^(?:com\.typesafe\.play|org\.playframework):sbt-plugin$/, { dev: "run" }],
];

/** Whether a folder is a project/, which defines the build above it and is no package. */
export function isBuildDefinition(files: Files, folder: string): boolean {
  return (
    nameOf(folder) === "project" && files.pick(folderOf(folder), "build.sbt", "project/build.properties") !== undefined
  );
}

export async function readSbt(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const file = files.pick(folder, "build.sbt");
  if (!file) return undefined;
  const root = await rootOf(files, folder);
  const scripts = scriptsOf(files, folder);
  const inScope = root === folder ? scripts : [...scripts, ...scriptsOf(files, root)];
  const lookUp = lookUpIn(await Promise.all(inScope.map(async (path) => variablesIn(await statementsOf(files, path)))));
  const dependencies = (await Promise.all(scripts.map((path) => modulesIn(files, path, lookUp)))).flat();
  const code = await codeOf(files, file);
  const pin = files.pick(root, "project/build.properties");
  return {
    manager: "sbt",
    isManagerFixed: pin !== undefined,
    name: evaluate(/\bname +:= +("[^"\n]+"|[\w.]+)/.exec(code)?.[1], lookUp),
    manifests: [file, files.pick(folder, "project/plugins.sbt") ?? []].flat(),
    workspace: root === folder ? undefined : root,
    dependencies: [...scalaOf(file, code, lookUp), ...dependencies],
    // Started in a subproject's folder, sbt takes that for a build of its own.
    defaultCommands: root === folder ? commandsOf(dependencies) : {},
  };
}

/** The build that names this folder as a subproject, or else the folder itself. */
async function rootOf(files: Files, folder: string): Promise<string> {
  if (files.pick(folder, "project/build.properties")) return folder;
  for (const ancestor of files.ancestors(folder).slice(1)) {
    const file = files.pick(ancestor, "build.sbt");
    const code = (file && (await files.text(file))) ?? "";
    const path = files.relative(ancestor, folder);
    if (code.includes(`${path}")`) || code.includes(`val ${path} `)) return ancestor;
  }
  return folder;
}

function scriptsOf(files: Files, folder: string): string[] {
  if (isAbove(folder)) {
    return ["build.sbt", "project/Dependencies.scala"].flatMap((name) => files.pick(folder, name) ?? []);
  }
  const own = files.inFolder(folder).filter(({ extension }) => extension === "sbt");
  const meta = files.inFolder(join(folder, "project")).filter(({ extension }) => /^(?:sbt|scala)$/.test(extension));
  return [...own, ...meta].map(({ path }) => path);
}

async function modulesIn(files: Files, file: string, lookUp: LookUp): Promise<Dependency[]> {
  const code = await codeOf(files, file);
  const isPlugins = file.endsWith(".sbt") && nameOf(folderOf(file)) === "project";
  const helpers = new Set<string>();
  return [...code.matchAll(MODULE)].flatMap(({ 1: group, 2: artifact, 3: version, 4: isForTests, index }) => {
    const before = code.slice(Math.max(0, index - 120), index);
    if (/(?:dependencyOverrides|excludeDependencies|Schemes) \+=\s*$/.test(before)) return [];
    const [, helper, parameter] = HELPER.exec(before) ?? [];
    const isNew = helper !== undefined && !helpers.has(helper);
    if (isNew) helpers.add(helper);
    const calls = isNew ? [...code.matchAll(new RegExp(`\\b${helper}\\(("[^"\\n]+")\\)`, "g"))] : [undefined];
    return calls.flatMap((call): Dependency[] => {
      const inCall: LookUp = (name) => (name === parameter ? call?.[1] : lookUp(name));
      const name = `${evaluate(group, inCall) ?? ""}:${evaluate(artifact, inCall) ?? ""}`;
      if (!/^[\w.-]+:[\w.-]+$/.test(name)) return [];
      return [
        {
          name: name.replace(/_(?:2\.1\d|3)$/, ""),
          version: plainVersion(evaluate(version, inCall)),
          scope: isPlugins || isForTests || /^"?[tT]est"?$/.test(version ?? "") ? "development" : "runtime",
          file,
          line: () => lineAt(code, call?.index ?? index),
        },
      ];
    });
  });
}

/** sbt adds Scala's library to every project. */
function scalaOf(file: string, code: string, lookUp: LookUp): Dependency[] {
  const setting = /\bscalaVersion +:= +("[^"\n]+"|[\w.]+)/.exec(code);
  if (!setting) return [];
  const version = plainVersion(evaluate(setting[1], lookUp));
  const name = `org.scala-lang:${version?.startsWith("3") ? "scala3" : "scala"}-library`;
  return [{ name, version, scope: "runtime", file, line: () => lineAt(code, setting.index) }];
}

function commandsOf(dependencies: readonly Dependency[]): Commands {
  const offered = TASKS.filter(([plugin]) => dependencies.some(({ name }) => plugin.test(name)));
  const tasks = [{ install: "update", build: "compile", test: "test" }, ...offered.map(([, commands]) => commands)];
  return Object.fromEntries(tasks.flatMap(Object.entries).map(([job, task]) => [job, `sbt ${task}`]));
}
