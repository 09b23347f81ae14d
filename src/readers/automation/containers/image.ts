// The parts of a container image's reference: [host/]path[:tag][@digest].

export interface Image {
  /** In lower case, without the host or Docker Hub's "library/": "postgres", "bitnami/redis". */
  path: string;
  /** It may hold a variable that has no default. */
  tag?: string;
}

const REFERENCE = /^((?:[\w.${}-]+(?::\d+)?\/)*)(\w[\w.-]*)(?::([^/@]*))?(?:@[\w:${}]+)?$/;
const PICTURE = /\.(?:png|jpe?g|gif|svg|webp|avif|ico)$/i;
const MAX_LENGTH = 500;

/** Undefined if the text is no reference, or if a variable hides the image's name. */
export function parseImage(reference: string): Image | undefined {
  // GitHub's ${{ env.REGISTRY }} is a variable like any other here.
  const text = reference
    .slice(0, MAX_LENGTH)
    .replace(/\$\{\{[^{}]*\}\}/g, "${}")
    .trim();
  const [, folders = "", name, tag] = REFERENCE.exec(text) ?? [];
  if (!name || PICTURE.test(name) || reference.length > MAX_LENGTH) return undefined;
  const path = `${folders.replace(/^(?:[^/]*[.:$][^/]*|localhost)\//, "")}${name}`;
  return { path: path.toLowerCase().replace(/^(?:.*\/)?library\//, ""), tag };
}

/** The version that follows one of these words in a tag: "21" for "jdk" in "8.5-jdk21". */
export function versionAfter(words: readonly string[], tag: string): string | undefined {
  for (const [, word = "", version] of tag.matchAll(/(?<![^-_])([a-z]+)-?(?=(\d[\d.]*))/g)) {
    if (words.includes(word)) return version;
  }
  return undefined;
}
