// The scripts mvnw and gradlew, which download the release of Maven or Gradle that their settings name.
import { join, nameOf } from "../../../base/paths.js";
import type { ToolchainVersion } from "../../../base/terms.js";
import { lineAt } from "../../../formats/lines.js";
import type { Files } from "../../../tree/files.js";
import { enclosingFolders } from "../folders.js";

const WRAPPERS = {
  maven: { script: "mvnw", settings: ".mvn/wrapper/maven-wrapper.properties", program: "mvn" },
  gradle: { script: "gradlew", settings: "gradle/wrapper/gradle-wrapper.properties", program: "gradle" },
} as const;

const GRADLE_JAR = "gradle/wrapper/gradle-wrapper.jar";
const DISTRIBUTION = /^[ \t]*distributionUrl\b.*\/(?:apache-maven|gradle)-(\d[\w.+-]{0,60}?)-(?:bin|all)\./m;

export interface Wrapper {
  /** What starts the build from the folder: the wrapper if it works, and else the installed program. */
  program: string;
  isPresent: boolean;
  /** The release that it downloads, given only for the folder that holds it. */
  toolchains: ToolchainVersion[];
}

/** The nearest wrapper. The search leaves the scanned folder only as far as the build's root. */
export async function wrapperFor(files: Files, folder: string, root: string, id: "maven" | "gradle"): Promise<Wrapper> {
  const { script, settings, program } = WRAPPERS[id];
  const holder = enclosingFolders(files, folder, root).find((at) => files.pick(at, script));
  const toolchains = await releaseIn(files, id, folder === "." && holder ? holder : folder);
  if (holder === undefined) return { program, isPresent: false, toolchains };
  // Both files are often left out by a .gitignore, and a script that names one cannot start without it.
  const missing = [settings, ...(id === "gradle" ? [GRADLE_JAR] : [])].filter(
    (path) => !files.kindOf(join(holder, path)),
  );
  const code = missing.length > 0 ? await files.text(files.pick(holder, script) ?? script) : "";
  const isBroken = missing.some((path) => code?.includes(nameOf(path)));
  return { program: isBroken ? program : wayUp(files, folder, holder) + script, isPresent: true, toolchains };
}

async function releaseIn(files: Files, id: keyof typeof WRAPPERS, folder: string): Promise<ToolchainVersion[]> {
  const file = files.pick(folder, WRAPPERS[id].settings);
  const text = (file && (await files.text(file))) ?? "";
  const url = DISTRIBUTION.exec(text);
  return file && url?.[1] ? [{ id, version: url[1], kind: "pinned", file, line: lineAt(text, url.index) }] : [];
}

/** The way up from a folder to one of its ancestors, as the start of a path. */
export function wayUp(files: Files, folder: string, ancestor: string): string {
  return "../".repeat(files.ancestors(folder).indexOf(ancestor)) || "./";
}
