// The components that a piece of code renders as JSX, with their props, and those that it uses as plain values.
import { isComponentName, isName, type Token } from "./tokens.js";

export interface Element {
  name: string;
  line: number;
  /** Each with the start of its text: `side="top"`. */
  props: { name: string; text: string }[];
  /** The nearest components and `form`s around it, the outermost first. */
  around: string[];
  /** It is given the props of the component around it: `{...props}`. */
  forwardsProps?: true;
  /** It is given some other object's: `{...field}`. */
  spreadsObject?: true;
}

/** A component as a value: `memo(Button)`, `asChild ? Slot : "a"`. */
export interface Reference {
  name: string;
  line: number;
  /** The function that it is given to. */
  callee?: string;
}

interface OpenTag {
  element: Element;
  /** How many braces are open where the tag starts. Its props are at this depth, and their values deeper. */
  depth: number;
  /** How many brackets of type arguments are open: `<Select<Fruit> value={a}>`. */
  angles: number;
  lastProp?: Token;
}

const LONGEST_PROP = 2000;
const LONGEST_SPREAD = 20;
const MOST_AROUND = 20;
const BEFORE_VALUE = new Set(["=", "(", ",", "?", ":", "{", "[", "|", "default"]);

export function readElements(text: string, tokens: readonly Token[]): { elements: Element[]; references: Reference[] } {
  const elements: Element[] = [];
  const references: Reference[] = [];
  const open: OpenTag[] = [];
  const ownProps = new Set(["props"]);
  const hasProps = !takesNoProps(tokens);
  let around: string[] = [];
  const textAt = (i: number): string | undefined => tokens[i]?.text;
  let depth = 0;

  function enter(name: string): void {
    around = [...around, name].slice(-MOST_AROUND);
  }

  /** This also ends what only looked like a tag, such as the type in `useState<User>()`. */
  function leave(name = ""): void {
    if (around.includes(name)) around = around.slice(0, around.lastIndexOf(name));
  }

  function endProp(tag: OpenTag, end: number): void {
    if (!tag.lastProp) return;
    const { text: name, offset } = tag.lastProp;
    tag.element.props.push({ name, text: text.slice(offset, Math.min(end, offset + LONGEST_PROP)).trim() });
    tag.lastProp = undefined;
  }

  /** `{...props}`, `{...(props as P)}`, `{...mergeProps(defaults, props)}`. */
  function spreadsOwnProps(start: number): boolean {
    const words = tokens.slice(start, start + LONGEST_SPREAD).map((token) => token.text);
    return hasProps && words.slice(0, words.indexOf("}")).some((word) => ownProps.has(word));
  }

  /** The component's parameter, or the rest of it: `(p)`, `({ ...rest })`, `({ size, ...rest })`. */
  function isOwnProps(i: number): boolean {
    if (textAt(i - 1) === "...") return textAt(i - 2) === "," || (textAt(i - 2) === "{" && textAt(i - 3) === "(");
    return depth === 0 && textAt(i - 1) === "(" && /^[a-z]\w*$/.test(textAt(i) ?? "") && elements.length === 0;
  }

  function readInTag(tag: OpenTag, token: Token, i: number): void {
    if (token.text === "<") tag.angles++;
    else if (tag.angles > 0) tag.angles -= Number(token.text === ">");
    else if (token.text === ">" || token.text === "/") {
      endProp(tag, token.offset);
      elements.push(tag.element);
      if (token.text === ">") enter(tag.element.name);
      open.pop();
    } else if (token.text === "{" && textAt(i + 1) === "...") {
      endProp(tag, token.offset);
      tag.element[spreadsOwnProps(i + 2) ? "forwardsProps" : "spreadsObject"] = true;
    } else if (isName(token.text) && textAt(i - 1) !== "<") {
      endProp(tag, token.offset);
      tag.lastProp = token;
    }
  }

  /** Whether a capitalised word is a value, and not an object's key or a word of the text in `<p>Note: Save it</p>`. */
  function isValue({ line }: Token, i: number): boolean {
    const next = tokens[i + 1];
    const isKey = next?.text === ":" && textAt(i - 1) !== "?";
    const isProse = next?.line === line && (next.text === "<" || (isName(next.text) && next.text !== "as"));
    return BEFORE_VALUE.has(textAt(i - 1) ?? "") && !isKey && !isProse;
  }

  for (const [i, token] of tokens.entries()) {
    // These marks cannot stand among a tag's props. So what looked like a tag was a comparison: `i <MAX)`.
    while (open.at(-1)?.depth === depth && ");}".includes(token.text) && (token.text === "}" || !open.at(-1)?.angles)) {
      open.pop();
    }
    const tag = open.at(-1);
    const next = tokens[i + 1];
    if (tag?.depth === depth) readInTag(tag, token, i);
    else if (token.text === "<" && next?.text === "/") leave(textAt(i + 2));
    else if (token.text === "<" && next?.text === "form") enter("form");
    else if (token.text === "<" && next?.offset === token.offset + 1 && isComponentName(next.text)) {
      open.push({ element: { name: next.text, line: token.line, props: [], around }, depth, angles: 0 });
    } else if (!tag && isOwnProps(i)) ownProps.add(token.text);
    else if (isComponentName(token.text) && isValue(token, i)) {
      references.push({
        name: token.text,
        line: token.line,
        callee: textAt(i - 1) === "(" ? textAt(i - 2) : undefined,
      });
    }
    depth += Number(token.text === "{") - Number(token.text === "}");
  }
  return { elements, references };
}

/** `function Toaster()` or `const Toaster = () =>`. Any `{...props}` in it is some inner function's. */
function takesNoProps(tokens: readonly Token[]): boolean {
  const start = tokens.slice(0, 5).map(({ text }) => text);
  return /^(?:function [A-Z]\w*|const [A-Z]\w* =) \( \)/.test(start.join(" "));
}
