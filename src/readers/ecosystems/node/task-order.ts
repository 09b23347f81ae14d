// Which tasks Turborepo and Nx run before the ones that they are asked for.
import { isWithin } from "../../../base/paths.js";
import { asList, asText, at, entriesOf, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";

/** Which member a setting is for is not kept, so this may name more than would run. */
export async function scriptsBefore(
  files: Files,
  root: string,
  names: readonly string[],
): Promise<{ inMembers: string[]; inRoot: string[] }> {
  const needs = await needsByTask(files, root);
  const found = new Set(names.flatMap((name) => needs.get(name) ?? []));
  // The loop also visits what it adds.
  for (const task of found) for (const needed of needs.get(taskName(task)) ?? []) found.add(needed);
  const inRoot = [
    ...names.filter((name) => needs.has(`//#${name}`)),
    ...[...found].filter((task) => task.startsWith("//#")),
  ];
  return { inMembers: [...found].map(taskName), inRoot: inRoot.map(taskName) };
}

/** "^build", "web#build" and "//#build" are all "build". */
function taskName(task: string): string {
  return task.replace(/^\^|^.*#/, "");
}

const needsByTask = oncePerScan(async (files, root) => {
  const needs = new Map<string, string[]>();
  for (const { path } of ["turbo.json", "turbo.jsonc", "nx.json"].flatMap((name) => files.find(name))) {
    const config = isWithin(root, path) ? await files.json(path) : undefined;
    for (const [task, settings] of entriesOf(
      at(config, "tasks") ?? at(config, "pipeline") ?? at(config, "targetDefaults"),
    )) {
      const named = [...asList(at(settings, "dependsOn")), ...asList(at(settings, "with"))];
      const before = named.flatMap((one) => asText(one) ?? textAt(one, "target") ?? []);
      for (const key of new Set([task, taskName(task)])) needs.set(key, [...(needs.get(key) ?? []), ...before]);
    }
  }
  return needs;
});
