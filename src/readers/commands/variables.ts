// Which of CI's variables may be shown, and with what value.

import { holdsSecret } from "../../base/secrets.js";
import type { SimpleCommand } from "../../formats/shell.js";

/** These set up CI itself, pick a toolchain or a target platform, or change what a shell runs. */
const NOT_FOR_USERS =
  /^(?:CI|GITHUB_.*|GH_TOKEN|CODECOV_.*|COVERALLS_.*|TURBO_.*|NX_CLOUD_.*|.*COLOR.*|.*_VERSION|TERM|GOOS|GOARCH|CARGO_BUILD_TARGET|PATH|HOME|IFS|ENV|BASH_ENV|PS4|LD_.*|GIT_.*|SSH_.*|VCPKGRS_.*|GOPATH|GO(?:MOD)?CACHE|(?:CARGO|RUSTUP|GRADLE_USER)_HOME|DD_(?:CIVISIBILITY_.*|API_KEY|SITE|ENV|SERVICE))$/i;
/** A workflow gives these to all its jobs, but only the one that ships the product reads them. */
const FOR_SHIPPING =
  /^(?:IMAGE|IMAGE_(?:NAME|TAG)|DOCKERFILE|PLAYBOOK|(?:\w+_)?(?:DOCKER|CONTAINER|IMAGE)_(?:REGISTRY|IMAGE|REPO)\w*|REGISTRY(?:_HOST\w*)?|(?:DEPLOY|HELM|CHART|ECR|GAR|GCR|ACR|SPINNAKER)_\w+)$/;
/** On a machine that is thrown away, CI may install into the system's own Python. No user should. */
const SKIPS_VIRTUAL_ENVIRONMENT =
  /^(?:UV_(?:SYSTEM_PYTHON|PROJECT_ENVIRONMENT)|(?:UV|PIP)_BREAK_SYSTEM_PACKAGES|PIP_(?:USER|TARGET|PREFIX)|PIPENV_SYSTEM|POETRY_VIRTUALENVS_CREATE|PDM_USE_VENV)$/i;
const SECRET_NAME =
  /key(?!board|word|cloak_(?:url|realm))|token|secret|passw|(?:^|_)(?:pass|pwd?|pat)(?:_|$)|credential|authorization$/i;

export function isForUsers(name: string): boolean {
  return (
    /^[a-z_]\w*$/i.test(name) && ![NOT_FOR_USERS, FOR_SHIPPING, SKIPS_VIRTUAL_ENVIRONMENT].some((one) => one.test(name))
  );
}

export function isSecretVariable(name: string): boolean {
  return SECRET_NAME.test(name);
}

/** Undefined for a secret, and for a path of the CI machine. `hosts` are those of the services that the job starts. */
export function shownValue(
  { name, value }: { name: string; value?: string },
  hosts: readonly string[],
): string | undefined {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they could hide part of a command on a terminal.
  if (value === undefined || SECRET_NAME.test(name) || /^(?:~|\/home\/|\/github\/)|[\0-\x1f\x7f]/.test(value))
    return undefined;
  return holdsSecret(value, (host) => hosts.includes(host)) ? undefined : value;
}

/** `CI=true vitest`, or the same through a launcher such as cross-env. */
export function setsCi({ words, variables }: SimpleCommand): boolean {
  const isSetting = (word: string): boolean => word === "CI=true" || word === "CI=1";
  return words.some(isSetting) || variables.some(({ name, value }) => isSetting(`${name}=${value}`));
}
