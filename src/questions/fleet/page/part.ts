// What one part of a search means: a query, a language, or else a piece of a name.
import { firstFew } from "../../../base/words.js";
import { LANGUAGE_NAMES } from "../../../readers/source/language-names.js";
import { parseQuery, type Query, QueryError, type Term, termNamed } from "../../query/index.js";
import { counted } from "../labels.js";
import {
  anyOf,
  boundsOf,
  type Condition,
  idsCondition,
  languageCondition,
  queryCondition,
  textCondition,
} from "./conditions.js";
import type { Fleet } from "./fleet.js";
import type { Part } from "./words.js";

export interface Hint {
  message: string;
  /** A whole search to try in place of this one. */
  search?: string;
}

export interface Reading {
  /** Missing if the part was not understood. */
  condition?: Condition;
  /** Set if the part is one whole query. */
  query?: Query;
  /** The subjects that it stands for. */
  ids?: string[];
  /** It is more than a part of the name of a repository or folder. */
  asksOfFiles?: boolean;
  hint?: Hint;
}

const NAME_PREFIX = "repo:";
const MOST_NAMED = 3;

/** `offer` gives the whole search with other words in this part's place. Throws a QueryError. */
export function readPart(fleet: Fleet, part: Part, offer: (other: string) => string): Reading {
  const { name, bounds } = part;
  const { vocabulary } = fleet.context;
  if (name.startsWith(NAME_PREFIX))
    return { condition: textCondition(`${name.slice(NAME_PREFIX.length)} ${bounds.toLowerCase()}`.split(" "), true) };
  const isPrefixed = /^[a-z]+:/.test(name);
  const term = isPrefixed ? undefined : termFor(fleet, name);
  const whole = isPrefixed || name === "eol" ? name : (term?.id ?? withPrefix(fleet, name));
  if (whole === undefined) return readLanguage(part) ?? readFragment(fleet, part);

  const query = parseQuery(/^v?\d/i.test(bounds) ? `${whole}@${bounds}` : whole + bounds, vocabulary);
  const namesakes =
    isPrefixed || bounds ? 0 : fleet.repositories.filter(({ texts }) => texts[0]?.includes(name)).length;
  const message = `“${name}” is also in the name of ${counted(namesakes, "repository")}.`;
  const hint = namesakes > 0 ? { message, search: offer(NAME_PREFIX + name) } : undefined;
  return { query, condition: queryCondition(fleet, query), ids: term && [term.id], asksOfFiles: true, hint };
}

/** A language that is no toolchain and no ecosystem: "c#", "scala". Throws a QueryError. */
function readLanguage({ text, name, bounds }: Part): Reading | undefined {
  const language = [...LANGUAGE_NAMES.values()].find((one) => one.toLowerCase() === name.replace(/sharp$/, "#"));
  if (language === undefined) return undefined;
  if (bounds) throw new QueryError(text, `no version of ${language} is recorded, only those of its toolchain`, name);
  const hint = { message: `“${name}” is read as having source files in ${language}.` };
  return { condition: languageCondition(language), hint };
}

/** A piece of the name of a technology, a repository or a folder, or a dependency's whole name. */
function readFragment(fleet: Fleet, { name, bounds }: Part): Reading {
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
  const meanings = [
    named && `the dependency ${named}`,
    terms.length > 0 &&
      `a part of ${firstFew(
        terms.map((term) => term.name),
        MOST_NAMED,
      ).join(", ")}`,
    isText && "a part of the name of a repository or folder",
  ];
  const hint = { message: `“${name}” is read as ${meanings.filter(Boolean).join(", or ")}.` };
  return {
    condition: anyOf(conditions),
    ids: terms.map(({ id }) => id),
    asksOfFiles: terms.length + dependencies.length > 0,
    hint,
  };
}

/** "next" is Next.js. */
export function termFor({ context: { vocabulary }, tallies, terms }: Fleet, name: string): Term | undefined {
  const withJs = `${name.toLowerCase()}.js`;
  const id = tallies.find(({ subject }) => subject.name.toLowerCase() === withJs)?.subject.id;
  return termNamed(vocabulary, name) ?? terms.get(id ?? "");
}

/** "poetry" is "manager:poetry". */
function withPrefix({ context: { vocabulary } }: Fleet, name: string): string | undefined {
  if (vocabulary.managers.includes(name)) return `manager:${name}`;
  const isEcosystem = vocabulary.ecosystems.some(
    (one) => one.name.toLowerCase() === name || one.name.toLowerCase().split("/").includes(name),
  );
  return isEcosystem ? `ecosystem:${name}` : undefined;
}
