// The repository's Dockerfiles, compose files and dev containers, outside docs, examples and fixtures.
import { compareText, firstOfEach, unique } from "../../base/collections.js";
import { depthOf } from "../../base/paths.js";
import type { ImageUse } from "../../readers/automation/ci/model.js";
import { type ComposeFile, isCompose, readCompose } from "../../readers/automation/containers/compose.js";
import { type DevContainer, readDevContainer } from "../../readers/automation/containers/dev-container.js";
import { baseImages, isDockerfileName } from "../../readers/automation/containers/dockerfile.js";
import { settledText } from "../../readers/automation/files.js";
import { isSource } from "../../readers/source/index.js";
import { isAside } from "../code/zones.js";
import { type Inventory, onDemand } from "../inventory.js";

// A compose file may have any name, such as stack.yml. To read few YAML files, only those with one of these words in
// their path are opened to find out.
const CONTAINER_WORDS = /compose|docker|container|stack|swarm|deploy|infra/i;

export const devContainersOf: (inventory: Inventory) => Promise<DevContainer[]> = onDemand((inventory) => {
  const found = [...inventory.find("devcontainer.json"), ...inventory.find(".devcontainer.json")];
  return Promise.all(found.map(({ path }) => readDevContainer(inventory.files, path)));
});

/** Sorted by depth. Within one depth, the file that `docker compose` takes by default comes first. */
export const composeFilesOf: (inventory: Inventory) => Promise<ComposeFile[]> = onDemand(async (inventory) => {
  const { files } = inventory;
  const ofDevContainers = (await devContainersOf(inventory)).flatMap(({ composeFiles }) => composeFiles);
  const paths = ofDevContainers.flatMap((path) => files.pick(".", path) ?? []);
  for (const file of [...inventory.find("*.yaml"), ...inventory.find("*.yml")]) {
    if (CONTAINER_WORDS.test(file.path) && (await isCompose(files, file))) paths.push(file.path);
  }
  const read = await Promise.all(unique(paths).map((path) => readCompose(files, path)));
  return read.sort(
    (a, b) =>
      depthOf(a.path) - depthOf(b.path) || Number(b.isDefault) - Number(a.isDefault) || compareText(a.path, b.path),
  );
});

/** What Dockerfiles and dev containers build on, also under the arguments that compose files give them. */
export const baseImagesOf: (inventory: Inventory) => Promise<ImageUse[]> = onDemand(async (inventory) => {
  const { files } = inventory;
  const devContainers = await devContainersOf(inventory);
  const builds = (await composeFilesOf(inventory)).flatMap(({ services }) =>
    services.flatMap((one) => one.build ?? []),
  );
  const images: ImageUse[][] = [];
  for (const file of files.all.filter(isDockerfileName)) {
    if (isSource(file) || isAside(inventory.placeOf(file).zone)) continue;
    const given = devContainers.find(({ dockerfile }) => dockerfile === file.path)?.buildArguments;
    const others = builds.filter(({ dockerfile }) => dockerfile === file.path).map((build) => build.arguments);
    const text = (await settledText(files, file.path)) ?? "";
    const all = [given, ...others].flatMap((args) => baseImages(text, file.path, args));
    images.push(firstOfEach(all, ({ image, line }) => `${line} ${image}`));
  }
  images.push(devContainers.flatMap(({ image }) => image ?? []));
  images.push(await workContainersOf(inventory));
  return images.flat();
});

/** The images of the compose services that dev containers work in. */
export const workContainersOf: (inventory: Inventory) => Promise<ImageUse[]> = onDemand(async (inventory) => {
  const composeFiles = await composeFilesOf(inventory);
  return (await devContainersOf(inventory)).flatMap((devContainer) =>
    composeFiles
      .filter(({ path }) => devContainer.composeFiles.includes(path))
      .flatMap(
        ({ services }) => services.find(({ name, isBuilt }) => name === devContainer.service && !isBuilt)?.image ?? [],
      ),
  );
});
