import type { SetupStep } from "../../base/terms.js";
import type { CiJob } from "../../readers/automation/ci/model.js";
import type { Inventory } from "../inventory.js";
import type { CiCall } from "./ci-calls.js";
export async function serviceSteps(
  _inventory: Inventory,
  _ci: { job: CiJob; before: CiCall[] } | undefined,
): Promise<SetupStep[]> {
  return [];
}
