// The vocabulary of this release. Unlike the rest of this folder it needs the catalogue, so the page does not load it.
import { append, defined, unique } from "../../base/collections.js";
import { nameOf } from "../../base/paths.js";
import { builtInCatalog } from "../../catalog/built-in.js";
import { FIRST_RELEASE_IDS, FIRST_RELEASE_NAMES } from "../../catalog/first-release.js";
import type { Signature } from "../../catalog/signature.js";
import { knownToolchains } from "../../inventory/automation/toolchains.js";
import { purlTypesOf } from "../../readers/ecosystems/ecosystem.js";
import { ECOSYSTEMS } from "../../readers/ecosystems/index.js";
import { reachableFrom } from "../../readers/ecosystems/locks.js";
import { ECOSYSTEM_OF_LANGUAGE, LANGUAGE_NAMES } from "../../readers/source/language-names.js";
import { LANGUAGES } from "../../readers/source/languages.js";
import type { Facts } from "./facts.js";
import type { Term, Vocabulary } from "./vocabulary.js";

const MANAGERS = `npm yarn pnpm bun pip pipenv poetry uv pdm hatch rye conda pixi cargo go bundler composer renv maven
  gradle sbt nuget paket deno pub mix swiftpm cocoapods cmake conan vcpkg meson autotools make bazel cabal stack leiningen
  clojure opam dune rebar3 gleam zig pkg luarocks cpanm carton foundry terraform opentofu helm kustomize
  ansible-galaxy nextflow`.split(/\s+/);

/** The purl types that belong to no one ecosystem. */
const OTHER_PURL_TYPES = ["bazel", "github", "docker"];

const LANGUAGES_WITH_READER = new Set([
  ...Object.keys(ECOSYSTEM_OF_LANGUAGE),
  ...[...LANGUAGES.keys()].map((extension) => LANGUAGE_NAMES.get(extension)),
]);

/** `own` are a team's own technologies. */
export function builtInVocabulary(own: readonly Pick<Term, "id" | "name">[] = []): Vocabulary {
  const terms = new Map<string, Term>();
  const released = new Set(FIRST_RELEASE_IDS);
  const signatures = builtInCatalog().all();
  const sourcesOf = sourcesIn(signatures);
  for (const { id, name, images } of signatures) {
    // The name of the usual image is an alias too: "postgres" for PostgreSQL.
    const aliases = images?.slice(0, 1).filter((image) => image !== id && !image.includes("/"));
    const origin = released.has(id) ? undefined : "newer";
    terms.set(
      id,
      defined({ id, name, aliases: aliases?.length ? aliases : undefined, origin, shownBy: sourcesOf(id) }),
    );
  }
  for (const { id, name, aliases } of knownToolchains())
    terms.set(id, defined({ id, name, aliases, isToolchain: true, shownBy: terms.get(id)?.shownBy }));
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
    purlTypes: unique([...ECOSYSTEMS.flatMap(purlTypesOf), ...OTHER_PURL_TYPES]),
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

/** For an id, what can show it: its own signature, and those of all that imply it, as Next.js does React. */
function sourcesIn(signatures: readonly Signature[]): (id: string) => Term["shownBy"] {
  const showing = new Map(signatures.map((signature) => [signature.id, [signature]]));
  for (const signature of signatures) for (const id of signature.implies ?? []) append(showing, id, signature);
  return (id) => {
    const all = [...reachableFrom(showing.get(id) ?? [], (one) => showing.get(one.id) ?? [])];
    const names = all.flatMap(({ packages, companions, features, imports }) => [
      packages,
      companions,
      features,
      imports,
    ]);
    const registries = unique(names.flatMap((byRegistry) => Object.keys(byRegistry ?? {})));
    const patterns = all.flatMap(({ settings = [] }) => settings.flatMap(({ files }) => files));
    const files = unique(patterns.map((pattern) => nameOf(pattern).toLowerCase()));
    return defined({
      registries: registries.length > 0 ? registries : undefined,
      images: all.some(({ images }) => images) || undefined,
      files: files.length > 0 ? files : undefined,
    });
  };
}
