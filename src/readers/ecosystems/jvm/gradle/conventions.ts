// Build logic: projects such as buildSrc, whose plugins hand dependencies to the projects that apply them.
import { groupBy } from "../../../../base/collections.js";
import { nameOf } from "../../../../base/paths.js";
import { type Files, oncePerScan } from "../../../../tree/files.js";
import { statementsOf } from "../statements.js";
import { CHANGES_VARIANTS } from "./android.js";
import { pluginOf, type Scope } from "./notation.js";
import { buildScriptIn } from "./scripts.js";

const BUILD_LOGIC =
  /(?:^|\/)(?:buildSrc|build[-_]?(?:logic|conventions?|plugins?)|convention-plugins|gradle\/plugins)(?:\/|$)/i;
const SCRIPT_EXTENSION = /\.gradle(?:\.kts)?$/;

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
  return groupBy(paths, (path) => path.slice(0, path.indexOf("/src/main/")));
});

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
