import { defined } from "../../../base/collections.js";
import { isWithin } from "../../../base/paths.js";
import type { Commands } from "../../../base/terms.js";
import type { Files } from "../../../tree/files.js";
import type { RebarConfig } from "./rebar.js";

export function rebarCommands(files: Files, folder: string, config: RebarConfig | undefined): Commands {
  const withPlugin = (name: string, command: string): string | undefined =>
    config?.plugins.includes(name) ? command : undefined;
  return defined({
    install: "rebar3 get-deps",
    dev: config?.setting("shell") && "rebar3 shell",
    build: "rebar3 compile",
    test: testCommand(files, folder),
    lint: withPlugin("rebar3_lint", "rebar3 lint"),
    format: withPlugin("erlfmt", "rebar3 fmt --write") ?? withPlugin("rebar3_format", "rebar3 format"),
    typecheck: config?.setting("dialyzer") && "rebar3 dialyzer",
  });
}

/**
 * EUnit's tests may also lie within the modules that they test, so it is the default where no file is named as a test.
 */
function testCommand(files: Files, folder: string): string {
  const has = (pattern: string): boolean => files.find(pattern).some(({ path }) => isWithin(folder, path));
  if (!has("*_SUITE.erl")) return "rebar3 eunit";
  return has("*_tests.erl") ? "rebar3 eunit && rebar3 ct" : "rebar3 ct";
}
