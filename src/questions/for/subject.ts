import { type Choices, packageChoices, repositoryChoices } from "../../decisions/commands/index.js";
import type { Subject } from "../../decisions/commands/test-runs.js";
import type { Inventory } from "../../inventory/inventory.js";
import { holdersOf, registryOf } from "./owners.js";

/** A file or folder, with all that its commands are made from. */
export async function subjectOf(inventory: Inventory, path: string): Promise<Subject> {
  const { files } = inventory;
  const holders = holdersOf(inventory, path);
  const choices: Choices[] = [];
  for (const pkg of holders) choices.push(await packageChoices(inventory, pkg));
  if (!holders.some((pkg) => pkg.path === ".")) choices.push(await repositoryChoices(inventory));
  const [owner] = holders;
  const frameworks =
    owner && owner.ecosystem.registry === registryOf(path) && !files.folders.has(path)
      ? await owner.reader.frameworksOf?.(files.relative(owner.path, path), {
          files,
          folder: owner.path,
          facts: owner.facts,
        })
      : undefined;
  return { path, holders, choices, frameworks };
}
