import type { YamlNode } from "../../../../formats/yaml-node.js";
import type { Event } from "./scope.js";

/** The everyday events that start a workflow, a pull request first. */
export function eventsOf(on: YamlNode): Event[] {
  const names = namesOf(on);
  const types = on.get("pull_request").get("types").texts;
  const testsChanges = types.length === 0 || types.includes("synchronize") || types.includes("opened");
  const filters = [...on.get("push").fields.keys()];
  const isOnlyTags =
    filters.some((key) => key.startsWith("tags")) && !filters.some((key) => key.startsWith("branches"));
  const events: Event[] = [];
  if ((names.includes("pull_request") && testsChanges) || names.includes("merge_group")) events.push("pull-request");
  if (names.includes("push") && !isOnlyTags) events.push("push");
  return events;
}

/** Nothing but another workflow starts it. */
export function isOnlyCalled(on: YamlNode): boolean {
  return namesOf(on).join() === "workflow_call";
}

function namesOf(on: YamlNode): string[] {
  return [...on.texts, ...on.fields.keys()];
}
