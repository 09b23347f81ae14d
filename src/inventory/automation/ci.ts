import { readCiJobs } from "../../readers/automation/ci/index.js";
import type { CiJob } from "../../readers/automation/ci/model.js";
import { type Inventory, onDemand } from "../inventory.js";

export const ciJobsOf: (inventory: Inventory) => Promise<CiJob[]> = onDemand(({ files }) => readCiJobs(files));
