// The setup as .github/workflows/copilot-setup-steps.yml.
import { dump } from "js-yaml";
import { CHECKOUT_ACTION } from "../../catalog/installers.js";
import { installationOf } from "./installation.js";
import { literal, runnable } from "./quoting.js";
import type { Recipe, Written } from "./recipe.js";

const PATH = ".github/workflows/copilot-setup-steps.yml";

export function renderCopilot(recipe: Recipe): Written {
  const { components, commands, notes } = installationOf(recipe, "runner");
  const inFolder = recipe.folder === "." ? "" : `cd ${literal(`./${recipe.folder}`)} && `;
  const steps = [
    { uses: CHECKOUT_ACTION },
    ...[...components].map(([uses, inputs]) => ({ uses, ...(Object.keys(inputs).length > 0 && { with: inputs }) })),
    ...commands.map((run) => ({ run })),
    ...recipe.containers.map(({ image, command }) => ({ name: `Start ${image}`, run: command })),
    ...variableSteps(recipe),
    ...recipe.steps.map(({ command }) => ({ run: inFolder + runnable(command) })),
  ];
  const workflow = {
    name: "Copilot setup steps",
    // These let a change to the file be tried as an ordinary workflow.
    on: { workflow_dispatch: {}, push: { paths: [PATH] }, pull_request: { paths: [PATH] } },
    jobs: { "copilot-setup-steps": { "runs-on": "ubuntu-latest", permissions: { contents: "read" }, steps } },
  };
  const header = `# Written by \`stackprint setup --format copilot\`. Keep it at ${PATH} on the default branch.\n`;
  return { text: header + dump(workflow, { lineWidth: -1, noRefs: true, quotingType: '"' }), notes };
}

/** Copilot ignores a job's `env`, so the variables go to the file that later steps get theirs from. */
function variableSteps({ variables }: Recipe): object[] {
  const entries = variables.map(({ name, value }) => {
    if (!/[\r\n]/.test(value)) return `${name}=${value}`;
    let end = "END";
    while (value.includes(end)) end += "_";
    return `${name}<<${end}\n${value}\n${end}`;
  });
  const run = `printf '%s\\n' \\\n${entries.map((entry) => `  ${literal(entry)} \\\n`).join("")}  >> "$GITHUB_ENV"\n`;
  return entries.length > 0 ? [{ name: "Set what CI sets for the tests", run }] : [];
}
