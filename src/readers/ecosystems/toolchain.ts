/** A runtime, compiler or manager, and the names under which repositories state its version. */
export interface Toolchain {
  id: string;
  name: string;
  /** Files that hold only its version, such as .nvmrc. */
  versionFiles?: readonly string[];
  /** Its other names in asdf, mise and SDKMAN: "nodejs", "golang". */
  aliases?: readonly string[];
  /** Container images whose tag is its version, without a host: "node", "cimg/node". */
  images?: readonly string[];
  /** The GitHub actions that install it, each with the input that names the version. */
  setupActions?: Readonly<Record<string, string>>;
  /** Its releases are named by two numbers, as Python 3.12 is. */
  hasMinorReleases?: true;
}
