import { fileURLToPath } from "node:url";

/** A file that scripts/build.js puts beside the bundle. */
export function assetPath(name: "preview-worker.cjs" | "fleet-worker.js" | "fleet-page.js" | "fleet-page.css"): string {
  return fileURLToPath(new URL(name, import.meta.url));
}
