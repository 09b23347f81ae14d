import { type Example, workflow } from "../builders.js";

export const EXAMPLES: Example[] = [
  ["github-actions", workflow("uses: actions/checkout@v4")],
  ["gitlab-ci", { ".gitlab-ci.yml": "stages: [test]\n" }],
  ["circleci", { ".circleci/config.yml": "version: 2.1\n" }],
  ["travis-ci", { ".travis.yml": "language: c\n" }],
  ["jenkins", { Jenkinsfile: "pipeline { agent any }\n" }],
  ["azure-pipelines", { "azure-pipelines.yml": "trigger: [main]\n" }],
  ["bitbucket-pipelines", { "bitbucket-pipelines.yml": "pipelines: {}\n" }],
  ["buildkite", { ".buildkite/pipeline.yml": "steps: []\n" }],
  ["woodpecker", { ".woodpecker.yml": "steps: {}\n" }],
  ["drone", { ".drone.yml": "kind: pipeline\n" }],
  ["forgejo-actions", { ".forgejo/workflows/ci.yml": "on: push\n" }],
  ["gitea-actions", { ".gitea/workflows/ci.yml": "on: push\n" }],
  ["appveyor", { "appveyor.yml": "build: off\n" }],
  ["cirrus-ci", { ".cirrus.yml": "task: {}\n" }],
  ["teamcity", { ".teamcity/settings.kts": 'version = "2024.12"\n' }],
  ["cloud-build", { "cloudbuild.yaml": "steps: []\n" }],
  ["codebuild", { "buildspec.yml": "version: 0.2\n" }],
  ["bitrise", { "bitrise.yml": 'format_version: "13"\n' }],
  ["codemagic", { "codemagic.yaml": "workflows: {}\n" }],
];
