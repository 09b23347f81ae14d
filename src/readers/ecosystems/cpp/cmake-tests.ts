import type { CMakeProject } from "./cmake.js";
import type { Call } from "./cmake-script.js";

const OFF = /^(?:OFF|NO|FALSE|0)$/i;
const MOST_DEPTH = 20;

/**
 * The options that are off by default and that the tests stand behind, as in `if(FOO_BUILD_TESTS)`.
 * Undefined if the top folder does not turn testing on, without which ctest finds nothing.
 */
export function testOptionsOf({ calls, file }: CMakeProject): string[] | undefined {
  const isOff = ({ command, args }: Call): boolean => command === "option" && OFF.test(args[2] ?? "OFF");
  const offByDefault = new Set(calls.filter(isOff).map(({ args }) => args[0]));
  const needed = new Set<string>();
  // For each open `if`, the options that its condition wants on.
  const conditions: string[][] = [];
  let isEnabled = false;
  for (const call of calls.filter((one) => one.file === file)) {
    const { command, args } = call;
    if (command === "endif" || command === "else" || command === "elseif") conditions.pop();
    if (command === "if" || command === "else" || command === "elseif") {
      const names = args.map((word) => word.replace(/^\$\{|\}$/g, ""));
      conditions.push(
        names.filter(
          (name, i) => offByDefault.has(name) && /^\w*test\w*$/i.test(name.slice(0, 100)) && args[i - 1] !== "NOT",
        ),
      );
    }
    isEnabled ||= enablesTesting(call);
    const addsTests = command === "add_subdirectory" && /^(?:unit_?)?test(?:s|ing)?\/?$/i.test(args[0] ?? "");
    if (enablesTesting(call) || addsTests)
      for (const name of conditions.slice(0, MOST_DEPTH).flatMap((names) => names.splice(0))) needed.add(name);
  }
  return isEnabled ? [...needed] : undefined;
}

function enablesTesting({ command, args }: Call): boolean {
  return command === "enable_testing" || (command === "include" && args[0] === "CTest");
}
