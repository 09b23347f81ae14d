// One project's own scripts, read with the variables that it can see.
import { type Files, oncePerScan } from "../../../../tree/files.js";
import { type Statement, statementsOf } from "../statements.js";
import { javaRelease } from "../toolchain.js";
import { evaluate, lookUpIn, type Variables, variablesIn } from "../variables.js";
import { buildOf } from "./build.js";
import { buildLogicIn, isBuildLogic } from "./conventions.js";
import { type Declaration, declarationsIn } from "./declarations.js";
import { buildScriptIn, settingsIn, withAppliedScripts } from "./scripts.js";

export interface GradleProject {
  declarations: Declaration[];
  /** The paths of the projects whose constraints it takes. */
  platforms: string[];
  /** The Java release that it compiles for. */
  java?: string;
}

const PLATFORM = /[pP]latform\(project\(["']:([\w:-]+)["']/;
const JAVA_SETTINGS = [
  /(?:JavaLanguageVersion\.of|jvmToolchain)\((["'\w.]+)/,
  /^(?:java\.)?sourceCompatibility[ =]+(?:JavaVersion\.VERSION_)?(["'\w.]+)/,
];

/** A project's folder, then those of its parents up to the build's root. */
export function lineageOf(files: Files, folder: string, root: string): string[] {
  const ancestors = files.ancestors(folder);
  return ancestors.slice(0, ancestors.indexOf(root) + 1);
}

export async function readProject(files: Files, folder: string, root: string): Promise<GradleProject> {
  return folder === root ? readRoot(files, root) : readScripts(files, folder, root);
}

const readRoot = oncePerScan((files: Files, root: string) => readScripts(files, root, root));

async function readScripts(files: Files, folder: string, root: string): Promise<GradleProject> {
  const build = await buildOf(files, root);
  const inherited = await Promise.all(lineageOf(files, folder, root).map((at) => variablesOf(files, `${at}\0${root}`)));
  const scope = { catalog: build.catalog, lookUp: lookUpIn([...inherited.flat(), ...build.variables]) };
  const settings = settingsIn(files, folder);
  const scripts = new Set([
    ...(await scriptsOf(files, folder, root)),
    ...(settings ? [settings] : []),
    ...(isBuildLogic(folder) ? buildLogicIn(files, folder) : []),
  ]);
  const parts: Statement[][] = [];
  const declared: Declaration[][] = [];
  for (const script of scripts) {
    const statements = await statementsOf(files, script);
    const own = lookUpIn([variablesIn(statements)]);
    const declarations = declarationsIn(statements, { ...scope, lookUp: (name) => own(name) ?? scope.lookUp(name) });
    for (const { dependency, isUsed } of declarations) {
      const convention = build.conventions.get(dependency.name);
      if (convention) dependency.scope = "local";
      if (convention && isUsed) scripts.add(convention);
    }
    parts.push(statements);
    declared.push(declarations);
  }
  const captured = (pattern: RegExp): string[] => parts.flat().flatMap(({ text }) => pattern.exec(text)?.[1] ?? []);
  const releases = JAVA_SETTINGS.flatMap(captured).map((value) => javaRelease(evaluate(value, scope.lookUp) ?? value));
  return { declarations: declared.flat(), platforms: captured(PLATFORM), java: releases.find(Boolean) };
}

async function scriptsOf(files: Files, folder: string, root: string): Promise<string[]> {
  const script = buildScriptIn(files, folder);
  return script ? withAppliedScripts(files, script, root) : [];
}

/** The key is the project's folder and the build's root. */
const variablesOf = oncePerScan(async (files: Files, key: string): Promise<Variables[]> => {
  const [folder = ".", root = "."] = key.split("\0");
  const scripts = await Promise.all((await scriptsOf(files, folder, root)).map((path) => statementsOf(files, path)));
  const file = files.pick(folder, "gradle.properties");
  const properties = ((file && (await files.text(file))) ?? "").matchAll(/^[ \t]*([\w.-]+)[ \t]*[=:](.*)/gm);
  return [
    variablesIn(scripts.flat()),
    new Map([...properties].map(([, name = "", value]) => [name, `"${value?.trim()}"`])),
  ];
});
