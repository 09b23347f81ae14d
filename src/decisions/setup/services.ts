// The step that starts the databases and other services that the tests need.

import { defined, unique } from "../../base/collections.js";
import { folderOf } from "../../base/paths.js";
import { shellPath, shellWord } from "../../base/quoting.js";
import type { SetupStep } from "../../base/terms.js";
import { composeFilesOf } from "../../inventory/automation/containers.js";
import { technologyOfImage } from "../../inventory/automation/services.js";
import type { CiCall } from "../../inventory/commands/ci-calls.js";
import type { Variable } from "../../readers/automation/ci/model.js";
import type { ComposeFile, ComposeService } from "../../readers/automation/containers/compose.js";
import type { Port } from "../../readers/automation/containers/ports.js";
import { hasFlag } from "../../readers/commands/calls.js";
import { wordsOfName } from "../../readers/commands/names.js";
import { type Plan, stepOfCall } from "./plan.js";

/** What an application connects to. A proxy, a dashboard or the application's own image is not needed for tests. */
const NEEDED_CATEGORIES = ["database", "queue"];
const FOR_TESTS = ["test", "tests", "testing"];
const FOR_DEVELOPMENT = ["dev", "develop", "development", "local", "devcontainer", ...FOR_TESTS];
const USUAL_FOLDERS = "docker compose containers infra infrastructure env config scripts tools".split(" ");
const FOR_PRODUCTION = ["prod", "production", "deploy", "staging", "release", "swarm"];
const STARTS_SERVER = /\b(?:docker run|systemctl start|service \S+ start).*/g;
const SERVER = /postgres|postgis|mysql|mariadb|redis|mongo|rabbitmq|elasticsearch/g;
const OVERRIDE = /^(?:docker-)?compose\.override\.ya?ml$/;

export async function serviceSteps({ inventory, test, testCall, before }: Plan): Promise<SetupStep[]> {
  const starts = before.filter(({ effects }) => effects.runs.some(({ words }) => isComposeUp(words)));
  // Without -d or --wait, it would never end.
  const ending = starts.filter(({ effects }) =>
    effects.runs.some(({ words }) => hasFlag(words, ["-d", "--detach", "--wait"])),
  );
  const asInCi = ending.flatMap((call) => stepOfCall("services", call));
  if (asInCi.length > 0) return asInCi;
  // A job may also start a server by an action, or by `docker run` or `systemctl start`.
  const otherStarts =
    testCall?.job.steps.flatMap(({ action, script = "" }) => action ?? script.match(STARTS_SERVER) ?? []) ?? [];
  const images = [
    ...(testCall?.job.services.map(({ image }) => image) ?? []),
    ...(otherStarts.join(" ").match(SERVER) ?? []),
  ];
  const inCi = images.map((image) => technologyOfImage(inventory, image)?.id);
  // CI shows that the tests pass with no service.
  if (testCall && inCi.length === 0 && starts.length === 0) return [];

  const isNeeded = ({ image, isBuilt, dependsOn }: ComposeService, all: ComposeService[]): boolean => {
    const technology = image && !isBuilt ? technologyOfImage(inventory, image.image) : undefined;
    if (!technology || all.some((other) => other.isBuilt && dependsOn.includes(other.name))) return false;
    return inCi.length > 0 ? inCi.includes(technology.id) : NEEDED_CATEGORIES.includes(technology.category);
  };
  const all = await composeFilesOf(inventory);
  for (const compose of forDevelopment(all, test?.folder ?? ".")) {
    const reachable = reachableIn(compose, all);
    const needed = compose.services.filter((one) => reachable.includes(one.name) && isNeeded(one, compose.services));
    if (testCall && needed.some((one) => differsFromCi(one, testCall))) continue;
    if (needed.length > 0) return [composeStep(compose, needed)];
  }
  return [];
}

/** Whether CI's tests use a port, a login or a database that this service lacks, going by its variables or an unusual port. */
function differsFromCi({ ports, variables }: ComposeService, { job, step }: CiCall): boolean {
  const given = new Set([...job.variables, ...step.variables].flatMap(({ value = "" }) => value.split(/[:/@?]/)));
  const isOtherPort = ({ container, host = container }: Port): boolean =>
    (host !== container || given.has(String(host))) &&
    ports.some((own) => own.container === container && (own.host ?? host) !== host);
  const isOtherSetting = ({ name, value }: Variable): boolean =>
    value !== undefined && given.has(value) && (variables.get(name) ?? value) !== value;
  return job.services.some((service) => service.ports.some(isOtherPort) || service.variables.some(isOtherSetting));
}

/** The names of its services, but for those that it keeps from the host while it publishes the ports of others. */
function reachableIn(compose: ComposeFile, all: readonly ComposeFile[]): string[] {
  // With no `-f`, Compose adds the override file, where the ports for development often are.
  const override = needsNoFlag(compose) ? all.find(({ path }) => OVERRIDE.test(path)) : undefined;
  const services = [...compose.services, ...(override?.services ?? [])];
  const published = services.filter(({ isReachable }) => isReachable);
  return (published.length > 0 ? published : services).map(({ name }) => name);
}

function needsNoFlag({ path, isDefault }: ComposeFile): boolean {
  return isDefault && folderOf(path) === ".";
}

function isComposeUp(words: readonly string[]): boolean {
  return words.includes("up") && (words[0] === "docker-compose" || words[1] === "compose");
}

/**
 * Those that only publish services for the tests, then the default ones at the top and beside the tests, then those
 * named for development. An override file is not whole by itself.
 */
function forDevelopment(all: ComposeFile[], testFolder: string): ComposeFile[] {
  const mentions = ({ path }: ComposeFile, words: string[]): boolean =>
    wordsOfName(path).some((word) => words.includes(word));
  const usable = all.filter((compose) => !mentions(compose, [...FOR_PRODUCTION, "override"]));
  // One in a folder such as test/ldap/ serves only a part of the tests.
  const isGeneral = ({ path }: ComposeFile): boolean =>
    folderOf(path) === testFolder ||
    wordsOfName(folderOf(path)).every((word) => FOR_DEVELOPMENT.includes(word) || USUAL_FOLDERS.includes(word));
  const named = usable.filter((compose) => mentions(compose, FOR_DEVELOPMENT) && isGeneral(compose));
  const nearby = usable.filter(({ path, isDefault }) => isDefault && [".", testFolder].includes(folderOf(path)));
  const forTests = named.filter(
    (compose) =>
      mentions(compose, FOR_TESTS) && compose.services.every(({ isBuilt, isReachable }) => !isBuilt && isReachable),
  );
  return unique([...forTests, ...nearby, ...named]);
}

function composeStep(compose: ComposeFile, services: ComposeService[]): SetupStep {
  const file = needsNoFlag(compose) ? "" : ` -f ${shellPath(compose.path)}`;
  const names = services.map(({ name }) => shellWord(name)).filter((name) => !name.startsWith("-"));
  const [{ file: stated, line }] = services as [ComposeService];
  return defined({
    kind: "services",
    command: `docker compose${file} up -d --wait ${names.join(" ")}`,
    file: stated,
    line,
  });
}
