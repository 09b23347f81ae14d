// Melos, which runs scripts across the packages of a workspace.
import { shellWord } from "../../../base/quoting.js";
import { keyFinder } from "../../../formats/lines.js";
import { asText, asTexts, at, entriesOf, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Script } from "../facts.js";

/**
 * A script is a command, or a table with `run`, `exec` or `steps`. A step may name another script.
 * Since Melos 8, an `exec` with options holds its own `command`.
 */
export function melosScripts(file: string, text: string, settings: unknown): Script[] {
  const scripts = at(settings, "scripts");
  const lineOf = keyFinder(text, function* keysIn() {
    const start = text.search(/^ *scripts:/m);
    for (const { 1: key = "", index } of text.matchAll(/^ +["']?([\w:.-]*\w)["']?:(?=\s)/gm)) {
      if (index > start) yield [key, index];
    }
  });
  return entriesOf(scripts).map(([name, script]) => {
    const steps = asTexts(at(script, "steps"));
    const isScript = (step: string): boolean => at(scripts, step) !== undefined;
    const command =
      asText(script) ?? textAt(script, "run") ?? textAt(script, "exec") ?? textAt(script, "exec", "command");
    return {
      name,
      command: command ?? steps.filter((step) => !isScript(step)).join(" && "),
      call: at(script, "private") === "true" ? undefined : `melos run ${shellWord(name)}`,
      needs: steps.filter(isScript),
      file,
      line: () => lineOf(name),
    };
  });
}

/** What Melos runs around `melos bootstrap`. Since Melos 7, its settings are in pubspec.yaml. */
export async function bootstrapHooks(files: Files, folder: string): Promise<string[]> {
  const file = files.pick(folder, "melos.yaml", "pubspec.yaml");
  const top = file === undefined ? undefined : await files.yaml(file);
  return entriesOf(at(top?.melos ?? top, "command", "bootstrap", "hooks")).flatMap(
    ([, hook]) => asText(hook) ?? textAt(hook, "run") ?? asTexts(at(hook, "steps")),
  );
}
