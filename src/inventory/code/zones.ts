// What a folder's name suggests about the files in it. How the product uses the folder outranks that.

import { type Zone, zoneOfName } from "../../readers/source/folder-names.js";

export type { Zone };

// Gradle names a source set of tests as it likes: src/intTest, src/commonTest, src/androidTestDebug.
const TEST_SOURCE_SET = /^test[A-Z]|[a-z\d]Tests?(?:$|[A-Z])|^it$/;

/** What a folder's own name suggests. `isAtTop` says that its parent is the repository or a package. */
export function zoneOfFolder(name: string, parentName: string, isAtTop: boolean): Zone {
  // At the top, contrib/ holds other people's recipes and add-ons. Further down, as in django/contrib, it is part of a
  // library.
  if (isAtTop && name.toLowerCase() === "contrib") return "example";
  // At the top, reference/ holds specifications, and other people's code that is kept for reading.
  if (isAtTop && /^references?$/.test(name)) return "docs";
  // At the top, these hold the build's scripts, tests or retired code. Further down they may be a part of the product.
  if (isAtTop && /^(?:support|eng|misc|acceptance|performance|_?(?:archived|deprecated|attic|old))$/.test(name))
    return "support";
  const zone = zoneOfName(name);
  return zone === "main" && parentName === "src" && TEST_SOURCE_SET.test(name) ? "test" : zone;
}

/** Where a cross-platform app keeps the native project for each platform. */
export const SHELL_FOLDER: RegExp = /(?:^|\/)(?:android|ios|macos|darwin|linux|windows)(?=\/|$)/;

/**
 * Whether a zone is docs, an example or a fixture. What lies there is not part of the stack, unless `--all` is given.
 */
export function isAside(zone: Zone): boolean {
  return zone === "docs" || zone === "example" || zone === "fixture";
}

/** The zone of a folder, given its parent's and its own name's. */
export function nest(outer: Zone, inner: Zone): Zone {
  if (isAside(outer) || inner === "main") return outer;
  return outer === "test" && inner === "support" ? outer : inner;
}

/** Below these, names are routes or namespaces: app/docs/ is a page, and com/example/ a Java package. */
export function startsNamespace(name: string, parentName: string): boolean {
  const isTestSourceSet = parentName === "test" || TEST_SOURCE_SET.test(parentName);
  if (isTestSourceSet && /^(?:java|kotlin|scala|groovy)$/.test(name)) return true;
  return /^(?:app|pages|routes|components|code)$/.test(name) || (parentName === "src" && /^(?:\w+M|m)ain$/.test(name));
}
