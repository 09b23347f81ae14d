import { XMLParser } from "fast-xml-parser";
import { invalid } from "./invalid.js";

// Values stay text, or version 1.10 would become 1.1. An attribute's key is "@" and its name.
// `jPath` would spell out the path of every element, for callbacks that are not there.
const parser = new XMLParser({ parseTagValue: false, ignoreAttributes: false, attributeNamePrefix: "@", jPath: false });

export function parseXml(text: string): unknown {
  try {
    return parser.parse(text, true);
  } catch (error) {
    const line = /:(\d+):\w+$/.exec((error as Error).message)?.[1];
    throw invalid("XML", text, "not well-formed", Number(line));
  }
}
