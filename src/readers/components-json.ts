// components.json, which may belong to shadcn/ui, to its port for Vue or Svelte, or to an unrelated tool.
import { lineOf } from "../formats/lines.js";
import { at, isTable, type Table, textAt } from "../formats/values.js";
import type { Files } from "../tree/files.js";

export interface ComponentsJson {
  file: string;
  text: string;
  isBroken?: boolean;
  style?: string;
  /** The line of the style. */
  line?: number;
  /** Set where the file belongs to a port of shadcn/ui. */
  port?: "vue" | "svelte";
  /** Where components are written, as an import path. */
  uiAlias?: string;
}

const PORT_PACKAGES = new Map<string, ComponentsJson["port"]>([
  ["reka-ui", "vue"],
  ["radix-vue", "vue"],
  ["bits-ui", "svelte"],
]);

/**
 * Undefined for another tool's file. `declared` names the dependencies of the package in the same folder; where there
 * is none, the file must look like shadcn's before it is even parsed.
 */
export async function readComponentsJson(
  files: Files,
  path: string,
  declared?: string[],
): Promise<ComponentsJson | undefined> {
  const text = await files.text(path);
  if (!declared && !(text && /"aliases"|shadcn/.test(text))) return undefined;
  const data = await files.json(path);
  if (text === undefined || !data) return { file: path, text: text ?? "", isBroken: true };
  const style = textAt(data, "style");
  if (!hasShadcnKeys(data) && !(declared && style !== undefined)) return undefined;

  const config = { file: path, text, style, line: lineOf(text, '"style"') };
  const port = portOf(data, declared ?? []);
  if (port) return { ...config, port };
  const uiAlias = textAt(data, "aliases", "ui") ?? textAt(data, "aliases", "components");
  return { ...config, uiAlias };
}

function hasShadcnKeys(data: Table): boolean {
  const aliases = at(data, "aliases");
  const hasAliases = ["components", "ui", "utils"].some((key) => textAt(aliases, key) !== undefined);
  return hasAliases || isTable(at(data, "tailwind")) || !!textAt(data, "$schema")?.includes("shadcn");
}

/** Early versions of the ports wrote no `$schema`. Then a dependency such as bits-ui shows which port it is. */
function portOf(data: Table, declared: string[]): ComponentsJson["port"] {
  const schema = textAt(data, "$schema");
  if (schema !== undefined) return (["vue", "svelte"] as const).find((port) => schema.includes(`shadcn-${port}`));
  return declared.map((name) => PORT_PACKAGES.get(name)).find(Boolean);
}
