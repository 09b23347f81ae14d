// The report's `configFiles`: the files that a newcomer would open first.

import { compareText, unique } from "../../base/collections.js";
import { depthOf, folderOf, isAbove, nameOf } from "../../base/paths.js";
import type { Task } from "../../base/terms.js";
import type { Category, Signature } from "../../catalog/signature.js";
import { composeFilesOf } from "../../inventory/automation/containers.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import type { Clue } from "../../inventory/technologies/clue.js";
import { findingsOf } from "../../inventory/technologies/findings.js";
import { runnerScripts } from "../../readers/automation/runners/index.js";

const MOST_CONFIG_FILES = 40;
/** The manifests of this many top-level packages, such as backend/ and frontend/, come first. */
const LEADING_PACKAGES = 3;

/** Files are sorted by rank, the lowest first. Each folder above a file adds 1 to its rank, up to 2. */
const RANK = { leadingManifest: 0, framework: 1, check: 2.5, style: 3.5, rest: 5 };
const RANK_OF_CATEGORY: Partial<Record<Category, number>> = {
  language: RANK.check,
  testing: RANK.check,
  ci: RANK.check,
  lint: RANK.style,
  docs: RANK.style,
  library: RANK.style,
};

/** Of several workflows, those that run the tests are mostly called one of these. The likeliest is first. */
const USUAL_NAMES = [/^ci\./, /^tests?\./, /^(?:main|build)\./, /\b(?:ci|tests?)\b/, /\b(?:build|checks?|pr)\b/];

type Ranked = [path: string, rank: number];

/** `main` has the most important package first. */
export async function configFiles(
  inventory: Inventory,
  main: readonly AnalysedPackage[],
  tasks: readonly Task[],
): Promise<string[]> {
  const manifests = main.flatMap(({ path, facts }, i) =>
    facts.manifests
      .filter((manifest) => manifest !== facts.lockFile)
      .map((manifest, place): Ranked => {
        const isLeading = path === "." || (place === 0 && i < (depthOf(path) > 1 ? 1 : LEADING_PACKAGES));
        return [manifest, isLeading ? RANK.leadingManifest : RANK.rest];
      }),
  );
  const bySignature = await findingsOf(inventory);
  const settings = inventory.catalog
    .inOrder(bySignature.keys())
    .flatMap((signature) => configFileOf(signature, bySignature.get(signature)?.kept ?? [], main));
  const compose = (await composeFilesOf(inventory)).slice(0, 1).map(({ path }): Ranked => [path, RANK.framework]);
  // A Makefile or the like holds the commands, even where CI calls their programs directly.
  const runners = unique(
    [...tasks.filter(({ source }) => source === "runner"), ...(await runnerScripts(inventory.files, "."))].map(
      ({ file }) => file,
    ),
  );
  const ranked = [...manifests, ...runners.map((file): Ranked => [file, RANK.framework]), ...settings, ...compose]
    .filter(([path]) => !isAbove(path))
    .map(([path, rank]): Ranked => [path, rank + Math.min(foldersAbove(path), 2)])
    .sort((a, b) => a[1] - b[1]);
  return unique(ranked.map(([path]) => path)).slice(0, MOST_CONFIG_FILES);
}

/** A workflow counts as lying at the top, since it has to be in .github/workflows/. */
function foldersAbove(path: string): number {
  return isWorkflow(path) ? 0 : depthOf(folderOf(path));
}

/** The one file to list for a technology, or none. */
function configFileOf(signature: Signature, clues: readonly Clue[], main: readonly AnalysedPackage[]): Ranked[] {
  const isAside = ({ owner, zone }: Clue): boolean =>
    zone === "test" || (owner !== undefined && owner.kind !== "main" && owner.path !== ".");
  const own = clues.filter(isOwnFile);
  const placeOf = new Map<Clue["owner"], number>(own.length > 1 ? main.map((pkg, i) => [pkg, i]) : []);
  const [first] = own.sort(
    (a, b) =>
      Number(isAside(a)) - Number(isAside(b)) ||
      Number(isInHiddenFolder(a.file)) - Number(isInHiddenFolder(b.file)) ||
      Math.min(foldersAbove(a.file), 1) - Math.min(foldersAbove(b.file), 1) ||
      (placeOf.get(a.owner) ?? 0) - (placeOf.get(b.owner) ?? 0) ||
      depthOf(a.file) - depthOf(b.file) ||
      nameRank(a.file) - nameRank(b.file) ||
      a.file.length - b.file.length ||
      compareText(a.file, b.file),
  );
  if (!first) return [];
  // Of several workflows with no usual name, any one would be an arbitrary pick.
  const isArbitrary = isWorkflow(first.file) && own.length > 1 && nameRank(first.file) === USUAL_NAMES.length;
  if (isArbitrary) return [];
  return [[first.file, isAside(first) ? RANK.rest : (RANK_OF_CATEGORY[signature.category] ?? RANK.framework)]];
}

/** Not a file that only mentions the technology, such as .env, a workflow or one of many Kubernetes manifests. */
function isOwnFile({ kind, file, line, signature }: Clue): boolean {
  if (kind !== "file" && kind !== "config") return false;
  const isFoundByText = line !== undefined;
  if (isFoundByText && nameOf(file).startsWith(".env")) return false;
  if (!isFoundByText || !/\.ya?ml$/.test(file)) return true;
  const patterns = (signature.settings ?? []).flatMap(({ files }) => files);
  return signature.category !== "lint" && patterns.some((pattern) => file.endsWith(pattern));
}

function isInHiddenFolder(path: string): boolean {
  return path.startsWith(".") && path.includes("/");
}

function isWorkflow(path: string): boolean {
  return isInHiddenFolder(path) && folderOf(path).endsWith("/workflows");
}

/** Lower for a name that suggests the main file of its kind: ci.yml among workflows, main.tf among others. */
function nameRank(path: string): number {
  const name = nameOf(path).toLowerCase().replaceAll("_", "-");
  if (!isWorkflow(path)) return Number(!name.startsWith("main."));
  const place = USUAL_NAMES.findIndex((pattern) => pattern.test(name));
  return place < 0 ? USUAL_NAMES.length : place;
}
