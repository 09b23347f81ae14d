// Lenient access to parsed data: a field of the wrong type reads as absent, and nothing throws.

export type Table = Readonly<Record<string, unknown>>;

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function asTable(value: unknown): Table {
  return isTable(value) ? value : {};
}

export function asText(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** A single value becomes a list of one, since XML and many manifests allow either. */
export function asList(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [value];
}

export function asTexts(value: unknown): string[] {
  return asList(value).filter((item) => typeof item === "string");
}

export function entriesOf(value: unknown): [string, unknown][] {
  return Object.entries(asTable(value));
}

/** The value at a path of keys. Inherited members such as "constructor" are no values. */
export function at(value: unknown, ...keys: string[]): unknown {
  let current = value;
  for (const key of keys) current = isTable(current) && Object.hasOwn(current, key) ? current[key] : undefined;
  return current;
}

export function textAt(value: unknown, ...keys: string[]): string | undefined {
  return asText(at(value, ...keys));
}
