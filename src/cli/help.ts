import { table } from "../text/terminal.js";
import { COMMANDS, type Command, type Option } from "./table.js";

export function programHelp(): string {
  const rows = Object.entries(COMMANDS).map(([name, { operands, summary }]) => [
    [name, ...operands].join(" "),
    summary,
  ]);
  return [
    "Reads a repository and says what it is built with, why, and which commands work there.",
    "",
    "Usage: stackprint [COMMAND] [OPTIONS]",
    "",
    ...table(rows),
    "",
    "Options of scan:",
    ...optionRows(COMMANDS.scan),
    "",
    "PATH is the current folder by default. `stackprint COMMAND --help` lists a command's options,",
    "and `stackprint --version` prints the version.\n",
  ].join("\n");
}

export function commandHelp(name: string, command: Command): string {
  const usage = ["Usage: stackprint", name, ...command.operands, "[OPTIONS]"].join(" ");
  return [usage, `  ${command.summary}`, "", "Options:", ...optionRows(command), ""].join("\n");
}

function optionRows(command: Command | undefined): string[] {
  const describe = ({ help, choices, multiple }: Option): string =>
    `${help}${choices ? ` (${choices.join(", ")})` : ""}${multiple ? " (repeatable)" : ""}`;
  const options = Object.entries(command?.options ?? {});
  return table(options.map(([key, option]) => [`--${key} ${option.value ?? ""}`, describe(option)]));
}
