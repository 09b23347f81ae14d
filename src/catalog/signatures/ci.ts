import { WORKFLOWS } from "../places.js";
import type { Signature } from "../signature.js";

export const CI: readonly Signature[] = [
  { id: "github-actions", name: "GitHub Actions", category: "ci", files: WORKFLOWS },
  { id: "gitlab-ci", name: "GitLab CI", category: "ci", files: [".gitlab-ci.yml"] },
  { id: "circleci", name: "CircleCI", category: "ci", files: [".circleci/config.yml", ".circleci/config.yaml"] },
];
