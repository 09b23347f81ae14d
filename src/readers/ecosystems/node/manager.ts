import { asList, at, type Table, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { ManagerChoice } from "../facts.js";
import { chooseManager, locksIn } from "../manager.js";
import { readManifest } from "./manifest.js";

export interface NodeManager extends ManagerChoice {
  /** Yarn 1 lacks `dlx`, and differs from its successors in other flags. */
  isYarnClassic: boolean;
}

const LOCKS = {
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
  "bunfig.toml": "bun",
  ".yarnrc.yml": "yarn",
  ".yarnrc": "yarn",
};

export const nodeManager = oncePerScan(async (files, folder): Promise<NodeManager> => {
  const manifest = await readManifest(files, folder);
  const [, declared, major] = /^\^?(npm|pnpm|yarn|bun)(?:@\D{0,3}(\d*)|$)/.exec(declaration(manifest?.data)) ?? [];
  const locks = locksIn(files, folder, LOCKS);
  const yarnLock = locks.find((lock) => lock.manager === "yarn");
  const yarnHeader = (yarnLock && (await files.text(yarnLock.file, "lock"))?.slice(0, 1000)) ?? "";
  // Bun can print a yarn.lock beside its own, which is no rival.
  const isPrintedByBun = locks[0]?.manager === "bun" && yarnHeader.includes("\n# bun ");

  const choice = chooseManager(files, {
    declared: manifest && declared ? { manager: declared, file: manifest.file } : undefined,
    locks: locks.filter((lock) => !(isPrintedByBun && lock === yarnLock)),
    configured: locksIn(files, folder, SETTINGS)[0]?.manager ?? (await namedByTool(files, folder, manifest?.data)),
    usual: "npm",
  });
  const hasBerryFiles = yarnHeader ? yarnHeader.includes("__metadata:") : !!files.pick(folder, ".yarnrc.yml");
  return { ...choice, isYarnClassic: choice.manager === "yarn" && (major ? major === "1" : !hasBerryFiles) };
});

/** The manager that Volta pins, or that Lerna or Rush is told to use. */
async function namedByTool(files: Files, folder: string, data: Table | undefined): Promise<string | undefined> {
  const file = files.pick(folder, "lerna.json", "rush.json");
  const tool = file === undefined ? undefined : await files.json(file);
  return ["pnpm", "yarn", "bun"].find(
    (name) => at(data, "volta", name) ?? at(tool, `${name}Version`) ?? textAt(tool, "npmClient") === name,
  );
}

/** As "name@version". */
function declaration(data: Table | undefined): string {
  const [engine] = asList(at(data, "devEngines", "packageManager"));
  return textAt(data, "packageManager") ?? `${textAt(engine, "name")}@${textAt(engine, "version") ?? ""}`;
}
