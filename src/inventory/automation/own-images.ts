// The images that a repository publishes itself. Its compose files pull them, but they are no services.
import { groupBy, unique } from "../../base/collections.js";
import { folderOf, nameOf } from "../../base/paths.js";
import type { ImageUse } from "../../readers/automation/ci/model.js";
import { type Image, parseImage } from "../../readers/automation/containers/image.js";
import { type Inventory, onDemand } from "../inventory.js";
import { baseImagesOf } from "./containers.js";

/**
 * The paths of the images that end in the name of a Dockerfile's folder: acme/shop-worker for worker/Dockerfile. One
 * such image could be chance, so its publisher must have two.
 */
export async function publishedParts(inventory: Inventory, started: readonly ImageUse[]): Promise<Set<string>> {
  const paths = pathsOf(started).filter((path) => path.includes("/"));
  if (paths.length === 0) return new Set();
  const bases = await baseImagesOf(inventory);
  const folders = unique(bases.map(({ file }) => nameOf(folderOf(file)).toLowerCase()));
  // proxy/Dockerfile may only add settings to someone else's acme/proxy.
  const foreign = new Set(pathsOf(bases));
  const isPart = (path: string): boolean =>
    !foreign.has(path) && folders.some((folder) => ["/", "-", "_"].some((mark) => path.endsWith(mark + folder)));
  const byPublisher = groupBy(paths.filter(isPart), folderOf);
  return new Set([...byPublisher.values()].filter((parts) => parts.length > 1).flat());
}

/** The image "tiny-shop" is named like the package "tinyshop". */
function lettersOf(name: string): string {
  return name.replace(/[-_]/g, "");
}

function pathsOf(uses: readonly ImageUse[]): string[] {
  return unique(uses.flatMap(({ image }) => parseImage(image)?.path ?? []));
}

/**
 * A compose file for users often pulls the image that the repository publishes, which is named like its package or its
 * README's title. "shop-worker" is its own too, if it has a Dockerfile for the worker.
 */
export async function isOwnRelease(inventory: Inventory, { path }: Image): Promise<boolean> {
  const built = await baseImagesOf(inventory);
  if (built.length === 0) return false;
  const name = nameOf(path);
  const products = [...ownNamesOf(inventory), await titleOf(inventory)].filter(Boolean);
  // A Dockerfile that builds on the image does not make it.
  const users = built.filter(({ image }) => parseImage(image)?.path === path).map(({ file }) => file);
  const hasDockerfile = (part: string): boolean =>
    built.some(({ file }) => !users.includes(file) && `-${file.replace(/[/._]/g, "-")}-`.includes(`-${part}-`));
  // In "shop/shop-worker", the publisher says what the product is called.
  const isPartOf = (product: string): boolean =>
    name.startsWith(`${product}-`) && hasDockerfile(name.slice(product.length + 1));
  return products.some((one) => lettersOf(one) === lettersOf(name)) || [...products, folderOf(path)].some(isPartOf);
}

/** "# Shop: sell things" and "# [Shop](url)" give "shop". A title of several words, such as "Theme for Shop", gives "". */
const titleOf = onDemand(async ({ files }) => {
  const readme = files.pick(".", "README.md");
  const heading = /^# (.{1,200})/m.exec((readme && (await files.source(readme))) ?? "")?.[1] ?? "";
  return /^\W*(\w[\w-]*)\s*(?:$|:| - )/.exec(heading.replace(/\]\([^()]*\)/, ""))?.[1]?.toLowerCase() ?? "";
});

/** "@shop/api" in services/orders gives "shop", "api" and "orders". */
const ownNamesOf = onDemand(({ main }) => {
  return new Set(main.flatMap(({ path, facts }) => [nameOf(path), ...(facts.name ?? "").toLowerCase().split(/[@/:]/)]));
});
