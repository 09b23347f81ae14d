// The scripts of composer.json. Each is a list of steps, and Composer has notations of its own for some.
import { asTexts, entriesOf } from "../../../formats/values.js";
import type { Script } from "../facts.js";
import type { Manifest } from "../keyed-manifest.js";
import { callOf } from "../script-call.js";

const PHP_CALLBACK = /^[\w\\]+::\w+$/;

export function scriptsOf({ file, data, lineOf }: Manifest): Script[] {
  return entriesOf(data?.scripts).map(([name, steps]) => ({
    name,
    command: asTexts(steps).flatMap(asShellText).join(" && "),
    call: callOf("composer run", name),
    file,
    line: () => lineOf("scripts", name),
  }));
}

function asShellText(step: string): string | [] {
  if (PHP_CALLBACK.test(step)) return [];
  const [first = "", ...words] = step
    .split(" ")
    .filter((word) => word !== "@no_additional_args" && word !== "@additional_args");
  const rest = words.join(" ");
  if (!first.startsWith("@")) return [first, ...words].join(" ");
  // `@php vendor/bin/phpunit` runs the same program as `vendor/bin/phpunit`.
  if (first === "@php") return words[0]?.includes("bin/") ? rest : `php ${rest}`;
  if (first === "@composer") return `composer ${rest}`;
  if (first === "@putenv") return `export ${rest}`;
  return `composer run ${first.slice(1)}${rest && ` -- ${rest}`}`;
}
