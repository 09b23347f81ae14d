// One repository, unpacked and ready for queries.

import { groupBy } from "../../../base/collections.js";
import { isFromFirstRelease } from "../../query/facts.js";
import { type Answer, type Context, type Match, prepareQueries, type Query, usesIn } from "../../query/index.js";
import { repositoryKey } from "../labels.js";
import type { PageData, PageRow } from "../page-data.js";

export interface Repository {
  name: string;
  /** The same for every spelling of its name. */
  key: string;
  /** 2 for the second repository of this name. */
  copy: number;
  error?: string;
  /** Empty if there is an error. */
  row: PageRow;
  /** It was saved by the first release, which recorded no toolchains, services, setup or dependencies. */
  isOld: boolean;
  /** It may have more than `uses` shows: a file was not read, or its row lacks some kind of fact. */
  hasGaps: boolean;
  /** By the id of a technology, service or toolchain. An ecosystem with no runtime has an id like "ecosystem:C/C++". */
  uses: Map<string, Match[]>;
  /** Its name and its packages' folders, in lower case. */
  texts: string[];
  ask(query: Query): Answer;
  /** The answer to `eol`. */
  ended: Answer;
}

const EMPTY: PageRow = {
  report: {
    ecosystem: null,
    packageManager: null,
    technologies: [],
    packages: [],
    languages: [],
    diagnostics: [],
    toolchains: [],
    commands: {},
  },
  dependencies: [],
};

export async function unpackRepository(saved: PageData["repositories"][number], context: Context): Promise<Repository> {
  const row = "packed" in saved ? await inflate(saved.packed) : EMPTY;
  const ask = prepareQueries(row, context);
  const ended = ask({ kind: "eol", text: "eol" });
  const folders = row.report.packages.flatMap(({ path, technologies }) => (technologies && path !== "." ? path : []));
  return {
    name: saved.name,
    key: repositoryKey(saved.name),
    copy: 1,
    error: "error" in saved ? saved.error : undefined,
    row,
    isOld: isFromFirstRelease(row.report),
    hasGaps: row.stackprint === undefined || (row.unread ?? []).length > 0,
    uses: usesById(row, context),
    texts: [saved.name, ...folders].map((text) => text.toLowerCase()),
    ask: (query) => (query.kind === "eol" ? ended : ask(query)),
    ended,
  };
}

function idOf({ kind, name }: Pick<Match, "kind" | "name">): string {
  return kind === "ecosystem" ? `ecosystem:${name}` : name;
}

/** What the end-of-life data says of one use, unless it is supported or the data has no such product. */
export function endOfLifeMarkOf({ ended }: Repository, use: Match): { isSure: boolean; note?: string } | undefined {
  if (use.version === undefined) return undefined;
  const isSame = ({ name, version, file, line }: Match): boolean =>
    name === use.name && version === use.version && file === use.file && line === use.line;
  const sure = ended.matches.find(isSame);
  const found = sure ?? ended.possible.find(isSame);
  return found && { isSure: sure !== undefined, note: found.note };
}

function usesById(row: PageRow, { vocabulary }: Context): Map<string, Match[]> {
  const hasRuntime = (name: string): boolean => vocabulary.ecosystems.some((one) => one.name === name && one.runtime);
  // A manager and a runtime are there as toolchains already.
  const uses = usesIn(row, vocabulary).filter(
    ({ kind, name }) => kind !== "manager" && !(kind === "ecosystem" && hasRuntime(name)),
  );
  const byId = groupBy(uses, idOf);
  for (const [id, all] of byId) {
    const withOwnVersion = all.filter(({ isVersionElsewhere }) => !isVersionElsewhere);
    if (withOwnVersion.length > 0) byId.set(id, withOwnVersion);
  }
  return byId;
}

function inflate(packed: string): Promise<PageRow> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const inflater = new DecompressionStream("deflate");
  const writer = inflater.writable.getWriter();
  // Damaged data fails the reading side too, which reports it.
  Promise.all([writer.write(bytes), writer.close()]).catch(() => {});
  return new Response(inflater.readable).json();
}
