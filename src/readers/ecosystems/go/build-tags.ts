// The build constraint at the top of a Go file.

export const OTHER_SYSTEMS =
  /^(?:windows|darwin|freebsd|netbsd|openbsd|dragonfly|solaris|illumos|aix|plan9|android|ios)$/;
/** Go sets these itself, from the machine and its own version. */
const BUILT_IN =
  /^(?:linux|unix|js|wasip1|cgo|gc|gccgo|race|go1\.\d+|goexperiment\..*|amd64|arm64|arm|386|wasm|s390x|ppc64\w*|riscv64|mips\w*|loong64)$/;

/** The tags that a file's constraint needs on, and off. */
export interface Tags {
  on: string[];
  off: string[];
}

export function tagsOf(text: string): Tags {
  const header = text.slice(0, Math.max(0, text.search(/^package /m)));
  const older = /^\/\/ ?\+build (.{1,300})/m.exec(header)?.[1]?.trim().replaceAll(" ", "||").replaceAll(",", "&&");
  const constraint = /^\/\/go:build (.{1,300})/m.exec(header)?.[1] ?? older ?? "";
  return leastTags(constraint);
}

/** Whether a plain `go build` leaves the file out on every system. */
export function needsBuildTag(text: string): boolean {
  return tagsOf(text).on.some((tag) => !OTHER_SYSTEMS.test(tag));
}

/** The tags that satisfy a constraint. Of alternatives, the one that needs fewest is taken, with Linux for the system. */
function leastTags(constraint: string): Tags {
  const tokens = constraint.match(/[\w.]+|&&|\|\||[!()]/g) ?? [];
  let next = 0;

  function joined(operator: "||" | "&&", isNegated: boolean): Tags {
    const operand = (): Tags => (operator === "||" ? joined("&&", isNegated) : term(isNegated));
    const parts = [operand()];
    while (tokens[next] === operator && ++next) parts.push(operand());
    // Under "!", "or" needs all of its parts and "and" only one.
    if ((operator === "||") !== isNegated)
      return parts.reduce((best, one) => (one.on.length < best.on.length ? one : best));
    return { on: parts.flatMap(({ on }) => on), off: parts.flatMap(({ off }) => off) };
  }

  function term(isNegated: boolean): Tags {
    const token = tokens[next++] ?? "";
    if (token === "!") return term(!isNegated);
    if (token === "(") {
      const inner = joined("||", isNegated);
      next++;
      return inner;
    }
    const tags = /^\w/.test(token) && !BUILT_IN.test(token) ? [token] : [];
    return isNegated ? { on: [], off: tags } : { on: tags, off: [] };
  }

  return joined("||", false);
}
