import { WORKFLOWS } from "../places.js";
import type { Signature } from "../signature.js";

export const CI: readonly Signature[] = [
  { id: "github-actions", name: "GitHub Actions", category: "ci", files: WORKFLOWS },
  { id: "gitlab-ci", name: "GitLab CI", category: "ci", files: [".gitlab-ci.yml"] },
  { id: "circleci", name: "CircleCI", category: "ci", files: [".circleci/config.yml", ".circleci/config.yaml"] },
  { id: "travis-ci", name: "Travis CI", category: "ci", files: [".travis.yml"] },
  { id: "jenkins", name: "Jenkins", category: "ci", files: ["Jenkinsfile"] },
  {
    id: "azure-pipelines",
    name: "Azure Pipelines",
    category: "ci",
    files: ["azure-pipelines.yml", "azure-pipelines.yaml"],
  },
  { id: "bitbucket-pipelines", name: "Bitbucket Pipelines", category: "ci", files: ["bitbucket-pipelines.yml"] },
];
