// Which files make up a project's build script.

import { folderOf, isAbove, nameOf, resolve } from "../../../../base/paths.js";
import type { Files } from "../../../../tree/files.js";
import type { File } from "../../../../tree/listing.js";
import { mayInclude } from "../../included.js";
import { statementsOf } from "../statements.js";

/** `apply from: "x.gradle"`. With `rootProject.file(...)` or "$rootDir/...", the path starts at the build's root. */
const APPLY_FROM = /^apply[ (]\s*from\s*[:=]\s*(rootProject\.)?(?:file\()?["'](\$\{?\w*root[\w.]*\}?\/)?([^"'$]+)["']/i;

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
