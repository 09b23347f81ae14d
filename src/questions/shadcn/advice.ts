// What to do about each verdict, in sentences.

import { unique } from "../../base/collections.js";
import { firstFew, plural } from "../../base/words.js";
import { TRAITS } from "./bases.js";
import type { ShadcnBase, ShadcnMigration, ShadcnReport } from "./report.js";
import type { Judged } from "./score.js";

interface Situation extends Pick<ShadcnReport, "verdict" | "certain" | "runner" | "migration"> {
  projects: readonly Judged[];
  unused: string[];
  /** Folders outside the verdict that may hold the components: the workspace above, docs, examples. */
  elsewhere: string[];
  hasPackage: boolean;
}

const PORTS = { vue: { name: "Vue", built: "Reka UI" }, svelte: { name: "Svelte", built: "Bits UI" } };
const MOST_NAMED = 3;

export function advise(situation: Situation): string[] {
  const { verdict, migration, projects, unused } = situation;
  const stale = projects.flatMap(({ config, hasStaleStyle }) => (hasStaleStyle && config ? [config.file] : []));
  const base = verdict === "mixed" ? migration?.target : verdict;
  const advice = [
    ...(migration ? forMixed(migration, projects) : []),
    ...(verdict === "mixed" || verdict === "none" ? [] : forBase(verdict, situation)),
    ...forPorts(situation),
    ...(verdict === "none" ? forNone(situation) : []),
  ];
  if (stale.length > 0) {
    const fix = base === "base" || base === "aria" ? `one such as ${base}-nova` : "one of the base in use";
    advice.push(`\`shadcn add\` would bring in Radix, as the style in ${some(stale)} is a legacy one: set ${fix}.`);
  }
  if (unused.length > 0) {
    advice.push(`Unused, as nothing imports ${unused.length > 1 ? "them" : "it"}: ${some(unused)}.`);
  }
  return advice;
}

function forBase(base: ShadcnBase, { certain, projects, runner }: Situation): string[] {
  const configured = projects.filter(({ config }) => config && !config.port).map(({ path }) => path);
  const advice = usage(base);
  if (!certain) advice.push(`Little speaks for ${TRAITS[base].name}: look at a component before relying on it.`);
  if (configured.length === 0) {
    advice.push(
      `No components.json was found: \`${runner} shadcn@latest init -b ${base}\` sets shadcn up on this base.`,
    );
  } else if (!configured.includes(".")) {
    advice.push(`Run shadcn's CLI beside a components.json: in ${some(configured)}.`);
  }
  return advice;
}

function usage(base: ShadcnBase): string[] {
  const { name, composition } = TRAITS[base];
  return [
    `Write ${name} components: compose with ${composition}.`,
    `Each component's page is https://ui.shadcn.com/docs/components/${base}/<name>.`,
  ];
}

function forMixed({ target, done, remaining }: ShadcnMigration, projects: readonly Judged[]): string[] {
  const { name } = TRAITS[target];
  const progress = `${remaining} of ${plural(done + remaining, "file")} still to move to ${name}`;
  const used = projects.filter(({ verdict }) => verdict !== "none");
  if (used.length > 1 && used.every(({ verdict }) => verdict !== "mixed")) {
    return [
      "The projects use different bases, but none mixes them: in each, follow its own verdict.",
      `A migration is needed only to share one base${remaining > 0 ? `: ${progress}` : ""}.`,
    ];
  }
  const restyle = projects.flatMap(({ config, hasStaleStyle }) =>
    config?.base && config.base !== target && !hasStaleStyle ? [config.file] : [],
  );
  return [
    remaining > 0
      ? `Migration needed: ${progress}. Until a file is moved, keep to the base that it imports.`
      : `Migration needed in the settings only: no file imports another base than ${name}.`,
    ...(restyle.length > 0
      ? [`Set the style in ${some(restyle)} to one such as ${target}-nova, so that \`shadcn add\` writes ${name}.`]
      : []),
    ...usage(target),
    "Remove the other base's packages once nothing imports them.",
  ];
}

function forPorts({ projects, runner }: Situation): string[] {
  return unique(projects.flatMap(({ config }) => config?.port ?? [])).map((port) => {
    const { name, built } = PORTS[port];
    const where = some(projects.flatMap(({ config }) => (config?.port === port ? [config.file] : [])));
    return `The ${name} port, built on ${built}, is set up in ${where}: use \`${runner} shadcn-${port}@latest\` there.`;
  });
}

function forNone({ projects, elsewhere, hasPackage, runner }: Situation): string[] {
  const configs = projects.flatMap(({ config }) => config ?? []);
  if (configs.some(({ port }) => port)) return [];
  const advice = [
    `No base is in use here. \`${runner} shadcn@latest init\` gives Base UI; \`-b radix\` or \`-b aria\` chooses another.`,
  ];
  if (configs.length > 0) {
    advice.push(`Before that, look at ${some(configs.map(({ file }) => file))}, whose style did not count.`);
  }
  if (elsewhere.length > 0) advice.push(`Before that, ask in ${some(elsewhere)}: the components may be kept there.`);
  else if (!hasPackage) advice.push("There is no package.json here: if this is part of a project, ask at its root.");
  return advice;
}

function some(items: readonly string[]): string {
  return firstFew(items, MOST_NAMED).join(", ");
}
