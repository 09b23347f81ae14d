// Names that no dependency of a registry can have. A rule with such a name would pass for ever, in silence.

interface Shape {
  /** Where it is left out, the shape is wrong in every registry. */
  purlTypes?: readonly string[];
  wrong: RegExp;
  reason: string;
  /** The name that was probably meant, with $1 and $2 from `wrong`. */
  instead?: string;
}

const WRONG_SHAPES: readonly Shape[] = [
  { wrong: /^(.+)\[.*\]$/, reason: "an extra is no part of the name", instead: "$1" },
  { wrong: /^(?:https?|git):\/\/(.+)$/, reason: "an address is no name", instead: "$1" },
  { wrong: /^(.+):v?(\d[\w.-]*)$/, reason: 'a version follows "@"', instead: "$1@$2" },
  { wrong: /^(.+[/:])$/, reason: "the name is cut short", instead: "$1*" },
  { wrong: /["'`()[\]{}?\\;]/, reason: "a name has no quotes, brackets or pattern other than a star" },
  { purlTypes: ["npm", "jsr"], wrong: /^(@[^/*]+)$/, reason: "a scope is no package", instead: "$1/*" },
  { purlTypes: ["npm"], wrong: /^([^@*/]+\/[^/]+)$/, reason: 'a scope starts with "@"', instead: "@$1" },
  {
    purlTypes: ["pypi", "cargo", "gem", "nuget", "pub", "hex", "cran"],
    wrong: /[/:]/,
    reason: 'its names have no "/" or ":"',
  },
  { purlTypes: ["github"], wrong: /^github\.com\/(.+)$/, reason: "the host is no part of the name", instead: "$1" },
  {
    purlTypes: ["github", "composer", "terraform"],
    wrong: /^([^/*]+)$/,
    reason: "a name starts with its owner",
    instead: "*/$1",
  },
  { purlTypes: ["golang"], wrong: /^([^.*]+)$/, reason: "a module's path starts with a host", instead: "*/$1" },
  { purlTypes: ["docker"], wrong: /^([^:]+):([^/]+)$/, reason: 'a tag follows "@"', instead: "$1@$2" },
  { purlTypes: ["maven"], wrong: /^([^:]+:[^:]+):.+$/, reason: "the name is a group and an artifact", instead: "$1" },
];

export function whyNoSuchName(purlType: string, name: string): { reason: string; instead?: string } | undefined {
  const shape = WRONG_SHAPES.find(
    ({ purlTypes, wrong }) => (purlTypes?.includes(purlType) ?? true) && wrong.test(name),
  );
  return shape && { reason: shape.reason, instead: shape.instead && name.replace(shape.wrong, shape.instead) };
}
