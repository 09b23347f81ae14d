// Follows a component's name through imports, barrels and wrappers, to the moving primitives that get its props.
import { groupBy, memoize, unique } from "../../../base/collections.js";
import { splitSpecifier } from "../../../readers/javascript/bindings.js";
import { type Declaration, type Imported, type Module, parseModule } from "../../../readers/javascript/module.js";
import type { Resolver } from "../../../readers/javascript/resolver.js";
import type { Files } from "../../../tree/files.js";
import { baseOfPackage } from "../bases.js";
import { primitiveOfModule } from "../imports.js";
import type { ShadcnBase } from "../report.js";
import { familiesOf } from "./counterparts.js";

/** One part of a moving primitive: Radix's Dialog.Trigger. */
export interface Part {
  base: ShadcnBase;
  family: string;
  /** "Root" for the part that holds the state. */
  name: string;
}

export interface LookupSettings {
  files: Files;
  resolve: Resolver;
  /** The real name of a package that may be installed under an alias. */
  packageNamed(written: string): string;
  isMoving(file: string, base: ShadcnBase, primitive: string): boolean;
}

/** A name and its members: ["ui", "Dialog", "Trigger"]. */
type Path = readonly string[];

// Circular re-exports could make a path grow for ever.
const LONGEST_PATH = 4;

/** In React Aria these hold an overlay's state, although the family is named for the overlay. */
const ARIA_ROOTS = ["DialogTrigger", "MenuTrigger", "TooltipTrigger", "PreviewTrigger"];
const ARIA_OVERLAYS = ["Dialog", "Menu", "Tooltip", "Popover", "ListBox"];

export class Lookup {
  readonly #settings: LookupSettings;
  readonly #known = new Map<string, Part[]>();

  constructor(settings: LookupSettings) {
    this.#settings = settings;
  }

  readonly moduleOf = memoize(async (file: string): Promise<Module> => {
    return parseModule((await this.#settings.files.source(file)) ?? "");
  });

  readonly #declarationsOf = memoize((module: Module) => groupBy(module.declarations, ({ name }) => name));

  /** The parts behind a name, as `file` writes it: "DialogTrigger", "ui.Button". Ask for one name at a time. */
  partsOf(file: string, name: string): Promise<Part[]> {
    return this.#local(file, name.split("."));
  }

  baseOf(specifier: string): ShadcnBase | undefined {
    return baseOfPackage(this.#settings.packageNamed(splitSpecifier(specifier)[0]));
  }

  #local(file: string, path: Path): Promise<Part[]> {
    return this.#once(`local ${file}`, path, async ([head = "", ...members]) => {
      const module = await this.moduleOf(file);
      const imported = module.imports.get(head);
      if (imported) return this.#imported(file, imported, members);
      const declared = this.#declarationsOf(module);
      const names =
        declared.get(`${head}.${members[0]}`)?.flatMap((one) => receiversOf(one, members.slice(1))) ??
        declared.get(head)?.flatMap((one) => receiversOf(one, members)) ??
        [];
      return inTurn(names, (name) => this.partsOf(file, name));
    });
  }

  #exported(file: string, path: Path): Promise<Part[]> {
    return this.#once(`exported ${file}`, path, async ([head = "", ...members]) => {
      const { exports, exportsAllOf } = await this.moduleOf(file);
      const found = exports.get(head);
      if (typeof found === "string") return this.#local(file, [found, ...members]);
      if (found) return this.#imported(file, found, members);
      return inTurn(exportsAllOf, (specifier) => this.#imported(file, { specifier }, path));
    });
  }

  async #imported(file: string, { specifier, exported }: Imported, members: Path): Promise<Part[]> {
    const path = exported === undefined ? members : [exported, ...members];
    const base = this.baseOf(specifier);
    if (!base) {
      const source = await this.#settings.resolve(file, specifier);
      return source === undefined ? [] : this.#exported(source, path);
    }
    const [name, subpath] = splitSpecifier(specifier);
    const primitive = primitiveOfModule(this.#settings.packageNamed(name), subpath) ?? path[0] ?? "";
    return this.#settings.isMoving(file, base, primitive) ? [partOf(base, primitive, path.at(-1) ?? primitive)] : [];
  }

  /** A name that is met again while it is being followed gives nothing, so a circle ends. */
  async #once(place: string, path: Path, follow: (path: Path) => Promise<Part[]>): Promise<Part[]> {
    const key = `${place}\0${path.join(".")}`;
    if (path.length <= LONGEST_PATH && !this.#known.has(key)) {
      this.#known.set(key, []);
      this.#known.set(key, await follow(path));
    }
    return this.#known.get(key) ?? [];
  }
}

/** The names of the components that get the props given to a declaration. */
function receiversOf({ elements, references }: Declaration, members: Path): string[] {
  const forwarded = elements.filter(({ forwardsProps }) => forwardsProps).map(({ name }) => name);
  // `const Dialog = Primitive` hands its members on too.
  const isAlias = elements.length === 0 && references.length === 1;
  return [...forwarded, ...references.map(({ name }) => (isAlias ? [name, ...members].join(".") : name))];
}

/** Radix exports each part twice: as Trigger and as DialogTrigger. */
function partOf(base: ShadcnBase, primitive: string, member: string): Part {
  const family = familiesOf(base).get(primitive);
  const id = family?.id ?? (primitive.startsWith("ListBox") ? "ListBox" : primitive);
  if (base !== "aria") return { base, family: id, name: member.replace(primitive, "") || "Root" };
  const isMain = family?.primitives.aria?.[0] === primitive && !ARIA_OVERLAYS.includes(primitive);
  return { base, family: id, name: isMain || ARIA_ROOTS.includes(primitive) ? "Root" : primitive };
}

async function inTurn(names: readonly string[], follow: (name: string) => Promise<Part[]>): Promise<Part[]> {
  const parts: Part[][] = [];
  for (const name of unique(names)) parts.push(await follow(name));
  return unique(parts.flat());
}
