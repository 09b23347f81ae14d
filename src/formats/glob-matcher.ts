// Matches a path against one glob. The glob libraries compile to regular expressions, which backtrack: nine stars can
// hang a scan. Here each part of the glob takes all the offsets reached so far, and gives all those that it reaches.
// The syntax is picomatch's with `dot`, and the tests compare the two.

/** From offsets into the path, in rising order, to those where the part can end. */
type Part = (path: string, starts: readonly number[]) => number[];

/** Groups nest deeper than this in no real glob. */
const MAX_DEPTH = 10;

const TOKEN =
  /\/\*\*(?=$|[,}])|(?<=^|[/{,])\*\*(?:\/|(?=$|[,}]))|[@?+*!]?\(|\*+(?!\()|\[[!^]?.[^\][]{0,200}\]|\\.|[^*?[{}(),|\\/@+!]+|./gs;

const NAMED_SETS: Record<string, string> = {
  alnum: "a-zA-Z0-9",
  alpha: "a-zA-Z",
  digit: "0-9",
  lower: "a-z",
  upper: "A-Z",
};

const REPEATING = ["+(", "*(", "!("];

/** A glob whose groups are not closed, nest too deep or repeat inside a repeat fits only its own text. */
export function compileGlob(glob: string): (path: string) => boolean {
  if (/^![^(]/.test(glob)) {
    const [marks = ""] = /^!+/.exec(glob) ?? [];
    const fits = compileGlob(glob.slice(marks.length));
    return (path) => fits(path) === (marks.length % 2 === 0);
  }
  const plain = glob
    .replace(/\{(\w)\.\.(\w)\}/g, "[$1-$2]")
    .replace(/\[:([a-z]{5}):\]/g, (whole, name: string) => NAMED_SETS[name] ?? whole);
  const whole = parseSequence((plain.match(TOKEN) ?? []).reverse(), []);
  return (path) => path === glob || whole?.(path, [0]).at(-1) === path.length;
}

/** Takes tokens off the end of `tokens`, up to the end of the innermost `open` group or of one of its choices. */
function parseSequence(tokens: string[], open: readonly string[]): Part | undefined {
  const ends = open.length === 0 ? [] : open.at(-1) === "{" ? [",", "}"] : ["|", ")"];
  const parts: Part[] = [];
  while (tokens.length > 0 && !ends.includes(tokens.at(-1) ?? "")) {
    const token = tokens.pop() ?? "";
    const part = /^(?:\{|[@?+*!]?\()$/.test(token) ? parseGroup(tokens, [...open, token]) : partOf(token);
    if (!part) return undefined;
    parts.push(part);
  }
  return (path, starts) => parts.reduce((at, part) => (at.length > 0 ? part(path, at) : at), [...starts]);
}

function parseGroup(tokens: string[], open: readonly string[]): Part | undefined {
  if (open.length > MAX_DEPTH || open.filter((one) => REPEATING.includes(one)).length > 1) return undefined;
  const choices: Part[] = [];
  for (let end: string | undefined; end !== "}" && end !== ")"; ) {
    const choice = parseSequence(tokens, open);
    end = tokens.pop();
    if (!choice || end === undefined) return undefined;
    choices.push(choice);
  }
  const once: Part = (path, starts) => rising(choices.flatMap((choice) => choice(path, starts)));
  switch (open.at(-1)) {
    case "{":
      return choices.length > 1 ? once : (path, starts) => text("}")(path, once(path, text("{")(path, starts)));
    case "?(":
      return (path, starts) => rising([...starts, ...once(path, starts)]);
    case "*(":
      return repeated(once);
    case "+(":
      return (path, starts) => repeated(once)(path, once(path, starts));
    case "!(":
      return negated(once);
    default:
      return once;
  }
}

function partOf(token: string): Part | undefined {
  if (token === "**/") return folders;
  if (token === "**") return (path, starts) => star(path, folders(path, starts));
  if (token === "/**")
    return (path, starts) => rising([...starts, ...star(path, folders(path, text("/")(path, starts)))]);
  if (token.startsWith("*")) return star;
  if (token === "?") return oneOf(/./s);
  if (token.startsWith("\\")) return text(token.slice(-1));
  if (!token.startsWith("[") || token.length === 1) return text(token);
  try {
    // A folder may be named "[id]", so a set also fits its own text.
    const set = oneOf(new RegExp(token.replace(/^\[!/, "[^")));
    return (path, starts) => rising([...set(path, starts), ...text(token)(path, starts)]);
  } catch {
    return text(token);
  }
}

function text(wanted: string): Part {
  return (path, starts) => starts.filter((at) => path.startsWith(wanted, at)).map((at) => at + wanted.length);
}

function oneOf(set: RegExp): Part {
  return (path, starts) =>
    starts.filter((at) => path[at] !== "/" && !isDots(path, at) && set.test(path.charAt(at))).map((at) => at + 1);
}

/** Any text within one name. */
function star(path: string, starts: readonly number[]): number[] {
  const reached: number[] = [];
  for (const start of starts) {
    if (start <= (reached.at(-1) ?? -1) || isDots(path, start)) continue;
    const slash = path.indexOf("/", start);
    for (let at = start; at <= (slash < 0 ? path.length : slash); at++) reached.push(at);
  }
  return reached;
}

/** Any number of whole folders. */
function folders(path: string, starts: readonly number[]): number[] {
  const reached = new Set<number>();
  for (const start of starts) {
    for (let at = start; !reached.has(at); at = path.indexOf("/", at) + 1 || at) {
      reached.add(at);
      if (isDots(path, at)) break;
    }
  }
  return rising(reached);
}

function repeated(part: Part): Part {
  return (path, starts) => {
    const reached = new Set(starts);
    for (const at of reached) for (const end of part(path, [at])) reached.add(end);
    return rising(reached);
  };
}

/** Any text within one name that `part` does not fit. */
function negated(part: Part): Part {
  return (path, starts) =>
    rising(
      starts.flatMap((start) => {
        const refused = new Set(part(path, [start]));
        return star(path, [start]).filter((end) => !refused.has(end));
      }),
    );
}

/** No wildcard stands for the names "." and "..". */
function isDots(path: string, at: number): boolean {
  return path[at] === "." && (at === 0 || path[at - 1] === "/") && /^\.\.?(?:\/|$)/.test(path.slice(at, at + 3));
}

function rising(offsets: Iterable<number>): number[] {
  return [...new Set(offsets)].sort((a, b) => a - b);
}
