import type { Registry } from "../registry.js";

export const SHELL_LIBRARIES: Registry = { id: "shell", purlType: "generic" };
