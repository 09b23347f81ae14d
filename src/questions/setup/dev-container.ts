// The setup as .devcontainer/devcontainer.json.
import { CONTAINER_IMAGE } from "../../catalog/installers.js";
import { installationOf } from "./installation.js";
import { isPlainText, literal } from "./quoting.js";
import type { Recipe, Written } from "./recipe.js";

export function renderDevContainer(recipe: Recipe): Written {
  const { components, commands, notes } = installationOf(recipe, "container");
  // The format has no way to write "${" as text.
  const plain = recipe.variables.filter(({ value }) => isPlainText(value));
  const others = recipe.variables.filter((variable) => !plain.includes(variable));
  const steps = [
    ...others.map(({ name, value }) => `export ${name}=${literal(value)}`),
    ...recipe.containers.map(({ command }) => command),
    ...recipe.steps.map(({ command }) => inOwnShell(command)),
  ];
  const config = {
    image: CONTAINER_IMAGE,
    ...(components.size > 0 && { features: Object.fromEntries(components) }),
    ...(plain.length > 0 && { remoteEnv: Object.fromEntries(plain.map(({ name, value }) => [name, value])) }),
    // A command that is a table would run its parts at the same time.
    ...(commands.length > 0 && { onCreateCommand: commands.join(" && ") }),
    ...(steps.length > 0 && { postCreateCommand: steps.join(" && ") }),
  };
  if (others.length > 0)
    notes.push(
      `Only the setup gets these, whose values the format cannot hold: ${others.map(({ name }) => name).join(", ")}.`,
    );
  if (recipe.tools.some(({ installer }) => installer.id === "mise"))
    notes.push(
      "mise refuses the folder until you trust it. Read its configuration, then run `mise trust` in the container.",
    );
  return { text: `${JSON.stringify(config, null, 2)}\n`, notes };
}

/** A `cd` must not reach the next step, and a `||`, `;` or comment must not hide a failure of the one before. */
function inOwnShell(command: string): string {
  return /^(?!cd |export )[\w@%+=:,./ -]+$/.test(command) ? command : `sh -c ${literal(command)}`;
}
