// The shadcn report: what `detectShadcn` returns and `--json` prints. Every field here is kept for good.
import type { Diagnostic, Evidence } from "../../base/terms.js";

/** Base UI, Radix or React Aria, as shadcn's CLI spells them. */
export type ShadcnBase = "base" | "radix" | "aria";

export type ShadcnVerdict = ShadcnBase | "mixed" | "none";

/** The first place where a signal was seen. A base's points add up to its score. */
export interface ShadcnEvidence extends Evidence {
  kind: "dependency" | "style" | "import" | "attribute";
  base: ShadcnBase;
  /** 0 for what was seen and set aside; `detail` says why. */
  points: number;
}

/** A folder with a components.json, or a package that uses a base without one. */
export interface ShadcnProject {
  path: string;
  verdict: ShadcnVerdict;
  style: string | null;
}

export interface ShadcnMigration {
  /** The base to end on. */
  target: ShadcnBase;
  /** How many files are on the target alone, and how many still import another base. */
  done: number;
  remaining: number;
  /** One entry for each file and base, those on another base than the target first. */
  files: {
    file: string;
    line: number;
    base: ShadcnBase;
    primitives: ShadcnPrimitive[];
  }[];
  /** What to change inside those files, on the primitives themselves. */
  edits: ShadcnCallSite[];
  /** Each element that uses a moving wrapper in a way that the target lacks. */
  callSites: ShadcnCallSite[];
  /** The places that may need a change but could not be followed. `change` says what to check. */
  unresolved: ShadcnCallSite[];
  /** The primitives that the target has no counterpart for. */
  stays: string[];
  /** The packages that nothing will import once the files have moved. */
  remove: string[];
}

export interface ShadcnPrimitive {
  name: string;
  /** The target's name for it, where that differs. */
  becomes?: string;
  /** The parts that the target names or nests differently: "Content → Panel". */
  parts?: string[];
  /** What the target does differently, although the new code type-checks, and how to keep the old behaviour. */
  behaviour?: string[];
  /** It has no counterpart, or works only together with a primitive that has none. */
  stays?: true;
}

export interface ShadcnCallSite {
  file: string;
  /** Where the element's tag opens. */
  line: number;
  /** As that file names it. */
  component: string;
  change: string;
}

export interface ShadcnReport {
  schemaVersion: 1;
  verdict: ShadcnVerdict;
  /** False for a single base that scores 50 or less. */
  certain: boolean;
  scores: Record<ShadcnBase, number>;
  /** What shadcn's CLI reports as `config.base`; null without a components.json. */
  configuredBase: string | null;
  style: string | null;
  /** Set where components.json belongs to a port of shadcn/ui. */
  port?: "vue" | "svelte";
  packageManager: string | null;
  /** What runs shadcn's CLI here: "npx", "pnpm dlx", "yarn dlx" or "bunx". */
  runner: string;
  evidence: ShadcnEvidence[];
  /** Sentences, the most important first. */
  advice: string[];
  /** Present if the verdict is "mixed", or another base than the option `to` asks for. */
  migration?: ShadcnMigration;
  /** Present unless the scanned folder is the only project. */
  projects?: ShadcnProject[];
  /** What shadcn's CLI said, if it was asked and answered. */
  probe?: { style: string | null; components: string[]; links: Record<string, string> };
  diagnostics: Diagnostic[];
}
