// Which ecosystem a Bazel build belongs to.
import { join } from "../../../base/paths.js";
import type { Files } from "../../../tree/files.js";
import { countSources } from "../source-counts.js";
import { BAZEL_MANIFESTS } from "./manifests.js";

/** The extensions of each group of languages that one ecosystem builds. */
const LANGUAGES = {
  jvm: ["java", "kt", "scala"],
  cpp: ["c", "cc", "cpp", "cxx", "h", "hpp"],
  go: ["go"],
  python: ["py"],
  rust: ["rs"],
  node: ["ts", "tsx", "js"],
  swift: ["swift", "m"],
  dotnet: ["cs"],
  haskell: ["hs"],
} as const;

/** In this letter case only: "workspace" may be any file. */
export function bazelFilesIn(files: Files, folder: string): string[] {
  return BAZEL_MANIFESTS.flatMap((name) =>
    files.pick(folder, name) === join(folder, name) ? [join(folder, name)] : [],
  );
}

/** Whether a folder is the root of a Bazel build, and most of its code is in these languages. */
export function isBuiltByBazel(files: Files, folder: string, languages: keyof typeof LANGUAGES): boolean {
  const own = bazelFilesIn(files, folder).length > 0 ? countSources(files, folder, LANGUAGES[languages]) : 0;
  return own > 0 && Object.values(LANGUAGES).every((other) => countSources(files, folder, other) <= own);
}
