// A file that can no longer be read is a change of its own. What it held is unknown now, and was not removed.
import { folderOf, isAbove, isWithin } from "../../base/paths.js";
import type { Location, Technology, Unread } from "../../base/terms.js";
import { unreadIn } from "../../readers/unread.js";
import type { StackReport } from "../stack/report.js";

/** What `head` could not read, and `base` read or did not have. */
export function newlyUnread(base: StackReport, head: StackReport): Unread[] {
  const before = new Set(unreadIn(base.diagnostics, base.packages).map(({ file }) => file));
  return unreadIn(head.diagnostics, [...base.packages, ...head.packages]).filter(({ file }) => !before.has(file));
}

/** Tells which of the earlier side's facts may only seem to be gone, or changed, because of the unread files. */
export class Blind {
  constructor(private readonly unread: readonly Unread[]) {}

  /** The file, or a folder around it, was not read. */
  toFile({ file }: Location): boolean {
    return this.unread.some((one) => isWithin(one.file ?? ".", file) || one.file === file);
  }

  /** The same, or a file that can hold `kind` was not read in that folder or above, as a lock file or an includer is. */
  toFact(place: Location, ...kinds: string[]): boolean {
    const isOver = (file: string): boolean => isAbove(file) || isWithin(folderOf(file), place.file);
    const canHold = ({ holds }: Unread): boolean => holds.some((held) => kinds.some((kind) => held.startsWith(kind)));
    return this.toFile(place) || this.unread.some((one) => isOver(one.file ?? ".") && canHold(one));
  }

  /** One piece of evidence is enough: the others may have been too weak to show it alone. */
  toTechnology({ evidence }: Technology): boolean {
    return evidence.some((one) => this.toFile(one));
  }

  toVersionOf(technology: Technology): boolean {
    return technology.evidence.some((one) =>
      one.kind === "dependency" ? this.toFact(one, "versions:", "dependencies:") : this.toFile(one),
    );
  }

  toPackage({ path, ecosystem }: { path: string; ecosystem: string }): boolean {
    return this.toFact({ file: path }, `packages:${ecosystem}`);
  }
}
