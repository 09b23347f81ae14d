import { type Declarations, declaredVersion, MODULE } from "./declarations.js";

/** Dist::Zilla lists modules under `[Prereqs]`, with any phase after a slash or in a `-phase` setting. */
export function parseDistIni(text: string): Declarations {
  const found: Declarations = { prerequisites: [] };
  let section = "";
  for (const [index, written] of text.split("\n").entries()) {
    const line = (written.split(";", 1)[0] ?? "").trim();
    const [, key = "", value = ""] = /^([\w:-]+)\s*=\s*(.*)/.exec(line) ?? [];
    if (line.startsWith("[")) section = line.slice(0, 100);
    else if (section === "" && key === "name") found.name = value.replaceAll("-", "::");
    else if (!/^\[Prereqs\s*[/\]]/.test(section)) continue;
    else if (key === "-phase" || key === "-relationship") section = (section + value).slice(0, 200);
    else if (MODULE.test(key) && !/conflicts/i.test(section)) {
      const declared = declaredVersion(value);
      const isDevelopment = /test|develop|build|configure|recommends|suggests/i.test(section);
      found.prerequisites.push({ name: key, declared, isDevelopment, line: index + 1 });
    }
  }
  return found;
}
