// Builds `YamlNode`s while the parser works, since only its listener is told positions.
import type { State } from "js-yaml";
import { invalid } from "./invalid.js";
import { lineFinder } from "./lines.js";
import { loadDocuments, MAX_MERGED_KEYS } from "./yaml.js";
import { YamlNode } from "./yaml-node.js";

/** A value that the parser has opened, with the values that it has found inside. */
interface Open {
  start: number;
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
  const documents: Open = { start: 0, parts: [] };
  const open = [documents];
  let mergedKeys = 0;

  function close({ start, parts }: Open, { input, kind, result, position: end, tag, anchor }: ParserState): Part {
    // The parser first tries a value as the key of a table. If it is none, the value is all that it has found.
    const same = parts.length === 1 && parts[0]?.result === result ? parts[0] : undefined;
    const offset = result === null ? start : start + (matchAt(BEFORE_VALUE, input, start)?.[0].length ?? 0);
    const alias = same || kind || offset >= end ? undefined : matchAt(ALIAS, input, offset)?.[1];
    // A list or a table is opened right after its key. The text of a block scalar starts below its "|" or ">".
    const line =
      kind === "scalar"
        ? lineAt(offset) + Number("|>".includes(input[offset] ?? " "))
        : lineAt(open.length > 1 ? start : offset);
    let node: YamlNode;
    if (same) node = same.node;
    else if (alias) node = anchors.get(alias) ?? circular(line);
    else if (kind === "mapping") node = new YamlNode(fieldsOf(parts, input), file, line);
    else if (kind === "sequence") node = new YamlNode(itemsOf(parts, input, input[offset] === "["), file, line);
    else node = new YamlNode(result ?? "", file, line);
    if (tag?.startsWith("!")) node = new YamlNode(node.value, file, node.line, tag);
    if (anchor) anchors.set(anchor, node);
    return { node, result, end };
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
      const value = matchAt(COLON, input, key.end) ? parts[++i] : undefined;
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

  loadDocuments(text, [], (event, state) => {
    if (event === "open") open.push({ start: state.position, parts: [] });
    else {
      const part = close(open.pop() as Open, state as ParserState);
      open.at(-1)?.parts.push(part);
    }
  });
  return documents.parts.flatMap(({ node }) => (node.value ? [node] : []));
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}
