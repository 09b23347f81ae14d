// What the settings of a host of pages say that it publishes.

const BUILDS_DOCS =
  /\b(?:build|publish|command|base|path|folder|dir|cd)\w*\W.{0,80}\b(?:docs?|storybook)\b|\b(?:mkdocs|sphinx|mdbook|pkgdown|[a-z]+doc)\b/i;

/** Whether the settings in `file` build docs, or name one of the folders that hold them. */
export function publishesDocs(file: string, text: string, docsFolders: readonly string[]): boolean {
  const settings = text.replace(/^[ \t]*#.*|https?:\S+/gm, "");
  if (BUILDS_DOCS.test(settings) || /\b(?:docs?|storybook)\b/i.test(file)) return true;
  return docsFolders.some((folder) => settings.includes(folder));
}

/** Whether they run a generator of pages, in a folder below the top. */
export function publishesWebsite(file: string, text: string): boolean {
  const isBelowTop = file.includes("/") || /^\s*base *= *["'][./]*\w|\b(?:cd|--source|-s|--root)[ =]/m.test(text);
  return isBelowTop && /(?:command|Command")\W.{0,80}\b(?:hugo|zola|jekyll|pelican)\b/.test(text);
}

/** Whether a generator's file belongs to a site below the top. Hugo keeps its own in archetypes/ and config/. */
export function isInSiteFolder(file: string): boolean {
  return /^(?!archetypes\/|config\/).*\//.test(file);
}
