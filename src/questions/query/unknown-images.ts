// The container images that a repository uses without showing which: a variable stands for the name or the version, or
// the file is broken. A report leaves them out, but a query must not answer no because of that.
import { distributionIdOf } from "../../base/distributions.js";
import { FileError } from "../../base/errors.js";
import type { FactKind, Unread } from "../../base/terms.js";
import { ciJobsOf } from "../../inventory/automation/ci.js";
import { baseImagesOf, composeFilesOf } from "../../inventory/automation/containers.js";
import { knownToolchains } from "../../inventory/automation/toolchains.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { ImageUse } from "../../readers/automation/ci/model.js";
import { parseImage } from "../../readers/automation/containers/image.js";
import { isWorkload } from "../../readers/automation/containers/other-yaml.js";
import { toolchainsOfImage } from "../../readers/automation/toolchains.js";
import type { TaggedImage } from "./facts.js";

/** `FROM $BASE`, a service whose `image` is a variable, and a Kubernetes workload that is no valid YAML. */
export async function unknownImages(inventory: Inventory): Promise<Unread[]> {
  const composed = (await composeFilesOf(inventory)).flatMap(({ services }) => services);
  const builtHere = new Set(composed.flatMap(({ image, isBuilt }) => (isBuilt ? image?.image : [])));
  const services = [
    ...composed.flatMap(({ image }) => (image && !builtHere.has(image.image) ? image : [])),
    ...(await ciJobsOf(inventory)).flatMap((job) => job.services),
  ];
  const all = [
    ...unnamed(await baseImagesOf(inventory), ["dependencies:docker", "toolchains"]),
    ...unnamed(services, ["images"]),
    ...(await brokenWorkloads(inventory)),
  ];
  // The cells of a CI matrix share their lines.
  return [...new Map(all.map((one) => [`${one.file} ${one.message}`, one])).values()];
}

/** One under a registry that is written out, as in "ghcr.io/$NAME", or that an earlier CI job made, is the team's own. */
function unnamed(uses: readonly ImageUse[], holds: FactKind[]): Unread[] {
  return uses
    .filter(({ image }) => /^\$(?!\{\{ *needs\.)/.test(image) && !parseImage(image))
    .map(({ file, line }) => ({
      code: "unresolved-image",
      file,
      message: `a variable with no default names the image at line ${line}`,
      holds,
    }));
}

/** A scan only searches these files for images, and so does not see that one is cut short. */
async function brokenWorkloads(inventory: Inventory): Promise<Unread[]> {
  const broken: Unread[] = [];
  for (const { path } of [...inventory.find("*.yaml"), ...inventory.find("*.yml")]) {
    const text = await inventory.files.glance(path);
    try {
      if (isWorkload(text)) (await import("../../formats/yaml.js")).parseYaml(text);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      broken.push({ code: error.code, file: path, message: error.message, holds: ["images"] });
    }
  }
  return broken;
}

/** The runtime or the distribution of `FROM node:$VERSION`, which may be any release. */
export async function imagesOfUnknownVersion(inventory: Inventory): Promise<TaggedImage[]> {
  return (await baseImagesOf(inventory)).flatMap(({ image, file, line }) => {
    const { path = "", tag } = parseImage(image) ?? {};
    if (!tag?.startsWith("$")) return [];
    const ids = [...toolchainsOfImage(path, knownToolchains()).map(({ id }) => id), distributionIdOf(path) ?? []];
    return ids.flat().map((id) => ({ id, file, line }));
  });
}
