// What the settings of a host of pages say that it publishes.
import { join } from "../../base/paths.js";
import type { Files } from "../../tree/files.js";

const BUILDS_DOCS =
  /\b(?:build|publish|public|command|base|path|folder|dir|cd)\w*\W.{0,80}\b(?:docs?|storybook)\b|\b(?:mkdocs|sphinx|mdbook|pkgdown|[a-z]+doc)\b/i;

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

/** Whether a folder is a site of Hugo, Zola, Jekyll or Pelican. They need no manifest. */
export function holdsSite(files: Files, folder: string): boolean {
  if (files.pick(folder, "hugo.toml", "hugo.yaml", "zola.toml", "pelicanconf.py")) return true;
  const has = (...names: string[]): boolean => names.some((name) => files.folders.has(join(folder, name)));
  if (has("_layouts", "_posts", "_includes")) return files.pick(folder, "_config.yml") !== undefined;
  return has("content") && has("archetypes", "layouts", "themes", "templates") && !!files.pick(folder, "config.toml");
}

/** Whether a repository has pages that show its library, and no functions for a host to run. */
export function hasOnlyShowcase({ folders }: Files): boolean {
  const has = (...names: string[]): boolean => names.some((name) => folders.has(name));
  return has(".storybook", "docs", "demo", "example", "examples", "playground") && !has("api", "functions", "netlify");
}
