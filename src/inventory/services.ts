import type { Service } from "../base/terms.js";
import { type Inventory, onDemand } from "./inventory.js";

export const servicesOf: (inventory: Inventory) => Promise<Service[]> = onDemand(async () => []);
