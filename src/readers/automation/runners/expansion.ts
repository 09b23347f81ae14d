// Filling in variables: what stands for a value that the files do not show, and the limits on the work.

// No text file holds a NUL, so it can mark the name until the command is complete.
const MARK = "\0";

/** Stands for a value that is only known when the task runs. */
export function unknown(name: string): string {
  const identifier = name.slice(0, 100).replace(/\W/g, "_");
  return MARK + (/^[a-z_]/i.test(identifier) ? identifier : `_${identifier}`) + MARK;
}

export function holdsUnknown(text: string): boolean {
  return text.includes(MARK);
}

/** The text with a space for each unknown value, so that a search cannot find the value's name. */
export function withoutUnknown(text: string): string {
  return text.replace(/\0\w+\0/g, " ");
}

/** Writes each unknown value as a shell variable: $NAME, or ${NAME} before a letter. */
export function showUnknown(text: string): string {
  return text
    .replace(/\0(\w+)\0(?=(\w?))/g, (_, name, next) => (next ? `\${${name}}` : `$${name}`))
    .replaceAll(MARK, "");
}

/** Starts the name of a value that a limit hides. A command that starts with such a value may be any. */
export const PAST_LIMIT = "PAST_LIMIT_";

const MAX_DEPTH = 20;
const MAX_CHARACTERS = 4_000_000;
/** Even an empty value takes time to fill in. */
const CHARACTERS_PER_STEP = 20;

/** Variables may refer to themselves, or double in size at each step. One budget serves all the tasks of a runner. */
export class Budget {
  #depth = 0;
  #characters = 0;

  /** The result of `fill`, which reads `size` characters, or an unknown value once a limit is reached. */
  spend(name: string, size: number, fill: () => string): string {
    if (this.#depth === MAX_DEPTH || this.#characters > MAX_CHARACTERS) return unknown(PAST_LIMIT + name);
    this.#characters += size + CHARACTERS_PER_STEP;
    this.#depth++;
    const value = fill();
    this.#depth--;
    this.#characters += value.length;
    return value;
  }
}
