import { describe, expect, test } from "vitest";
import { inputsOf, read, scripts, values, valuesOf, WORKFLOW } from "./ci-support.js";
import { parserProperties, scanMemory } from "./properties.js";

describe("Azure Pipelines", () => {
  const pipeline = `trigger: [main]
parameters:
  - { name: suites, type: object, default: [unit, api] }
variables:
  - template: ci/vars.yml
  - { name: LOG_LEVEL, value: debug }
resources:
  containers:
    - { container: pg, image: "postgres:16", ports: ["5433:5432"], env: { POSTGRES_PASSWORD: local } }
stages:
  - stage: Check
    jobs:
      - job: Test
        pool: { vmImage: $(image) }
        services: { db: pg }
        strategy:
          matrix:
            win: { image: windows-latest, py: "3.10" }
            linux: { image: ubuntu-latest, py: "3.12" }
        steps:
          - task: UsePythonVersion@0
            inputs: { versionSpec: $(py) }
          - \${{ each suite in parameters.suites }}:
              - template: ci/test.yml
                parameters: { suite: "\${{ suite }}" }
          - script: make old
            enabled: false
          - bash: make upload
            condition: and(succeeded(), eq(variables['Build.SourceBranch'], 'refs/heads/main'))
            env: { KEY: $(UPLOAD_TOKEN) }
      - { job: Off, condition: false, steps: [{ script: make off }] }
  - stage: Ship
    condition: ne(variables['Build.Reason'], 'PullRequest')
    jobs:
      - deployment: Web
        strategy: { runOnce: { deploy: { steps: [{ script: make ship }] } } }
`;
  const beside = {
    "ci/vars.yml": "variables: { folder: server }\n",
    "ci/test.yml": `parameters: { suite: all, slow: False }
steps:
  - \${{ if eq(parameters.slow, true) }}:
      - script: make slow
    \${{ else }}:
      - script: pytest tests/\${{ parameters.suite }}
        workingDirectory: $(Build.SourcesDirectory)/\${{ variables.folder }}
`,
  };

  test("stages, templates, loops, variables, a matrix and services", async () => {
    const { jobs, job, faults } = await read({ "azure-pipelines.yml": pipeline, ...beside });
    expect(faults).toEqual([]);
    expect(jobs).toMatchObject([
      { name: "Test", trigger: "pull-request", runsOnLinux: true, deploys: false },
      { name: "Web", trigger: "push", deploys: true },
    ]);
    expect(inputsOf(job, "python-version")).toMatchObject([
      { text: "3.12", line: 19 },
      { text: "3.10", line: 18 },
    ]);
    expect(job.steps.slice(1)).toMatchObject([
      { script: "pytest tests/unit", folder: "server", file: "ci/test.yml", line: 6, isConditional: false },
      { script: "pytest tests/api" },
      { script: "make upload", isConditional: true, variables: [{ name: "KEY", isSecret: true }] },
    ]);
    expect(values(job.variables)).toEqual({ LOG_LEVEL: "debug" });
    expect(job.services).toMatchObject([{ image: "postgres:16", hosts: ["db"], ports: [{ host: 5433 }] }]);
  });

  test.each([
    ["Npm@1", {}, "npm install"],
    ["Npm@1", { command: "custom", customCommand: "run test:ci" }, "npm run test:ci"],
    ["Maven@4", { mavenPOMFile: "pom.xml", goals: "verify", options: "-Pit" }, "mvn -Pit verify"],
    ["Maven@4", { mavenPomFile: "my api/pom.xml" }, "mvn -f 'my api/pom.xml' package"],
    ["Gradle@3", { gradleWrapperFile: "app/gradlew", workingDirectory: "app", tasks: "check" }, "./gradlew check"],
    [
      "DotNetCoreCLI@2",
      { command: "test", projects: "**/*Tests.csproj", arguments: "-c Release" },
      "dotnet test -c Release",
    ],
    ["Bash@3", { filePath: "ci/test.sh", arguments: "fast" }, "bash ci/test.sh fast"],
    ["Go@0", { command: "test", arguments: "./..." }, "go test ./..."],
  ])("the task %s with %j", async (task, inputs, command) => {
    const { job } = await read({ "azure-pipelines.yml": JSON.stringify({ steps: [{ task, inputs }] }) });
    expect(scripts(job)).toEqual([command]);
  });

  test("a Maven task names its JDK", async () => {
    const { job } = await read({
      "azure-pipelines.yml": "steps: [{ task: Maven@4, inputs: { jdkVersionOption: 1.17 } }]",
    });
    expect(valuesOf(job, "java-version")).toEqual(["17"]);
  });

  test("a template is read once, through the pipeline that extends it, and may not use itself", async () => {
    const { jobs, faults } = await read({
      ".azure-pipelines/base.yml": "pool: x\nsteps:\n  - script: make ${{ parameters.goal }}\n  - template: base.yml\n",
      ".azure-pipelines/ci.yml": "pr: none\nextends: { template: base.yml, parameters: { goal: check } }\n",
      ".azure-pipelines/unused.yml": "steps: [{ script: make unused }]\n",
    });
    expect(jobs.map((job) => [job.trigger, scripts(job)[0]])).toEqual([["push", "make check"]]);
    expect(faults).toEqual([".azure-pipelines/base.yml: the include at line 4 was not followed: it is circular"]);
  });

  parserProperties("azure-pipelines.yml", pipeline, beside);
});

describe("Bitbucket Pipelines", () => {
  const pipeline = `image: node:22
definitions:
  services:
    db: { image: "mysql:8.4", variables: { MYSQL_DATABASE: app, MYSQL_PASSWORD: $PASSWORD } }
  steps:
    - step: &test
        name: Test
        services: [db, docker]
        script:
          - cd web
          - export TZ='Europe/Oslo'
          - npm test
          - pipe: atlassian/slack-notify:2
pipelines:
  pull-requests:
    "**":
      - parallel:
          steps:
            - step: *test
            - step: { name: Lint, image: { name: "node:24" }, script: [npm run lint] }
  branches:
    main:
      - stage: { deployment: staging, steps: [{ step: { name: Stage, script: [make stage] } }] }
      - step: { name: Approve, trigger: manual, script: [echo] }
      - step: { name: After, script: [make live] }
`;

  test("steps, stages, images, services and what a shell keeps", async () => {
    const { jobs, job } = await read({ "bitbucket-pipelines.yml": pipeline });
    expect(jobs.map((one) => [one.name, one.trigger, one.deploys, one.images[0]?.image])).toEqual([
      ["Test", "pull-request", false, "node:22"],
      ["Lint", "pull-request", false, "node:24"],
      ["Stage", "push", true, "node:22"],
      ["Approve", "other", false, "node:22"],
      ["After", "other", false, "node:22"],
    ]);
    expect(job.steps.at(-1)).toMatchObject({ script: "npm test", folder: "web", line: 12 });
    expect(values(job.steps.at(-1)?.variables)).toEqual({ TZ: "Europe/Oslo" });
    expect(job.services.map(({ image, variables }) => [image, values(variables)])).toEqual([
      ["mysql:8.4", { MYSQL_DATABASE: "app", MYSQL_PASSWORD: null }],
    ]);
  });

  parserProperties("bitbucket-pipelines.yml", pipeline);
});

describe("Jenkins", () => {
  const jenkinsfile = `#!/usr/bin/env groovy
@Library('shared') _
pipeline {
  agent { docker { image 'maven:3.9-eclipse-temurin-21' } }
  parameters { string(name: 'SUITE', defaultValue: 'unit') }
  environment {
    PROFILE = 'ci'
    NEXUS = credentials('nexus')
  }
  tools { nodejs 'NodeJS 22.3' }
  stages {
    stage('Build') {
      steps {
        // sh 'make commented'
        sh "mvn -P\${PROFILE} -Dsuite=\${params.SUITE} verify"
        dir('web') {
          withEnv(['TZ=UTC']) { sh(label: 'it', script: '''
            npm test
          ''') }
        }
        script { if (env.BRANCH_NAME ==~ /it's/) { sh "tag \${env.BUILD_ID} \\$HOME" } }
        sh 'make ' + goal
      }
      post { always { sh 'make clean' } }
    }
    stage('Off') {
      when { expression { return false } }
      steps { sh 'make off' }
    }
    stage('Deploy') {
      when { branch 'main' }
      steps { withCredentials([string(credentialsId: 'k', variable: 'KEY')]) { sh 'make deploy' } }
    }
    stage('Versions') {
      matrix {
        axes { axis { name 'GO'; values '1.23', '1.24' } }
        agent { docker "golang:\${GO}" }
        stages { stage('Test') { steps { sh 'go test ./...' } } }
      }
    }
  }
}
`;

  test("agents, stages, variables and the blocks around sh", async () => {
    const { jobs, job, faults } = await read({ Jenkinsfile: jenkinsfile });
    expect(faults).toEqual([]);
    expect(jobs.map((one) => [one.trigger, one.images.map(({ image }) => image), scripts(one).length])).toEqual([
      ["pull-request", ["maven:3.9-eclipse-temurin-21"], 3],
      ["push", ["maven:3.9-eclipse-temurin-21"], 1],
      ["pull-request", ["golang:1.23", "golang:1.24"], 1],
    ]);
    expect(valuesOf(job, "node-version")).toEqual(["22.3"]);
    expect(job.variables).toMatchObject([{ value: "ci" }, { name: "NEXUS", isSecret: true }]);
    expect(job.steps.slice(1)).toMatchObject([
      { script: "mvn -Pci -Dsuite=unit verify", line: 15, folder: ".", isConditional: false },
      { script: expect.stringContaining("npm test"), folder: "web", variables: [{ name: "TZ", value: "UTC" }] },
      { script: "tag ${{ BUILD_ID }} $HOME", isConditional: true },
    ]);
    expect(jobs[1]?.steps[0]?.variables).toMatchObject([{ name: "KEY", isSecret: true }]);
  });

  test("a brace that is never closed is a diagnostic", async () => {
    const { jobs, faults } = await read({ Jenkinsfile: "pipeline {\n  stages {\n}\n" });
    expect([jobs, faults]).toEqual([[], ["Jenkinsfile: invalid Jenkinsfile at line 1: a brace is never closed"]]);
  });

  parserProperties("Jenkinsfile", jenkinsfile);
});

describe("GitLab's inputs and child pipelines", () => {
  const template = `spec:
  inputs:
    version: { default: "3.11" }
    before: { type: array, default: [pip install .] }
---
test-$[[ inputs.version ]]:
  image: python:$[[ inputs.version ]]
  before_script: $[[ inputs.before ]]
  script: pytest
`;

  test("one file gives a job for each set of inputs", async () => {
    const { jobs } = await read({
      ".gitlab-ci.yml": "include:\n  - local: t.yml\n  - local: t.yml\n    inputs: { version: '3.13' }\n",
      "t.yml": template,
    });
    expect(jobs.map((job) => [job.name, job.images, scripts(job)])).toEqual([
      ["test-3.11", [{ image: "python:3.11", file: "t.yml", line: 3 }], ["pip install .", "pytest"]],
      ["test-3.13", [{ image: "python:3.13", file: ".gitlab-ci.yml", line: 4 }], ["pip install .", "pytest"]],
    ]);
  });

  test("a child runs when its parent does, with the parent's variables", async () => {
    const { jobs, faults } = await read({
      ".gitlab-ci.yml": `api: { variables: { TAG: "1.24" }, trigger: { include: [{ local: api.yml }] } }
nightly: { only: [schedules], trigger: { include: api.yml } }
made: { trigger: { include: [{ artifact: made.yml, job: make }] } }
`,
      "api.yml": `test:
  rules: [{ if: $CI_PIPELINE_SOURCE == "parent_pipeline" }]
  image: golang:\${TAG:-1.22}
  script: go test ./...
`,
    });
    expect(jobs.map((job) => [job.trigger, job.images[0]?.image])).toEqual([
      ["pull-request", "golang:1.24"],
      ["other", "golang:1.22"],
    ]);
    expect(faults).toEqual([]);
  });
});

describe("what is switched off is left out", () => {
  test.each([
    [
      WORKFLOW,
      "on: push\njobs:\n  a: { steps: [{ run: on }, { run: off, if: false }, { run: off, if: '${{ false && x }}' }] }",
    ],
    [
      WORKFLOW,
      "on: push\njobs:\n  a: { if: false, steps: [run: off] }\n  b: { needs: a, steps: [run: off] }\n  c: { steps: [run: on] }",
    ],
    [
      ".gitlab-ci.yml",
      "a: { script: off, rules: [when: never] }\nb: { script: on, rules: [{ if: $X, when: never }, when: always] }",
    ],
    [".circleci/config.yml", "jobs:\n  build:\n    steps: [run: on, when: { condition: false, steps: [run: off] }]"],
  ])("%s: %s", async (file, text) => {
    expect((await read({ [file]: text })).jobs.flatMap(scripts)).toEqual(["on"]);
  });
});

describe("what was not read is said only where it matters", () => {
  const own = "on: pull_request\njobs:\n  own: { steps: [run: make test] }\n";
  const call = (name: string) => `  ${name}: { uses: org/shared/.github/workflows/${name}.yml@v1 }\n`;
  const codes = async (contents: Record<string, string>) => (await read(contents)).diagnostics.map(({ code }) => code);

  test.each([".drone.yml", ".woodpecker/test.yaml", "appveyor.yml", "Jenkinsfile"])("%s", async (file) => {
    expect((await read({ [file]: "node { sh 'make' }" })).diagnostics).toMatchObject([{ code: "unread-ci", file }]);
    expect(await codes({ [file]: "node { sh 'make' }", [WORKFLOW]: own })).toEqual([]);
  });

  test("a remote include is named once, if it may hold the tests", async () => {
    expect(await codes({ [WORKFLOW]: own + call("lint") + call("codeql") })).toEqual([]);
    expect(await codes({ [WORKFLOW]: `on: push\njobs:\n${call("codeql")}` })).toEqual([]);
    expect(await codes({ [WORKFLOW]: own + call("unit-tests") + call("e2e-tests") })).toEqual(["include-not-followed"]);
    expect(await codes({ [WORKFLOW]: `on: push\njobs:\n${call("go")}` })).toEqual(["include-not-followed"]);
    expect(await codes({ ".gitlab-ci.yml": "include: [template: Security/SAST.gitlab-ci.yml]" })).toEqual([]);
  });
});

test("a version's evidence is its own line in the matrix", async () => {
  const { toolchains, services } = await scanMemory({
    [WORKFLOW]: `on: push
jobs:
  test:
    strategy:
      matrix:
        node:
          - 20
          - 22
        pg: [16]
    services: { db: { image: "postgres:\${{ matrix.pg }}" } }
    steps:
      - uses: actions/setup-node@v4
        with: { node-version: "\${{ matrix.node }}.x" }
      - uses: actions/setup-python@v5
        with:
          python-version: |
            3.12
            3.13
`,
  });
  expect(Object.fromEntries(toolchains.map(({ version, line }) => [version, line]))).toEqual({
    20: 7,
    22: 8,
    "3.12": 17,
    "3.13": 18,
  });
  expect(services).toMatchObject([{ version: "16", line: 9 }]);
});

test("CircleCI's escaped here-document is plain shell", async () => {
  const { job } = await read({ ".circleci/config.yml": "jobs:\n  build:\n    steps:\n      - run: cat \\<<END\n" });
  expect(scripts(job)).toEqual(["cat <<END"]);
});
