// renv.lock, which holds the version of R and of every package that was installed.

import type { ToolchainVersion } from "../../../base/terms.js";
import { plainVersion } from "../../../base/versions.js";
import { keyLines } from "../../../formats/key-lines.js";
import { lineOf } from "../../../formats/lines.js";
import { asTexts, at, entriesOf, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { PackageFacts } from "../facts.js";
import { gitQualifiers } from "../git-source.js";
import type { Qualifiers } from "../registry.js";

interface Lock extends Pick<PackageFacts, "lockedVersion" | "lockedDependencies" | "sourceOf"> {
  toolchains: ToolchainVersion[];
}

export async function readLock(files: Files, file: string): Promise<Lock> {
  const lock = await files.json(file, "lock");
  const text = (await files.text(file, "lock")) ?? "";
  const version = plainVersion(textAt(lock, "R", "Version"));
  return {
    toolchains: version ? [{ id: "r", version, kind: "pinned", file, line: lineOf(text, '"R"', '"Version"') }] : [],
    lockedVersion: async ({ name }) => plainVersion(textAt(lock, "Packages", name, "Version")),
    sourceOf: async ({ name }) => ({ qualifiers: qualifiersOf(at(lock, "Packages", name)) }),
    async lockedDependencies() {
      const lineOfKey = keyLines(text);
      const packages = entriesOf(lock?.Packages);
      // Early releases of renv wrote no edges.
      const hasEdges = packages.some(([, entry]) => needsOf(entry).length > 0);
      return packages.map(([name, entry]) => ({
        name,
        version: plainVersion(textAt(entry, "Version")),
        qualifiers: qualifiersOf(entry),
        needs: hasEdges ? needsOf(entry) : undefined,
        file,
        line: lineOfKey("Packages", name),
      }));
    },
  };
}

/** Since renv 1.1 an entry has the fields of the package's DESCRIPTION, where a bound may follow each name. */
function needsOf(entry: unknown): string[] {
  const written = ["Requirements", "Depends", "Imports", "LinkingTo"].flatMap((field) => asTexts(at(entry, field)));
  return written.flatMap((need) => /^[\w.]+/.exec(need) ?? []);
}

const GIT_HOSTS = new Map([
  ["github", "github.com"],
  ["gitlab", "gitlab.com"],
  ["bitbucket", "bitbucket.org"],
]);

/** A plain `pkg:cran` names CRAN's package, so one from anywhere else says where it is from. */
function qualifiersOf(entry: unknown): Qualifiers | undefined {
  const field = (key: string): string | undefined => textAt(entry, key);
  const source = field("Source")?.toLowerCase() ?? "";
  if (source === "bioconductor") return { repository_url: "https://bioconductor.org" };
  if (source.includes("git") && field("RemoteUrl")) return gitQualifiers(field("RemoteUrl"));
  if (GIT_HOSTS.has(source)) {
    // The remote's host is that of its API: "api.github.com", or "git.example.com/api/v3".
    const host = field("RemoteHost")?.replace(/^(?:https:\/\/)?(?:api\.)?|\/.*/g, "") ?? GIT_HOSTS.get(source);
    return gitQualifiers(`https://${host}/${field("RemoteUsername")}/${field("RemoteRepo")}`);
  }
  const universe = /^https:\/\/[\w-]+\.r-universe\.dev/.exec(field("Repository") ?? "")?.[0];
  return universe === undefined ? undefined : { repository_url: universe };
}
