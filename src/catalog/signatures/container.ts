import type { Signature } from "../signature.js";

export const CONTAINER: readonly Signature[] = [
  // "Dockerfile.*" also fits source files, such as dockerfile.go, so those are told by their content.
  {
    id: "docker",
    name: "Docker",
    category: "container",
    files: [
      "Dockerfile",
      "Containerfile",
      "*.Dockerfile",
      "docker-compose*.yml",
      "docker-compose*.yaml",
      "compose.yml",
      "compose.yaml",
      "compose.*.yml",
      "compose.*.yaml",
      "docker-bake.hcl",
    ],
    settings: [
      {
        files: ["Dockerfile.*", "Dockerfile-*", "Dockerfile_*"],
        pattern: /^FROM \S/m,
        shows: "is a Dockerfile",
        isProof: true,
      },
    ],
    programs: ["docker", "docker-compose"],
  },
];
