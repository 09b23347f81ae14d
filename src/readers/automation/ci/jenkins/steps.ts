// The `sh` steps of a stage, with what the blocks around them set.
import { isAbove, resolve } from "../../../../base/paths.js";
import type { Step, Variable } from "../model.js";
import { stepAt } from "../step.js";
import { argumentOf, type Statement } from "./groovy.js";
import { literalOf, textOf, type Values } from "./text.js";

export interface Surroundings extends Pick<Step, "file" | "folder" | "variables" | "isConditional" | "mayFail"> {
  values: Values;
}

/** Blocks that run what they hold as it is, on the same machine. Any other block may not: `if`, a loop, `docker.inside`. */
const WRAPPER =
  /^(?:script|timeout|retry|timestamps|ansiColor|lock|try|parallel|container|nodejs|nvm|with[A-Z]\w*|wrap)$/;
const FORGIVES_FAILURE = ["catchError", "warnError"];
const GIVES_SECRETS = ["withCredentials", "sshagent", "withAWS", "withVault", "withSonarQubeEnv"];

export function readSteps(statements: readonly Statement[], around: Surroundings): Step[] {
  return statements.flatMap((statement) =>
    statement.name === "sh" ? shellStep(statement, around) : readSteps(statement.block, inside(statement, around)),
  );
}

function shellStep(statement: Statement, { values, ...around }: Surroundings): Step[] {
  const argument = argumentOf(statement, "script");
  const script = textOf(argument, values);
  const returnsStatus = statement.args.some(({ key }) => key === "returnStatus");
  const line = argument?.tokens[0]?.line;
  return script ? [stepAt({ ...around, line }, { ...around, script, mayFail: around.mayFail || returnsStatus })] : [];
}

function inside(statement: Statement, around: Surroundings): Surroundings {
  const { name, line, args, block } = statement;
  const { file, values } = around;
  if (block.length === 0) return around;
  if (name === "dir") {
    const written = textOf(argumentOf(statement, "path"), values)?.replace(/^\$\{\{ WORKSPACE \}\}/, ".");
    const folder = around.folder && written && !written.includes("$") ? resolve(around.folder, written) : undefined;
    return { ...around, folder: folder && !isAbove(folder) ? folder : undefined };
  }
  if (GIVES_SECRETS.includes(name)) {
    const names = args.flatMap((one) => (/variable$/i.test(one.key ?? "") ? (literalOf(one, values) ?? []) : []));
    const secrets = (names.length > 0 ? names : [name]).map((one) => ({ name: one, file, line, isSecret: true }));
    return { ...around, variables: [...around.variables, ...secrets] };
  }
  if (name === "withEnv") {
    const set = args.flatMap((one): Variable[] => {
      const [, variable, value = ""] = /^(\w+)=(.*)/s.exec(textOf(one, values) ?? "") ?? [];
      return variable ? [{ name: variable, file, line, isSecret: false, ...(!value.includes("$") && { value }) }] : [];
    });
    return { ...around, variables: [...around.variables, ...set] };
  }
  if (FORGIVES_FAILURE.includes(name)) return { ...around, mayFail: true };
  return WRAPPER.test(name) ? around : { ...around, isConditional: true };
}
