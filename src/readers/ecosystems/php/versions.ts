import { plainVersion } from "../../../base/versions.js";
import { asList, at, textAt } from "../../../formats/values.js";
import { oncePerScan } from "../../../tree/files.js";

/** A constraint's version, without Composer's additions: "dev-fix as 2.1.0", "^2.1@beta", "2.x-dev#1a2b3c". */
export function composerVersion(constraint: string | undefined): string | undefined {
  return plainVersion(
    constraint
      ?.split(" as ")
      .at(-1)
      ?.replace(/@[a-z]+|#\w+|-dev\b/gi, ""),
  );
}

/** By lower-case name. A branch such as "dev-main" has a version only if the package gives it an alias. */
export const lockedVersions = oncePerScan(async (files, path) => {
  const lock = await files.json(path, "lock");
  const versions = new Map<string | undefined, string | undefined>();
  for (const entry of ["packages-dev", "packages"].flatMap((list) => asList(at(lock, list)))) {
    const version = textAt(entry, "version") ?? "";
    versions.set(textAt(entry, "name")?.toLowerCase(), textAt(entry, "extra", "branch-alias", version) ?? version);
  }
  return versions;
});
