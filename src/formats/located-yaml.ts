// Builds `YamlNode`s while the parser works, since only its listener is told positions.
import type { State } from "js-yaml";
import { invalid } from "./invalid.js";
import { lineFinder } from "./lines.js";
import { loadDocuments, MAX_MERGED_KEYS, TEXT_SCHEMA } from "./yaml.js";
import { YamlNode } from "./yaml-node.js";

/** A value that the parser has opened, with the values that it has found inside. */
interface Open {
  start: number;
  line: number;
  parts: Part[];
}

interface Part {
  node: YamlNode;
  /** What the parser made of it. */
  result: unknown;
  end: number;
}

/** The library's types leave these out. */
type ParserState = State & { tag: string | null; anchor: string | null };

/** Space, comments, an anchor and a tag. */
const BEFORE_VALUE = /(?:\s+|#.*|[&!]\S*)*/y;
const ALIAS = /\*([^\s,[\]{}]+)/y;
const COLON = /\s*:/y;

/** The documents that hold anything. */
export function parseLocatedYaml(text: string, file: string): YamlNode[] {
  const lineAt = lineFinder(text);
  const anchors = new Map<string, YamlNode>();
  const documents: Open = { start: 0, line: 1, parts: [] };
  const open = [documents];
  let mergedKeys = 0;

  function close(opened: Open, state: ParserState): Part {
    const { tag, anchor, result } = state;
    const first = opened.parts[0];
    // The parser first tries a value as the key of a table. If it is none, the value is all that it has found.
    let node = opened.parts.length === 1 && first && first.result === result ? first.node : nodeOf(opened, state);
    if (tag !== null && tag[0] === "!") node = new YamlNode(node.value, file, node.line, tag);
    if (anchor !== null) anchors.set(anchor, node);
    return { node, result, end: state.position };
  }

  function nodeOf({ start, line, parts }: Open, state: ParserState): YamlNode {
    const { input, kind, result } = state;
    // Most values are scalars on the line where they were opened, and need no search for their start.
    if (result === null || (kind === "scalar" && state.line + 1 === line))
      return new YamlNode(result ?? "", file, line);
    // A list or a table is opened right after its key, and takes that line.
    if (kind === "mapping" && open.length > 1) return new YamlNode(fieldsOf(parts, input), file, line);
    const offset = start + (matchAt(BEFORE_VALUE, input, start)?.[0].length ?? 0);
    if (kind === "mapping") return new YamlNode(fieldsOf(parts, input), file, lineAt(offset));
    if (kind === "sequence") return new YamlNode(itemsOf(parts, input, input[offset] === "["), file, line);
    // The text of a block scalar starts below its "|" or ">".
    if (kind === "scalar")
      return new YamlNode(result, file, lineAt(offset) + Number("|>".includes(input[offset] ?? " ")));
    return anchors.get(matchAt(ALIAS, input, offset)?.[1] ?? "") ?? circular(line);
  }

  function itemsOf(parts: readonly Part[], input: string, isInBrackets: boolean): YamlNode[] {
    const items: YamlNode[] = [];
    for (let i = 0; i < parts.length; i++) {
      const { node, end } = parts[i] as Part;
      // In brackets, `[a: b]` is a list of one table.
      const isPair = isInBrackets && matchAt(COLON, input, end);
      items.push(isPair ? node.with(fieldsOf(parts.slice(i, ++i + 1), input)) : node);
    }
    return items;
  }

  function fieldsOf(parts: readonly Part[], input: string): Map<string, YamlNode> {
    const fields = new Map<string, YamlNode>();
    for (let i = 0; i < parts.length; i++) {
      const key = parts[i] as Part;
      const value = input[key.end] === ":" || matchAt(COLON, input, key.end) ? parts[++i] : undefined;
      if (key.node.text === "<<") for (const source of value?.node.items ?? []) merge(source, fields);
      else if (key.result !== null) fields.set(key.node.text ?? "", value?.node ?? key.node.with(""));
    }
    return fields;
  }

  function merge(source: YamlNode, fields: Map<string, YamlNode>): void {
    mergedKeys += source.fields.size + 1;
    if (mergedKeys > MAX_MERGED_KEYS) throw invalid("YAML", text, `over the limit of ${MAX_MERGED_KEYS} merged keys`);
    for (const [key, value] of source.fields) if (!fields.has(key)) fields.set(key, value);
  }

  function circular(line: number): never {
    throw invalid("YAML", text, "an alias stands for a value that holds it", line);
  }

  loadDocuments(text, TEXT_SCHEMA, (event, state) => {
    if (event === "open") open.push({ start: state.position, line: state.line + 1, parts: [] });
    else {
      const part = close(open.pop() as Open, state as ParserState);
      (open[open.length - 1] as Open).parts.push(part);
    }
  });
  return documents.parts.flatMap(({ node }) => (node.value ? [node] : []));
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}
