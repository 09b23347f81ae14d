/** A runtime, compiler or manager, and the names under which repositories state its version. */
export interface Toolchain {
  id: string;
  name: string;
  /** Its name means other things too, so only its `setupActions` count: Elastic's action has a "stack-version". */
  hasCommonName?: true;
  /** Files that hold only its version, such as .nvmrc. */
  versionFiles?: readonly string[];
  /** Its other names in asdf, mise, SDKMAN and dev container features: "nodejs", "golang". */
  aliases?: readonly string[];
  /** Container images whose tag is its version, without a host: "node", "oven/bun". */
  images?: readonly string[];
  /** The words that its version follows in the tag of another image: "jdk" for gradle:8-jdk21. */
  tagWords?: readonly string[];
  /**
   * The CI actions that install it, each with the input that names the version. An input called ID-version or
   * ALIAS-version counts on any action, and needs no entry.
   */
  setupActions?: Readonly<Record<string, string>>;
  /** The actions that take the version after their "@", as in dtolnay/rust-toolchain@1.85. */
  versionedActions?: readonly string[];
  /** Its releases are named by two numbers, as Python 3.12 is. */
  hasMinorReleases?: true;
  /** Rewrites a spelling that only this toolchain has so that it starts with the version: "22" for "lts/jod". */
  respell?(written: string): string;
}

const VERSION =
  /^[\^~>= ]*v?(\d{1,4}(?:\.\d+)*)((?:a|b|rc)\d+|-(?:alpha|beta|rc|preview|dev)[.\d]*)?t?(?![a-z\d]|\.\d)/;
const MAX_LENGTH = 200;

export function namesOf({ id, aliases = [] }: Toolchain): string[] {
  return [id, ...aliases];
}

/**
 * The release that a version file, a tag or a CI input names: "3.3.6" for "ruby-3.3.6@shop", "20" for "20.x".
 * A channel ("stable"), another implementation ("jruby-9.4") and a number that says too little ("python:3") name none.
 */
export function releaseOf(toolchain: Toolchain, written: string): string | undefined {
  const text = written.slice(0, MAX_LENGTH).trim().toLowerCase();
  const prefix = /^([a-z]+)-?(?=\d)/.exec(text);
  const bare = prefix && namesOf(toolchain).includes(prefix[1] ?? "") ? text.slice(prefix[0].length) : text;
  const [, numbers, preRelease = ""] = VERSION.exec(toolchain.respell?.(bare) ?? bare) ?? [];
  if (!numbers || numbers === "0" || (toolchain.hasMinorReleases && !numbers.includes("."))) return undefined;
  return numbers + preRelease;
}
