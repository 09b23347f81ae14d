import { oncePerScan } from "../../../tree/files.js";
import { lockText } from "../locks.js";

// In the GEM, GIT and PATH sections alike, a gem is indented by four spaces and its own requirements by six.
// A platform follows the version after a dash: "nokogiri (1.16.0-x86_64-linux)".
const SPEC = /^ {4}([\w.-]+) \((\d[\w.]*)/gm;

export const lockedVersions = oncePerScan(async (files, path): Promise<Map<string, string>> => {
  const text = (await lockText(files, path)) ?? "";
  if (text.trim() !== "" && !/^(?:GEM|GIT|PATH|DEPENDENCIES) *$/m.test(text)) {
    files.diagnostics.add("invalid-file", path, "it has none of the sections that Bundler writes");
  }
  return new Map(Array.from(text.matchAll(SPEC), ([, name = "", version = ""]) => [name, version]));
});
