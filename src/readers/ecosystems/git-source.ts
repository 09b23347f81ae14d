// Dependencies that come from a git repository or a URL, and so from no registry.
import type { Dependency } from "./facts.js";
import { lowerCase, type Qualifiers, type Registry } from "./registry.js";

const GITHUB = /(?:^|[/@])github\.com[/:]([\w.-]+)\/([\w.-]+)/;
const MAX_LENGTH = 500;

/**
 * Names it "owner/name" on GitHub, and elsewhere after the last part of the path. So no credential gets into the name.
 */
export function gitSource(url: string, own: Registry): Pick<Dependency, "name" | "registry"> | undefined {
  const address = url.slice(0, MAX_LENGTH).split(/[?#]/, 1)[0] ?? "";
  const [, owner, repository] = GITHUB.exec(address) ?? [];
  if (repository) {
    const registry = { ...own, purlType: "github", purlPath: lowerCase };
    return { name: `${owner}/${repository.replace(/\.git$/, "")}`, registry };
  }
  // What follows a second "//" is a folder inside the repository.
  const path = address.replace(/^.*?:\/\//, "").split("//", 1)[0] ?? "";
  const name = /[/:]([\w.-]+?)(?:\.git|\.zip|\.tar\.gz|\.tgz)?\/?$/.exec(path)?.[1];
  return name === undefined ? undefined : { name, registry: { ...own, purlType: "generic" } };
}

/**
 * Marks a package URL as that of a git repository's package, and not the registry's. Only the host and the path are
 * kept, so that a manifest and its lock file agree, and no credential is passed on.
 */
export function gitQualifiers(location: string | undefined): Qualifiers | undefined {
  const written = (location ?? "")
    .slice(0, MAX_LENGTH)
    .replace(/^git\+/, "")
    // The short form of SSH: git@example.com:owner/name.
    .replace(/^(?:ssh:\/\/)?[\w.-]+@([\w.-]+):(?!\d+\/)/, "ssh://$1/");
  if (!URL.canParse(written)) return undefined;
  const { protocol, host, pathname } = new URL(written);
  // pip writes the revision after an "@".
  const path = pathname.split("@", 1)[0]?.replace(/(?:\.git)?\/?$/, "");
  return host.includes(".")
    ? { vcs_url: `${protocol === "git:" ? "" : "git+"}${protocol}//${host}${path}` }
    : undefined;
}
