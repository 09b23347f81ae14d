import { WORKFLOWS } from "../places.js";
import type { Signature } from "../signature.js";

export const CI: readonly Signature[] = [
  { id: "github-actions", name: "GitHub Actions", category: "ci", onlyAtTop: true, files: WORKFLOWS },
  { id: "gitlab-ci", name: "GitLab CI", category: "ci", onlyAtTop: true, files: [".gitlab-ci.yml"] },
  {
    id: "circleci",
    name: "CircleCI",
    category: "ci",
    onlyAtTop: true,
    files: [".circleci/config.yml", ".circleci/config.yaml"],
  },
  { id: "travis-ci", name: "Travis CI", category: "ci", onlyAtTop: true, files: [".travis.yml"] },
  { id: "jenkins", name: "Jenkins", category: "ci", files: ["Jenkinsfile"] },
  {
    id: "azure-pipelines",
    name: "Azure Pipelines",
    category: "ci",
    files: ["azure-pipelines.yml", "azure-pipelines.yaml"],
  },
  {
    id: "bitbucket-pipelines",
    name: "Bitbucket Pipelines",
    category: "ci",
    onlyAtTop: true,
    files: ["bitbucket-pipelines.yml"],
  },
  {
    id: "buildkite",
    name: "Buildkite",
    category: "ci",
    files: [".buildkite/pipeline.yml", ".buildkite/pipeline.yaml"],
  },
  {
    id: "woodpecker",
    name: "Woodpecker CI",
    category: "ci",
    onlyAtTop: true,
    files: [".woodpecker.yml", ".woodpecker.yaml", ".woodpecker/*.yml", ".woodpecker/*.yaml"],
  },
  { id: "drone", name: "Drone", category: "ci", onlyAtTop: true, files: [".drone.yml"] },
  {
    id: "forgejo-actions",
    name: "Forgejo Actions",
    category: "ci",
    onlyAtTop: true,
    files: [".forgejo/workflows/*.yml", ".forgejo/workflows/*.yaml"],
  },
  {
    id: "gitea-actions",
    name: "Gitea Actions",
    category: "ci",
    onlyAtTop: true,
    files: [".gitea/workflows/*.yml", ".gitea/workflows/*.yaml"],
  },
  { id: "appveyor", name: "AppVeyor", category: "ci", onlyAtTop: true, files: ["appveyor.yml", ".appveyor.yml"] },
  { id: "cirrus-ci", name: "Cirrus CI", category: "ci", onlyAtTop: true, files: [".cirrus.yml"] },
  { id: "teamcity", name: "TeamCity", category: "ci", files: [".teamcity/settings.kts"] },
  { id: "cloud-build", name: "Google Cloud Build", category: "ci", files: ["cloudbuild.yaml", "cloudbuild.yml"] },
  { id: "codebuild", name: "AWS CodeBuild", category: "ci", files: ["buildspec.yml", "buildspec.yaml"] },
  { id: "bitrise", name: "Bitrise", category: "ci", files: ["bitrise.yml"] },
  { id: "codemagic", name: "Codemagic", category: "ci", files: ["codemagic.yaml"] },
];
