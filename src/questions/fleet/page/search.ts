// The search box. Each part is a query, or else a piece of a name, and all parts must fit.
import { parseQuery, type Query, QueryError, type Term, termNamed } from "../../query/index.js";
import { counted } from "../labels.js";
import { anyOf, boundsOf, type Condition, idsCondition, queryCondition, textCondition } from "./conditions.js";
import type { Fleet } from "./fleet.js";
import { type Part, partsOf } from "./words.js";

export interface Hint {
  message: string;
  /** A whole search to try in place of this one. */
  search?: string;
}

export interface ParsedPart {
  text: string;
  /** Missing if the part was not understood. */
  condition?: Condition;
  /** Set if the part is one whole query. */
  query?: Query;
  /** The subjects that it stands for. */
  ids?: string[];
  hint?: Hint;
}

const LONGEST_SEARCH = 400;
const NAME_PREFIX = "repo:";

export function readSearch(fleet: Fleet, search: string): ParsedPart[] {
  if (search.length > LONGEST_SEARCH) return [{ text: search, hint: { message: "This search is too long." } }];
  const parts = partsOf(search, (words) => isNameWithSpaces(termFor(fleet, words), words));
  return parts.map((part): ParsedPart => {
    const offer = (other: string): string => parts.map((one) => (one === part ? other : one.text)).join(" ");
    if (parts.length > 1 && /^(?:or|not|\|+)$/.test(part.name))
      return { text: part.text, hint: { message: `There is no “${part.name}”: all parts of a search must fit.` } };
    try {
      return { text: part.text, ...readPart(fleet, part, offer) };
    } catch (error) {
      if (!(error instanceof QueryError)) throw error;
      return {
        text: part.text,
        hint: { message: explain(error, part), search: error.suggestion && offer(error.suggestion) },
      };
    }
  });
}

/** Throws a QueryError. */
function readPart(fleet: Fleet, part: Part, offer: (other: string) => string): Omit<ParsedPart, "text"> {
  const { name, bounds } = part;
  const { vocabulary } = fleet.context;
  if (name.startsWith(NAME_PREFIX))
    return { condition: textCondition(part.text.toLowerCase().slice(NAME_PREFIX.length).split(" "), true) };
  const isPrefixed = /^[a-z]+:/.test(name);
  const term = isPrefixed ? undefined : termFor(fleet, name);
  const whole = isPrefixed || name === "eol" ? name : (term?.id ?? withPrefix(fleet, name));
  if (whole === undefined) return readFragment(fleet, part);

  const query = parseQuery(/^v?\d/i.test(bounds) ? `${whole}@${bounds}` : whole + bounds, vocabulary);
  const namesakes =
    isPrefixed || bounds ? 0 : fleet.repositories.filter(({ texts }) => texts[0]?.includes(name)).length;
  const message = `“${name}” is also in the name of ${counted(namesakes, "repository")}.`;
  const hint = namesakes > 0 ? { message, search: offer(NAME_PREFIX + name) } : undefined;
  return { query, condition: queryCondition(fleet, query), ids: term && [term.id], hint };
}

/** A piece of the name of a technology, a repository or a folder, or a dependency's whole name. */
function readFragment(fleet: Fleet, { name, bounds }: Part): Omit<ParsedPart, "text"> {
  const { vocabulary } = fleet.context;
  const terms = fleet.tallies
    .flatMap(({ subject }) => fleet.terms.get(subject.id) ?? [])
    .filter((term) => name !== "" && (term.id.includes(name) || term.name.toLowerCase().includes(name)));
  const dependencies = fleet.purlTypesOf(name).map((type) => parseQuery(`${type}:${name} ${bounds}`, vocabulary));
  const text = textCondition([name, bounds.toLowerCase().replace(/^@/, "")]);
  const isText = fleet.repositories.some((repository) => text.fit(repository) === "sure");
  // Nothing has this name. Parsing it as a query throws an error that offers the nearest known word.
  if (!isText && terms.length + dependencies.length === 0) parseQuery(`${name} ${bounds}`, vocabulary);
  const spans = terms.length > 0 ? boundsOf(fleet, bounds) : [];
  const queries = terms.map((term) => ({ kind: "term" as const, text: term.id, term, bounds: spans }));
  const conditions = [text, idsCondition(fleet, queries), ...dependencies.map((one) => queryCondition(fleet, one))];
  const named = dependencies.map((one) => one.text).join(", ");
  const hint = named ? { message: `This takes in ${named}, among the dependencies that were recorded.` } : undefined;
  return { condition: anyOf(conditions), ids: terms.map(({ id }) => id), hint };
}

/** "next" is Next.js. */
function termFor({ context: { vocabulary }, tallies, terms }: Fleet, name: string): Term | undefined {
  const withJs = `${name.toLowerCase()}.js`;
  const id = tallies.find(({ subject }) => subject.name.toLowerCase() === withJs)?.subject.id;
  return termNamed(vocabulary, name) ?? terms.get(id ?? "");
}

/** "react router" is React Router, but "react or" is not Reactor. */
function isNameWithSpaces(term: Term | undefined, words: string): boolean {
  const spaced = (name: string): string => name.toLowerCase().replace(/[\s./-]+/g, " ");
  return term !== undefined && [term.id, term.name, ...(term.aliases ?? [])].map(spaced).includes(spaced(words));
}

/** "poetry" is "manager:poetry". */
function withPrefix({ context: { vocabulary } }: Fleet, name: string): string | undefined {
  if (vocabulary.managers.includes(name)) return `manager:${name}`;
  const isEcosystem = vocabulary.ecosystems.some(
    (one) => one.name.toLowerCase() === name || one.name.toLowerCase().split("/").includes(name),
  );
  return isEcosystem ? `ecosystem:${name}` : undefined;
}

function explain({ reason, unknownId }: QueryError, { text }: Part): string {
  return unknownId === undefined
    ? `“${text}” was not understood: ${reason}.`
    : `No technology, dependency, repository or folder here is called “${unknownId}”.`;
}
