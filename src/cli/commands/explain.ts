import { explainDecision, isDecisionSubject } from "../../questions/explain/decision.js";
import { renderDecision } from "../../questions/explain/decision-text.js";
import { explain } from "../../questions/explain/index.js";
import { renderExplanation } from "../../questions/explain/text.js";
import type { StackOptions } from "../../questions/stack/index.js";
import { type OutputOptions, print } from "../output.js";

export async function run(
  id: string,
  path: string,
  options: StackOptions & OutputOptions & { full?: boolean },
): Promise<void> {
  if (isDecisionSubject(id)) return print(await explainDecision(id, path, options), options, renderDecision);
  print(await explain(id, path, options), options, (answer, terminal) =>
    renderExplanation(answer, terminal, options.full),
  );
}
