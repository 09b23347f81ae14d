// Build logic: projects such as buildSrc, whose plugins hand dependencies to the projects that apply them.
import { append, groupBy } from "../../../../base/collections.js";
import { nameOf } from "../../../../base/paths.js";
import { type Files, oncePerScan } from "../../../../tree/files.js";
import { type Statement, statementsOf } from "../statements.js";
import { CHANGES_VARIANTS } from "./android.js";
import { pluginOf, type Scope } from "./notation.js";
import { buildScriptIn } from "./scripts.js";

const BUILD_LOGIC =
  /(?:^|\/)(?:buildSrc|build[-_]?(?:logic|conventions?|plugins?)|convention-plugins|gradle\/plugins)(?:\/|$)/i;
const SCRIPT_EXTENSION = /\.gradle(?:\.kts)?$/;
const FUNCTION_HEADER = /^(?:\w+ ){0,4}fun (?:<[^()]{0,200}> )?(?:\w+\.)?(\w+)\(/;
/** A statement that starts with a call: `configureCompose(this)`, `target.configureSpotless()`. */
const CALL = /^(?:\w+\.)?(\w+)\(/;

/** A plugin that the repository defines. */
export interface Convention {
  source: string;
  /** The project that builds it. */
  folder: string;
}

export function isBuildLogic(folder: string): boolean {
  return BUILD_LOGIC.test(folder);
}

/** The sources of a project that holds build logic. */
export function buildLogicIn(files: Files, folder: string): string[] {
  return sourcesByProject(files, ".").get(folder) ?? [];
}

const sourcesByProject = oncePerScan((files: Files): Map<string, string[]> => {
  const sources = ["*.kt", "*.gradle.kts", "*.gradle", "*.groovy"].flatMap((pattern) => files.find(pattern));
  const paths = sources.map(({ path }) => path).filter((path) => isBuildLogic(path) && path.includes("/src/main/"));
  return groupBy(paths, projectOf);
});

/** The statements of a convention plugin's source, then those of the functions of its build logic that it calls. */
export const statementsOfPlugin = oncePerScan(async (files: Files, source: string): Promise<Statement[]> => {
  const functions = await functionsIn(files, projectOf(source));
  const statements = new Set(await statementsOf(files, source));
  const called = new Set<string>();
  // The loop also visits the statements that it adds, so calls within calls are followed.
  for (const { text } of statements) {
    const name = CALL.exec(text)?.[1];
    if (name === undefined || called.has(name)) continue;
    called.add(name);
    for (const statement of functions.get(name) ?? []) statements.add(statement);
  }
  return [...statements];
});

/** The statements of each top-level Kotlin function in a project of build logic, by the function's name. */
const functionsIn = oncePerScan(async (files: Files, folder: string): Promise<Map<string, Statement[]>> => {
  const functions = new Map<string, Statement[]>();
  for (const source of buildLogicIn(files, folder).filter((path) => path.endsWith(".kt"))) {
    let name: string | undefined;
    for (const statement of await statementsOf(files, source)) {
      if (!statement.parent) name = FUNCTION_HEADER.exec(statement.text)?.[1];
      if (name) append(functions, name, statement);
    }
  }
  return functions;
});

function projectOf(source: string): string {
  return source.slice(0, source.indexOf("/src/main/"));
}

/** Whether any build logic gives Android projects flavours, or changes their variants. */
export const changesVariants = oncePerScan(async (files: Files): Promise<boolean> => {
  for (const path of [...sourcesByProject(files, ".").values()].flat()) {
    const text = (await files.text(path)) ?? "";
    if (text.includes("productFlavors") || CHANGES_VARIANTS.test(text)) return true;
  }
  return false;
});

/** A plugin's source is a script named after it, or a class that is registered under its id. */
export async function conventionPlugins(files: Files, scope: Scope): Promise<Map<string, Convention>> {
  const plugins = new Map<string, Convention>();
  for (const [folder, sources] of sourcesByProject(files, ".")) {
    const byName = new Map(sources.map((path) => [nameOf(path), path]));
    for (const [name, path] of byName) {
      if (SCRIPT_EXTENSION.test(name))
        plugins.set(`plugin:${name.replace(SCRIPT_EXTENSION, "")}`, { source: path, folder });
    }
    const script = buildScriptIn(files, folder);
    const statements = script ? await statementsOf(files, script) : [];
    for (const block of groupBy(statements, ({ parent }) => parent).values()) {
      const find = (setting: RegExp): string => block.map(({ text }) => setting.exec(text)?.[1]).find(Boolean) ?? "";
      const source = byName.get(`${find(/^implementationClass *= *["'](?:[\w.]*\.)?(\w+)["']/)}.kt`);
      const plugin = source && pluginOf(find(/^id *=(.*)/).trim(), scope);
      if (plugin) plugins.set(plugin.name, { source, folder });
    }
  }
  return plugins;
}
