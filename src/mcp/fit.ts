// Keeps an answer within a size, whatever the repository holds, and counts what that leaves out.
import { isTable, type Table } from "../formats/values.js";

export interface Fitted {
  answer: Table;
  /** How many items each list lost, by its dotted path. */
  omitted: Record<string, number>;
}

interface List {
  path: string;
  items: unknown[];
  length: number;
}

const LONGEST_TEXT = 500;

/** These lists are the answer itself, so the others must be much shorter before they lose an item. */
const ESSENTIAL = [
  "frameworks",
  "buildTools",
  "testingTools",
  "technologies",
  "added",
  "removed",
  "changed",
  "advice",
  "toolchains",
  "prerequisites",
  "setup",
  "tasks",
  "files",
];
const ESSENTIAL_WEIGHT = 0.1;

/** Shortens the largest list, from its end, until the JSON has at most `most` characters. */
export function fit(whole: object, most: number): Fitted {
  const json = JSON.stringify(whole);
  const answer: Table = JSON.parse(json, json.length > most ? clip : undefined);
  const lists = listsOf(answer);
  while (sizeOf(answer) > most) {
    const [largest] = lists.filter(({ items }) => items.length > 0).sort((a, b) => weigh(b) - weigh(a));
    if (!largest) break;
    largest.items.length = Math.floor(largest.items.length * 0.8);
  }
  const cut = lists.filter(({ items, length }) => items.length < length);
  return { answer, omitted: Object.fromEntries(cut.map(({ path, items, length }) => [path, length - items.length])) };
}

function clip(_key: string, value: unknown): unknown {
  return typeof value === "string" && value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT)}…` : value;
}

function listsOf(table: Table, prefix = ""): List[] {
  return Object.entries(table).flatMap(([key, value]) => {
    if (Array.isArray(value)) return { path: prefix + key, items: value, length: value.length };
    return isTable(value) ? listsOf(value, `${prefix}${key}.`) : [];
  });
}

function weigh({ path, items }: List): number {
  return sizeOf(items) * (ESSENTIAL.includes(path) ? ESSENTIAL_WEIGHT : 1);
}

function sizeOf(value: unknown): number {
  return JSON.stringify(value).length;
}
