// The words that a query may use. It is plain data, so that the inventory page can carry it.

/** A technology, a service or a toolchain. */
export interface Term {
  id: string;
  name: string;
  /** Other spellings: "nodejs", "golang". */
  aliases?: readonly string[];
  isToolchain?: true;
  /** Why a saved row may not have looked for it: it is a team's own, or the first release did not know it. */
  origin?: "team" | "newer";
  /** What can show it, or a technology that implies it. That tells which unread files could hold it. */
  shownBy?: { registries?: readonly string[]; images?: true; files?: readonly string[] };
}

export interface Vocabulary {
  terms: readonly Term[];
  /** `runtime` is the id of the toolchain that each of its packages needs. */
  ecosystems: readonly { name: string; purlType?: string; runtime?: string }[];
  /** The languages that have no reader. A product that is written in one has its name as `ecosystem`. */
  languages: readonly string[];
  managers: readonly string[];
  /** The ecosystems and managers that the first release knew. For any other, its rows are "not recorded". */
  firstReleaseNames: readonly string[];
  purlTypes: readonly string[];
}

/**
 * A name in lower case and without punctuation, so that "Next.js" equals "nextjs". "C++" and "C#" stay apart from "C".
 */
export function normalizeName(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d+#]/g, "");
}

/** By its id, or else by a name or an alias. */
export function termNamed({ terms }: Vocabulary, word: string): Term | undefined {
  const wanted = normalizeName(word);
  return (
    terms.find(({ id }) => id === word) ??
    terms.find(({ id }) => normalizeName(id) === wanted) ??
    terms.find(({ name, aliases = [] }) => wanted !== "" && [name, ...aliases].map(normalizeName).includes(wanted))
  );
}
