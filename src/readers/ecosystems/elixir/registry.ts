import type { Registry } from "../registry.js";

export const HEX: Registry = { id: "hex", purlType: "hex" };

/** An organization's private package is not the public one of its name. `text` may have its repository, "hexpm:acme". */
export function registryNamedIn(text: string): Registry | undefined {
  const organization = /(?:\borganization: *[:"]|"hexpm:)(\w+)/.exec(text)?.[1];
  return organization === undefined ? undefined : { ...HEX, purlPath: (name) => `${organization}/${name}` };
}
