// `fleet --policy`: one set of rules, checked in every repository.

import type { JsonFile } from "../../tree/named-file.js";
import { fails, judge } from "../check/judge.js";
import { type Rule, rulesIn } from "../check/rules.js";
import type { Asker } from "./asker.js";
import type { FleetRow, ScannedRow } from "./row.js";

export class Policy {
  /** Whether some row that `check` has seen fails a rule. */
  hasFailed = false;

  constructor(
    readonly rules: readonly Rule[],
    readonly asker: Asker,
  ) {}

  /** Gives each repository its findings. */
  async *check(rows: AsyncIterable<FleetRow>): AsyncGenerator<FleetRow> {
    for await (const row of rows) yield "report" in row ? this.#checked(row) : row;
    this.asker.finish();
  }

  #checked(row: ScannedRow): ScannedRow {
    const { findings } = judge(this.rules, {
      ask: this.asker.about(row),
      on: this.asker.context.endOfLife.on,
      whereMissing: () => ({ file: row.manifests?.[0]?.file ?? "." }),
    });
    this.hasFailed ||= fails(findings);
    return { ...row, check: findings };
  }
}

export async function policyOf(file: JsonFile, asker: Asker): Promise<Policy> {
  return new Policy(await rulesIn(file, (query) => asker.parse(query)), asker);
}
