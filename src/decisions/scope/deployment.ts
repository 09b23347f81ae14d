// Whether a host, a container or a service is the product's.
import { isDeployment } from "../../catalog/signature.js";
import { isHelperPath } from "../../inventory/code/zones.js";
import { onDemand } from "../../inventory/inventory.js";
import { declares } from "../../inventory/packages/package.js";
import { isBuildEnvironment } from "../../readers/automation/containers/dockerfile.js";
import type { Use } from "./use.js";

const BUILDS_DOCS =
  /\b(?:build|publish|command|base|path|folder|dir|cd)\w*\W.{0,80}\b(?:docs?|storybook)\b|\b(?:mkdocs|sphinx|mdbook|pkgdown|[a-z]+doc)\b/i;

const hasServer = onDemand(({ main, catalog }) => main.some((pkg) => declares(catalog, pkg, "backend", "cms")));
const hasPages = onDemand(({ main, catalog }) =>
  main.some((pkg) => declares(catalog, pkg, "frontend", "meta-framework")),
);

export function onlyPublishesDocs({ inventory, clue: { signature, owner, file }, text = "" }: Use): boolean {
  if (!signature.hostsPages || (owner?.kind === "main" && owner.path !== ".")) return false;
  const settings = text.replace(/^[ \t]*#.*|https?:\S+/gm, "");
  if (BUILDS_DOCS.test(settings) || /\b(?:docs?|storybook)\b/i.test(file)) return true;
  const docs = inventory.packages.filter(({ kind }) => kind === "docs");
  if (docs.some(({ path }) => settings.includes(path))) return true;
  const isSite = hasPages(inventory) || inventory.files.pick(".", "index.html") !== undefined;
  // Static pages cannot be a server, and a library has nothing to host but its docs.
  if (signature.hostsPages === "only") return hasServer(inventory) || !isSite;
  return (
    docs.length > 0 && !isSite && !hasServer(inventory) && inventory.product?.ecosystem?.registry.isForBrowsers !== true
  );
}

export function onlyDeploysHelpers({ inventory, clue: { signature, file, isImage }, text, compose }: Use): boolean {
  if (!isDeployment(signature)) return false;
  if (isHelperPath(file)) return true;
  if (signature.category !== "container" || isImage) return false;
  // A Dockerfile shows that the product is deployed. A compose file does only where there is no code to build.
  return compose ? inventory.main.length > 0 && !/prod|deploy/.test(file) : isBuildEnvironment(text ?? "");
}

export function onlyServesTests({ inventory, clue: { isImage, isForCi, file, signature }, compose }: Use): boolean {
  if (!isImage) return false;
  if (isForCi || isHelperPath(file)) return true;
  if (!compose || inventory.main.length === 0 || /prod/.test(file)) return false;
  const built = compose.services.filter(({ isBuilt }) => isBuilt);
  // At the top, a proxy fronts the image that the project publishes.
  if (isDeployment(signature) && built.length === 0)
    return !compose.isDefault || file.includes("/") || !hasServer(inventory);
  // On a developer's machine, a proxy or an object store stands in for what the host provides.
  if (["infrastructure", "cloud", "observability", "auth"].includes(signature.category))
    return built.length === 0 || built.some(({ mountsSource }) => mountsSource);
  const rendersPages = inventory.main.some((pkg) => declares(inventory.catalog, pkg, "meta-framework"));
  return built.length === 0 && !(compose.isDefault && (hasServer(inventory) || rendersPages));
}
