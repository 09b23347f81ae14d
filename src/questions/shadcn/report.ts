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
  /** One entry for each file and base, those still to move first. */
  files: {
    file: string;
    line: number;
    base: ShadcnBase;
    /** `becomes` is the target's name for it, where that differs. */
    primitives: { name: string; becomes?: string }[];
  }[];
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
  /** Present if the verdict is "mixed". */
  migration?: ShadcnMigration;
  /** Present unless the scanned folder is the only project. */
  projects?: ShadcnProject[];
  /** What shadcn's CLI said, if it was asked and answered. */
  probe?: { style: string | null; components: string[]; links: Record<string, string> };
  diagnostics: Diagnostic[];
}
