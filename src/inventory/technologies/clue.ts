import type { Signature } from "../../catalog/signature.js";
import type { Declaration } from "../../readers/ecosystems/facts.js";
import type { Zone } from "../code/zones.js";
import type { KnownVersion } from "../dependencies/versions.js";
import type { AnalysedPackage } from "../packages/package.js";

/** The report's kinds of evidence, in the order in which it lists them. */
export const CLUE_KINDS = [
  "dependency",
  "file",
  "config",
  "import",
  "code",
  "flag",
  "script",
  "file-type",
  "structure",
  "implication",
  "hint",
] as const;

export type ClueKind = (typeof CLUE_KINDS)[number];

/** One sign of one technology, before it is weighed. */
export interface Clue {
  signature: Signature;
  kind: ClueKind;
  file: string;
  /** A function, because few clues end up in the report. */
  line?(): number | undefined;
  detail: string;
  /** Undefined for the repository's own files and for loose scripts. */
  owner: AnalysedPackage | undefined;
  /** "main" where not given. */
  zone?: Zone;
  dependency?: Declaration;
  /** Set if the dependency gives the technology's version; the lowest does. */
  rank?: number;
  /** The version that a container image's tag or a setting gives. It counts where no package gives one. */
  tag?: KnownVersion;
  variant?: string;
  /** For an implication, the technology that starts the chain, and that has evidence of its own. */
  impliedBy?: Signature;
  /** It is an import that the code can do without. */
  isOptional?: boolean;
  /** It configures a tool that its package's lock file does not hold. */
  isLeftOver?: boolean;
  /** It is a container image. With `isForCi`, a CI job starts it. */
  isImage?: boolean;
  isForCi?: boolean;
}
