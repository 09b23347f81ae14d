// .gitmodules, for the ecosystems whose libraries are git submodules.
import { type Files, oncePerScan } from "../../tree/files.js";
import { manifestText } from "./text.js";

export interface Submodule {
  path: string;
  url: string;
  file: string;
  line: number;
}

export const submodulesOf: (files: Files, folder: ".") => Promise<Submodule[]> = oncePerScan(async (files) => {
  const file = files.pick(".", ".gitmodules");
  if (!file) return [];
  const submodules: Submodule[] = [];
  for (const [index, text] of (await manifestText(files, file)).split("\n").entries()) {
    const line = text.trim();
    const [, key, value = ""] = /^(path|url)\s*=\s*"?([^"]*)/.exec(line) ?? [];
    const last = submodules.at(-1);
    if (line.startsWith("[submodule")) submodules.push({ path: "", url: "", file, line: index + 1 });
    else if (last && (key === "path" || key === "url")) last[key] = value;
  }
  return submodules.filter(({ path, url }) => path && url);
});
