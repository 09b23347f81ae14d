// Where the product is deployed: a host before an orchestrator before a container.

import type { Technology } from "../../base/terms.js";
import { PIPELINES } from "../../catalog/places.js";
import { composeFilesOf } from "../../inventory/automation/containers.js";
import type { Inventory } from "../../inventory/inventory.js";
import { technologiesOf } from "./technologies.js";

const BUILDS_IMAGE = /\b(?:docker|podman)[ /-](?:push|build|image|login)\b|\b(?:build-(?:and-)?push|buildx|kaniko)\b/i;
const PUSHES_IMAGE = /\b(?:docker|podman)[ /](?:push|login)\b/;

/** `technologies` are the product's. */
export async function platformOf(
  inventory: Inventory,
  technologies: readonly Technology[],
): Promise<string | undefined> {
  const inCategory = (wanted: string): Technology[] => technologies.filter(({ category }) => category === wanted);
  const isProven = ({ confidence }: Technology): number => Number(confidence === "HIGH");
  const hosts = inCategory("hosting").sort(
    (a, b) => Number(isDeployedTo(b)) - Number(isDeployedTo(a)) || isProven(b) - isProven(a),
  );
  const [orchestrator] = inCategory("orchestration");
  const [container] = inCategory("container");
  for (const host of hosts) {
    if (await runsOnlyChores(inventory, host)) continue;
    if (!container || !(await isOnlyOffered(inventory, host))) return host.name;
  }
  if (orchestrator) return orchestrator.name;
  return container && !(await mayRunWithoutImage(inventory, technologies)) ? container.name : undefined;
}

function isDeployedTo({ evidence }: Technology): boolean {
  return evidence.some(({ detail }) => detail.startsWith("deploys to"));
}

/** Only packages' dependencies show this host of functions, and the servers are other packages. */
async function runsOnlyChores(inventory: Inventory, host: Technology): Promise<boolean> {
  if (!inventory.catalog.byId(host.id)?.hostsFunctions) return false;
  if (host.evidence.some(({ kind }) => kind !== "dependency" && kind !== "import")) return false;
  const { byPackage } = await technologiesOf(inventory);
  const servers = inventory.main
    .map((pkg) => byPackage.get(pkg) ?? [])
    .filter((used) => used.some(({ category, scope }) => category === "backend" && scope === "product"));
  return servers.some((used) => !used.some(({ id }) => id === host.id));
}

/**
 * The host is only one way to run a copy: CI does not deploy there, and the README offers it with a button, or CI
 * publishes an image.
 */
async function isOnlyOffered(inventory: Inventory, host: Technology): Promise<boolean> {
  const { catalog, files } = inventory;
  const button = catalog.byId(host.id)?.deployButton;
  if (!button || isDeployedTo(host)) return false;
  const readme = files.pick(".", "README.md", "readme.md");
  if (readme && button.test((await files.text(readme)) ?? "")) return true;
  // Heroku reads app.json only to make a new app.
  return host.evidence.every(({ file }) => file === "app.json") && (await ciHolds(inventory, PUSHES_IMAGE));
}

async function ciHolds(inventory: Inventory, pattern: RegExp): Promise<boolean> {
  for (const { path } of PIPELINES.flatMap((one) => inventory.find(one))) {
    if (pattern.test((await inventory.files.text(path)) ?? "")) return true;
  }
  return false;
}

/** The source is deployed as it is, by a tool or a Procfile, and nothing shows that the image is more than a developer's. */
async function mayRunWithoutImage(inventory: Inventory, technologies: readonly Technology[]): Promise<boolean> {
  const { files, catalog } = inventory;
  const hasTool = technologies.some(({ id }) => catalog.byId(id)?.deploysSource);
  if (!hasTool && !files.has("Procfile")) return false;
  if (await ciHolds(inventory, BUILDS_IMAGE)) return false;
  const composed = await composeFilesOf(inventory);
  if (composed.some(({ path }) => /prod|deploy/.test(path))) return false;
  return hasTool || composed.some(({ services }) => services.some((one) => one.isBuilt && one.mountsSource));
}
