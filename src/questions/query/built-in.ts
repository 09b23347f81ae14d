// The vocabulary of this release. Unlike the rest of this folder it needs the catalogue, so the page does not load it.
import { defined, unique } from "../../base/collections.js";
import { builtInCatalog } from "../../catalog/built-in.js";
import { FIRST_RELEASE_IDS, FIRST_RELEASE_NAMES } from "../../catalog/first-release.js";
import { knownToolchains } from "../../inventory/toolchains.js";
import { ECOSYSTEMS } from "../../readers/ecosystems/index.js";
import { ECOSYSTEM_OF_LANGUAGE, LANGUAGE_NAMES } from "../../readers/source/language-names.js";
import { LANGUAGES } from "../../readers/source/languages.js";
import type { Facts } from "./facts.js";
import type { Term, Vocabulary } from "./vocabulary.js";

const MANAGERS = `npm yarn pnpm bun pip pipenv poetry uv pdm hatch rye conda pixi cargo go bundler composer renv maven
  gradle sbt nuget paket deno pub mix swiftpm cocoapods cmake conan vcpkg meson autotools make bazel cabal stack leiningen
  clojure opam dune rebar3 gleam zig pkg luarocks cpanm carton foundry terraform opentofu helm kustomize
  ansible-galaxy nextflow`.split(/\s+/);

/** The purl types of registries that are not the usual one of any ecosystem. */
const OTHER_PURL_TYPES = ["jsr", "conda", "cocoapods", "conan", "vcpkg", "bazel", "github"];

const LANGUAGES_WITH_READER = new Set([
  ...Object.keys(ECOSYSTEM_OF_LANGUAGE),
  ...[...LANGUAGES.keys()].map((extension) => LANGUAGE_NAMES.get(extension)),
]);

/** `own` are a team's own technologies. */
export function builtInVocabulary(own: readonly Pick<Term, "id" | "name">[] = []): Vocabulary {
  const terms = new Map<string, Term>();
  const released = new Set(FIRST_RELEASE_IDS);
  for (const { id, name, images } of builtInCatalog().all()) {
    // The name of the usual image is an alias too: "postgres" for PostgreSQL.
    const aliases = images?.slice(0, 1).filter((image) => image !== id && !image.includes("/"));
    const origin = released.has(id) ? undefined : "newer";
    terms.set(id, defined({ id, name, aliases: aliases?.length ? aliases : undefined, origin }));
  }
  for (const { id, name, aliases } of knownToolchains())
    terms.set(id, defined({ id, name, aliases, isToolchain: true }));
  for (const { id, name } of own) terms.set(id, { id, name, origin: "team" });
  return {
    terms: [...terms.values()],
    ecosystems: ECOSYSTEMS.map(({ name, registry, toolchains: [first] }) => {
      // An ecosystem's first toolchain is its runtime, unless it is a manager: not every C/C++ package needs CMake.
      const isRuntime = first && (!MANAGERS.includes(first.id) || first.name === name);
      return defined({ name, purlType: registry.purlType, runtime: isRuntime ? first.id : undefined });
    }),
    languages: unique(LANGUAGE_NAMES.values()).filter((name) => !LANGUAGES_WITH_READER.has(name)),
    managers: MANAGERS,
    firstReleaseNames: FIRST_RELEASE_NAMES,
    purlTypes: unique([...ECOSYSTEMS.map(({ registry }) => registry.purlType), ...OTHER_PURL_TYPES]),
  };
}

/**
 * The built-in vocabulary, and the services of these repositories that the catalogue lacks. Their ids are their images'
 * names.
 */
export function vocabularyOf(own: readonly Pick<Term, "id" | "name">[], repositories: readonly Facts[]): Vocabulary {
  const vocabulary = builtInVocabulary(own);
  const known = new Set(vocabulary.terms.map(({ id }) => id));
  const services = unique(repositories.flatMap(({ report }) => report.services?.map(({ id }) => id) ?? []));
  const more = services.filter((id) => !known.has(id)).map((id) => ({ id, name: id }));
  return { ...vocabulary, terms: [...vocabulary.terms, ...more] };
}
