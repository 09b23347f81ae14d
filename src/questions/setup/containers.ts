// The services of the CI job that runs the tests, as commands that start them.
import { READINESS_PROBES, USUAL_PORTS } from "../../catalog/installers.js";
import { planOf } from "../../decisions/setup/plan.js";
import { technologyOfImage } from "../../inventory/automation/services.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { CiService } from "../../readers/automation/ci/model.js";
import { isSecretVariable } from "../../readers/commands/variables.js";
import { literal } from "./quoting.js";
import type { Container } from "./recipe.js";

/** The login of a database that is started for tests is no secret, but a licence key or a token is. */
const SECRET = /key|token|secret|licen[cs]e|url|uri|dsn/i;

/** GitLab hands all of a job's variables to its services, so a password is a service's own only by such a name. */
export const SERVICE_PASSWORD =
  /^(?:POSTGRES|PG|MYSQL|MARIADB|MONGO|REDIS|RABBITMQ|MSSQL|SA_|MINIO|CLICKHOUSE|ELASTIC)\w*PASS|^ALLOW_EMPTY_PASSWORD$/;

export async function containersOf(inventory: Inventory): Promise<Container[]> {
  const services = (await planOf(inventory)).testCall?.job.services ?? [];
  const taken = new Set<number>();
  return services.flatMap((service) => {
    const { image } = service;
    const ports = portsOf(inventory, service);
    // A matrix gives one service several times, on the same port.
    if (!/^\w[\w./:@-]*$/.test(image) || ports.length === 0 || ports.some(([host]) => taken.has(host))) return [];
    for (const [host] of ports) taken.add(host);
    const published = ports.map(([host, inside]) => `-p 127.0.0.1:${host}:${inside}`);
    const variables = service.variables.flatMap(({ name, value }) =>
      value === undefined || SECRET.test(name) || (isSecretVariable(name) && !SERVICE_PASSWORD.test(name))
        ? []
        : [`-e ${literal(`${name}=${value}`)}`],
    );
    const probe = READINESS_PROBES.get(technologyOfImage(inventory, image)?.id ?? "");
    return [{ image, command: ["docker run -d", ...published, ...variables, image].join(" "), probe }];
  });
}

function portsOf(inventory: Inventory, { ports, image }: CiService): [host: number, container: number][] {
  if (ports.length > 0) return ports.map(({ host, container }) => [host ?? container, container]);
  const usual = USUAL_PORTS.get(technologyOfImage(inventory, image)?.id ?? "");
  return usual ? [[usual, usual]] : [];
}
