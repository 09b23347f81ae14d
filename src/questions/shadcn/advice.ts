// What to do about each verdict, in sentences.
import { unique } from "../../base/collections.js";
import { folderOf } from "../../base/paths.js";
import { firstFew, plural } from "../../base/words.js";
import { TRAITS } from "./bases.js";
import { filesToMove, isMixedByNeed } from "./migration/progress.js";
import { styledBases } from "./migration/target.js";
import type { ShadcnBase, ShadcnMigration, ShadcnReport } from "./report.js";
import type { ScoredProject } from "./score.js";

interface Situation extends Pick<ShadcnReport, "verdict" | "certain" | "runner" | "migration"> {
  /** The base that the user asked to end on. */
  to: ShadcnBase | undefined;
  scored: readonly ScoredProject[];
  unused: string[];
  /** The root of a workspace above the scanned folder. */
  workspace: string | undefined;
  /** The docs and examples that have a components.json. */
  configuredDocsAndExamples: string[];
  hasPackage: boolean;
}

const PORTS = { vue: { name: "Vue", built: "Reka UI" }, svelte: { name: "Svelte", built: "Bits UI" } };
const MOST_NAMED = 3;

export function advise(situation: Situation): string[] {
  const { verdict, migration, to, scored, unused } = situation;
  const stale = scored.flatMap(({ config, hasStaleStyle }) => (hasStaleStyle && config ? [config.file] : []));
  const base = migration?.target ?? verdict;
  const advice = [
    ...(migration ? forMigration(migration, situation) : []),
    ...(to === verdict ? [`There is nothing to migrate: the project is on ${TRAITS[to].name}.`] : []),
    ...(migration || verdict === "mixed" || verdict === "none" ? [] : forBase(verdict, situation)),
    ...forPorts(situation),
    ...(verdict === "none" ? forNone(situation) : []),
  ];
  if (stale.length > 0 && base !== "radix") {
    const fix = base === "base" || base === "aria" ? `one such as ${base}-nova` : "one of the base in use";
    advice.push(`\`shadcn add\` would bring in Radix, as the style in ${listed(stale)} is a legacy one: set ${fix}.`);
  }
  if (unused.length > 0) {
    advice.push(`Unused, as nothing imports ${unused.length > 1 ? "them" : "it"}: ${unused.join(", ")}.`);
  }
  return advice;
}

function forBase(base: ShadcnBase, { certain, scored, runner }: Situation): string[] {
  const configured = scored.flatMap(({ config }) => (config && !config.port ? [folderOf(config.file)] : []));
  const uiPackages = scored.flatMap((one) => one.uiPackages.map(({ path }) => path));
  const advice = howToCompose(base);
  if (!certain) advice.push(`There are few signs of ${TRAITS[base].name}: look at a component before relying on it.`);
  if (configured.length > 0) {
    if (!configured.includes(".")) advice.push(`Run shadcn's CLI beside a components.json: in ${listed(configured)}.`);
  } else if (uiPackages.length > 0) {
    advice.push(`The components are kept in ${listed(uiPackages)}: add new ones there.`);
  } else {
    advice.push(
      `No components.json was found: \`${runner} shadcn@latest init -b ${base}\` sets shadcn up on this base.`,
    );
  }
  return advice;
}

function howToCompose(base: ShadcnBase): string[] {
  const { name, composition } = TRAITS[base];
  return [
    `Write ${name} components: compose with ${composition}.`,
    `Each component's page is https://ui.shadcn.com/docs/components/${base}/<name>.`,
  ];
}

function forMigration(migration: ShadcnMigration, { scored, workspace, to }: Situation): string[] {
  const { target, done, stays } = migration;
  const { name } = TRAITS[target];
  const toMove = filesToMove(migration).length;
  const progress = `${toMove} of ${plural(done + toMove, "file")} still to move to ${name}`;
  const onOtherStyle = scored.flatMap(({ config, hasStaleStyle }) =>
    config?.base && config.base !== target && !hasStaleStyle ? [config.file] : [],
  );
  const setStyle =
    onOtherStyle.length > 0
      ? [
          `Set the style in ${listed(onOtherStyle)} to one such as ${target}-nova, so that \`shadcn add\` writes ${name}.`,
        ]
      : [];
  const used = scored.filter(({ verdict }) => verdict !== "none");
  if (!to && used.length > 1 && used.every(({ verdict }) => verdict !== "mixed")) {
    const advice = "The projects use different bases, but none mixes them: in each, follow its own verdict.";
    if (isMixedByNeed(migration)) return [advice, `The mix is by need: ${name} has no ${listed(stays)}.`];
    return [advice, `A migration is needed only to share one base${toMove > 0 ? `: ${progress}` : ""}.`];
  }
  if (isMixedByNeed(migration)) {
    const reason = `The mix is by need: ${name} has no ${listed(stays)}. Leave those files on the base that they import.`;
    return [reason, ...setStyle, ...toRemove(migration), ...howToCompose(target)];
  }
  const isInstalled = scored.some(({ dependencies }) => dependencies.some(({ base }) => base === target));
  return [
    toMove > 0
      ? `Migration needed: ${progress}. Until a file is moved, keep to the base that it imports.`
      : `Migration needed in the settings only: no file imports another base than ${name}.`,
    ...(toMove > 0 && !to ? onInferredTarget(migration, scored) : []),
    ...(toMove > 0 && !isInstalled ? [`First, install ${TRAITS[target].library}.`] : []),
    ...(toMove > 0
      ? [`In each file, style by ${name}'s attributes (${TRAITS[target].states}): the old ones fail without an error.`]
      : []),
    ...stepsBesideFiles(migration),
    ...(workspace && toMove > 0
      ? [`Other packages were not searched for call sites: ask at the workspace's root (${workspace}).`]
      : []),
    ...setStyle,
    ...toRemove(migration),
    ...howToCompose(target),
  ];
}

/** Says where the owner may mean another target. */
function onInferredTarget({ target }: ShadcnMigration, scored: readonly ScoredProject[]): string[] {
  const pathsOf = (verdict: string): string[] =>
    scored.flatMap((one) => (one.verdict === verdict ? one.project.path : []));
  const mixed = pathsOf("mixed");
  const isOfWholeRepository = mixed.length > 0 && !mixed.includes(".") && pathsOf(target).length > 0;
  return [
    isOfWholeRepository &&
      `This plan puts every project on one base. The mix itself is in ${listed(mixed)}: ask there for a plan of its own.`,
    // The first files of a move look just like strays.
    !styledBases(scored).includes(target) &&
      `${TRAITS[target].name} is the target only because no other base has more files. For another, ask again with \`--to\`.`,
  ].filter((sentence) => sentence !== false);
}

function stepsBesideFiles({ target, files, callSites, unresolved, stays }: ShadcnMigration): string[] {
  const changing = files.flatMap(({ primitives }) =>
    primitives.flatMap(({ name, behaviour }) => (behaviour ? name : [])),
  );
  return [
    callSites.length > 0 &&
      `Change each wrapper's call sites in the same step, or they break: ${callSites.length} in all.`,
    changing.length > 0 && `Mend the changes of behaviour that the type checker will not show, in ${listed(changing)}.`,
    unresolved.length > 0 && `Check by hand the ${plural(unresolved.length, "place")} listed as unresolved.`,
    stays.length > 0 && `Leave ${listed(stays)} in place, as ${TRAITS[target].name} has no counterpart.`,
  ].filter((step) => step !== false);
}

function toRemove({ remove }: ShadcnMigration): string[] {
  return remove.length > 0 ? [`Last, remove ${listed(remove)}, which nothing will import.`] : [];
}

function forPorts({ scored, runner }: Situation): string[] {
  return unique(scored.flatMap(({ config }) => config?.port ?? [])).map((port) => {
    const { name, built } = PORTS[port];
    const where = listed(scored.flatMap(({ config }) => (config?.port === port ? [config.file] : [])));
    return `The ${name} port, built on ${built}, is set up in ${where}: use \`${runner} shadcn-${port}@latest\` there.`;
  });
}

function forNone({ scored, workspace, configuredDocsAndExamples, hasPackage, runner, to }: Situation): string[] {
  const elsewhere = workspace ? [workspace] : configuredDocsAndExamples;
  const configs = scored.flatMap(({ config }) => config ?? []);
  if (configs.some(({ port }) => port)) return [];
  const init = to
    ? `\`${runner} shadcn@latest init -b ${to}\` gives ${TRAITS[to].name}`
    : `\`${runner} shadcn@latest init\` gives Base UI; \`-b radix\` or \`-b aria\` chooses another`;
  const advice = [`No base is in use here. ${init}.`];
  if (configs.length > 0) {
    advice.push(`Before that, look at ${listed(configs.map(({ file }) => file))}, whose style did not count.`);
  }
  if (elsewhere.length > 0) advice.push(`Before that, ask in ${listed(elsewhere)}: the components may be kept there.`);
  else if (!hasPackage) advice.push("There is no package.json here: if this is part of a project, ask at its root.");
  return advice;
}

function listed(items: readonly string[]): string {
  return firstFew(unique(items), MOST_NAMED).join(", ");
}
