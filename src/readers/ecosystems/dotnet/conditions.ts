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

/** No real condition is longer. */
const MAX_LENGTH = 1000;

/** Whether a condition holds for a framework such as "net8.0". Undefined if it turns on anything else. */
export function holdsFor(framework: string | undefined, condition: string): boolean | undefined {
  if (condition === "") return true;
  if (framework === undefined || condition.length > MAX_LENGTH || !condition.includes("TargetFramework"))
    return undefined;
  const digit = (holds: boolean | undefined): string => (holds === undefined ? "?" : holds ? "1" : "0");
  const digits = condition
    .toLowerCase()
    .replace(COMPARISON, (_, sign, name) => digit((framework === name) === (sign === "=")))
    .replace(COMPATIBILITY, (_, name) => digit(canUse(framework, name)))
    .replace(SEARCH, (_, method, part) =>
      digit(method === "contains" ? framework.includes(part) : framework.startsWith(part)),
    )
    .replace(/\s/g, "");
  const result = decide(digits);
  return result === "?" ? undefined : result === "1";
}

/** Works out a condition whose tests have become digits: "!(0or1)and1" gives "0". Anything else in it gives "?". */
function decide(text: string): string {
  const simpler = text.replace(/\(([^()]*)\)/g, (_, inner) => decide(inner));
  if (simpler !== text) return decide(simpler);
  const alternatives = text.split("or").map((alternative) => alternative.split("and"));
  if (!alternatives.flat().every((term) => /^!?[01]$/.test(term))) return "?";
  return alternatives.some((terms) => terms.every((term) => term === "1" || term === "!0")) ? "1" : "0";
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
