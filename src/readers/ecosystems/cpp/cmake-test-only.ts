// The calls that a CMake project makes only when it builds its tests or benchmarks.
import type { CMakeProject } from "./cmake.js";
import type { Call } from "./cmake-script.js";

const FOR_TESTS = /(?:^|_)(?:(?:UNIT)?TEST(?:S|ING)?|BENCH(?:MARKS?)?)(?:_|$)/i;
const TURNS_OFF = /(?:^|_)(?:NO|DISABLE|SKIP|WITHOUT)_/i;

/** Those under a condition such as `if(FERRY_BUILD_TESTS)`. */
export function testOnlyCalls({ calls }: CMakeProject): Set<Call> {
  const options = calls.filter(({ command }) => command === "option" || command === "cmake_dependent_option");
  const names = options.map(({ args }) => args[0] ?? "");
  // CMake's own CTest module declares BUILD_TESTING.
  const switches = new Set(["BUILD_TESTING", ...names.filter((name) => FOR_TESTS.test(name) && !TURNS_OFF.test(name))]);
  const found = new Set<Call>();
  // For each open `if`, whether it or one around it is only for tests.
  const open: boolean[] = [];
  for (const call of calls) {
    const { command, args } = call;
    if (command === "endif" || command === "else" || command === "elseif") open.pop();
    const isInside = open.at(-1) === true;
    if (command === "if" || command === "elseif") open.push(isInside || needsOneOf(switches, args));
    else if (command === "else") open.push(isInside);
    else if (isInside) found.add(call);
  }
  return found;
}

/** Whether each alternative of a condition wants one of the switches on. */
function needsOneOf(switches: ReadonlySet<string>, condition: readonly string[]): boolean {
  let isNeeded = false;
  for (const [i, word] of condition.entries()) {
    if (word === "OR" && !isNeeded) return false;
    if (word === "OR") isNeeded = false;
    else isNeeded ||= switches.has(word.replace(/^\$\{|\}$/g, "")) && condition[i - 1] !== "NOT";
  }
  return isNeeded;
}
