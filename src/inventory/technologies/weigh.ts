// From clues to findings: what is set aside and why, what is implied, and how sure the rest makes us.

import { append, groupBy } from "../../base/collections.js";
import type { Confidence } from "../../base/terms.js";
import type { Catalog } from "../../catalog/catalog.js";
import { isTool, type Signature } from "../../catalog/signature.js";
import { isAside, zoneOfFolder } from "../code/zones.js";
import type { AnalysedPackage } from "../packages/package.js";
import type { Clue, ClueKind } from "./clue.js";

export interface Finding {
  /** The technology is reported if any clue is kept. */
  kept: Clue[];
  setAside: { clue: Clue; reason: string }[];
}

export function weigh(
  catalog: Catalog,
  clues: readonly Clue[],
  ignored: ReadonlySet<Signature>,
): Map<Signature, Finding> {
  const bySignature = groupBy(clues, (clue) => clue.signature);
  const findings = new Map<Signature, Finding>();
  const implied = new Set<string>();
  // A Set visits what is added to it meanwhile, so a technology is judged again once another implies it.
  const open = new Set(bySignature.keys());
  for (const signature of open) {
    open.delete(signature);
    const finding = judge(signature, bySignature.get(signature) ?? [], ignored.has(signature));
    findings.set(signature, finding);
    for (const clue of implications(catalog, signature, finding.kept)) {
      const key = `${signature.id} ${clue.signature.id} ${clue.owner?.path}`;
      if (implied.has(key)) continue;
      implied.add(key);
      append(bySignature, clue.signature, clue);
      open.add(clue.signature);
    }
  }
  return findings;
}

function implications(catalog: Catalog, from: Signature, kept: Clue[]): Clue[] {
  return (from.implies ?? []).flatMap((id) => {
    const signature = catalog.byId(id) as Signature;
    const shared = { signature, kind: "implication", detail: `${from.name} is built on ${signature.name}` } as const;
    const firm = kept.filter(({ kind }) => kind !== "hint");
    return firm.map(({ file, line, owner, impliedBy = from }) => ({ ...shared, file, line, owner, impliedBy }));
  });
}

function judge(signature: Signature, clues: Clue[], isIgnored: boolean): Finding {
  const finding: Finding = { kept: clues, setAside: [] };
  const has = (test: (clue: Clue) => boolean): boolean => finding.kept.some(test);
  function setAside(reason: string, test: (clue: Clue) => boolean = () => true): void {
    for (const clue of finding.kept) if (test(clue)) finding.setAside.push({ clue, reason });
    finding.kept = finding.kept.filter((clue) => !test(clue));
  }

  if (isIgnored) setAside("stackprint.json ignores it");

  const isTestTool = signature.category === "testing";
  // All of a test project's source is tests, though its folder counts as a package's own.
  const isForTests = ({ owner }: Clue): boolean => owner !== undefined && !isTool(signature) && isTestProject(owner);
  const isOutsideProduct = (clue: Clue): boolean => {
    const { kind, zone = "main" } = clue;
    const isSource = kind === "import" || kind === "code";
    return isAside(zone) || (zone === "test" && !isTestTool) || (isSource && isForTests(clue));
  };
  const isImportedOutside = has((clue) => clue.kind === "import" && isOutsideProduct(clue));
  setAside("it lies in tests, examples or templates", isOutsideProduct);

  if (isTestTool) setAside("a native shell's stock test set-up", ({ owner }) => owner?.isShell === true);

  if (signature.usage && !has(({ kind }) => kind === "code" || kind === "implication")) {
    setAside(
      `no source shows this use: ${signature.usage.shows}`,
      ({ kind }) => kind === "dependency" || kind === "import",
    );
  }
  if (!has(({ kind }) => kind !== "dependency")) {
    if (!isTestTool && (isImportedOutside || finding.kept.every(isForTests))) {
      const reason = "a development dependency that only tests, examples or templates import";
      setAside(reason, ({ dependency }) => dependency?.scope === "development");
    }
    // A driver is loaded by name, from a connection string, so nothing imports it.
    if (signature.category !== "database") {
      const reason = "a pin in a frozen environment that nothing imports or configures";
      setAside(reason, ({ dependency }) => dependency?.scope === "frozen");
    }
  }
  if (!has(({ isLeftOver }) => !isLeftOver)) setAside("the settings of a tool that is not installed");
  const showing = new Set(finding.kept.filter(({ kind }) => kind !== "script").map(({ owner }) => owner));
  setAside(
    "a script calls it, but nothing else in that package shows it",
    ({ owner }) => !showing.has(owner) && !showing.has(undefined),
  );
  return finding;
}

function isTestProject({ kind, path }: AnalysedPackage): boolean {
  return kind === "support" && path.split("/").some((name) => zoneOfFolder(name, "", false) === "test");
}

/** Kinds that say the same thing count once. */
const SAME_AS: Partial<Record<ClueKind, ClueKind>> = { code: "import", flag: "script" };

export function confidenceOf(signature: Signature, clues: readonly Clue[]): Confidence {
  const kinds = new Set(clues.map(({ kind }) => SAME_AS[kind] ?? kind));
  if (kinds.has("file")) return "HIGH";
  if (kinds.has("hint")) return "LOW";
  if (signature.layouts && !kinds.has("structure")) return "MEDIUM";
  return kinds.size >= 2 && (kinds.has("dependency") || kinds.has("config")) ? "HIGH" : "MEDIUM";
}
