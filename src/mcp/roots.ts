import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { UsageError } from "../base/errors.js";
import { isInside } from "../base/inside.js";

/** The real path of what a client names, which must be in one of the roots. Those are real paths too. */
export function confine(roots: readonly string[], path: string): string {
  const real = realPath(resolve(roots[0] ?? ".", path));
  if (real !== undefined && roots.some((root) => isInside(root, real))) return real;
  // One message for both, or a client could learn what exists outside.
  throw new UsageError(`${path} does not exist, or is outside the server's roots: ${roots.join(", ")}`);
}

function realPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}
