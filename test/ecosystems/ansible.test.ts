import { expect, test } from "vitest";
import { parserProperties, scanMemory } from "../properties.js";
import { commandsFor, dependenciesOf, factsOf, graphOf } from "./reading.js";

const REQUIREMENTS = `roles:
  - name: acme.ferry
    version: 1.2.0
  - src: https://git.example.com/acme/ropes.git
collections:
  - community.general
  - name: ansible.posix
    version: ">=1.5.0"
`;

test("playbooks with their roles are one package, and are never run", async () => {
  const contents = {
    "site.yml": "- hosts: all\n  roles: [web]\n",
    "requirements.yml": REQUIREMENTS,
    "roles/web/tasks/main.yml": "- name: Start\n  ansible.builtin.service: {}\n",
    "roles/web/tasks/docker-compose.yml": "- name: Install\n",
    "roles/web/meta/main.yml": "dependencies:\n  - common\n  - role: acme.nginx\n",
    Makefile: "start:\n\tansible-playbook site.yml\n",
  };
  expect(await dependenciesOf(contents)).toEqual([
    "acme.ferry 1.2.0 pinned runtime requirements.yml:2",
    "acme.nginx runtime roles/web/meta/main.yml:3",
    "ansible.posix 1.5.0 minimum runtime requirements.yml:7",
    "community.general runtime requirements.yml:6",
    "ropes runtime requirements.yml:4",
  ]);
  const { commands, packages, diagnostics } = await scanMemory(contents);
  expect([packages.map(({ path }) => path), diagnostics]).toEqual([["."], []]);
  expect(commands).toEqual({
    install: "ansible-galaxy install -r requirements.yml",
    test: "ansible-playbook site.yml --syntax-check",
    lint: "ansible-lint",
  });
});

test("a collection's Python modules are its own code", async () => {
  const contents = {
    "galaxy.yml": "namespace: acme\nname: ferry\ndependencies:\n  ansible.utils: '*'\n",
    "meta/runtime.yml": "requires_ansible: '>=2.15.0'\n",
    "requirements.txt": "requests\n",
    "plugins/modules/boat.py": "import requests\n".repeat(900),
    "molecule/default/molecule.yml": "",
    "molecule/boat/verify.yml": "",
  };
  expect((await scanMemory(contents)).ecosystem).toBe("Ansible");
  expect(await factsOf("Ansible", contents)).toMatchObject({ name: "acme.ferry", toolchains: [{ version: "2.15.0" }] });
  expect((await commandsFor(contents, "molecule/boat/verify.yml"))?.test).toBe("molecule test -s boat");
});

test("conda's requirements.yml is not Ansible's", async () => {
  expect(await graphOf("Ansible", { "requirements.yml": "name: study\ndependencies:\n  - numpy\n" })).toEqual({});
});

test("a broken requirements.yml is named", async () => {
  const { diagnostics } = await scanMemory({ "requirements.yml": "roles: [a\n" });
  expect(diagnostics.map(({ code, file }) => [code, file])).toEqual([["invalid-file", "requirements.yml"]]);
});

parserProperties(
  "requirements.yml",
  "roles:\n- git+https://example.com/a/b.git,v1.2,b\n- {src: a.b, version: 1.0.0}\n",
  { "ansible.cfg": "" },
);
