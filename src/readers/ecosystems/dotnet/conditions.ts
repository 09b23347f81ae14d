// MSBuild's conditions on the target framework, by which one file gives each framework its own versions.
import { compareVersions } from "../../../base/versions.js";

const VARIABLE = String.raw`'?\$\(TargetFramework\)'?`;
const NAME = String.raw`'?([\w.-]*)'?`;
const COMPARISON = new RegExp(`${VARIABLE} ?([=!])= ?${NAME}`, "gi");
const COMPATIBILITY = new RegExp(
  String.raw`'?\$\(\[MSBuild\]::IsTargetFrameworkCompatible\(${VARIABLE}, ?${NAME}\)\)'?`,
  "gi",
);
const SEARCH = new RegExp(String.raw`'?\$\(TargetFramework\.(StartsWith|Contains)\(${NAME}\)\)'?`, "gi");

/** Once each test is a 0 or a 1, these reduce a condition to one digit. The first that changes it is taken. */
const REDUCTIONS: readonly [RegExp, string][] = [
  [/\(([01])\)/g, "$1"],
  [/!0|1and1/g, "1"],
  [/!1|0and[01]|1and0/g, "0"],
  [/(?<![d!])(?:1or[01]|0or1)(?!a)/g, "1"],
  [/(?<![d!])0or0(?!a)/g, "0"],
];
/** No real condition is longer. */
const MAX_LENGTH = 1000;

/** Whether a condition holds for a framework such as "net8.0". Undefined if it turns on anything else. */
export function holdsFor(framework: string | undefined, condition: string): boolean | undefined {
  if (condition === "") return true;
  if (framework === undefined || condition.length > MAX_LENGTH || !condition.includes("TargetFramework"))
    return undefined;
  const digit = (holds: boolean | undefined): string => (holds === undefined ? "?" : holds ? "1" : "0");
  let text = condition
    .toLowerCase()
    .replace(COMPARISON, (_, sign, name) => digit((framework === name) === (sign === "=")))
    .replace(COMPATIBILITY, (_, name) => digit(canUse(framework, name)))
    .replace(SEARCH, (_, method, part) =>
      digit(method === "contains" ? framework.includes(part) : framework.startsWith(part)),
    )
    .replace(/\s/g, "");
  for (;;) {
    const reduced = REDUCTIONS.map(([from, to]) => text.replace(from, to)).find((next) => next !== text);
    if (reduced === undefined) return text === "1" ? true : text === "0" ? false : undefined;
    text = reduced;
  }
}

/** The release of .NET or .NET Core that a name stands for. .NET Framework's names have no dot: "net472". */
function releaseOf(framework: string): string | undefined {
  return /^net(?:coreapp)?(\d+\.\d+)/.exec(framework)?.[1];
}

/** Known only where what is used is a release of .NET for any platform. */
function canUse(framework: string, used: string): boolean | undefined {
  const [own, needed] = [releaseOf(framework), releaseOf(used)];
  if (needed === undefined || used.includes("-")) return undefined;
  return own !== undefined && compareVersions(own, needed) >= 0;
}

/** The latest release of .NET first, and .NET Standard and .NET Framework last. */
export function newestFirst(frameworks: readonly string[]): string[] {
  return frameworks.toSorted((a, b) => compareVersions(releaseOf(b) ?? "0", releaseOf(a) ?? "0"));
}
