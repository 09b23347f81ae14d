// What CI and containers take from elsewhere: GitHub's actions and reusable workflows, and base images.
import { defined, firstOfEach } from "../../base/collections.js";
import { folderOf } from "../../base/paths.js";
import type { ListedDependency } from "../../base/terms.js";
import type { Files } from "../../tree/files.js";
import { actionOf, usesIn } from "./actions.js";
import type { ImageUse } from "./ci/model.js";
import { imageDependencyOf } from "./containers/image-dependency.js";
import type { Reference } from "./reference.js";

interface Sources {
  /** The action.yml files of the repository's own actions. */
  actionFiles: readonly string[];
  images: readonly ImageUse[];
  /** The folder of the package that holds a folder. */
  packageOf(folder: string): string;
}

/** One that a file names several times is listed at its first line. */
export async function automationDependencies(
  files: Files,
  { actionFiles, images, packageOf }: Sources,
): Promise<ListedDependency[]> {
  const found: ListedDependency[] = [];
  const add = (named: Reference | undefined, { file, line, isShipped }: Omit<ImageUse, "image">): void => {
    if (!named) return;
    const { name, purl, declared, version } = named;
    const known = version === undefined ? undefined : ({ version, versionKind: "pinned" } as const);
    const scope = isShipped ? "runtime" : "development";
    found.push(
      defined({ name, purl, package: packageOf(folderOf(file)), declared, ...known, scope, direct: true, file, line }),
    );
  };
  for (const use of await usesIn(files, actionFiles)) {
    const image = /^docker:\/\/(.+)/.exec(use.reference)?.[1];
    add(image ? imageDependencyOf(image) : actionOf(use), use);
  }
  for (const use of images.toSorted((a, b) => Number(b.isShipped === true) - Number(a.isShipped === true))) {
    add(imageDependencyOf(use.image), use);
  }
  return firstOfEach(found, ({ name, purl, file }) => `${name} ${purl} ${file}`);
}
