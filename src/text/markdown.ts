// All that Markdown output shares. A repository's text goes through `code` or `version`, and so stays text.
import { safe } from "./terminal.js";

/** A code span, in which nothing is a link, a tag, an @mention or an agent's @import. */
export function code(text: string): string {
  // Tools find their blocks in a file by comments, and few mind code spans.
  const shown = safe(text).replaceAll("<!--", "\\u003c!--");
  const longestRun = (shown.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longestRun + 1);
  const padding = /^[` ]|[` ]$|^$/.test(shown) ? " " : "";
  return fence + padding + shown + padding + fence;
}

/** Bare where it looks like a version, which cannot be markup. */
export function version(text: string): string {
  return /^\d[a-z\d.+-]*$/i.test(text) && !/www\./i.test(text) ? text : code(text);
}

/** A heading and its list, or nothing if there are no items. */
export function listSection(title: string, items: readonly string[]): string[] {
  return items.length === 0 ? [] : ["", `### ${title}`, "", ...items.map((item) => `- ${item}`)];
}
