// The places that use a moving wrapper, and so break when it moves.
import { compareText, groupBy } from "../../../base/collections.js";
import { nameOf } from "../../../base/paths.js";
import type { Inventory } from "../../../inventory/inventory.js";
import { Aliases } from "../../../readers/javascript/aliases.js";
import { splitSpecifier } from "../../../readers/javascript/bindings.js";
import { resolverOf } from "../../../readers/javascript/resolver.js";
import type { File } from "../../../tree/listing.js";
import type { Project } from "../projects.js";
import type { ShadcnCallSite, ShadcnMigration } from "../report.js";
import { workspaceAbove } from "../workspace.js";
import { Lookup } from "./lookup.js";
import { filesToMove } from "./progress.js";
import { type Findings, type Search, searchFile } from "./search-file.js";

type Plan = Pick<ShadcnMigration, "target" | "files">;

const LISTS = ["edits", "callSites", "unresolved"] as const;
const MAY_RENDER = /<[A-Z]|<\w+\.[A-Z]|createElement/;

export async function findCallSites(inventory: Inventory, projects: readonly Project[], plan: Plan): Promise<Findings> {
  const findings: Findings = { edits: [], callSites: [], unresolved: [] };
  if (filesToMove(plan).length === 0) return findings;
  const search = await prepareSearch(inventory, projects, plan);
  async function searchIn({ path }: File): Promise<Findings | undefined> {
    return MAY_RENDER.test((await inventory.files.source(path)) ?? "") ? searchFile(search, path) : undefined;
  }
  for (const file of projects.flatMap(({ sources }) => sources)) {
    const found = await searchIn(file);
    for (const list of LISTS) for (const site of found?.[list] ?? []) findings[list].push(site);
  }
  // Docs and examples may or may not be built with the product, so their call sites are listed as unresolved.
  for (const file of projects.flatMap(({ unscored }) => unscored)) {
    if (file.extension === "mdx" || inventory.placeOf(file)?.zone === "fixture") continue;
    for (const site of (await searchIn(file))?.callSites ?? []) {
      findings.unresolved.push({ ...site, change: `outside the product's code; if it is built, ${site.change}` });
    }
  }
  for (const list of LISTS) findings[list].sort(byPlace);
  return findings;
}

async function prepareSearch(inventory: Inventory, projects: readonly Project[], plan: Plan): Promise<Search> {
  const { files } = inventory;
  const sources = new Set(projects.flatMap((one) => [...one.sources, ...one.unscored]).map(({ path }) => path));
  const packages = new Map(projects.flatMap(({ name, path }) => (name ? [[name, path] as const] : [])));
  const dependencies = projects.flatMap((project) => project.dependencies);
  const installed = new Map(
    dependencies.flatMap(({ name, alias = name, scope }) => (scope === "local" ? [] : [[alias, name] as const])),
  );
  const resolve = resolverOf(new Aliases(files, workspaceAbove(inventory) ?? "."), sources, packages);
  const entries = groupBy(plan.files, ({ file, base }) => `${base} ${file}`);
  const lookup = new Lookup({
    files,
    resolve,
    packageNamed: (written) => installed.get(written) ?? written,
    isMoving: (file, base, primitive) => {
      const [entry] = base === plan.target ? [] : (entries.get(`${base} ${file}`) ?? []);
      return entry !== undefined && !entry.primitives.some(({ name, stays }) => stays && name === primitive);
    },
  });
  const wrappers = new Set(filesToMove(plan));
  const wrapperNames = new Set([...wrappers].map((file) => nameOf(file).replace(/\.\w+$/, "")));
  for (const file of wrappers) for (const name of (await lookup.moduleOf(file)).exports.keys()) wrapperNames.add(name);
  const kept = plan.files.filter(({ base, file }) => base === "aria" && base !== plan.target && !wrappers.has(file));
  return {
    target: plan.target,
    lookup,
    resolve,
    wrappers,
    keepingAria: new Set(kept.map(({ file }) => file)),
    mayBeWrapper: (specifier, name) => {
      const [packageName] = splitSpecifier(specifier);
      const isPublic = installed.has(packageName) && !packages.has(packageName);
      return !isPublic && (wrapperNames.has(name) || wrapperNames.has(nameOf(specifier)));
    },
  };
}

function byPlace(a: ShadcnCallSite, b: ShadcnCallSite): number {
  return compareText(a.file, b.file) || a.line - b.line;
}
