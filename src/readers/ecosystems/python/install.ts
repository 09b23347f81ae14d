// A manager's install as a step of the setup, and the commands of a project that has no manifest.
import { folderOf } from "../../../base/paths.js";
import type { Files } from "../../../tree/files.js";
import type { Tools, Workplace } from "../program.js";

export function installForSetup(
  { facts: { manager, lockFile } }: Workplace,
  install: string,
  ciFlags: readonly string[],
): string {
  // A plain install of these locks anew where the manifest has changed.
  if (lockFile && manager === "pipenv") return `${install} --ignore-pipfile`;
  if (lockFile && manager === "pixi") return `${install} --frozen`;
  if (manager !== "uv" && manager !== "poetry" && manager !== "pdm") return install;
  // The managers refuse a list of extras or groups beside the flag for all of them.
  const isCovered = (flag: string): boolean =>
    (ciFlags.includes("--all-extras") && /^(?:--extra|-E)/.test(flag)) ||
    (ciFlags.includes("--all-groups") && /^--(?:group|with)/.test(flag));
  const [start = "", ...own] = install.split(/ (?=-)/);
  const flags = [...new Set([...own, ...ciFlags])].filter((flag) => !isCovered(flag));
  // Poetry never rewrites a lock file when it installs.
  const keepsLock = lockFile && { uv: "--frozen", pdm: "--frozen-lockfile", poetry: "" }[manager];
  return [start, keepsLock, ...flags].filter(Boolean).join(" ");
}

/** Django's manage.py gives the commands, even where nothing lists the dependencies. */
export async function commandsWithoutManifest(files: Files): ReturnType<NonNullable<Tools["commandsWithoutManifest"]>> {
  const [script, another] = files.find("manage.py").filter(({ folder }) => folderOf(folder) === ".");
  const file = files.pick(".", "manage.py") ?? (another ? undefined : script?.path);
  if (!file || !(await files.keptSource(file))?.includes("DJANGO_SETTINGS_MODULE")) return undefined;
  const manage = "python3 manage.py";
  const hasTests = files.find("*.py").some(({ name }) => name.startsWith("test"));
  return {
    file,
    commands: { dev: `${manage} runserver`, migrate: `${manage} migrate`, ...(hasTests && { test: `${manage} test` }) },
  };
}
