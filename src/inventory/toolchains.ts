import type { ToolchainVersion } from "../base/terms.js";
import { type Inventory, onDemand } from "./inventory.js";

export const toolchainsOf: (inventory: Inventory) => Promise<ToolchainVersion[]> = onDemand(async ({ analysed }) =>
  analysed.flatMap(({ facts }) => facts.toolchains ?? []),
);
