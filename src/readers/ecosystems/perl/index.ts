import type { Ecosystem } from "../ecosystem.js";

export const PERL: Ecosystem = {
  name: "Perl",
  registry: { id: "cpan", purlType: "generic" },
  manifests: [],
  languages: [],
  toolchains: [],
  load: async () => ({ read: async () => undefined }),
};
