// The shell commands that a script in JavaScript, Python, Ruby or PHP starts, where they are written out as strings.
import { shellWord } from "../../../base/quoting.js";
import { argumentsAt, stringOf, wordOf } from "../runners/arguments.js";

/** `execSync(`, `subprocess.run(`, `os.system(`, Ruby's `system "` and the like, up to their first string. */
const STARTS_PROCESS =
  /\b(?:exec(?:a|File|aCommand)?(?:Sync)?|spawn(?:Sync)?|subprocess\.\w+|check_(?:call|output)|Popen|system!?|shell_exec|passthru|run|sh)(?:\(\s{0,40}|(?<=system!?|sh) )(?=\[?\s{0,40}f?["'`])/g;
/** zx's and Bun's $`...`, and Ruby's %x(...). */
const SHELL_LITERAL = /\$`([^`]{1,2000})`|%x[({[]([^)}\]]{1,2000})/g;

/** The program and its subcommands stand at the start of a call. */
const MAX_CALL = 300;

export const DATABASE_CLIENT = /^(?:psql|mysql|mariadb|sqlite3|mongo|mongosh|redis-cli)$/;
/** A seeder often starts by emptying the database, through its driver or its ORM. */
const CALLS_DROP = /^[^/\n]{0,200}\.(?:dropDatabase\(|sync\(\{ ?force: true)/m;
export const DROPS_DATA = /\b(?:drop +(?:database|schema|table)|truncate|delete +from|dropDatabase)\b/i;

export function commandsInCode(code: string): string[] {
  const text = code.replace(/^[ \t]*(?:\/\/|#|\*).*/gm, "");
  const called = Array.from(text.matchAll(STARTS_PROCESS), ({ 0: start, index }) => {
    const call = text.slice(index, index + MAX_CALL).replace(/`([^`]*)`/g, (_, inner) => JSON.stringify(inner));
    const values = argumentsAt(call, start.length).flatMap((one) => (one.startsWith("[") ? argumentsAt(one, 1) : one));
    const [first = "", ...rest] = values;
    // A string with spaces is a line for the shell. Otherwise the strings are the words of one command.
    const line = stringOf(first);
    // With one word, these are more often a pattern's `exec` or the script's own `run`.
    if (values.length === 1 && !line?.includes(" ") && /^(?:exec|run)\(/.test(start)) return "";
    return line?.includes(" ") ? line : [first, ...rest.filter((one) => stringOf(one))].map(wordOf).join(" ");
  });
  return [...called, ...Array.from(text.matchAll(SHELL_LITERAL), ([, one, other]) => one ?? other ?? "")];
}

/**
 * The script that a command runs, as in `node scripts/build.js`. The product's own code is left out, and so is
 * setup.py: what they can do is not what one call of them does.
 */
export function scriptAmong(words: readonly string[], inputFile = ""): string | undefined {
  const [program = "", ...rest] = words;
  if (DATABASE_CLIENT.test(program)) return [...rest, inputFile].find((word) => word.endsWith(".sql"));
  const isInterpreted = /(?:^|\/)(?:node|tsx|ts-node|zx|bun|deno|python[\d.]*|ruby|php)$/.test(program);
  const script = isInterpreted ? rest.find((word) => /\.(?:py|rb|php|[cm]?[jt]s)$/.test(word)) : program;
  const isPath = isInterpreted || program.includes("/");
  return isPath && !/(?:^|\/)(?:(?:src|lib|app)\/|setup\.py$)/.test(script ?? "") ? script : undefined;
}

/** What the text of the script that `words` run starts. Of a file of SQL, only a statement that drops data matters. */
export function commandsInScript(text: string, words: readonly string[]): string[] {
  if (!DATABASE_CLIENT.test(words[0] ?? ""))
    return [...commandsInCode(text), ...(CALLS_DROP.test(text) ? [`${shellWord(words[0] ?? "")} dropDatabase`] : [])];
  const [statement] = DROPS_DATA.exec(text.replace(/--.*/g, "")) ?? [];
  return statement ? [[...words, statement].map(shellWord).join(" ")] : [];
}
