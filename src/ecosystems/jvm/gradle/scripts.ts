// Which files make up a project's build script.
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import { folderOf, isAbove, isWithin, join, nameOf, resolve } from "../../../tree/paths.js";
import { mayInclude } from "../../included.js";
import { statementsOf } from "../statements.js";

const APPLY_FROM = /^apply[ (]\s*from\s*[:=]\s*(rootProject\.)?(?:file\()?["'](\$\{?\w*root[\w.]*\}?\/)?([^"'$]+)["']/i;
const PLUGIN_SOURCE = /(?:^|\/)src\/main\/(?:kotlin|groovy|java)(?:\/|$)/;

/** A script is named "build", or after its folder. Others are applied by those, or are plugins. */
export function isProjectScript({ name, folder }: File): boolean {
  const stem = name.replace(/\.gradle(?:\.kts)?$/, "");
  return stem === "build" || stem === "settings" || stem === nameOf(folder).toLowerCase();
}

export function buildScriptIn(files: Files, folder: string): string | undefined {
  const stems = isAbove(folder) ? ["build"] : ["build", nameOf(folder)];
  return files.pick(folder, ...stems.flatMap((stem) => [`${stem}.gradle.kts`, `${stem}.gradle`]));
}

export function settingsIn(files: Files, folder: string): string | undefined {
  return files.pick(folder, "settings.gradle.kts", "settings.gradle");
}

/** A script, and those that it applies with `apply from`. */
export async function withAppliedScripts(files: Files, script: string, root: string): Promise<string[]> {
  const scripts = new Set([script]);
  for (const file of scripts) {
    for (const { text } of await statementsOf(files, file)) {
      const [, inRoot, fromRoot, written] = APPLY_FROM.exec(text) ?? [];
      const path = written && resolve(inRoot || fromRoot ? root : folderOf(script), written);
      if (path && mayInclude(files, file, path, root)) scripts.add(path);
    }
  }
  return [...scripts];
}

/** Scripts that are compiled into plugins, by the name under which a project asks for them. */
export const scriptPlugins = oncePerScan((files: Files): Map<string, string> => {
  const scripts = [...files.find("*.gradle"), ...files.find("*.gradle.kts")];
  const plugins = scripts.filter(({ folder }) => PLUGIN_SOURCE.test(folder));
  return new Map(plugins.map(({ path }) => [`plugin:${nameOf(path).replace(/\.gradle(?:\.kts)?$/, "")}`, path]));
});

/** The sources of a project that holds build logic. */
export function buildLogicIn(files: Files, folder: string): string[] {
  const main = join(folder, "src/main");
  return ["*.kt", "*.gradle.kts", "*.gradle", "*.groovy"].flatMap((pattern) =>
    files.find(pattern).flatMap(({ path }) => (isWithin(main, path) ? [path] : [])),
  );
}
