// A YAML value that knows where it is written. It keeps that place when an alias or a template reuses it.

const NO_ITEMS: readonly YamlNode[] = [];
const NO_FIELDS: ReadonlyMap<string, YamlNode> = new Map();

/** Access is lenient: a value of the wrong type reads as absent. */
export class YamlNode {
  constructor(
    /** A scalar is always text, so 3.10 stays "3.10". */
    readonly value: string | YamlNode[] | Map<string, YamlNode> | undefined,
    readonly file: string,
    /** Where a scalar's text starts. For a list or a table under a key, the key's line. */
    readonly line: number,
    /** As written: "!reference". */
    readonly tag?: string,
  ) {}

  get exists(): boolean {
    return this.value !== undefined;
  }

  get text(): string | undefined {
    return typeof this.value === "string" ? this.value : undefined;
  }

  get fields(): ReadonlyMap<string, YamlNode> {
    return this.value instanceof Map ? this.value : NO_FIELDS;
  }

  /** A lone value is a list of one. */
  get items(): readonly YamlNode[] {
    if (Array.isArray(this.value)) return this.value;
    return this.value ? [this] : NO_ITEMS;
  }

  get texts(): string[] {
    return this.items.flatMap(({ text }) => text ?? []);
  }

  get(key: string): YamlNode {
    return this.fields.get(key) ?? ABSENT;
  }

  or(fallback: YamlNode): YamlNode {
    return this.exists ? this : fallback;
  }

  /** Another value at the same place. */
  with(value: YamlNode["value"]): YamlNode {
    return new YamlNode(value, this.file, this.line);
  }
}

export const ABSENT: YamlNode = new YamlNode(undefined, "", 0);
