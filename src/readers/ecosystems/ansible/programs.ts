import { shellWord } from "../../../base/quoting.js";
import type { Program } from "../program.js";

export const programs: readonly Program[] = [
  // It is the only test of a playbook that needs no machine to run on.
  { call: "ansible-playbook", flags: ["--syntax-check"], job: "test" },
  { call: "ansible-playbook|ansible-pull", job: "deploy" },
  { call: "ansible", flags: ["--version"], job: "check" },
  { call: "ansible", job: "deploy" },
  { call: "ansible-galaxy ... publish|import", job: "deploy" },
  { call: "ansible-galaxy ... install", job: "install" },
  { call: "ansible-galaxy collection build", job: "build" },
  { call: "molecule test", job: "test", forFile: scenarioOf },
  { call: "ansible-test units", job: "test", forFile: "ansible-test units FILE", takes: /^tests\/unit\/.*\.py$/ },
  { call: "ansible-test integration", job: "e2e" },
  { call: "ansible-test sanity", job: "check" },
  { call: "ansible-lint", flags: ["--fix"], job: "lint-fix", note: "rewrites" },
  {
    call: "ansible-lint",
    job: "lint",
    actions: ["ansible/ansible-lint", "ansible/ansible-lint-action"],
    forFile: "ansible-lint FILE",
    takes: /\.ya?ml$/,
  },
];

function scenarioOf(file: string): string | undefined {
  const scenario = /^molecule\/([^/]+)\//.exec(file)?.[1];
  return scenario && `molecule test -s ${shellWord(scenario)}`;
}
