import { fstatSync, writeFileSync } from "node:fs";
import { messageOf, UsageError } from "../base/errors.js";
import { VERSION } from "../base/release.js";
import { safe } from "../text/terminal.js";
import { isFile } from "../tree/locate.js";
import { readArguments } from "./arguments.js";
import { COMMANDS, type Command } from "./table.js";

const STDOUT = 1;

async function main(args: string[]): Promise<void> {
  failOnShortWrites();
  const [first = "", ...rest] = args;
  const isNamed = Object.hasOwn(COMMANDS, first);
  const name = isNamed ? first : isFile(args.find((arg) => arg !== "--json") ?? "") ? "for" : "scan";
  const command = COMMANDS[name] as Command;
  const flags = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;

  if (flags.includes("--version")) process.stdout.write(`${VERSION}\n`);
  else if (flags.includes("--help") || flags.includes("-h") || first === "help") {
    const { commandHelp, programHelp } = await import("./help.js");
    process.stdout.write(isNamed ? commandHelp(name, command) : programHelp());
  } else {
    const parsed = readArguments(name, command, isNamed ? rest : args);
    await (await command.load()).run(...(parsed as never[]));
  }
}

/** A reader that has seen enough, such as `head`, closes the pipe. */
function isClosedPipe(error: NodeJS.ErrnoException): boolean {
  return error.code === "EPIPE";
}

function fail(error: NodeJS.ErrnoException): void {
  if (isClosedPipe(error)) return;
  process.stderr.write(`stackprint: ${safe(describe(error))}\n`);
  process.exitCode = 2;
}

function describe(error: NodeJS.ErrnoException): string {
  if (error instanceof UsageError) return error.message;
  return error.syscall === "write" ? `cannot write the output (${error.code})` : `internal error: ${messageOf(error)}`;
}

/** Where stdout is a file, Node.js takes a write of which only a part fitted, as on a full disk, for success. */
function failOnShortWrites(): void {
  if (!fstatSync(STDOUT).isFile()) return;
  process.stdout._write = (chunk: Buffer, _encoding, done) => {
    try {
      writeFileSync(STDOUT, chunk);
    } catch (error) {
      return done(error as Error);
    }
    done();
  };
}

// A write to stdout or stderr that fails surfaces here. If only one of them is closed, the other still wants the rest.
process.on("uncaughtException", (error) => {
  fail(error);
  if (!isClosedPipe(error)) process.exit();
});

main(process.argv.slice(2)).catch(fail);
