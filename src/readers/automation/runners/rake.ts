// A Rakefile and the .rake files that it loads. They are Ruby: the literal parts are read, and blocks are told by
// indentation.
import { join } from "../../../base/paths.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import type { Files } from "../../../tree/files.js";
import type { Script } from "../../ecosystems/facts.js";
import { manifestText } from "../../ecosystems/text.js";
import { commandsInCode } from "../harm/code.js";
import { argumentsAt, stringOf, wordOf } from "./arguments.js";
import { callOf, shellText, withDefault } from "./task.js";

interface Task {
  commands: string[];
  sideCommands: string[];
  needs: string[];
  /** "db:" inside `namespace :db`. */
  prefix: string;
  needsArgument: boolean;
  file: string;
  line: number;
}

/** What defines a task in one line, the task's usual name, and the command that it stands for. */
const TASK_LIBRARIES: readonly [start: RegExp, name: string, command: string][] = [
  [/^(?:Rake|Rails)::TestTask\.new\b/, "test", "ruby -Itest test/**/*_test.rb"],
  [/^Minitest::TestTask\.create\b/, "test", "ruby -Itest test/**/*_test.rb"],
  [/^RSpec::Core::RakeTask\.new\b/, "spec", "rspec"],
  [/^RuboCop::RakeTask\.new\b/, "rubocop", "rubocop"],
  [/^Cucumber::Rake::Task\.new\b/, "cucumber", "cucumber"],
  [/^require ["']standard\/rake["']/, "standard", "standardrb"],
];

/** `:test`, `test:`, `"test:unit"` or `:"test:unit"`. */
const NAME = /^[ (]{1,2}(?::?["']([^"'#]+)["']|:(\w+)|(\w+)(?=:))/;
const ENHANCEMENT = /^Rake::Task\[:?["']?([\w:.-]+)["']?\]\.enhance[( ](?:%[wi])?\[([^\]]*)/;
const MAX_DEPTH = 20;
/** Stands for the name of a namespace that is computed. The tasks inside cannot be named, and are left out. */
const COMPUTED = "#";

export async function readTasks(files: Files, folder: string, rakefile: string): Promise<Script[]> {
  const isRails = (await files.text(rakefile))?.includes("load_tasks");
  const loaded = ["rakelib", ...(isRails ? ["lib/tasks"] : [])].flatMap((name) => files.inFolder(join(folder, name)));
  const tasks = new Map<string, Task>();
  for (const file of [rakefile, ...loaded.filter(({ extension }) => extension === "rake").map(({ path }) => path)]) {
    addTasks(tasks, file, blankComments(await manifestText(files, file), SYNTAX.ruby));
  }
  const ofRails = isRails ? railsTestTasks(files, folder, rakefile, tasks) : [];
  const scripts = [...tasks].map(
    ([name, { commands, sideCommands, needs, prefix, needsArgument, file, line }]): Script => ({
      name,
      command: shellText(commands),
      // A task that is not written here may be a gem's, as "db:drop" and "release" are.
      sideCommands: [
        ...sideCommands,
        ...needs.flatMap((one) => (tasks.has(prefix + one) || tasks.has(one) ? [] : (callOf("rake", one) ?? []))),
      ],
      call:
        needsArgument || isOnlyTool(name, commands) || (isRails && name === "spec") ? undefined : callOf("rake", name),
      needs: needs.map((needed) => (tasks.has(prefix + needed) ? prefix + needed : needed)),
      file,
      line: () => line,
    }),
  );
  return [...withDefault(scripts, "rake"), ...ofRails];
}

/** `rake rubocop` adds nothing to `rubocop`, and is slower, as it loads the application first. */
function isOnlyTool(name: string, commands: readonly string[]): boolean {
  return /^(?:rubocop|cucumber)$/.test(commands.join()) && name.endsWith(commands.join());
}

/**
 * Rails has a task "test", or "spec" with rspec-rails, which is also the default. They have no call, as their own
 * commands are plainer. A Rakefile's `task spec: :rubocop` only adds to that task, so it gets the command too.
 */
function railsTestTasks(files: Files, folder: string, file: string, written: Map<string, Task>): Script[] {
  const [name, command] = files.pick(folder, "spec/rails_helper.rb") ? ["spec", "rspec"] : ["test", "rails test"];
  const extended = written.get(name);
  if (extended?.commands.length === 0) extended.commands.push(command);
  const unwritten = [name, "default"].filter((one) => !written.has(one));
  return unwritten.map((one) => ({ name: one, command, call: undefined, file, line: () => undefined }));
}

function addTasks(tasks: Map<string, Task>, file: string, text: string): void {
  const blocks: { indent: number; prefix: string; task?: Task }[] = [];
  const lines = text.split("\n");
  for (const [index, written] of lines.entries()) {
    const statement = written.trim();
    if (statement === "") continue;
    const indent = written.search(/\S/);
    while ((blocks.at(-1)?.indent ?? -1) >= indent) blocks.pop();
    const { prefix = "", task: outer } = blocks.at(-1) ?? {};
    const library = TASK_LIBRARIES.find(([start]) => start.test(statement));
    const [keyword = ""] = (library?.[0] ?? /^(?:namespace|task|multitask)\b/).exec(statement) ?? [];
    const [named = "", ...spellings] = (keyword && NAME.exec(statement.slice(keyword.length))) || [];
    const name = spellings.find(Boolean) ?? library?.[1];
    const withNextLines = (): string =>
      lines
        .slice(index, index + 10)
        .map((line) => line.slice(0, 500))
        .join("\n")
        .trim();
    let task = outer;
    if (keyword === "namespace" && blocks.length < MAX_DEPTH)
      blocks.push({ indent, prefix: `${prefix}${name ?? COMPUTED}:` });
    else if (name !== undefined && !prefix.includes(COMPUTED)) {
      task = tasks.get(prefix + name) ?? {
        commands: [],
        sideCommands: [],
        needs: [],
        prefix,
        needsArgument: false,
        file,
        line: index + 1,
      };
      tasks.set(prefix + name, task);
      blocks.push({ indent, prefix, task });
      if (library && !task.commands.includes(library[2])) task.commands.push(library[2]);
      readHeader(task, withNextLines().slice(keyword.length + named.length));
    }
    const [, enhanced = "", added = ""] = ENHANCEMENT.exec(statement) ?? [];
    tasks.get(enhanced)?.needs.push(...(added.match(/\w[\w:.-]*/g) ?? []));
    if (task) readStatement(task, statement, withNextLines);
  }
}

/** What follows the name: `, [:argument] => [:needed, "other"] do`. */
function readHeader(task: Task, header: string): void {
  task.needsArgument ||= /^, ?(?:\[ ?:|:|%i)/.test(header);
  // After `=>` or `name:` stands a list of words (`%w[a b]`), an array, or one name.
  const [, words, list, single] = /^(?::|[^\n={]*=>) *(?:%[wi][[(]([^\])]*)|\[([^\]]*)|(\S+))/.exec(header) ?? [];
  const names = words?.match(/[\w:.-]+/g) ?? (list ?? single)?.match(/(?<=["'])[\w:.-]+(?=["'])|(?<=(?<![\w:]):)\w+/g);
  task.needs.push(...(names ?? []));
}

function readStatement(task: Task, statement: string, withNextLines: () => string): void {
  if (statement.includes(".with_defaults")) task.needsArgument = false;
  const invoked = /Rake::Task\[:?["']?([\w:.-]+)["']?\]\.(?:invoke|execute)/.exec(statement)?.[1];
  if (invoked) task.needs.push(invoked);
  const call = /(?:^|\{ |do )(sh|system|exec|ruby)[ (]/.exec(statement);
  const heredoc = call && /<<[~-]?["']?(\w+)/.exec(statement)?.[1];
  if (heredoc) task.sideCommands.push(withNextLines().replace(/.*/, "").split(heredoc, 1).join());
  if (!call) {
    const backticks = /^[^"']*`([^`]+)`/.exec(statement)?.slice(1) ?? [];
    task.sideCommands.push(...backticks, ...commandsInCode(statement));
    return;
  }
  const values = argumentsAt(withNextLines(), call.index + call[0].length).filter(
    (one) => !/^(?:\{|\w+: |:\w+ =>)/.test(one),
  );
  // One string is a line for the shell, and several are the words of a command.
  const command = (values.length === 1 && stringOf(values.join())) || values.map(wordOf).join(" ");
  task.commands.push(call[1] === "ruby" ? `ruby ${command}` : command);
}
