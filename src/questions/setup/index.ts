// The way from a fresh clone to green tests, written out for a shell, a coding agent or a dev container.
import { UsageError } from "../../base/errors.js";
import type { Inventory } from "../../inventory/inventory.js";
import { findRepository } from "../../tree/git.js";
import { realFolder } from "../../tree/open.js";
import { type ScanOptions, withInventory } from "../open.js";
import { stackOf } from "../stack/answer.js";
import { containersOf } from "./containers.js";
import { localValuesOf } from "./local-values.js";
import { type Recipe, recipeOf, type Written } from "./recipe.js";

export type SetupFormat = "sh" | "copilot" | "devcontainer";

export function gatherRecipe(path: string, options: ScanOptions): Promise<Recipe> {
  return withInventory(path, options, (inventory) =>
    recipeIn(inventory, findRepository(realFolder(path)) !== undefined),
  );
}

async function recipeIn(inventory: Inventory, isInGit: boolean): Promise<Recipe> {
  const { files } = inventory;
  // Outside git, the ancestors go on to the root of the file system.
  const gitRoot = isInGit ? (files.ancestors(".").at(-1) ?? ".") : ".";
  const report = await stackOf(inventory);
  const local = await localValuesOf(inventory);
  const environment = report.environment?.map((one) => ({ ...one, value: local.get(one.name) ?? one.value }));
  return recipeOf({ ...report, environment }, files.relative(gitRoot, "."), await containersOf(inventory));
}

export async function writeSetup(recipe: Recipe, format: SetupFormat, endsWithTests = false): Promise<Written> {
  if (format === "copilot") return (await import("./copilot.js")).renderCopilot(recipe);
  if (format === "devcontainer") return (await import("./dev-container.js")).renderDevContainer(recipe);
  // A script that ran no test would pass.
  if (endsWithTests && !recipe.test)
    throw new UsageError("--test needs a test command, and none was found: `stackprint explain test` says why");
  return (await import("./script.js")).renderScript(recipe, endsWithTests);
}
