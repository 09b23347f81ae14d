// The values that CI's variables need on another machine, where those are not the report's.
import { planOf } from "../../decisions/setup/plan.js";
import type { Inventory } from "../../inventory/inventory.js";
import { isSecretVariable, shownValue } from "../../readers/commands/variables.js";
import { SERVICE_PASSWORD } from "./containers.js";

/** Long enough for the libraries that refuse a short key, and valid as hex and as Base64. */
const STAND_IN = "0123456789abcdef".repeat(4);
/** Not TOKEN_LIFETIME or KEY_FILE, which hold no key. */
const KEY = /(?:key|key_base|secret|token)$/i;
/** The application only signs its own data with these, so any value will do, even for one of CI's secrets. */
const SIGNING_KEY = /^(?:(?:DJANGO|FLASK|APP|JWT|SESSION|COOKIE|AUTH|NEXTAUTH)_SECRET(?:_KEY)?|SECRET_KEY(?:_BASE)?)$/;
const ADDRESS = /host|server|addr|url|uri|dsn/i;

/** By name. */
export async function localValuesOf(inventory: Inventory): Promise<Map<string, string>> {
  const { testCall } = await planOf(inventory);
  const { services = [], variables = [] } = testCall?.job ?? {};
  const hosts = services.flatMap((service) => service.hosts);
  const logins = services.flatMap((service) => service.variables).filter(({ name }) => SERVICE_PASSWORD.test(name));
  const values = new Map<string, string>();
  for (const { name, value } of [...variables, ...(testCall?.step.variables ?? [])]) {
    if (SIGNING_KEY.test(name)) values.set(name, STAND_IN);
    if (!value) continue;
    if (isSecretVariable(name)) {
      // A key that stands in CI's file is made up, so another will do. A password has to be the database's own.
      if (KEY.test(name)) values.set(name, STAND_IN);
      else if (logins.some((login) => login.value === value)) values.set(name, value);
    } else if (ADDRESS.test(name) && shownValue({ name, value }, hosts)) {
      // A service is published on loopback, and its name in CI is not known there.
      const toLoopback = (host: string): string => (hosts.includes(host) ? "localhost" : host);
      values.set(name, value.replace(/(?<=^|\/\/|@)[\w.-]+(?=$|\/|:\d+(?:$|[/?]))/g, toLoopback));
    }
  }
  return values;
}
