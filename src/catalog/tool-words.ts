// Linters and release tools come with many plugins, most of which the catalogue leaves out. Their names still show them.

const WORDS = `changelog changesets codespell commit commitizen cspell cz danger husky lefthook mkdocs prettier release
  rubocop sphinx twine`.split(/\s+/);

/** True of "eslint-plugin-import" and "@semantic-release/git". */
export function isNamedLikeTool(dependency: string): boolean {
  const words = dependency.toLowerCase().split(/[^a-z\d]+/);
  return words.some((word) => WORDS.includes(word) || word.endsWith("lint"));
}
