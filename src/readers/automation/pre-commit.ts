// The commands that `pre-commit run` takes from the repository's own settings. A hook of another repository has its
// command there, unless the settings give it an `entry`.
import { resolve } from "../../base/paths.js";
import { shellWord } from "../../base/quoting.js";
import { asList, asTexts, at, textAt } from "../../formats/values.js";
import type { Files } from "../../tree/files.js";
import { flagValue, isFlag } from "../commands/calls.js";

/** In these, `entry` is a pattern, a message or an image. */
const NOT_COMMANDS = ["pygrep", "fail", "docker_image"];

export async function hookCommands(files: Files, folder: string, words: readonly string[]): Promise<string[]> {
  const name = flagValue(words, ["-c", "--config"]) ?? ".pre-commit-config.yaml";
  const found = [folder, "."].map((start) => resolve(start, name)).find((path) => path && files.has(path));
  if (!found || !(await files.text(found))?.includes("entry")) return [];
  const config = await files.yaml(found);
  const all = asList(config?.repos).flatMap((repository) => asList(at(repository, "hooks")));
  const chosen = all.filter((hook) => words.some((word) => !isFlag(word) && word === textAt(hook, "id")));
  // "commit" and "push" are the older names of "pre-commit" and "pre-push".
  const stage = (flagValue(words, ["--hook-stage"]) ?? "commit").replace("pre-", "");
  return (chosen.length > 0 ? chosen : all).flatMap((hook) => {
    const entry = textAt(hook, "entry");
    const stages = asTexts(at(hook, "stages") ?? config?.default_stages).map((one) => one.replace("pre-", ""));
    const isRun =
      (stages.length === 0 || stages.includes(stage)) && !NOT_COMMANDS.includes(textAt(hook, "language") ?? "");
    if (!entry || !isRun) return [];
    const command = textAt(hook, "language") === "script" ? `./${entry.trim()}` : entry.trim();
    return [command, ...asTexts(at(hook, "args")).map(shellWord)].join(" ");
  });
}
