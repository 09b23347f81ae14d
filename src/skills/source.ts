import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The skills that ship in the package. Its root is the nearest folder above the bundle that has the plugin's manifest. */
export function shippedSkills(): string {
  for (let folder = fileURLToPath(import.meta.url); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, ".claude-plugin", "plugin.json"))) return join(folder, "skills");
  }
  throw new Error("the package's skills folder is missing");
}
