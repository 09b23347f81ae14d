// What tox's INI and TOML formats both come down to.
import { type Budget, unknown } from "../expansion.js";

export interface Environment {
  name: string;
  commands: string[];
  /** Its `commands_pre` and `commands_post`. */
  sideCommands: string[];
  directory?: string;
  line(): number | undefined;
}

export interface ToxConfig {
  /** The base environment is named "py". */
  environments: Environment[];
  /** The environments that a bare `tox` runs. */
  defaults: string[];
  /** Why some environments with settings of their own are missing, if they are. */
  overLimit?: string;
}

const BUILT_IN = new Map([
  ["envpython", "python"],
  ["toxinidir", "."],
  ["toxroot", "."],
  ["/", "/"],
  [":", ":"],
]);

/** Fills in {posargs:tests}, {env:NAME:default}, {[section]key} and the like, the innermost first. */
export function substitute(
  text: string,
  budget: Budget,
  setting: (section: string, key: string) => string | undefined,
): string {
  const fill = (written: string): string => {
    const [, section, key] = /^\[([^\]]+)\](.+)/.exec(written) ?? [];
    const referred = section && key ? setting(section, key) : undefined;
    if (referred !== undefined)
      return budget.spend("VALUE", referred.length, () => substitute(referred, budget, setting));
    const [kind = "", ...rest] = written.split(":");
    if (kind === "posargs") return rest.join(":").trim();
    if (kind === "env") return rest.length > 1 ? rest.slice(1).join(":") : unknown(rest.join());
    if (kind === "tty") return rest[1] ?? "";
    return BUILT_IN.get(written.replaceAll("_", "")) ?? unknown(key ?? kind);
  };
  // `[]` is the older spelling of {posargs}.
  let filled = text.replace(/ \[\](?!\S)/g, "");
  for (let depth = 0; depth < 3; depth++)
    filled = filled.replace(/(?<!\\)\{([^{}\n]+)\}/g, (_, written) => fill(written));
  return filled;
}
