// What the rules of scope can ask about one clue.
import type { Scope } from "../../base/terms.js";
import type { Signature } from "../../catalog/signature.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { Clue } from "../../inventory/technologies/clue.js";
import type { ComposeFile } from "../../readers/automation/containers/compose.js";
import type { Declaration } from "../../readers/ecosystems/facts.js";

export interface Use {
  inventory: Inventory;
  clue: Clue;
  /** All the technology's clues in the same package. */
  clues: readonly Clue[];
  /** The clue's own dependency, or else those by which its package declares the technology. */
  declared: readonly Declaration[];
  /** The text of the clue's file, where that is a Dockerfile or configures a host of pages. */
  text?: string;
  /** Set where the clue's file is a compose file. */
  compose?: ComposeFile;
  /** The technology that implies it, or the ORM in whose settings the clue lies. */
  source?: Signature;
  /** The scope of another technology in the same package. */
  scopeOf(signature: Signature): Scope;
  /** The strongest scope of a technology's dependencies and imports, in any package. */
  clientScope(signature: Signature): Scope | undefined;
  /** The strongest scope of its imports in the same package: support, if all are in tests or examples. */
  importScope(): Scope | undefined;
}
