// What the settings of a host of pages say that it publishes.

const BUILDS_DOCS =
  /\b(?:build|publish|command|base|path|folder|dir|cd)\w*\W.{0,80}\b(?:docs?|storybook)\b|\b(?:mkdocs|sphinx|mdbook|pkgdown|[a-z]+doc)\b/i;

/** Whether the settings in `file` build docs, or name one of the folders that hold them. */
export function publishesDocs(file: string, text: string, docsFolders: readonly string[]): boolean {
  const settings = text.replace(/^[ \t]*#.*|https?:\S+/gm, "");
  if (BUILDS_DOCS.test(settings) || /\b(?:docs?|storybook)\b/i.test(file)) return true;
  return docsFolders.some((folder) => settings.includes(folder));
}
