// Gemfiles and gemspecs are programs. They are read as text, a statement at a time, and never run.

import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import type { Files } from "../../../tree/files.js";
import { manifestText } from "../text.js";

export interface Statement {
  code: string;
  line: number;
}

const CONTINUES = [",", "\\", "(", "[", "=>"];

/** Without comments, with the lines of a call joined and variables filled in. */
export async function readStatements(files: Files, path: string): Promise<Statement[]> {
  const [text = ""] = (await manifestText(files, path)).split(/^__END__$/m, 1);
  const statements: Statement[] = [];
  let open: Statement | undefined;
  for (const [index, content] of blankComments(text, SYNTAX.ruby).split("\n").entries()) {
    for (const part of content.split(";")) {
      const code = part.trim();
      if (code === "") continue;
      const statement = open ?? { code: "", line: index + 1 };
      statement.code += open ? ` ${code}` : code;
      if (!open) statements.push(statement);
      open = CONTINUES.some((end) => code.endsWith(end)) ? statement : undefined;
    }
  }
  return withVariables(statements);
}

const ASSIGNMENT = /^(\w+) *= *("[^"#]{0,100}"|'[^']{0,100}')(?:\.freeze)?$/;
const VARIABLE = /(?<=, )\w+(?=[,)]|$)|#\{\w+\}/g;

/** Fills in the variables that hold a plain string: `gem "rails", RAILS_VERSION`. */
function withVariables(statements: Statement[]): Statement[] {
  const literals = new Map<string, string>();
  const fill = (use: string): string =>
    (use.startsWith("#") ? literals.get(use.slice(2, -1))?.slice(1, -1) : literals.get(use)) ?? use;
  return statements.map(({ code, line }) => {
    const [, name, literal] = ASSIGNMENT.exec(code) ?? [];
    if (name && literal) literals.set(name, literal);
    return { code: code.replace(VARIABLE, fill), line };
  });
}

const LITERAL = /^[\s(,[]*(?:"([^"]*)"|'([^']*)'|%q[<({]([^>)}]*).)(?:\.freeze)?/;

/** The strings that a list of arguments starts with: a gem's name, then its requirements. */
export function leadingStrings(code: string): string[] {
  const strings: string[] = [];
  for (let rest = code, match = LITERAL.exec(rest); match; match = LITERAL.exec(rest)) {
    strings.push(match[1] ?? match[2] ?? match[3] ?? "");
    rest = rest.slice(match[0].length);
  }
  return strings;
}
