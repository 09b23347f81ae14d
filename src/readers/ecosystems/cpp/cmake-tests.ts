import type { CMakeProject } from "./cmake.js";
import type { Call } from "./cmake-script.js";

const OFF = /^(?:OFF|NO|FALSE|0)$/i;
const MAX_DEPTH = 20;

/**
 * The options that are off by default and that must be on for the tests to be built, as in `if(FOO_BUILD_TESTS)`.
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
      const isTestOption = (name: string): boolean =>
        offByDefault.has(name) && /^\w*test\w*$/i.test(name.slice(0, 100));
      conditions.push(names.filter((name, i) => isTestOption(name) && args[i - 1] !== "NOT"));
    }
    isEnabled ||= enablesTesting(call);
    const addsTests = command === "add_subdirectory" && /^(?:unit_?)?test(?:s|ing)?\/?$/i.test(args[0] ?? "");
    if (!enablesTesting(call) && !addsTests) continue;
    // Each list is emptied as it is taken, so that many calls under one condition stay linear.
    for (const names of conditions.slice(0, MAX_DEPTH)) for (const name of names.splice(0)) needed.add(name);
  }
  return isEnabled ? [...needed] : undefined;
}

function enablesTesting({ command, args }: Call): boolean {
  return command === "enable_testing" || (command === "include" && args[0] === "CTest");
}
