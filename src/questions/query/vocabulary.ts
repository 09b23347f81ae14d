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
}

export interface Vocabulary {
  terms: readonly Term[];
  /** `runtime` is the id of the toolchain that each of its packages needs. */
  ecosystems: readonly { name: string; purlType?: string; runtime?: string }[];
  /** Those that have no reader. A product that is written in one has its name as `ecosystem`. */
  languages: readonly string[];
  managers: readonly string[];
  /** The ecosystems and managers of which a row from the first release can tell. */
  firstReleaseNames: readonly string[];
  purlTypes: readonly string[];
}

/** What two spellings of a name have in common: "Next.js" is "nextjs", and "C++" is not "C". */
export function squeeze(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d+#]/g, "");
}

/** By its id, or else by a name or an alias. */
export function termNamed({ terms }: Vocabulary, word: string): Term | undefined {
  const wanted = squeeze(word);
  return (
    terms.find(({ id }) => id === word) ??
    terms.find(({ id }) => squeeze(id) === wanted) ??
    terms.find(({ name, aliases = [] }) => wanted !== "" && [name, ...aliases].map(squeeze).includes(wanted))
  );
}
