// Exports a result: the list of names to the clipboard, or a CSV file with each place.
import { stringify } from "csv-stringify/browser/esm/sync";
import { button, element } from "./dom.js";
import { note } from "./notes.js";
import { endOfLifeMarkOf } from "./repository.js";
import type { Selection } from "./selection.js";

const LISTED = ["sure", "possible", "not recorded"] as const;

/** Users' scripts rely on these columns and their order, so add new ones at the end. */
const COLUMNS = [
  "repo",
  "fit",
  "kind",
  "name",
  "version",
  "versionKind",
  "declared",
  "package",
  "file",
  "line",
  "end_of_life",
  "diagnostics",
  "commit",
  "error",
  "unread",
];

/** `report` shows a message, such as "Copied." */
export function exportButtons(current: () => Selection, report: (node: HTMLElement) => void): HTMLElement[] {
  return [
    button("Copy list", () => void copy(listOf(current()), report)),
    button("Save CSV", () => save(csvOf(current()))),
  ];
}

/** A name on each line, and after a tab the fit, unless that is sure. It may be pasted into a spreadsheet. */
function listOf({ found }: Selection): string {
  const lines = LISTED.flatMap((fit) => found[fit].map(({ name }) => (fit === "sure" ? [name] : [name, fit])));
  return stringify(lines, { delimiter: "\t", escape_formulas: true });
}

/** A record for each place, and one for a repository with none. Control characters were escaped when the page was made. */
function csvOf({ found, matches, unread }: Selection): string {
  const records = LISTED.flatMap((fit) =>
    found[fit].flatMap((repository): object[] => {
      const { name: repo, error, row } = repository;
      const shared = {
        repo,
        fit: error === undefined ? fit : "",
        error,
        unread: unread(repository)
          .map(({ file, message }) => file ?? message)
          .join("; "),
        commit: row.commit,
        diagnostics: row.report.diagnostics.length,
      };
      const places = matches(repository).map((match) => ({
        ...match,
        ...shared,
        end_of_life: match.note ?? endOfLifeMarkOf(repository, match)?.note,
      }));
      return places.length > 0 ? places : [shared];
    }),
  );
  // Excel needs the byte order mark to read UTF-8.
  return `\ufeff${stringify(records, { header: true, columns: COLUMNS, escape_formulas: true })}`;
}

async function copy(text: string, report: (node: HTMLElement) => void): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    report(note("quiet", "Copied."));
  } catch {
    // A page that is served over plain HTTP has no clipboard.
    const box = element("textarea", { readonly: true, rows: "5", "aria-label": "The list" }, text);
    report(note("quiet", "This browser does not let the page copy. The list is selected:", box));
    box.focus();
    box.select();
  }
}

function save(csv: string): void {
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  element("a", { href, download: "inventory.csv" }).click();
  // The download starts after this returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
