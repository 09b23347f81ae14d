import type { Ecosystem } from "../ecosystem.js";
import { GALAXY } from "./registry.js";

export const ANSIBLE: Ecosystem = {
  name: "Ansible",
  registry: GALAXY,
  otherPurlTypes: ["github", "generic"],
  readsAnyYaml: true,
  manifests: ["ansible.cfg", "galaxy.yml", "tasks/main.yml", "tasks/main.yaml", "requirements.yml"],
  languages: [],
  toolchains: [{ id: "ansible", name: "Ansible", aliases: ["ansible-core"], hasMinorReleases: true }],
  usuallySupports: {
    scriptFolders: ["roles", "plugins", "library", "module_utils", "filter_plugins", "callback_plugins", "files"],
  },
  load: () => import("./reader.js"),
};
