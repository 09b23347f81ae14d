// The brief's place in a user's file. Users keep these two markers, so every later release must still find them.
export const BEGIN = "<!-- stackprint:begin -->";
export const END = "<!-- stackprint:end -->";

// Latin-1 maps bytes to characters one to one, so the rest of the file survives whatever its encoding is.
const BYTES = "latin1";
const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;
const LINE_END = /\r\n?|\n/;

const MARKER_LIKE = /^ {0,3}<!-*[ \t]*stackprint\W{0,3}(?:begin|end)\b/i;
const FENCE_OPENS = /^ {0,3}(?:(?:[-+*]|\d{1,9}[.)]) {1,4})?(`{3,}(?=[^`]*$)|~{3,})/;

interface Line {
  number: number;
  /** Without its line end or trailing blanks. */
  text: string;
  start: number;
  /** Where the next line starts. */
  end: number;
}

/** The file with `brief` between its markers, or in a new block at its end. Throws if its place is unclear. */
export function withBlock(file: Buffer, brief: string): Buffer {
  const text = file.toString(BYTES);
  if (text.includes("\0") || /^(?:\xff\xfe|\xfe\xff)/.test(text)) {
    throw new Error("it is UTF-16 or binary; save it as UTF-8");
  }
  const body = `\n${Buffer.from(brief).toString(BYTES)}\n`;
  const block = findBlock(text);
  const lineEnd = LINE_END.exec(text.slice(block?.begin.start))?.[0] ?? "\n";
  const withLineEnds = (lines: string): string => lines.replaceAll("\n", lineEnd);
  if (!block) return Buffer.from(text + withLineEnds(`${gapAfter(text)}${BEGIN}\n${body}${END}\n`), BYTES);

  const [start, end] = [block.begin.end, block.end.start];
  const isUpToDate = text.slice(start, end).split(LINE_END).join("\n") === body;
  return isUpToDate ? file : Buffer.from(text.slice(0, start) + withLineEnds(body) + text.slice(end), BYTES);
}

/** The line ends to add, so that one blank line follows the text. */
function gapAfter(text: string): string {
  const tail = text.replace(BYTE_ORDER_MARK, "").slice(-4).split(LINE_END).join("\n");
  if (tail === "" || tail.endsWith("\n\n")) return "";
  return tail.endsWith("\n") ? "\n" : "\n\n";
}

function findBlock(text: string): { begin: Line; end: Line } | undefined {
  const { markers, openFence } = findMarkers(text);
  const damaged = markers.find((line) => ![BEGIN, END].includes(line.text.trimStart()));
  if (damaged) throw new Error(`line ${damaged.number} is a damaged marker; it must be just ${BEGIN} or ${END}`);

  const [begin, end, extra] = markers;
  if (openFence && !end) throw new Error(`the code fence on line ${openFence.number} is never closed`);
  if (!begin) return undefined;
  if (!begin.text.endsWith(BEGIN)) throw new Error(`line ${begin.number} has ${END} with no ${BEGIN} before it`);
  if (!end) throw new Error(`line ${begin.number} has ${BEGIN} with no ${END} after it`);
  const repeated = end.text.endsWith(END) ? extra : end;
  if (repeated) throw new Error(`line ${repeated.number} repeats a marker; keep one ${BEGIN} and one ${END}`);
  return { begin, end };
}

/** A marker in a code fence, in indented code or in the middle of a line is only a quotation, and does not count. */
function findMarkers(text: string): { markers: Line[]; openFence?: Line } {
  const markers: Line[] = [];
  let fence: { line: Line; run: string; deepest: number } | undefined;
  for (const line of linesOf(text)) {
    if (fence) {
      const [, indent = "", run = ""] = /^( *)(`+|~+)$/.exec(line.text) ?? [];
      if (run.startsWith(fence.run) && indent.length <= fence.deepest) fence = undefined;
      continue;
    }
    const run = FENCE_OPENS.exec(line.text)?.[1];
    if (run) fence = { line, run, deepest: line.text.indexOf(run) + 3 };
    else if (MARKER_LIKE.test(line.text)) markers.push(line);
  }
  return { markers, openFence: fence?.line };
}

function* linesOf(text: string): Generator<Line> {
  let number = 0;
  for (const { 0: whole, index: start } of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    const content = start === 0 ? whole.replace(BYTE_ORDER_MARK, "") : whole;
    yield { number: ++number, text: content.trimEnd(), start, end: start + whole.length };
  }
}
