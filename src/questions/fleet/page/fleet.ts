// All of the page's repositories, with the indexes that keep a search fast.
import { memoize } from "../../../base/collections.js";
import { type Context, dependencyFilter, purlTypeOf, type StatedDependency, type Term } from "../../query/index.js";
import type { PageData, Subject } from "../page-data.js";
import { type Repository, unpackRepository } from "./repository.js";
import { withinScope } from "./scope.js";
import { SeriesIndex, type Tally } from "./series.js";

/** So many are unpacked at once, which bounds the memory that their text takes. */
const BATCH = 50;

export async function loadFleet(data: PageData, onProgress: (done: number) => void): Promise<Fleet> {
  const on = data.on ?? new Date().toISOString().slice(0, 10);
  const context = { vocabulary: data.vocabulary, endOfLife: { data: data.dates, on } };
  const repositories: Repository[] = [];
  while (repositories.length < data.repositories.length) {
    onProgress(repositories.length);
    const batch = data.repositories.slice(repositories.length, repositories.length + BATCH);
    repositories.push(...(await Promise.all(batch.map((saved) => unpackRepository(saved, context)))));
  }
  const copies = new Map<string, number>();
  for (const repository of repositories) {
    repository.copy = (copies.get(repository.key) ?? 0) + 1;
    copies.set(repository.key, repository.copy);
  }
  return new Fleet(repositories, context, data.queries, data.subjects);
}

export class Fleet {
  readonly series: SeriesIndex;
  readonly tallies: Tally[];
  readonly terms: Map<string, Term>;
  readonly subject: (id: string) => Subject;
  /** Each dependency once, whatever its version. */
  readonly #dependencies = new Map<string, { sample: StatedDependency; users: Set<Repository> }>();
  readonly #purlTypes = new Map<string, Set<string>>();

  constructor(
    readonly repositories: Repository[],
    readonly context: Context,
    /** The queries of --uses. */
    readonly queries: string[],
    private readonly technologies: readonly Subject[],
  ) {
    this.terms = new Map(context.vocabulary.terms.map((term) => [term.id, term]));
    const byId = new Map(technologies.map((subject) => [subject.id, subject]));
    this.subject = memoize((id) => byId.get(id) ?? this.#otherSubject(id));
    this.series = new SeriesIndex(repositories, this.subject, context.endOfLife.data);
    this.tallies = this.series.tally(repositories);
    for (const repository of repositories) {
      for (const dependency of repository.row.dependencies ?? []) this.#addDependency(dependency, repository);
    }
  }

  /** The same repositories, with only the technologies and toolchains of one scope. */
  readonly withinScope = memoize((scope: string): Fleet => {
    const repositories = this.repositories.map((repository) => withinScope(repository, scope));
    return new Fleet(repositories, this.context, this.queries, this.technologies);
  });

  /** The repositories that have a dependency of this name, at any version. */
  dependents(purlType: string, pattern: string): Set<Repository> {
    const fits = dependencyFilter(purlType, pattern);
    const found = new Set<Repository>();
    for (const { sample, users } of this.#dependencies.values())
      if (fits(sample)) for (const user of users) found.add(user);
    return found;
  }

  /** The purl types in which some repository has a dependency of this name, given in lower case. */
  purlTypesOf(name: string): string[] {
    return [...(this.#purlTypes.get(name) ?? [])];
  }

  #addDependency(sample: StatedDependency, repository: Repository): void {
    const purlType = purlTypeOf(sample);
    const key = `${purlType}:${sample.name}`;
    const known = this.#dependencies.get(key)?.users.add(repository);
    if (known) return;
    this.#dependencies.set(key, { sample, users: new Set([repository]) });
    const name = sample.name.toLowerCase();
    this.#purlTypes.set(name, (this.#purlTypes.get(name) ?? new Set<string>()).add(purlType));
  }

  #otherSubject(id: string): Subject {
    if (id.startsWith("ecosystem:")) return { id, name: id.slice("ecosystem:".length), category: "toolchain" };
    const term = this.terms.get(id);
    const isService = term && !term.isToolchain && !this.context.vocabulary.managers.includes(id);
    return { id, name: term?.name ?? id, category: isService ? "service" : "toolchain" };
  }
}
