import { folderOf, join, nameOf } from "../../../base/paths.js";
import type { CMakeProject } from "./cmake.js";
import type { Call } from "./cmake-script.js";

const OFF = /^(?:OFF|NO|FALSE|0)$/i;
const TEST_COMMANDS = ["add_test", "gtest_discover_tests", "catch_discover_tests"];
/** These call `enable_testing`. So does ecbuild, once it is found. */
const TESTING_MODULES = ["CTest", "KDECMakeSettings"];
const OPTIONS = ["option", "cmake_dependent_option"];
const MAX_DEPTH = 20;

/**
 * The options that are off by default and that must be on for the tests to be built, as in `if(FOO_BUILD_TESTS)`.
 * Undefined where ctest would find nothing: testing is not turned on, or an option keeps the tests off
 * in a way that the top file does not show.
 */
export function testOptionsOf(project: CMakeProject): string[] | undefined {
  const { calls, file } = project;
  const isOff = ({ command, args }: Call): boolean => OPTIONS.includes(command) && OFF.test(args[2] ?? "OFF");
  const offByDefault = new Set(calls.filter(isOff).map(({ args }) => args[0]));
  const needed = new Set<string>();
  // For each open `if`, the options that its condition wants on.
  const conditions: string[][] = [];
  const own = calls.filter((one) => one.file === file);
  if (testingFolderOf(project) === undefined) return undefined;
  // Without a folder of tests, the first test stands for the usual ones. Later ones may be slow extras.
  const firstTest = own.find(addsTestFolder) ?? own.find(({ command }) => TEST_COMMANDS.includes(command));
  for (const call of own) {
    const { command, args } = call;
    if (command === "endif" || command === "else" || command === "elseif") conditions.pop();
    if (command === "if" || command === "else" || command === "elseif") {
      const names = args.map((word) => word.replace(/^\$\{|\}$/g, ""));
      const isTestOption = (name: string): boolean =>
        offByDefault.has(name) && /^\w*test\w*$/i.test(name.slice(0, 100));
      const wanted = names.filter((name, i) => isTestOption(name) && args[i - 1] !== "NOT");
      // Of alternatives, one is enough.
      conditions.push(args.includes("AND") ? wanted : wanted.slice(0, 1));
    }
    if (!enablesTesting(call) && !addsTestFolder(call) && call !== firstTest) continue;
    // Each list is emptied as it is taken, so that many calls under one condition stay linear.
    for (const names of conditions.slice(0, MAX_DEPTH)) for (const name of names.splice(0)) needed.add(name);
  }
  const mayBeOff = own.some((call) => isOff(call) && /BUILD_TEST(?:S|ING)$/i.test(call.args[0] ?? ""));
  return mayBeOff && !firstTest && needed.size === 0 ? undefined : [...needed];
}

/** Where testing is turned on, from the top: "." or "tests". Above that folder, ctest finds nothing and passes. */
export function testingFolderOf({ calls, file }: CMakeProject): string | undefined {
  const enabling = calls.filter(enablesTesting).map((call) => call.file);
  if (enabling.some((one) => one === file || isModuleOf(calls, file, one))) return ".";
  const added = calls.filter((call) => call.file === file && addsTestFolder(call) && call.args[1] === undefined);
  const names = added.map(({ args }) => (args[0] ?? "").replace(/\/$/, ""));
  return names.find((name) => enabling.includes(join(folderOf(file), `${name}/CMakeLists.txt`)));
}

/** Whether `file` includes the module at `path`, whose calls then count as its own. */
function isModuleOf(calls: readonly Call[], file: string, path: string): boolean {
  const stem = (name: string): string => nameOf(name).replace(/\.cmake$/, "");
  return calls.some((one) => one.file === file && one.command === "include" && stem(one.args[0] ?? "") === stem(path));
}

function addsTestFolder({ command, args }: Call): boolean {
  return command === "add_subdirectory" && /^(?:unit_?)?test(?:s|ing)?\/?$/i.test(args[0] ?? "");
}

function enablesTesting({ command, args }: Call): boolean {
  return (
    command === "enable_testing" ||
    (command === "include" && TESTING_MODULES.includes(args[0] ?? "")) ||
    (command === "find_package" && args[0] === "ecbuild")
  );
}
