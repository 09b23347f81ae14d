import { shellWord } from "../../shell.js";
import type { Manifest } from "./manifest.js";
import type { TomlManifest } from "./toml-manifest.js";

/** Hatch's environments, in hatch.toml or under the `root` keys of pyproject.toml. */
export function readHatch(toml: TomlManifest, ...root: string[]): Manifest | undefined {
  const names = toml.keys(...root, "envs");
  if (names.length === 0) return undefined;
  return {
    file: toml.file,
    manager: "hatch",
    dependencies: names.flatMap((name) =>
      ["dependencies", "extra-dependencies"].flatMap((key) =>
        toml.list([...root, "envs", name, key], "development", { kind: "hatch", name }),
      ),
    ),
    // The default environment's come first, and so win a name that several use.
    tasks: ["default", ...names.filter((name) => name !== "default")].flatMap((name) =>
      toml.tasks([...root, "envs", name, "scripts"], "hatch", (script) => hatchPrefix(name) + script),
    ),
  };
}

export function hatchPrefix(environment: string): string {
  return environment === "default" ? "" : `${shellWord(environment)}:`;
}
