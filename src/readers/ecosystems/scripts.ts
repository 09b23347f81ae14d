import type { Commands } from "../../base/terms.js";

/** What people call the script or task for each job, the likeliest name first. */
const NAMES: Record<Exclude<keyof Commands, "install" | "add">, readonly string[]> = {
  dev: ["dev", "start:dev", "develop"],
  build: ["build"],
  test: ["test", "tests", "test:unit", "test-unit"],
  lint: ["lint"],
  format: ["format", "fmt"],
  typecheck: [
    "typecheck",
    "type-check",
    "check-types",
    "check:types",
    "types:check",
    "type:check",
    "test:types",
    "tsc",
  ],
  start: ["start"],
};

/** The commands that a set of named scripts offers. `run` says how to start one, given its name. */
export function commandsFromScripts(names: Iterable<string>, run: (name: string) => string): Commands {
  const declared = new Set(names);
  const commands: Commands = {};
  for (const [job, candidates] of Object.entries(NAMES)) {
    const name = candidates.find((candidate) => declared.has(candidate));
    if (name !== undefined) commands[job as keyof Commands] = run(name);
  }
  return commands;
}
