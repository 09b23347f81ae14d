// One project's own scripts, read with the variables that it can see.
import { groupBy } from "../../../../base/collections.js";
import type { ToolchainVersion } from "../../../../base/terms.js";
import { type Files, oncePerScan } from "../../../../tree/files.js";
import { indexProviders, type Providers } from "../families.js";
import { type Statement, statementsOf } from "../statements.js";
import { evaluate, type LookUp, lookUpIn, type Variables, variablesIn } from "../variables.js";
import { javaRelease, type Versioned } from "../versions.js";
import { debugVariantIn } from "./android.js";
import { readBuild } from "./build.js";
import { buildLogicIn, isBuildLogic, statementsOfPlugin } from "./conventions.js";
import { type Declaration, declarationsIn } from "./declarations.js";
import { buildScriptIn, settingsIn, withAppliedScripts } from "./scripts.js";

export interface GradleProject {
  declarations: Declaration[];
  byTarget: Map<string, Declaration[]>;
  /** What only sets a version, by name. */
  constraints: Map<string, Versioned>;
  providers: Providers;
  /** The folders of the projects whose constraints it takes. */
  platforms: string[];
  /** The JDK that it asks for, or else the Java release that it compiles for. */
  java?: ToolchainVersion;
  /** The Android variant to work with, if it is an Android project. */
  variant?: string;
}

/** `platform(project(":bom"))` or `enforcedPlatform(projects.bom)`. */
const PLATFORM = /[pP]latform\((?:project\(["'](:[\w:-]+)["']|(projects\.[\w.]+))/;
const JAVA_SETTINGS = [
  ["pinned", /(?:JavaLanguageVersion\.of|jvmToolchain)\((["'\w.]+)/],
  ["minimum", /^(?:java\.)?sourceCompatibility[ =]+(?:JavaVersion\.(?:VERSION_|toVersion\())?(["'\w.]+)/],
  ["minimum", /^(?:[\w.]{0,40}\.)?options\.release(?: *= *|\.set\()(["'\w.]+)/],
] as const;

/** A project's folder, then those of its parents up to the build's root. */
function lineageOf(files: Files, folder: string, root: string): string[] {
  const ancestors = files.ancestors(folder);
  return ancestors.slice(0, ancestors.indexOf(root) + 1);
}

/** A project, then its parents up to the build's root. */
export function projectWithParents(files: Files, folder: string, root: string): Promise<GradleProject[]> {
  return Promise.all(lineageOf(files, folder, root).map((at) => readProject(files, at, root)));
}

/** ":core:data" for core/data. */
export function pathOf(files: Files, root: string, folder: string): string {
  return `:${files.relative(root, folder).replaceAll("/", ":")}`;
}

export function readProject(files: Files, folder: string, root: string): Promise<GradleProject> {
  return readScripts(files, `${folder}\0${root}`);
}

/** The key is the project's folder and the build's root. */
const readScripts = oncePerScan(async (files: Files, key: string): Promise<GradleProject> => {
  const [folder = ".", root = "."] = key.split("\0");
  const build = await readBuild(files, root);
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
  const plugins = new Set<string>();
  // The loop also visits the sources of the convention plugins that it finds applied.
  for (const script of scripts) {
    const statements = await (plugins.has(script) ? statementsOfPlugin : statementsOf)(files, script);
    const own = lookUpIn([variablesIn(statements)]);
    const declarations = declarationsIn(files, statements, {
      ...scope,
      lookUp: (name) => own(name) ?? scope.lookUp(name),
    });
    for (const { dependency, isUsed } of declarations) {
      const convention = build.conventions.get(dependency.name);
      if (dependency.scope === "local") dependency.folder = build.projects.folderOf(dependency.name);
      if (convention) Object.assign(dependency, { scope: "local", folder: convention.folder });
      if (!convention || !isUsed) continue;
      scripts.add(convention.source);
      plugins.add(convention.source);
    }
    parts.push(statements);
    declared.push(declarations);
  }
  const [statements, declarations] = [parts.flat(), declared.flat()];
  const platforms = statements.flatMap(({ text }) => PLATFORM.exec(text)?.slice(1).find(Boolean) ?? []);
  const constraints = declarations.filter(({ isUsed, dependency }) => !isUsed && dependency.version);
  return {
    declarations,
    byTarget: groupBy(declarations, ({ target }) => target),
    constraints: new Map(constraints.map(({ dependency }) => [dependency.name, dependency])),
    providers: indexProviders(declarations.filter(({ isProvider }) => isProvider).map(({ dependency }) => dependency)),
    platforms: platforms.map(build.projects.folderOf),
    java: javaIn(statements, scope.lookUp),
    variant: debugVariantIn(statements),
  };
});

function javaIn(statements: readonly Statement[], lookUp: LookUp): ToolchainVersion | undefined {
  for (const [kind, setting] of JAVA_SETTINGS) {
    for (const { text, file, line } of statements) {
      // The patterns stop at a bracket, so `libs.versions.jdk.get()` is captured with the method's name.
      const value = setting.exec(text)?.[1]?.replace(/\.(?:get|toInt|toInteger)$/, "");
      const version = value && javaRelease(evaluate(value, lookUp) ?? value);
      if (version) return { id: "java", version, kind, file, line: line() };
    }
  }
  return undefined;
}

async function scriptsOf(files: Files, folder: string, root: string): Promise<string[]> {
  const script = buildScriptIn(files, folder);
  return script ? withAppliedScripts(files, script, root) : [];
}

/** The key is that of `readScripts`. */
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
