// What questions about JavaScript code need to know of the packages that hold it.
import { folderOf } from "../../base/paths.js";
import type { Files } from "../../tree/files.js";
import type { File } from "../../tree/listing.js";
import type { Ecosystem } from "../ecosystems/ecosystem.js";
import type { PackageFacts } from "../ecosystems/facts.js";
import { remoteRunner } from "../ecosystems/node/commands.js";
import { NODE } from "../ecosystems/node/index.js";
import { JAVASCRIPT } from "../ecosystems/node/language.js";
import { nodeManager } from "../ecosystems/node/manager.js";

export function isJavaScript({ extension }: File): boolean {
  return JAVASCRIPT.extensions.includes(extension);
}

export function isNode(ecosystem: Ecosystem): boolean {
  return ecosystem === NODE;
}

/** Deno's packages do too. */
export function installsFromNpm({ registry }: Ecosystem): boolean {
  return registry === NODE.registry;
}

/** What runs a program straight from the registry in a Node.js package: "npx", "pnpm dlx", "yarn dlx" or "bunx". */
export async function remoteRunnerOf(files: Files, folder: string, facts: PackageFacts): Promise<string> {
  const { lockFile, workspace = folder } = facts;
  return remoteRunner(await nodeManager(files, lockFile ? folderOf(lockFile) : workspace));
}
