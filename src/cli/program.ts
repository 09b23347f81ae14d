// The command line as a whole. Each command's code is loaded only when it is called.
import { Command, CommanderError, Option } from "commander";
import { UsageError } from "../errors.js";
import { VERSION } from "../version.js";

/** An action that hands its arguments and options to the module's `run`. */
function lazily<Args extends unknown[]>(load: () => Promise<{ run(...args: Args): Promise<void> | void }>) {
  return async (...args: unknown[]): Promise<void> => (await load()).run(...(args as Args));
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function withJson(command: Command): Command {
  return command.option("--json", "print JSON");
}

function withScanOptions(command: Command): Command {
  return withStackOptions(command.argument("[path]", "the folder to read", "."));
}

function withStackOptions(command: Command): Command {
  return command
    .option("--all", "count docs, examples and fixtures too")
    .option("--exclude <glob>", "leave out these files or folders (repeatable)", collect)
    .addOption(new Option("--ref <ref>", "read a git revision, with no checkout"));
}

function createProgram(): Command {
  const program = new Command("stackprint")
    .description("Reads a repository and says what it is built with, why, and which commands work there.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError: () => {} });

  withJson(withScanOptions(program.command("scan", { isDefault: true })))
    .description("report the stack (the default command)")
    .action(lazily(() => import("./commands/scan.js")));

  withJson(withScanOptions(program.command("explain").argument("<id>", "a technology, as in `stackprint list`")))
    .description("show why a technology is reported, or why not")
    .action(lazily(() => import("./commands/explain.js")));

  withJson(program.command("list"))
    .description("list the technologies that it knows")
    .action(lazily(() => import("./commands/list.js")));

  withJson(program.command("lang").argument("[path]", "the folder to read", "."))
    .description("say whether the analysis is in Python, R or both")
    .option("--off", "skip the scan, and use the saved language if there is one")
    .option("--language <language>", "force the answer: python, r or both")
    .action(lazily(() => import("./commands/lang.js")));

  withStackOptions(program.command("fleet").argument("[repo...]", "checkouts or bare repositories"))
    .description("make an inventory of many repositories")
    .addOption(
      new Option("--format <format>", "by default text, or what --output ends in").choices([
        "text",
        "ndjson",
        "csv",
        "html",
      ]),
    )
    .option("--output <file>", "write to a file")
    .option("--from <file>", "read saved NDJSON, with no new scan (repeatable)", collect)
    .action(lazily(() => import("./commands/fleet.js")));

  withJson(program.command("shadcn").argument("[path]", "the folder to read", "."))
    .description("say which base the shadcn/ui components are built on")
    .option("--exclude <glob>", "leave out these files or folders (repeatable)", collect)
    .option("--ref <ref>", "read a git revision, with no checkout")
    .addOption(
      new Option(
        "--probe",
        "ask shadcn's own CLI too; that downloads and runs code, and obeys the project's .npmrc or .yarnrc.yml, so probe only projects that you trust",
      ).conflicts("ref"),
    )
    .action(lazily(() => import("./commands/shadcn.js")));

  program
    .command("brief")
    .argument("[path]", "the folder to read", ".")
    .description("print the stack as Markdown for an agent's context")
    .option("--write <file>", "keep it between two markers in this file, such as AGENTS.md")
    .addOption(new Option("--check <file>", "exit 1 if the brief in this file is stale").conflicts("write"))
    .action(lazily(() => import("./commands/brief.js")));

  withJson(program.command("diff"))
    .argument("<base>", "the older revision")
    .argument("[head]", "the newer revision (default: the work tree)")
    .description("show how the stack changed between git revisions")
    .option("--path <path>", "the folder to read", ".")
    .addOption(
      new Option("--format <format>", "how to print it").choices(["text", "markdown", "json"]).conflicts("json"),
    )
    .option("--exit-code", "exit 1 on any change")
    .action(lazily(() => import("./commands/diff.js")));

  program
    .command("mcp")
    .argument("[root...]", "the folders that it may read (default: the current one)")
    .description("serve agents over stdio, by the Model Context Protocol")
    .option("--probe", "let detect_shadcn download and run shadcn's CLI: only for projects that you trust")
    .action(lazily(() => import("./commands/mcp.js")));

  program
    .command("skills")
    .argument("<dir>", "where your agent looks for skills, such as .claude/skills")
    .description("copy the three agent skills")
    .option("--force", "replace files that differ")
    .action(lazily(() => import("./commands/skills.js")));

  return program;
}

export async function run(args: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Help and the version end this way too.
    if (error.exitCode !== 0) throw new UsageError(error.message.replace(/^error: /, "").replaceAll("\n", " "));
  }
}
