// The scripts that a repository's own guides tell people to run. Prose is only ever a vote: none of its text is kept.

import { unique } from "../../base/collections.js";
import { type Inventory, onDemand } from "../inventory.js";
import { launchFolder, scriptsLaunched } from "./launches.js";
import type { FolderScript } from "./scripts.js";
import { toolboxOf } from "./toolbox.js";

const GUIDES = [
  [".", "README.md"],
  [".", "CONTRIBUTING.md"],
  [".github", "CONTRIBUTING.md"],
  [".", "AGENTS.md"],
] as const;

const MOST_LINES = 500;

export const documentedScripts: (inventory: Inventory) => Promise<Set<FolderScript>> = onDemand(async (inventory) => {
  const toolbox = await toolboxOf(inventory);
  const lines: string[] = [];
  for (const [folder, name] of GUIDES) {
    const file = inventory.files.pick(folder, name);
    lines.push(...codeLines((file && (await inventory.files.source(file))) ?? "").slice(0, MOST_LINES));
  }
  const documented = new Set<FolderScript>();
  for (const line of unique(lines)) {
    const words = line.split(/\s+/, 20);
    const known = toolbox.launcher(words);
    if (!known?.launcher.scripts) continue;
    const folder = launchFolder(known.launcher, words, ".");
    const { scripts } = await scriptsLaunched(inventory, known, words, { folder });
    for (const script of scripts) documented.add(script);
  }
  return documented;
});

/** The lines of its code blocks, without prompts and comments. stackprint's own block would only vote for itself. */
function codeLines(markdown: string): string[] {
  const [before = "", own = ""] = markdown.split("<!-- stackprint:begin -->");
  const text = before + (own.split("<!-- stackprint:end -->")[1] ?? "");
  return text
    .split(/^[ \t]{0,12}(?:```|~~~).*/m)
    .filter((_, i) => i % 2 === 1)
    .flatMap((block) => block.split(/\n|&&/))
    .map((line) => line.replace(/^[\s$>]+|#.*/g, "").trim());
}
