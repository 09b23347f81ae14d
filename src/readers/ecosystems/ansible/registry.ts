import type { Registry } from "../registry.js";

/** Collections and roles alike are "namespace.name". */
export const GALAXY: Registry = { id: "ansible", purlType: "ansible" };
