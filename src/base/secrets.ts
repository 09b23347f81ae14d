// The one place that removes secrets. Every result passes through it on its way out, whatever read the text.

/** Whether a host is a database that CI starts for its tests. Loopback always is. */
export type IsTestHost = (host: string) => boolean;

const MASK = "***";

/** A piece of each pattern below. Most scans have none of these, and so compile no other pattern. */
const MAY_HOLD_SECRET =
  /:\/\/|%2F%2F|:\S{1,300}@|(?:pass\w{0,6}|pwd|token|secret|credentials?|key)[ =:]| -[pua]|--user|-(?:auth|bearer|cookie|jwt|login|otp)[ =]|_auth=|\.login=|authorization|cookie:|gh[pousr]_|github_pat|glpat|npm_|pypi-|xox|k_live|AKIA|eyJ|\/t\/|bearer |basic |(?:password|secret|token|key)"/i;

const HOST = String.raw`(?!sha256:)(?=(?:tcp\()?([\w.-]+|\[[\da-f:]+\]|))`;
/** A password may hold "/", "?" or "#" unescaped. A number after the colon is a port: "host:8080/@scope/name". */
const URL_LOGIN = new RegExp(
  String.raw`([a-z][\w+.-]{0,30}://)([^\s"'/?#]{0,500}|[^\s"'/?#@:[]{0,100}:(?!\d+[/?#])[^\s"']{0,200}?)@${HOST}`,
  "gi",
);
/** Go's "user:password@tcp(host)/name", "user:password@host.example/name", and Oracle's "thin:user/password@host". */
const BARE_LOGIN =
  /(?<=^|[\s"'=])(?!(?:npm|jsr|pkg|patch|mailto):)[\w.-]{1,100}:(?!\/\/)[^\s"']{1,200}?@(?=(?:tcp6?|unix|)\(([\w./-]*)|([\w.-]{1,200}\.[a-z]{2,20}|localhost)[:/])|(?<=:(?:thin|oci):)[^\s"'@]{1,200}@(?=\/*([\w.-]*))/gi;
/** A login in a URL that is itself a value in a package URL. */
const ENCODED_LOGIN = /(?<=(?::|%3A)%2F%2F)(?!git%40)(?:(?!%2F)[\w.~%:-]){1,500}%40/gi;
const WEB_ADDRESS = /\bhttps?:\/\/[^\s"']+/gi;
/** In the query of a web address, a token may have any name. These are known to choose a version or a folder. */
const HARMLESS_PARAMETER =
  /^(?:ref|rev|tag|branch|commit|version|depth|path|dir|subdirectory|egg|checksum|base|preset)$/i;

const PASSWORD_WORD = "(?:passw(?:or)?d|pwd|passphrase|storepass|keypass|(?<![a-z])pass)";
const KEY_WORD =
  "(?:token|secret|credentials?|(?:api|access|account|secret|private|master|auth|signing|encryption)[._-]?key)";
/** A value that starts with "$" or "<" stands for a secret, and is none. */
const VALUE = String.raw`("[^"$]{1,500}"|'[^']{1,500}'|\{[^{}]{1,500}\}|[^\s"';&$<={][^\s"';&]*)`;
const SETTING = new RegExp(`((?:(${PASSWORD_WORD})|${KEY_WORD}) ?= ?)${VALUE}`, "gi");
const OPTION = new RegExp(
  String.raw`((?<=^|\s)-(?:-(?!no-|skip-)[\w-]{0,30}?|(?!p)\w{1,20}[.-]|)(?:(${PASSWORD_WORD})|${KEY_WORD}) +)(?!-)${VALUE}`,
  "gi",
);
const OPTION_START = String.raw`(?<=^|\s)--?(?:(?:basic|http|proxy|api|record|license|project|app|client)-)?`;
/** A way of logging in or a file's name, as in `--auth scram-sha-256` and `--key server.pem`, or a stand-in. */
const NO_SECRET = String.raw`(?:scram|oauth\d?|md5|auth0|trust|none|basic|password|peer|true|false|required|disabled|enabled)\b|[\w./-]*\.[a-z]{2,4}\b(?![:@])|[$<{*./-]`;
/** `--key` and `--login` often take a plain name, so their value must have a digit or a colon. */
const LOGIN_OPTION = new RegExp(
  String.raw`((?:(?:${OPTION_START}(?:auth|authorization|bearer|cookie|jwt|otp|pat|pw)|(?<![a-z])_auth|sonar\.login)[ =]|${OPTION_START}(?:key|login)[ =](?=\S{0,100}[\d:]))["']?)(?!${NO_SECRET})[^\s"';&]{6,}`,
  "gi",
);
/** `--user bot:word`. A container's user and group are numbers, or one name twice. */
const USER_OPTION =
  /((?<=\s)(?:-u |--user[ =])["']?([a-z][\w.@-]{0,100}):)(?!\2\b|\d+\b|\/\/)[^\s"';&$*][^\s"';&]{5,}/gi;
const SHORT_OPTION = new RegExp(
  String.raw`((?<![\w.-])((?:mysql|mariadb)\w*\b[^|;&\n]{0,200}? -p(?! )|redis-cli\b[^|;&\n]{0,200}? -a |curl\b[^|;&\n]{0,200}? (?:-u|--user) ?[\w.@-]*:))${VALUE}`,
  "g",
);
const HEADER =
  /(authorization: ?(?:(?:bearer|basic|token) )?|\bcookie: ?(?=\w+=)|^(?:bearer|basic) (?=\S+$)(?![a-z]+$)|-(?:token|key): ?)[\w+/=.~-]{8,}/gi;
/** Tokens that their issuers mark, and the one that Anaconda puts in a channel's path. */
const MARKED_TOKEN =
  /\b(?:gh[pousr]_\w{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|npm_[A-Za-z\d]{36}|pypi-AgE[\w-]{30,}|xox[abprs]-[\w-]{20,}|[sr]k_live_\w{16,}|AKIA[A-Z\d]{16}\b|eyJ[\w-]{10,2000}\.eyJ[\w-]{10,}\.[\w-]+)|(?<=conda[\w./-]{0,40}\/t\/)[\w-]{16,}/g;

/** Whoever knows the address of a chat's webhook can post there. */
const WEBHOOK =
  /(hooks\.slack\.com\/\w{1,20}\/|discord(?:app)?\.com\/api\/webhooks\/|webhook\.office\.com\/|api\.telegram\.org\/bot)[\w/@:-]{10,}/g;
const JSON_FIELD = new RegExp(`((?:${PASSWORD_WORD}|${KEY_WORD})": ?")[^"$]{1,500}`, "gi");

const NAMED_HOST =
  /(?::\/\/(?:[^\s/@]{0,500}@)?|(?:host|server|source)\w{0,4} ?= ?(?:tcp:)?|\s(?:-h ?|--host ))["']?([\w.-]+)/gi;
/** With no host named, these use the local database. */
const DATABASE_CLIENT = /\b(?:mysql|mariadb|psql|createdb|redis-cli|mongosh|PGPASSWORD|MYSQL_PWD)/;
/** How `stackprint setup` starts a database for the tests. */
const LOOPBACK_CONTAINER = "docker run -d -p 127.0.0.1:";

export function isLoopback(host: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/i.test(host);
}

/** Without `isTestHost`, every login goes. With it, that of a test's own database stays. */
export function textWithoutSecrets(text: string, isTestHost?: IsTestHost): string {
  if (!MAY_HOLD_SECRET.test(text)) return text;
  const isForTests = (host: string): boolean => isTestHost !== undefined && (isLoopback(host) || isTestHost(host));
  function namesOnlyTestHosts(): boolean {
    const hosts = [...text.matchAll(NAMED_HOST)].map(([, host = ""]) => host);
    if (text.startsWith(LOOPBACK_CONTAINER)) return isTestHost !== undefined;
    return hosts.length > 0 ? hosts.every(isForTests) : isTestHost !== undefined && DATABASE_CLIENT.test(text);
  }
  let keepsPasswords: boolean | undefined;
  function masked(whole: string, start: string, isPassword: string | undefined): string {
    keepsPasswords ??= namesOnlyTestHosts();
    return isPassword && keepsPasswords ? whole : start + MASK;
  }
  return text
    .replace(URL_LOGIN, (whole, scheme: string, login: string, host: string) =>
      isForTests(host) || isOnlyAName(scheme, login) ? whole : scheme,
    )
    .replace(BARE_LOGIN, (whole, ...hosts: (string | undefined)[]) =>
      isForTests(hosts[0] ?? hosts[1] ?? hosts[2] ?? "") ? whole : `${MASK}@`,
    )
    .replace(ENCODED_LOGIN, "")
    .replace(WEB_ADDRESS, (address) =>
      isForTests(/\/\/(?:[^/]*@)?([\w.-]*)/.exec(address)?.[1] ?? "") ? address : withoutQuery(address),
    )
    .replace(SETTING, masked)
    .replace(OPTION, masked)
    .replace(LOGIN_OPTION, `$1${MASK}`)
    .replace(USER_OPTION, masked)
    .replace(SHORT_OPTION, masked)
    .replace(HEADER, `$1${MASK}`)
    .replace(WEBHOOK, `$1${MASK}`)
    .replace(JSON_FIELD, `$1${MASK}`)
    .replace(MARKED_TOKEN, MASK);
}

/** "git@" is no secret, and nor is a variable. On the web, a login with no password is often a token. */
function isOnlyAName(scheme: string, login: string): boolean {
  return /^(?:[\w-]+:)?\$\{?\w+\}?$/.test(login) || (!login.includes(":") && /ssh|^git:|postgres|sql/i.test(scheme));
}

function withoutQuery(address: string): string {
  if (!address.includes("?")) return address;
  return address.replace(/(?<=[?&])([^=&#?]{1,100})=[^&#$][^&#]*/g, (whole, name: string) =>
    HARMLESS_PARAMETER.test(name) ? whole : `${name}=${MASK}`,
  );
}

/** Whether a command or a variable's value would lose something on its way out, and so no longer work. */
export function holdsSecret(text: string, isTestHost: IsTestHost = isLoopback): boolean {
  return textWithoutSecrets(text, isTestHost) !== text;
}

/** The fields that a user runs or sets. Only there does the login of a test's own database stay. */
const RUNNABLE_FIELDS = new Set(["command", "commands", "value"]);
const PATH_FIELDS = new Set(["file", "path", "package"]);

/** A result with no secret in any text of its lists and plain objects. What had none is the same object. */
export function withoutSecrets<T>(result: T, isTestHost: IsTestHost = isLoopback): T {
  function clean(value: unknown, isRunnable: boolean): unknown {
    if (typeof value === "string") return textWithoutSecrets(value, isRunnable ? isTestHost : undefined);
    if (Array.isArray(value)) {
      const items = value.map((item) => clean(item, isRunnable));
      return items.some((item, i) => !Object.is(item, value[i])) ? items : value;
    }
    if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
    const fields = value as Record<string, unknown>;
    let copy: Record<string, unknown> | undefined;
    for (const key in fields) {
      const cleaned = PATH_FIELDS.has(key) ? fields[key] : clean(fields[key], isRunnable || RUNNABLE_FIELDS.has(key));
      if (cleaned === fields[key]) continue;
      copy ??= { ...fields };
      copy[key] = cleaned;
    }
    return copy ?? value;
  }
  return clean(result, false) as T;
}
