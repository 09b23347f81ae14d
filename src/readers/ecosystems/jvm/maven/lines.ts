// The XML parser keeps no positions, so a pom is searched once more for where things are written.
import { keyFinder } from "../../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../../formats/syntax.js";

const TAG = /<(\/?)([\w.-]+)([\s/][^<>]*)?>([^<]*)/g;
const ARTIFACT_TAGS = new Set(["dependency", "plugin", "parent", "path"]);

interface Element {
  isManaged: boolean;
  group?: string;
  artifact?: string;
  offset?: number;
}

/** Takes a tag's name, or "group:artifact" as written. In dependencyManagement, that is "managed group:artifact". */
export function pomLines(text: string): (key: string) => number | undefined {
  return keyFinder(text, keysIn);
}

function* keysIn(text: string): Iterable<[string, number]> {
  const open: Element[] = [];
  for (const match of blankComments(text, SYNTAX.markup).matchAll(TAG)) {
    const { 1: isEnd, 2: tag = "", 3: attributes = "", 4: content = "", index } = match;
    if (isEnd) {
      const { isManaged, group = "", artifact = "", offset } = open.pop() ?? {};
      if (offset === undefined || !ARTIFACT_TAGS.has(tag)) continue;
      yield [`${isManaged && tag !== "path" ? "managed " : ""}${group}:${artifact}`, offset];
    } else if (!attributes.endsWith("/")) {
      const parent = open.at(-1);
      if (parent && tag === "groupId") parent.group = content.trim();
      if (parent && tag === "artifactId") Object.assign(parent, { artifact: content.trim(), offset: index });
      open.push({ isManaged: parent?.isManaged || tag.endsWith("Management") });
      yield [tag, index];
    }
  }
}
