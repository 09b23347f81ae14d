import { oncePerScan } from "../../../tree/files.js";
import { lockText } from "../locks.js";

// A git entry has a commit in place of a version.
const ENTRY = /"(\w+)": *\{:hex, *:"?\w+"?, *"([^"\n]+)"/g;

export const lockedVersions = oncePerScan(async (files, path): Promise<Map<string, string>> => {
  const text = (await lockText(files, path)) ?? "";
  if (text.trim() !== "" && !text.includes("%{")) {
    files.diagnostics.add("invalid-file", path, "it is not an Elixir map");
  }
  return new Map(Array.from(text.matchAll(ENTRY), ([, name = "", version = ""]) => [name, version]));
});
