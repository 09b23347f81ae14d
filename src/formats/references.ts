// These limits stop a circular or exponential definition. No real name or version comes near them.
const MAX_PASSES = 10;
const MAX_LENGTH = 1000;

/**
 * Replaces each reference, such as `${name}`, with its value, and so on within the values. `syntax` has the g flag and
 * captures the name. The result is undefined if any reference has no value.
 */
export function expandReferences(
  text: string | undefined,
  syntax: RegExp,
  lookUp: (name: string) => string | undefined,
): string | undefined {
  let expanded = text;
  for (let pass = 0; pass < MAX_PASSES && expanded !== undefined && expanded.length <= MAX_LENGTH; pass++) {
    if (!expanded.includes("$")) return expanded;
    let isKnown = true;
    const next = expanded.replace(syntax, (_, name: string) => {
      const value = lookUp(name);
      isKnown &&= value !== undefined;
      return value?.slice(0, MAX_LENGTH + 1) ?? "";
    });
    expanded = isKnown ? next : undefined;
  }
  return undefined;
}
