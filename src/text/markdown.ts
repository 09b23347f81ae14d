// All that Markdown output shares. A repository's text goes through `code` or `version`, and so stays text.
import { safe } from "./terminal.js";

/** A code span, in which nothing is a link, a tag, an @mention or an agent's @import. */
export function code(text: string): string {
  // Tools, `brief --write` among them, find their block in a file by an HTML comment, even one inside a code span.
  const shown = safe(text).replaceAll("<!--", "\\u003c!--");
  const longestRun = (shown.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longestRun + 1);
  const padding = /^[` ]|[` ]$|^$/.test(shown) ? " " : "";
  return fence + padding + shown + padding + fence;
}

/** Plain text if it looks like a version, which cannot be markup. Anything else goes in a code span. */
export function version(text: string): string {
  return /^\d[a-z\d.+-]*$/i.test(text) && !/www\./i.test(text) ? text : code(text);
}

/** A heading and its list, or nothing if there are no items. */
export function listSection(title: string, items: readonly string[]): string[] {
  return items.length === 0 ? [] : ["", `### ${title}`, "", ...items.map((item) => `- ${item}`)];
}
