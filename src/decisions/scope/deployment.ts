// Whether a host, a container or a service is the product's.
import { isDeployment } from "../../catalog/signature.js";
import { onDemand } from "../../inventory/inventory.js";
import { declares } from "../../inventory/packages/package.js";
import { needsProfile, servesOnlyOtherImages } from "../../readers/automation/containers/compose.js";
import { isBuildEnvironment } from "../../readers/automation/containers/dockerfile.js";
import { hasOnlyShowcase, publishesDocs, publishesWebsite } from "../../readers/automation/page-hosts.js";
import { withoutDevelopment } from "../../readers/ecosystems/facts.js";
import { isHelperPath, isSamplePath } from "../../readers/source/file-names.js";
import { codeOf } from "../kinds/by-code.js";
import type { Use } from "./use.js";

// A front end often has a server among its development dependencies, for its previews or its mocks.
const hasServer = onDemand(({ main, catalog }) =>
  main.some((pkg) => declares(catalog, { ...pkg, facts: withoutDevelopment(pkg.facts) }, "backend", "cms")),
);

/** A main package has code, and is no site: its ecosystem is not the browser's, or it is a library. */
const hasProgram = onDemand((inventory) => {
  const programs = inventory.main.filter(
    ({ ecosystem, facts }) => !ecosystem.registry.isForBrowsers || facts.isLibrary,
  );
  return programs.some((pkg) => codeOf(inventory, pkg).length > 0);
});

export function onlyPublishesDocs({ inventory, clue: { signature, owner, file }, text = "" }: Use): boolean {
  if (!signature.hostsPages || (owner?.kind === "main" && owner.path !== ".")) return false;
  const docs = inventory.packages.flatMap(({ kind, path }) => (kind === "docs" ? path : []));
  if (publishesDocs(file, text, docs) || (publishesWebsite(file, text) && hasProgram(inventory))) return true;
  const hasPages = inventory.main.some((pkg) =>
    declares(inventory.catalog, pkg, "meta-framework", ...(pkg.facts.isLibrary ? [] : ["frontend" as const])),
  );
  const isSite = hasPages || inventory.files.pick(".", "index.html") !== undefined;
  // Static pages cannot be a server, and a library has nothing to host but its docs.
  if (signature.hostsPages === "only") return hasServer(inventory) || !isSite;
  if (isSite || hasServer(inventory)) return false;
  if (!inventory.product?.ecosystem?.registry.isForBrowsers) return docs.length > 0;
  return inventory.main.every(({ facts }) => facts.isLibrary) && hasOnlyShowcase(inventory.files);
}

export function onlyDeploysHelpers({ inventory, clue: { signature, file, isImage }, text, compose }: Use): boolean {
  if (!isDeployment(signature)) return false;
  if (isHelperPath(file) || (signature.category === "infrastructure" && isSamplePath(file))) return true;
  if (signature.category !== "container" || isImage) return false;
  // A Dockerfile shows that the product is deployed. A compose file does only where there is no code to build.
  return compose ? inventory.main.length > 0 && !/prod|deploy/.test(file) : isBuildEnvironment(text ?? "");
}

export function onlyServesTests({ inventory, clue, compose }: Use): boolean {
  const { isImage, isForCi, file, signature, line } = clue;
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
  if (servesOnlyOtherImages(compose, line?.()) || needsProfile(compose, line?.())) return true;
  const rendersPages = inventory.main.some((pkg) => declares(inventory.catalog, pkg, "meta-framework"));
  return (
    built.every(({ mountsSource }) => mountsSource) && !(compose.isDefault && (hasServer(inventory) || rendersPages))
  );
}
