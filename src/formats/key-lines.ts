import { append } from "../base/collections.js";

/** The line of a key below its parent keys: `lineOf("devDependencies", "jest")`. */
export type KeyLines = (...keys: string[]) => number | undefined;

interface Place {
  line: number;
  column: number;
}

// A line's end, a string in either kind of quotes with the colon that makes it a key, a bare key, or a comment.
const TOKEN =
  /\n|"([^"\\\n]*(?:\\.[^"\\\n]*)*)"?([ \t]*:)?|'([^'\n]*)'?([ \t]*:)?|^[ \t]*([^\s"'#{[][^\s"']*):(?=\s)|\/\/.*/gm;

/**
 * Parsers keep no positions, so this finds the keys of a JSON or YAML text again. The text is gone through once, when
 * the first line is asked for.
 */
export function keyLines(text: string): KeyLines {
  let index: Map<string, Place[]> | undefined;
  return (outermost = "", ...inner) => {
    index ??= placesOfKeys(text);
    // A nested table may have a key of the same name, so the least indented one is taken.
    let line = index.get(outermost)?.reduce((best, place) => (place.column < best.column ? place : best)).line;
    for (const key of inner) line = line && index.get(key)?.find((place) => place.line >= (line as number))?.line;
    return line;
  };
}

function placesOfKeys(text: string): Map<string, Place[]> {
  const places = new Map<string, Place[]>();
  let line = 1;
  let lineStart = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    // PHP writes a slash in JSON as "\/".
    const key = match[2] ? match[1]?.replaceAll("\\/", "/") : match[4] ? match[3] : match[5];
    if (key !== undefined) {
      append(places, key, { line, column: match.index + match[0].search(/\S/) - lineStart });
    } else if (match[0] === "\n") {
      line++;
      lineStart = match.index + 1;
    }
  }
  return places;
}
