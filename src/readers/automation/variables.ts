// Variables as compose files, Dockerfiles and GitLab write them: $NAME, ${NAME} and ${NAME:-default}.

export type Lookup = (name: string) => string | undefined;

// Innermost first, so that a default may be another variable: ${TAG:-${PG:-17}}.
const VARIABLE = /\$(\w+)|\$\{(\w+)(?:(:?[-+?])([^${}]*))?\}/g;
const MAX_NESTING = 4;
// Variables that double one another would otherwise grow without end.
const MAX_LENGTH = 1000;

/** A variable with neither a value nor a default stays, as ${NAME}. */
export function fillVariables(written: string, lookup: Lookup): string {
  let text = written;
  for (let pass = 0; pass < MAX_NESTING && text.includes("$") && text.length < MAX_LENGTH; pass++) {
    text = text.replace(VARIABLE, (_, bare?: string, braced?: string, operator?: string, operand = "") => {
      const name = bare ?? braced ?? "";
      const value = lookup(name)?.slice(0, MAX_LENGTH);
      if (operator?.endsWith("+")) return value ? operand : "";
      if (operator?.endsWith("-")) return value || operand;
      return value ?? `\${${name}}`;
    });
  }
  return text;
}

const SECRET_WORDS = ["pass", "secret", "token", "credential", "auth", "key", "dsn", "uri", "url"];

/** Whether a variable's name says that its value must not be shown. KEYCLOAK_VERSION holds "key", but is a version. */
export function isSecretName(name: string): boolean {
  const lowerCase = name.toLowerCase();
  return !/(?:version|[_-]tag)$/.test(lowerCase) && SECRET_WORDS.some((word) => lowerCase.includes(word));
}
