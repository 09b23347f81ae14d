// The signs of harm that hold for any program: in the shell's syntax, in a name, and in the environment that is named.
import { nameOf } from "../../../base/paths.js";
import { holdsSecret, isLoopback } from "../../../base/secrets.js";
import type { SimpleCommand } from "../../../formats/shell.js";

/**
 * The environment that a command is meant for. "production-mode" is NODE_ENV=production for a whole task: it picks the
 * production database, but browser tests also run so against a build on this machine.
 */
export type Aim = "test" | "production" | "production-mode";

export interface Variable {
  name: string;
  value?: string;
}

const ROOT = /^(?:sudo|doas|pkexec)$/;
const ONLY_MENTIONS = /^(?:echo|printf|which|command|type|[ef]?grep|rg|sed)$/;
const DOWNLOADER = /^(?:curl|wget)$/;
const SHELL = /^(?:(?:ba|z|da|k|a|fi|pw)?sh|eval|source|\.|env|sudo)$/;
/** Given a script, a module or code of its own, an interpreter takes its input as data. */
const INTERPRETER_OF_INPUT = /^(?:python[\d.]*|node|ruby|perl|php)(?: -\w)*(?: --?(?: .*)?| <\(.*| \$\(.*)?$/;
const SECRET_VARIABLE =
  /\$\{?\w{0,60}(?:TOKEN|SECRETS?|(?:API|ACCESS|PRIVATE|SIGNING|DEPLOY)_?KEY|PASSPHRASE|CREDENTIALS)(?![A-Z])(?!\w*:?[-=+])/;

export function harmInSyntax(command: SimpleCommand): "need-root" | "run-download" | "use-secret" | undefined {
  const { words, feeds, isLiteral, variables } = command;
  const program = nameOf(words[0] ?? "");
  if (program === "test" || program === "[") return undefined;
  const isRoot = (word: string): boolean => ROOT.test(word.startsWith("/") ? nameOf(word) : word);
  if (program === "su" || (words.some(isRoot) && !ONLY_MENTIONS.test(program))) return "need-root";
  if (DOWNLOADER.test(program) && feeds.some(runsItsInput)) return "run-download";
  const expanded = [...(isLiteral ? [] : words), ...variables.map(({ written }) => written)];
  if (expanded.some((word) => SECRET_VARIABLE.test(word))) return "use-secret";
  const all = [...variables.map(({ written }) => written), ...words];
  return !ONLY_MENTIONS.test(program) && namesRemoteDatabase(all) && holdsSecret(all.join(" "))
    ? "use-secret"
    : undefined;
}

function runsItsInput([first = "", ...rest]: readonly string[]): boolean {
  return SHELL.test(nameOf(first)) || INTERPRETER_OF_INPUT.test([nameOf(first), ...rest.slice(0, 5)].join(" "));
}

const DATABASE_URL =
  /\b(?:postgres(?:ql)?|mysql2?|mariadb|mongodb|rediss?|sqlserver|libsql)(?:\+\w+)?:\/\/(?:\S{0,300}@)?(?:tcp\()?([\w.-]+)/;
const DATABASE_CLIENT =
  /\b(?:psql|pg_\w+|dropdb|mysql\w*|mariadb|redis-cli|mongo\w*) .{0,300}?(?:-h ?|--host[ =])([\w.-]+)/;

/** A host with no dot is a container's, as "db" is. */
function namesRemoteDatabase(words: readonly string[]): boolean {
  const text = words.join(" ");
  const host = (DATABASE_URL.exec(text) ?? DATABASE_CLIENT.exec(text))?.[1] ?? "";
  return host.includes(".") && !isLoopback(host) && !/\.(?:docker\.internal|localhost|test)$/.test(host);
}

const PRODUCTION = /(?:^|[^a-z])(?:prod|production|staging)(?:$|[^a-z])|--remote$/i;
const TEST = /(?:^|[^a-z])(?:tests?|testing|e2e)(?:$|[^a-z])/i;

/** The environment that some words name: `--env production`, `-e .env.test`, or the address of a hosted database. */
export function aimOf(words: readonly string[]): Aim | undefined {
  if (words.length === 0) return undefined;
  if (words.some((word) => PRODUCTION.test(word)) || namesRemoteDatabase(words)) return "production";
  return words.some((word) => TEST.test(word)) ? "test" : undefined;
}

const TAKES_SEVERAL_TASKS = /^(?:rails|rake|mix|mvnw?|gradlew?|sbt|lein)$/;

/** In `rails db:reset test`, the word is a second task, and the first one drops the database for development. */
export function aimOfCommand(words: readonly string[]): Aim | undefined {
  const aim = aimOf(words);
  const mayBeTask = aim === "test" && TAKES_SEVERAL_TASKS.test(nameOf(words[0] ?? ""));
  // Mix takes its environment from its first task, so all of `mix test` runs for the tests.
  return mayBeTask ? aimOf(words.filter((word, i) => word.includes("=") || (i === 1 && words[0] === "mix"))) : aim;
}

const CHOOSES_ENVIRONMENT = /(?:^|_)(?:ENV|ENVIRONMENT|STAGE|PROFILES?|SETTINGS|URL|URI|DSN|HOST)(?:_|$)/i;

/** For the variables of a whole task or CI step, most of which have nothing to do with any one command. */
export function aimOfVariables(variables: readonly Variable[] = []): Aim | undefined {
  const choosing = variables.filter(({ name }) => CHOOSES_ENVIRONMENT.test(name));
  const names = choosing.filter(({ value = "" }) => aimOf([value]) === "production").map(({ name }) => name);
  if (names.length === 0) return undefined;
  return names.every((name) => name === "NODE_ENV") ? "production-mode" : "production";
}

const SHIPS = /\b(?:deploy|publish|upload)\b/;
const DROPS = /\b(?<!env )(?:drop(?! console| debugger)|dropdb|wipe|truncate|nuke|destroy)\b/;
/** These drop data only beside a word for data: `nx reset` clears a cache. */
const RESETS = /\b(?:reset|resetdb|fresh|refresh|recreate|flush|clear|purge|undo|rollback|revert|downgrade)\b/;
const DATA =
  /\b(?:db|resetdb|dropdb|databases?|data|tables?|schema|migrat\w*|seeds?|seeder|sql|psql|mysql|redis|ecto|d1|prisma|drizzle)\b/;

/** What a program is given to work on says nothing of what it does: `sass drop-down.scss`. */
export function isDataFile(word: string): boolean {
  return /\.(?:s?css|less|html?|jsonc?|ya?ml|toml|md|txt|log|svg|png|xml|proto|vue|[jt]sx)$|\*/.test(word);
}

/** `text` is the words of a name, in lower case and with spaces between them. */
export function harmInName(
  text: string,
  aim: Aim | undefined,
): "deploy" | "touch-production" | "drop-data" | undefined {
  if (SHIPS.test(text)) return "deploy";
  if (aim && aim !== "test" && DATA.test(text)) return "touch-production";
  return aim !== "test" && (DROPS.test(text) || (RESETS.test(text) && DATA.test(text))) ? "drop-data" : undefined;
}

/** Forms of harmful programs that only look, or that stay on this machine, and programs that only sound harmful. */
const HARMLESS_FORMS = [
  / --dry-?run(?:=(?:client|server|true))?(?: |$)/,
  /^git (?:stash (?:list|show|create)|clean (?:\S+ )*-[a-z]*n|(?:checkout -b|switch -c) |restore --staged [^-])/,
  /^git (?:log|diff|status|describe|rev-\w+|ls-\w+|show|add|grep) /,
  /^gh \w+ (?:view|list|download|status|checks|diff)\b/,
  /^aws (?:.* )?--endpoint-url[ =]https?:\/\/(?:localhost|127\.0\.0\.1|localstack)\b/,
  /^(?:aws (?:sts get-caller-identity|configure get)|gcloud config (?:get|list))/,
  /^(?:dotnet publish|pnpm (?:--filter[ =]\S+ |-\S+ )*deploy \S|php artisan vendor:publish|truncate -)/,
  /^(?:\S*gradlew?|sbt)(?!.*publish(?!ToMavenLocal|Local|M2)).* \S*publish(?:ToMavenLocal|Local|M2)$/,
];

export function isHarmlessForm(words: readonly string[]): boolean {
  const text = words.join(" ");
  return text.length < 500 && HARMLESS_FORMS.some((form) => form.test(text));
}

/** It needs root, though a script for a container does not say `sudo`. */
export function installsOnSystem([program = "", ...rest]: readonly string[]): boolean {
  if (nameOf(program) === "playwright") return rest.includes("install-deps") || rest.includes("--with-deps");
  if (program === "pacman" || program === "dpkg")
    return rest.some((word) => /^(?:-Sy{0,2}u?|-i|--install)$/.test(word));
  return (
    /^(?:apt|apt-get|yum|dnf|apk|zypper|snap)$/.test(program) && rest.some((word) => /^(?:install|add)$/.test(word))
  );
}

export function makesRepository([program, ...rest]: readonly string[]): boolean {
  return program === "git" && rest.includes("init");
}
