// The blocks of nextflow.config. Each function takes its text with the comments blanked.

const NAME_IN_BLOCK = /\bname[ \t]{0,40}=[ \t]{0,9}["']([\w./-]+)/;
const DOTTED_NAME = /^manifest\.name[ \t]{0,40}=[ \t]{0,9}["']([\w./-]+)/m;

/** Other scopes have a `name` too, such as `executor`. */
export function pipelineName(config: string): string | undefined {
  return (NAME_IN_BLOCK.exec(ownTextOfBlock(config, /^manifest\s{0,40}\{/m)) ?? DOTTED_NAME.exec(config))?.[1];
}

export function profileNames(config: string): string[] {
  const profiles = ownTextOfBlock(config, /^profiles\s{0,40}\{/m);
  return Array.from(profiles.matchAll(/\b(\w+)["']?\s{0,40}\{/g), ([, name = ""]) => name);
}

/** What a top-level block holds, with each block inside it cut down to "{}". */
function ownTextOfBlock(config: string, opening: RegExp): string {
  const start = opening.exec(config);
  if (!start) return "";
  let own = "";
  let depth = 1;
  for (const [piece] of config.slice(start.index + start[0].length).matchAll(/[{}]|[^{}]+/g)) {
    if (piece === "}") depth--;
    if (depth === 0) break;
    if (depth === 1) own += piece;
    if (piece === "{") depth++;
  }
  return own;
}
