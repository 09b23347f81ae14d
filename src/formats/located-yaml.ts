// Builds `YamlNode`s from the parser's events, since only those have positions.
import { EVENT_ID, type Event, getScalarValue, parseEvents } from "js-yaml";
import { invalid } from "./invalid.js";
import { lineCounter } from "./lines.js";
import { invalidYaml } from "./yaml.js";
import { ABSENT, YamlNode } from "./yaml-node.js";

// An alias is shared, but "<<" copies keys, so a small file could ask for millions of copies.
const MAX_MERGED_KEYS = 100_000;

/** The last document that holds anything. */
export function parseLocatedYaml(text: string, file: string): YamlNode {
  const events = eventsOf(text);
  const lineAt = lineCounter(text);
  const anchors = new Map<string, YamlNode>();
  let next = 0;
  let mergedKeys = 0;

  /** Undefined at the end of a list, a table or a document. */
  function readNode(keyLine?: number): YamlNode | undefined {
    const event = events[next++];
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return undefined;
    const anchor = event.anchorStart < 0 ? undefined : text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return anchors.get(anchor ?? "") ?? unknownAlias(event.anchorStart);
    const tag = event.tagStart < 0 ? undefined : text.slice(event.tagStart, event.tagEnd);
    let node: YamlNode;
    if (event.type === EVENT_ID.SCALAR) {
      node = new YamlNode(getScalarValue(text, event), file, lineAt(event.valueStart), tag);
    } else {
      const line = keyLine ?? lineAt(event.start);
      node = new YamlNode(event.type === EVENT_ID.SEQUENCE ? readItems() : readFields(), file, line, tag);
    }
    if (anchor) anchors.set(anchor, node);
    return node;
  }

  function readItems(): YamlNode[] {
    const items: YamlNode[] = [];
    for (let item = readNode(); item; item = readNode()) items.push(item);
    return items;
  }

  function readFields(): Map<string, YamlNode> {
    const fields = new Map<string, YamlNode>();
    for (let key = readNode(); key; key = readNode()) {
      const value = readNode(key.line) ?? ABSENT;
      if (key.text === "<<") for (const source of value.items) merge(source, fields);
      else fields.set(key.text ?? "", value);
    }
    return fields;
  }

  function merge(source: YamlNode, fields: Map<string, YamlNode>): void {
    mergedKeys += source.fields.size + 1;
    if (mergedKeys > MAX_MERGED_KEYS) throw invalid("YAML", text, `over the limit of ${MAX_MERGED_KEYS} merged keys`);
    for (const [key, value] of source.fields) if (!fields.has(key)) fields.set(key, value);
  }

  function unknownAlias(offset: number): never {
    throw invalid("YAML", text, "unidentified alias", lineAt(offset));
  }

  let last = ABSENT;
  while (next < events.length) {
    const document = readNode();
    if (document?.value) last = document;
  }
  return last;
}

function eventsOf(text: string): Event[] {
  try {
    return parseEvents(text, {});
  } catch (error) {
    throw invalidYaml(text, error);
  }
}
