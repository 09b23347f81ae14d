// C and C++. Every repository with a Makefile loads this file, so the rest is loaded only once a package is found.

import type { Prerequisite } from "../../../base/terms.js";
import type { Files } from "../../../tree/files.js";
import type { PackageFacts } from "../facts.js";
import type { Workplace } from "../program.js";

export { locate } from "./locate.js";

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  return (await import("./package.js")).readPackage(files, folder);
}

export * from "./programs.js";

export async function prerequisites(place: Workplace): Promise<Prerequisite[]> {
  return (await import("./prerequisites.js")).prerequisitesOf(place);
}
