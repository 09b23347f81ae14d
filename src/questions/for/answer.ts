// For each file: the package that owns it, how to test and lint just it, and which packages a change to it affects.
import { defined } from "../../base/collections.js";
import type { Inventory } from "../../inventory/inventory.js";
import { commandsOfFile, commandsOfPackage } from "./commands.js";
import { affectedBy } from "./owners.js";
import { relatedTests } from "./related.js";
import type { FileCommands } from "./report.js";
import { subjectOf } from "./subject.js";

export async function answerForFiles(inventory: Inventory, paths: readonly string[]): Promise<FileCommands> {
  const files: FileCommands["files"] = [];
  for (const path of paths) {
    const subject = await subjectOf(inventory, path);
    const [commands, related] = [await commandsOfFile(inventory, subject), await relatedTests(inventory, subject)];
    files.push({ path, package: subject.holders[0]?.path ?? null, commands, ...defined({ related }) });
  }
  const affected: FileCommands["affected"] = [];
  for (const pkg of affectedBy(inventory, paths)) {
    affected.push({ path: pkg.path, ecosystem: pkg.ecosystem.name, commands: await commandsOfPackage(inventory, pkg) });
  }
  return { schemaVersion: 1, files, affected, diagnostics: inventory.diagnostics() };
}
