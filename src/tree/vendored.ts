// Other people's code and build output. It is left out even where it is committed.
import { folderOf } from "../base/paths.js";

const FOLDERS = new Set(
  `.git .hg .svn node_modules bower_components jspm_packages .yarn .pnpm-store vendor vendors vendored _vendor
  third_party third-party thirdparty 3rdparty 3rd extern .venv venv site-packages __pycache__ __pypackages__ .tox .nox
  .eggs .pixi .conda .ipynb_checkpoints .mypy_cache .rproj.user packrat .quarto _freeze dist .next .nuxt .output
  .svelte-kit .astro .angular .docusaurus .turbo .vercel .netlify .wrangler .expo .cache .parcel-cache
  storybook-static _site _build .build .gradle .dart_tool .terraform .serverless cdk.out pods carthage deriveddata
  cmakefiles kotlin-js-store generated __generated__ wailsjs .yalc .meteor .aws-sam .open-next htmlcov lcov-report
  site_libs`.split(/\s+/),
);

// Names that are ordinary on their own.
const NESTED =
  /(?:^|\/)(?:renv\/(?:library|staging|sandbox)|target\/(?:debug|release|classes)|(?:wwwroot|static|public|assets)\/libs?|(?:bin|obj)\/(?:debug|release))$/;

const GENERATED_FILE = /[.-](?:min|bundle|chunk)\.(?:[cm]?js|css)$|^\.pnp\./;

/** Takes a lower-case path, and judges its last part only. */
export function isVendoredFolder(folder: string): boolean {
  return FOLDERS.has(folder.slice(folder.lastIndexOf("/") + 1)) || NESTED.test(folder);
}

/** Whether a dependency's path leads to the repository's own code, and not to its copy of a public package. */
export function isOwnPath(path: string | undefined): boolean {
  return (
    path !== undefined &&
    !path
      .toLowerCase()
      .replace(/\bdist\/?$/, "")
      .split("/")
      .some(isVendoredFolder)
  );
}

/** Takes a lower-case name. */
export function isGeneratedFile(name: string): boolean {
  return GENERATED_FILE.test(name);
}

/** The folders that pip filled, which may have any name: an environment, and each library of `pip install --target`. */
export function installedFolders(paths: readonly string[]): string[] {
  const folders: string[] = [];
  for (const path of paths) {
    if (path.endsWith("/pyvenv.cfg")) folders.push(folderOf(path));
    // "lambda/tablekit-1.4.0.dist-info" describes "lambda/tablekit".
    else if (path.endsWith(".dist-info/METADATA"))
      folders.push(folderOf(path), folderOf(path).replace(/-[^/-]*\.dist-info$/, ""));
  }
  return folders;
}

const LICENCE_OF_A_COPY =
  /^(?:(?:src|lib)\/(?:[^/]+\/)?)?(?:deps|externals?)\/[^/]+\/(?:licen[cs]e|copying|copyright)[^/]*$/i;

/**
 * The libraries in a deps/ or external/ that bring a licence of their own. Some products keep all their own parts
 * there, so it must lie beside the top src/ or lib/, or at most two folders into it.
 */
export function copiedFolders(paths: readonly string[]): string[] {
  const licences = paths.filter((path) => LICENCE_OF_A_COPY.test(path));
  return licences.length > 0 && paths.some((path) => /^(?:src|lib)\//.test(path)) ? licences.map(folderOf) : [];
}
