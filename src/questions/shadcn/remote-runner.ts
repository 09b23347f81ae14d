import { folderOf } from "../../base/paths.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import { remoteRunner } from "../../readers/ecosystems/node/commands.js";
import { nodeManager } from "../../readers/ecosystems/node/manager.js";

/** What runs a program straight from the registry in a Node.js package: "npx", "pnpm dlx", "yarn dlx" or "bunx". */
export async function remoteRunnerOf({ files }: Inventory, { path, facts }: AnalysedPackage): Promise<string> {
  const { lockFile, workspace = path } = facts;
  return remoteRunner(await nodeManager(files, lockFile ? folderOf(lockFile) : workspace));
}
