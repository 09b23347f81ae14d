// The top folder's scripts and tasks that no job was given to, such as "dev:mocked" beside "dev".

import { unique } from "../../base/collections.js";
import { isUnderstood } from "../../inventory/commands/effects.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { Candidate } from "./candidate.js";
import { scriptCandidates } from "./candidates.js";
import { repositoryChoices } from "./index.js";
import { canBeOffered } from "./vetoes.js";

export async function otherCommands(inventory: Inventory): Promise<string[]> {
  const chosen = [...(await repositoryChoices(inventory)).values()];
  const taken = new Set(chosen.flatMap(({ script, effects }) => [script, ...effects.scripts]));
  const others = (await scriptCandidates(inventory, ".")).filter(
    ({ script, effects }) => !taken.has(script) && !script?.makesFile && canBeOffered(inventory, effects),
  );
  // Checks come first, as a long list is cut.
  const everyday = others.filter(isEveryday).sort((a, b) => Number(b.name?.isCheck) - Number(a.name?.isCheck));
  return unique(everyday.map(({ command }) => command));
}

/** Its name or its programs show that it does one of the usual jobs. "release" might do anything. */
function isEveryday({ name, effects }: Candidate): boolean {
  return isUnderstood(effects) || Boolean(name?.suggests.size);
}
