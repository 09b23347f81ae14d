// The manager that CI installs a package with. It is the last clue, for a project that commits no lock file.
import { append } from "../../base/collections.js";
import { resolve } from "../../base/paths.js";
import { type Files, oncePerScan } from "../../tree/files.js";

/**
 * `installs` has, for each manager, a pattern for the words of a command that installs the project. Undefined unless
 * all such commands in the folder agree: a library's CI may try it with every manager.
 */
export async function managerInCi(
  files: Files,
  folder: string,
  installs: Readonly<Record<string, RegExp>>,
): Promise<string | undefined> {
  const commands = (await commandsByFolder(files, "")).get(folder) ?? [];
  const [only, other] = Object.entries(installs).filter(([, pattern]) => commands.some((text) => pattern.test(text)));
  return other ? undefined : only?.[0];
}

/** Whether any job of CI, a release's too, has a command in the folder whose words fit the pattern. */
export async function isRunInCi(files: Files, folder: string, pattern: RegExp): Promise<boolean> {
  return (await commandsByFolder(files, "")).get(folder)?.some((text) => pattern.test(text)) ?? false;
}

const commandsByFolder = oncePerScan(async (files): Promise<Map<string | undefined, string[]>> => {
  const jobs = await (await import("../automation/ci/index.js")).readCiJobs(files);
  const byFolder = new Map<string | undefined, string[]>();
  for (const { script, folder: start } of jobs.flatMap(({ steps }) => steps)) {
    if (!script || start === undefined) continue;
    for (const { words, folder } of (await import("../../formats/shell.js")).parseShell(script).commands) {
      append(byFolder, folder && resolve(start, folder), words.join(" "));
    }
  }
  return byFolder;
});
