// Whether a fresh clone can build an Android app's release.
import { isWithin } from "../../../../base/paths.js";
import type { Files } from "../../../../tree/files.js";
import { statementsOf } from "../statements.js";

/** The release is signed with a key of its own, with no fallback to the debug key, and no keystore is in `root`. */
export async function lacksReleaseKey(files: Files, script: string, root: string): Promise<boolean> {
  const signings = (await statementsOf(files, script)).filter(({ text }) => /^signingConfig\b/.test(text));
  const ofRelease = signings.filter(({ parent }) => /\brelease\b|^defaultConfig$/.test(parent?.text ?? ""));
  const needsKey = ofRelease.some(({ text }) => /signingConfigs/.test(text) && !/debug|null|\bif\b|\?|find/.test(text));
  const keystores = [...files.find("*.jks"), ...files.find("*.keystore")];
  return needsKey && !keystores.some(({ name, path }) => name !== "debug.keystore" && isWithin(root, path));
}
