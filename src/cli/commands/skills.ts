import { copySkills } from "../../skills/index.js";
import { safe } from "../../text/terminal.js";

export function run(folder: string, { force = false }: { force?: boolean }): void {
  for (const { file, outcome } of copySkills(folder, force)) {
    process.stdout.write(`${outcome.padEnd("unchanged".length)}  ${safe(file)}\n`);
    if (outcome === "kept") {
      process.stderr.write(`${safe(file)} differs from this release's, and was left alone; --force replaces it.\n`);
    }
  }
}
