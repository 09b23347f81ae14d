import type { CiSystem } from "./system.js";

const YAML = /\.ya?ml$/;
const AZURE_FILE = /^\.?(?:azure-pipelines?|vsts-ci)\b.*\.ya?ml$/;

export const SYSTEMS: readonly CiSystem[] = [
  {
    name: "GitHub Actions",
    places: { ".github/workflows": YAML, ".forgejo/workflows": YAML, ".gitea/workflows": YAML },
    load: () => import("./github/index.js"),
  },
  { name: "GitLab CI", places: { ".": /^\.gitlab-ci\.ya?ml$/ }, load: () => import("./gitlab/index.js") },
  { name: "CircleCI", places: { ".circleci": /^config\.ya?ml$/ }, load: () => import("./circleci/index.js") },
  {
    name: "Azure Pipelines",
    places: {
      ".": AZURE_FILE,
      ci: AZURE_FILE,
      ".ci": AZURE_FILE,
      ".azure": YAML,
      ".azure/pipelines": YAML,
      ".azure-pipelines": YAML,
      "azure-pipelines": YAML,
      ".azuredevops": YAML,
      ".azuredevops/pipelines": YAML,
      ".pipelines": YAML,
    },
    load: () => import("./azure/index.js"),
  },
  { name: "Bitbucket Pipelines", places: { ".": /^bitbucket-pipelines\.yml$/ }, load: () => import("./bitbucket.js") },
  {
    name: "Jenkins",
    places: { ".": /^Jenkinsfile$/i, ci: /^Jenkinsfile$/i, ".ci": /^Jenkinsfile$/i, ".jenkins": /^Jenkinsfile$/i },
    load: () => import("./jenkins/index.js"),
  },
  { name: "Travis CI", places: { ".": /^\.travis\.ya?ml$/ }, isOftenLeftOver: true, load: () => import("./travis.js") },
  { name: "Drone", places: { ".": /^\.drone\.(?:ya?ml|star|jsonnet)$/ } },
  { name: "Woodpecker CI", places: { ".": /^\.woodpecker\.ya?ml$/, ".woodpecker": YAML } },
  { name: "Buildkite", places: { ".": /^buildkite\.ya?ml$/, ".buildkite": /^pipeline\./ } },
  { name: "AppVeyor", places: { ".": /^\.?appveyor\.ya?ml$/ } },
  { name: "Cirrus CI", places: { ".": /^\.cirrus\.(?:ya?ml|star)$/ } },
  { name: "Semaphore", places: { ".semaphore": YAML } },
  { name: "TeamCity", places: { ".teamcity": /^settings\.kts$/ } },
  { name: "Bamboo", places: { "bamboo-specs": /^(?:bamboo\.ya?ml|pom\.xml)$/ } },
  { name: "SourceHut builds", places: { ".": /^\.build\.yml$/, ".builds": YAML } },
  { name: "Zuul", places: { ".": /^\.?zuul\.yaml$/, "zuul.d": YAML, ".zuul.d": YAML } },
  { name: "Tekton", places: { ".tekton": YAML } },
  { name: "Google Cloud Build", places: { ".": /^cloudbuild\.ya?ml$/ } },
  { name: "AWS CodeBuild", places: { ".": /^buildspec\.ya?ml$/ } },
  { name: "Bitrise", places: { ".": /^bitrise\.yml$/ } },
  { name: "Codemagic", places: { ".": /^codemagic\.yaml$/ } },
];
