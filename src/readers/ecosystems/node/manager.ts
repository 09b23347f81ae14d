import { asList, at, type Table, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { ManagerChoice } from "../facts.js";
import { chooseManager, locksIn } from "../manager.js";
import { managerInCi } from "../manager-in-ci.js";
import { isLernaAlone, locksMember } from "./lerna.js";
import { readManifest } from "./manifest.js";
import { rushAt, rushLockFile } from "./rush.js";
import { pnpmSetting } from "./settings.js";

export interface NodeManager extends ManagerChoice {
  /** Its declared major version. For pnpm without a declaration, the version of its lock file's format. */
  major: number | undefined;
  /** Yarn 1 lacks `dlx`, and differs from its successors in other flags. */
  isYarnClassic: boolean;
}

export const NODE_LOCKS = {
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "npm-shrinkwrap.json": "npm",
  "package-lock.json": "npm",
};

const SETTINGS = {
  "pnpm-workspace.yaml": "pnpm",
  ".pnpmfile.cjs": "pnpm",
  "package.json5": "pnpm",
  "bunfig.toml": "bun",
  ".yarnrc.yml": "yarn",
  ".yarnrc": "yarn",
};

/** An install of the whole project has only flags after it. `npm install -g pnpm` is none. */
const INSTALLS = {
  npm: /^npm (?:install|i|ci)(?: -\S+)*$/,
  pnpm: /^pnpm (?:install|i)(?: -\S+)*$/,
  yarn: /^yarn(?: install)?(?: --(?!version)\S+)*$/,
  bun: /^bun (?:install|i)(?: -\S+)*$/,
};

/** The manager that a folder's own files name. */
export const nodeManager = oncePerScan(async (files, folder): Promise<NodeManager> => {
  const manifest = await readManifest(files, folder);
  const rush = await rushAt(files, folder);
  const [, named, major] = /^\^?(npm|pnpm|yarn|bun)(?:@\D{0,3}(\d*)|$)/.exec(declaredManager(manifest?.data)) ?? [];
  const rushLock = rush && rushLockFile(files, rush, folder);
  const locks = [
    ...(rush && rushLock ? [{ manager: rush.manager, file: rushLock }] : []),
    ...locksIn(files, folder, NODE_LOCKS),
  ];
  const yarnLock = locks.find((lock) => lock.manager === "yarn");
  const yarnHeader = await headerOf(files, yarnLock?.file);
  // Bun can write a yarn.lock beside its own lock file. That does not mean that Yarn is used.
  const isPrintedByBun = locks[0]?.manager === "bun" && yarnHeader.includes("\n# bun ");

  const choice = chooseManager(files, {
    declared: rush ?? (manifest && named ? { manager: named, file: manifest.file } : undefined),
    locks: locks.filter((lock) => !(isPrintedByBun && lock === yarnLock)),
    configured:
      locksIn(files, folder, SETTINGS)[0]?.manager ??
      (await managerOfVoltaOrLerna(files, folder, manifest?.data)) ??
      managerOfEngines(manifest?.data) ??
      (manifest && !named && locks.length === 0 ? await managerInCi(files, folder, INSTALLS) : undefined),
    usual: "npm",
  });
  const hasBerryFiles = yarnHeader ? yarnHeader.includes("__metadata") : !!files.pick(folder, ".yarnrc.yml");
  const pnpmHeader = choice.manager === "pnpm" && !major ? await headerOf(files, choice.lockFile) : "";
  return {
    ...choice,
    major: Number(major || /lockfileVersion\W{1,4}(\d+)/.exec(pnpmHeader)?.[1]) || undefined,
    isYarnClassic: choice.manager === "yarn" && (major ? major === "1" : !hasBerryFiles),
  };
});

/** The manager that installs a package, given the root of its workspace. */
export async function managerOfMember(files: Files, root: string, folder: string): Promise<NodeManager> {
  const shared = await nodeManager(files, root);
  if (root === folder) return shared;
  const rush = await rushAt(files, root);
  if (rush) return { ...shared, lockFile: rushLockFile(files, rush, folder) };
  if (shared.lockFile === undefined || (await isLernaAlone(files, root))) {
    const own = await nodeManager(files, folder);
    if (own.lockFile) return own;
    return shared.lockFile && (await locksMember(files, shared.lockFile, root, folder))
      ? shared
      : { ...shared, lockFile: undefined };
  }
  // A member's own lock file is a leftover, unless pnpm is told to keep one for each.
  const ownLock = shared.manager === "pnpm" && files.pick(folder, "pnpm-lock.yaml");
  const isKept = ownLock && (await pnpmSetting(files, root, "sharedWorkspaceLockfile")) === "false";
  return isKept ? { ...shared, lockFile: ownLock } : shared;
}

export async function headerOf(files: Files, lockFile: string | undefined): Promise<string> {
  return (lockFile && (await files.text(lockFile, "lock"))?.slice(0, 1000)) ?? "";
}

/** The manager that Volta pins, or that Lerna is told to use. */
async function managerOfVoltaOrLerna(
  files: Files,
  folder: string,
  data: Table | undefined,
): Promise<string | undefined> {
  const file = files.pick(folder, "lerna.json");
  const client = textAt(file && (await files.json(file)), "npmClient");
  return ["pnpm", "yarn", "bun"].find((name) => at(data, "volta", name) ?? client === name);
}

/**
 * The one manager that `engines` allows. People refuse one with a range that nothing fits: "please-use-pnpm" or "999".
 * Beside `node`, `bun` names a second runtime and no manager.
 */
function managerOfEngines(data: Table | undefined): string | undefined {
  const rangeOf = (name: string): string => textAt(data, "engines", name) ?? "";
  const managers = ["npm", "pnpm", "yarn", ...(rangeOf("node") ? [] : ["bun"])];
  const allowed = managers.filter((name) => /^[\s<>=^~v]*(?:\*|\d{1,2}(?!\d))/.test(rangeOf(name)));
  if (allowed.length > 0) return allowed.length === 1 ? allowed[0] : undefined;
  return /\buse[ _-](pnpm|yarn|bun)\b/i.exec(rangeOf("npm"))?.[1]?.toLowerCase();
}

/** From `packageManager` or `devEngines`, as "name@version". */
function declaredManager(data: Table | undefined): string {
  const [engine] = asList(at(data, "devEngines", "packageManager"));
  return textAt(data, "packageManager") ?? `${textAt(engine, "name")}@${textAt(engine, "version") ?? ""}`;
}
