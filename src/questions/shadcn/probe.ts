// `--probe`: asks shadcn's own CLI. This is the one place where stackprint runs what a repository can influence.
import { messageOf } from "../../base/errors.js";
import { asTexts, at, entriesOf, textAt } from "../../formats/values.js";
import type { Files } from "../../tree/files.js";
import { findRepository } from "../../tree/git.js";
import { realFolder } from "../../tree/open.js";
import { BASES, baseOfStyle } from "./bases.js";
import type { Config } from "./config.js";
import type { ShadcnReport } from "./report.js";
import { runWithin } from "./run.js";

export interface Probed {
  /** components.json, as the CLI understands it. */
  config: Config;
  answer: NonNullable<ShadcnReport["probe"]>;
}

// Enough for a first download of the CLI; later runs take about two seconds.
const TIME_LIMIT_SECONDS = 30;

/** By folder and content of components.json. A failure is not kept, as the network may come back. */
const answers = new Map<string, Promise<unknown>>();

export async function probe(
  files: Files,
  { path, ref }: { path: string; ref: string | undefined },
  config: Config,
  runner: string,
): Promise<Probed | undefined> {
  const folder = realFolder(path);
  const command = `${runner} shadcn@latest info --json`;
  const fail = (cause: string): undefined => {
    files.diagnostics.add("probe-failed", config.file, `\`${command}\` ${cause}; the files alone were read`);
  };
  if (ref !== undefined || findRepository(folder)?.isBare) return fail("cannot look at a git revision");

  const key = `${folder}\0${config.text}`;
  const answer = answers.get(key) ?? runWithin(TIME_LIMIT_SECONDS, command.split(" "), folder).then(parseAnswer);
  answers.set(key, answer);
  try {
    return understand(await answer, config);
  } catch (error) {
    answers.delete(key);
    return fail(messageOf(error));
  }
}

/** Runners print their progress around the answer. None of it is quoted, as it may show a registry's credentials. */
function parseAnswer(output: string): unknown {
  try {
    return JSON.parse(output.slice(output.search(/^\{/m), output.lastIndexOf("}") + 1));
  } catch {
    throw new Error("printed no JSON");
  }
}

function understand(info: unknown, config: Config): Probed {
  const configuredBase = textAt(info, "config", "base");
  if (configuredBase === undefined) throw new Error("reported no base");
  const style = textAt(info, "config", "style") ?? config.style;
  // The CLI says "radix" for any style that it does not know, which is no evidence of Radix.
  const isFallback = configuredBase === "radix" && !baseOfStyle(style ?? "");
  const base = config.port || isFallback ? undefined : BASES.find((known) => known === configuredBase);
  const links = entriesOf(at(info, "links")).filter((link): link is [string, string] => isPublicLink(link[1]));
  return {
    config: { ...config, style, base, configuredBase },
    answer: {
      style: style ?? null,
      components: asTexts(at(info, "components")).sort(),
      links: Object.fromEntries(links),
    },
  };
}

/** The links follow the registry's address, which may have been given with a password or a token. */
function isPublicLink(link: unknown): boolean {
  return typeof link === "string" && /^https?:\/\/[^@?]*$/.test(link);
}
