// The page's data, and the part of it that a view selects.
import type { Details, PageData, Subject, Use } from "../stock.js";
import { majorOf, NO_VERSION, type Tally, tally } from "../tally.js";
import { isUseOf, matches, parseSearch } from "./search.js";
import type { View } from "./view.js";

export type Listed = PageData["repositories"][number];

export interface Selection {
  /** What the repositories found by the search use. What was searched for comes first. */
  tallies: Tally[];
  /** The technology that was picked, or else the one that the search names. */
  focus?: Tally;
  repositories: Listed[];
  /** Whether a use is one that the view asks about. */
  isWanted(use: Use): boolean;
}

/** Each has a colour in style/charts.css. */
const AGES = ["newest", "second", "third"];

export class Fleet {
  readonly repositories: Listed[];
  readonly tallies: Tally[];
  readonly #subjects: Subject[];
  readonly #byId: Map<string, Tally>;

  constructor({ subjects, repositories }: PageData) {
    this.repositories = repositories;
    this.tallies = tally(subjects, repositories);
    this.#subjects = subjects;
    this.#byId = new Map(this.tallies.map((one) => [one.subject.id, one]));
  }

  subject(id: string): Subject | undefined {
    return this.#byId.get(id)?.subject;
  }

  /** How far a major is behind the newest in the whole fleet, so that its colour stays the same under any filter. */
  ageOf(id: string, major: string): string {
    if (major === NO_VERSION) return "unknown";
    const behind = this.#byId.get(id)?.majors.findIndex((one) => one.major === major) ?? 0;
    return AGES[behind] ?? "older";
  }

  select({ search = "", technology, major, unread }: View): Selection {
    const terms = parseSearch(search, this.#subjects);
    const found = this.repositories
      .filter(({ error }) => !unread || error !== undefined)
      .filter((repository) => terms.every((term) => matches(term, repository)));
    const isSought = ({ subject }: Tally): number => Number(terms.some(({ ids }) => ids.has(subject.id)));
    const tallies = tally(this.#subjects, found).sort((a, b) => isSought(b) - isSought(a));

    const [named] = terms.find(({ isName }) => isName)?.ids ?? [];
    const focusId = technology ?? named;
    const isPicked = (use: Use): boolean => use[0] === technology && (major === undefined || majorOf(use) === major);
    return {
      tallies,
      focus: tallies.find(({ subject }) => subject.id === focusId),
      repositories: technology === undefined ? found : found.filter(({ uses }) => uses.some(isPicked)),
      isWanted: (use) => (use[0] === technology ? isPicked(use) : terms.some((term) => isUseOf(term, use))),
    };
  }
}

export function unpack(details: string): Promise<Details> {
  const bytes = Uint8Array.from(atob(details), (char) => char.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}
