// The ways in which a Node.js project starts its scripts and programs.

import { append, unique } from "../../../base/collections.js";
import { folderOf } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import { at, entriesOf } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { fitsPattern } from "../../commands/calls.js";
import type { PackageFacts, Script } from "../facts.js";
import type { Launcher, Workplace } from "../program.js";
import { localRunner } from "./commands.js";
import { headerOf, nodeManager } from "./manager.js";
import { scriptsBefore } from "./task-order.js";
import { membersOf } from "./workspace.js";

const scripts = /(?:package|project)\.(?:json5?|yaml)$/i;

const NPM = { scripts, folderFlags: ["--prefix"], inMembers: ["-w", "--workspace", "-ws", "--workspaces"] };
const PNPM = {
  scripts,
  startsPrograms: true,
  folderFlags: ["-C", "--dir"],
  inMembers: ["-r", "--recursive", "-F", "--filter"],
} as const;
const YARN_OR_BUN = {
  scripts,
  startsPrograms: true,
  folderFlags: ["--cwd"],
  inMembers: ["-F", "--filter", "--workspaces"],
} as const;

export const launchers: readonly Launcher[] = [
  { call: "npm|pnpm|yarn|bun exec|dlx|x", startsPrograms: true },
  { call: "npm run|run-script", ...NPM, needsScriptUnless: ["--if-present"] },
  { call: "npm", ...NPM },
  { call: "pnpm run", ...PNPM, needsScriptUnless: ["--if-present", "-w", "--workspace-root"] },
  { call: "pnpm", ...PNPM },
  { call: "yarn workspace|workspaces", scripts, inMembers: true },
  { call: "yarn|bun run", ...YARN_OR_BUN },
  { call: "yarn|bun|nr", ...YARN_OR_BUN },
  {
    call: "turbo|nx|lerna|lage|moon|wsrun|ultra",
    scripts,
    takesSeveral: true,
    inMembers: true,
    onlyChanges: /^(?:affected(?::|$)|--affected$|--since\b)/,
    scriptsBefore,
  },
  { call: "rush|install-run-rush", scripts: /command-line\.json$/ },
  { call: "run-s|run-p|npm-run-all|npm-run-all2|concurrently", scripts, takesSeveral: true, startsPrograms: true },
  { call: "node", scripts, startsPrograms: true },
  { call: "npx|bunx|pnpx|cross-env|env-cmd|nyc|c8|tsx|corepack", startsPrograms: true },
];

export async function runInMembers({ files, folder, facts }: Workplace, script: Script): Promise<string | undefined> {
  if (files.pick(folder, "rush.json")) return undefined;
  const name = shellWord(script.name);
  // The manager knows nothing of the targets in a project.json.
  if (/project\.json$/.test(script.file))
    return `${localRunner(await nodeManager(files, folder))} nx run-many -t ${name}`;
  if (facts.manager === "npm") return `npm run ${name} --workspaces --if-present`;
  if (facts.manager === "pnpm") return `pnpm -r run ${name}`;
  if (facts.manager === "bun") return `bun run --filter '*' ${name}`;
  return (await hasForeach(files, folder)) ? `yarn workspaces foreach -At run ${name}` : undefined;
}

export async function membersWithScript(files: Files, root: string, names: readonly string[]): Promise<string[]> {
  const patterns = names.map((name) => name.replace("**", "*"));
  const isNamed = (script: string): boolean => patterns.some((pattern) => fitsPattern(pattern, script));
  return unique(
    [...(await membersByScript(files, root))].flatMap(([script, folders]) => (isNamed(script) ? folders : [])),
  );
}

/** A workspace may list hundreds of fixtures, and few of them have scripts. Only those are parsed. */
const membersByScript = oncePerScan(async (files, root) => {
  const listed = (await membersOf(files, root)).flatMap((folder) => files.pick(folder, "package.json") ?? []);
  const projects = files.pick(root, "nx.json") ? files.find("project.json").map(({ path }) => path) : [];
  const byScript = new Map<string, string[]>();
  for (const path of [...listed, ...projects]) {
    if (!/"(?:scripts|targets)"/.test((await files.text(path)) ?? "")) continue;
    const data = await files.json(path);
    for (const [name] of [data?.scripts, data?.targets, at(data, "nx", "targets")].flatMap(entriesOf))
      append(byScript, name, folderOf(path));
  }
  return byScript;
});

/** Yarn 2 and 3 need a plugin for it. Yarn 1's own way stops at the first member that lacks the script. */
async function hasForeach(files: Files, root: string): Promise<boolean> {
  const { isYarnClassic, major, lockFile } = await nodeManager(files, root);
  if (isYarnClassic) return false;
  // Yarn 2 and 3 write versions 4 to 6 of the lock file's format.
  const isBefore4 = major ? major < 4 : /^__metadata:\n {2}version: [4-6]$/m.test(await headerOf(files, lockFile));
  const settings = files.pick(root, ".yarnrc.yml");
  return !isBefore4 || (settings !== undefined && /plugin-workspace-tools/.test((await files.text(settings)) ?? ""));
}

export function argumentSeparator({ manager }: PackageFacts): string {
  return manager === "npm" ? " -- " : " ";
}
