// The search box. All parts of a search must fit. Two neighbours may be read together: "python eol", "npm axios".
import { QueryError, type Term } from "../../query/index.js";
import { endedCondition, without } from "./conditions.js";
import type { Fleet } from "./fleet.js";
import { type Reading, readPart, termFor } from "./part.js";
import { type Part, partsOf } from "./words.js";

export interface ParsedPart extends Reading {
  text: string;
  asksEndOfLife?: boolean;
  /** It is a word that nothing in the fleet is called. */
  isUnknownName?: boolean;
}

/** Gives the whole search, with other words in place of the part or parts being read. */
type Offer = (other: string) => string;

const LONGEST_SEARCH = 400;

export function readSearch(fleet: Fleet, search: string): ParsedPart[] {
  if (search.length > LONGEST_SEARCH) return [{ text: search, hint: { message: "This search is too long." } }];
  const parts = partsOf(search, (words) => isNameWithSpaces(termFor(fleet, words), words));
  const texts = parts.map(({ text }) => text);
  const offerAt = (start: number, count: number) => (other: string) => texts.toSpliced(start, count, other).join(" ");
  const readings: ParsedPart[] = [];
  for (let i = 0; i < parts.length; i++) {
    const [part, next] = [parts[i] as Part, parts[i + 1]];
    const mayPair = next && !next.standsAlone && !next.isNegated && !part.isNegated;
    const pair =
      mayPair && (readEnded(fleet, part, next, offerAt(i, 2)) ?? readRegistry(fleet, part, next, offerAt(i, 2)));
    readings.push(pair || readAlone(fleet, part, offerAt(i, 1), parts.length > 1));
    if (pair) i++;
  }
  return readings;
}

function readAlone(fleet: Fleet, part: Part, offer: Offer, hasNeighbours = false): ParsedPart {
  const { text, name, isNegated } = part;
  if (hasNeighbours && /^(?:or|\|+)$/.test(name))
    return { text, hint: { message: "“or” stands only between versions: all parts of a search must fit." } };
  const offerSame: Offer = (other) => offer(isNegated ? `-${other}` : other);
  try {
    const reading = readPart(fleet, part, offerSame);
    const { condition, asksOfFiles, hint } = reading;
    const asksEndOfLife = name === "eol";
    if (isNegated) return { text, asksOfFiles, asksEndOfLife, hint, condition: condition && without(condition) };
    const anything = { message: "“eol” is read as anything that is past its end of life." };
    return { text, ...reading, asksEndOfLife, hint: asksEndOfLife && hasNeighbours ? anything : hint };
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    const hint = { message: explain(error, part), search: error.suggestion && offerSame(error.suggestion) };
    return { text, hint, isUnknownName: error.unknownId !== undefined };
  }
}

/** "python eol" and "eol python" ask whether Python itself has ended. */
function readEnded(fleet: Fleet, first: Part, second: Part, offer: Offer): ParsedPart | undefined {
  const isEol = ({ name, bounds }: Part): boolean => name === "eol" && bounds === "";
  const subject = isEol(second) ? first : isEol(first) ? second : undefined;
  const { query, ids } = subject ? readAlone(fleet, subject, offer) : ({} as Reading);
  if (query?.kind !== "term") return undefined;
  const text = `${first.text} ${second.text}`;
  if (Object.hasOwn(fleet.context.endOfLife.data.products, query.term.id))
    return { text, query, ids, asksOfFiles: true, asksEndOfLife: true, condition: endedCondition(query) };
  const message = `There are no end-of-life dates for ${query.term.name}.`;
  return { text, hint: { message, search: offer(`${subject?.text} and eol`) } };
}

/** "npm axios<1.8" is the dependency, whichever manager installs it, unless "axios" only means something else. */
function readRegistry(fleet: Fleet, first: Part, second: Part, offer: Offer): ParsedPart | undefined {
  const purlType = first.name === "pip" ? "pypi" : first.name;
  if (first.bounds || !fleet.context.vocabulary.purlTypes.includes(purlType)) return undefined;
  const isDependency = fleet.dependents(purlType, second.name).size > 0;
  if (!isDependency && !readAlone(fleet, second, offer).isUnknownName) return undefined;
  const text = `${first.text} ${second.text}`;
  const reading = readAlone(fleet, { ...second, text, name: `${purlType}:${second.name}` }, offer);
  if (!reading.query) return reading;
  const message = `“${text}” is read as ${reading.query.text}.`;
  const canBeApart = isDependency && readAlone(fleet, first, offer).query !== undefined;
  return { ...reading, hint: { message, search: canBeApart ? offer(`${first.text} and ${second.text}`) : undefined } };
}

/** "react router" is React Router, but "react or" is not Reactor. */
function isNameWithSpaces(term: Term | undefined, words: string): boolean {
  const spaced = (name: string): string => name.toLowerCase().replace(/[\s./-]+/g, " ");
  return term !== undefined && [term.id, term.name, ...(term.aliases ?? [])].map(spaced).includes(spaced(words));
}

function explain({ reason, unknownId }: QueryError, { text }: Part): string {
  return unknownId === undefined
    ? `“${text}” was not understood: ${reason}.`
    : `No technology, dependency, repository or folder here is called “${unknownId}”.`;
}
