// A server that embeds its front end does not compile until that is built. CI often builds it in another job.
import type { Inventory } from "../inventory.js";
import type { Candidate } from "./candidate.js";
import { type CiCall, ciCallsOf } from "./ci-calls.js";
import { meaningOf } from "./names.js";
import { runsFor } from "./score.js";
import { type FolderScript, packagesIn } from "./scripts.js";

/** CI's calls that build what the tested code embeds, where `before` does not build it already. */
export async function embeddedBuilds(
  inventory: Inventory,
  test: Candidate | undefined,
  before: readonly CiCall[],
): Promise<CiCall[]> {
  const tested = test ? runsFor(test, "test").flatMap(({ folder }) => packagesIn(inventory, folder)) : [];
  const server = tested.find(({ reader }) => reader.embedsBuildOf);
  if (!server) return [];
  const place = { files: inventory.files, folder: server.path, facts: server.facts };
  const seen = new Set(before.map((call) => buildScriptOf(call)?.folder));
  const needed: CiCall[] = [];
  for (const call of await ciCallsOf(inventory)) {
    const folder = buildScriptOf(call)?.folder;
    // A task that does more than build the front end, such as the whole release, is too much.
    const isUsable = call.text !== undefined && !call.step.isConditional && call.folder === folder;
    if (!folder || !isUsable || seen.has(folder)) continue;
    seen.add(folder);
    if (await server.reader.embedsBuildOf?.(place, folder)) needed.push(call);
  }
  return needed;
}

function buildScriptOf({ effects }: CiCall): FolderScript | undefined {
  return [...effects.scripts].find(({ pkg, name }) => pkg && meaningOf(name).usualFor.has("build"));
}
