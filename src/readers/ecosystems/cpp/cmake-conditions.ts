// The calls that a CMake project surely makes on Linux, with its options at their defaults and its tests on.
import { folderOf, nameOf } from "../../../base/paths.js";
import type { CMakeProject } from "./cmake.js";
import type { Call } from "./cmake-script.js";
import { testOptionsOf } from "./cmake-tests.js";

/** Undefined where the files do not tell. */
type Truth = boolean | undefined;

/** One open block: whether its current branch is taken, and whether an earlier one was. */
interface Block {
  isTaken: Truth;
  wasTaken: Truth;
}

const ON_LINUX = {
  UNIX: true,
  LINUX: true,
  WIN32: false,
  MSVC: false,
  APPLE: false,
  ANDROID: false,
  EMSCRIPTEN: false,
};
const MAX_DEPTH = 20;

export function certainCalls(project: CMakeProject): Call[] {
  const values = new Map<string, Truth>(
    Object.entries({ ...ON_LINUX, BUILD_TESTING: true, PROJECT_IS_TOP_LEVEL: true }),
  );
  for (const { command, args } of project.calls) {
    const [name = "", , preset = "OFF"] = args;
    if (command === "option" && !preset.includes("$")) values.set(name, /^(?:ON|YES|TRUE|1)$/i.test(preset));
  }
  for (const name of testOptionsOf(project) ?? []) values.set(name, true);

  const certain = new Set<Call>();
  const included = new Set<string>();
  const isReached = (file: string): boolean => {
    if (file.endsWith(".cmake")) return included.has(nameOf(file));
    return file === project.file || certain.has(project.folders.get(folderOf(file)) as Call);
  };
  const open: Block[] = [];
  // A file's calls come after those of the file that includes it.
  for (const call of project.calls) {
    if (followBlocks(open, call, values) || open.length > MAX_DEPTH) continue;
    if (!open.every(({ isTaken }) => isTaken) || !isReached(call.file)) continue;
    certain.add(call);
    if (call.command === "include") included.add(nameOf(call.args[0] ?? "").replace(/(?:\.cmake)?$/, ".cmake"));
  }
  return [...certain];
}

/** Opens, turns or closes a block. False for any other call. */
function followBlocks(open: Block[], { command, args }: Call, values: ReadonlyMap<string, Truth>): boolean {
  if (command === "if") open.push({ isTaken: truthOf(args, values), wasTaken: false });
  else if (command === "function" || command === "macro") open.push({ isTaken: undefined, wasTaken: undefined });
  else if (["endif", "endfunction", "endmacro"].includes(command)) open.pop();
  else if (command === "else" || command === "elseif") {
    const last = open.pop();
    const wasTaken = any([last?.wasTaken, last?.isTaken]);
    open.push({ isTaken: all([not(wasTaken), command === "else" || truthOf(args, values)]), wasTaken });
  } else return false;
  return true;
}

/** Only names with AND, OR and NOT are understood. The calls have no parentheses, so AND beside OR is not. */
function truthOf(condition: readonly string[], values: ReadonlyMap<string, Truth>): Truth {
  if (condition.includes("AND") && condition.includes("OR")) return undefined;
  const terms = condition
    .join(" ")
    .split(/ (?:AND|OR) /)
    .map((term) => {
      const value = values.get(term.replace(/^NOT |\$\{|\}/g, ""));
      return term.startsWith("NOT ") ? not(value) : value;
    });
  return condition.includes("OR") ? any(terms) : all(terms);
}

function not(value: Truth): Truth {
  return value === undefined ? undefined : !value;
}

function any(values: readonly Truth[]): Truth {
  return values.includes(true) || (values.includes(undefined) ? undefined : false);
}

function all(values: readonly Truth[]): Truth {
  return not(any(values.map(not)));
}
