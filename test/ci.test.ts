import { describe, expect, test } from "vitest";
import { evaluate } from "../src/readers/automation/ci/expression.js";
import { read, scripts, values, valuesOf, WORKFLOW } from "./ci-support.js";
import { parserProperties } from "./properties.js";

const GITHUB = `on: [push, pull_request]
env:
  SUITE: unit
  API_TOKEN: plain-text
defaults:
  run:
    working-directory: web
jobs:
  test:
    runs-on: \${{ matrix.os }}
    strategy:
      matrix:
        os: [windows-latest, ubuntu-latest]
        node: [18, 20.10]
        exclude:
          - { os: ubuntu-latest, node: 18 }
        include:
          - { node: 20.10, flags: --coverage }
          - { os: ubuntu-latest, node: 24 }
    container: node:\${{ matrix.node }}
    services:
      db:
        image: postgres:17
    steps:
      - uses: actions/setup-node@v4
        with:
          node-version: \${{ matrix.node }}
      - name: Test
        run: |
          npm run test:\${{ env.SUITE }} -- \${{ matrix.flags }}
      - run: upload \${{ env.API_TOKEN }} \${{ github.sha }}
        working-directory: \${{ github.workspace }}/api
        env:
          KEY: \${{ secrets.KEY }}
`;

describe("GitHub Actions", () => {
  test("a job with a matrix, variables and defaults", async () => {
    const { job, faults } = await read({ [WORKFLOW]: GITHUB });
    expect(faults).toEqual([]);
    expect(job).toMatchObject({ name: "test", file: WORKFLOW, line: 9, trigger: "pull-request", runsOnLinux: true });
    expect(job.images.map(({ image }) => image)).toEqual(["node:20.10", "node:24", "node:18"]);
    expect(job.services).toMatchObject([{ image: "postgres:17", file: WORKFLOW, line: 23 }]);
    expect(job.variables.map(({ name }) => name)).toEqual(["SUITE", "API_TOKEN"]);
    expect(valuesOf(job, "node-version")).toEqual(["20.10", "24", "18"]);
    expect(job.steps).toMatchObject([
      { action: "actions/setup-node", actionVersion: "v4", line: 25, folder: "." },
      { script: "npm run test:unit -- --coverage\n", line: 30, folder: "web" },
      {
        script: "upload ${{ env.API_TOKEN }} ${{ github.sha }}",
        folder: "api",
        variables: [{ name: "KEY", isSecret: true, line: 34 }],
      },
    ]);
  });

  test.each([
    ["on: pull_request", "", "pull-request"],
    ["on: {push: {branches: [main]}}", "", "push"],
    ["on: {push: {tags: [v*]}}", "", "other"],
    ["on: {pull_request: {types: [closed]}}", "", "other"],
    ["on: [push, pull_request]", "if: github.event_name == 'push'", "push"],
    ["on: [push, pull_request]", "if: github.repository == 'a/b'", "pull-request"],
    ["on: pull_request", "if: startsWith(github.ref, 'refs/tags/')", "other"],
  ])("%s, %s: %s", async (on, condition, trigger) => {
    const { job } = await read({ [WORKFLOW]: `${on}\njobs:\n  a:\n    ${condition}\n    steps: [{run: make}]\n` });
    expect(job.trigger).toBe(trigger);
  });

  test.each([
    ["if: runner.os == 'Linux'", { isConditional: false }],
    ["if: ${{ always() }}", { isConditional: false }],
    ["if: failure()", { isConditional: true }],
    ["if: steps.cache.outputs.hit != 'true'", { isConditional: true }],
    ["continue-on-error: true", { mayFail: true }],
    ["continue-on-error: ${{ matrix.experimental }}", { mayFail: false }],
    ["working-directory: ${{ steps.a.outputs.dir }}", { folder: undefined }],
    ["working-directory: ../other", { folder: undefined }],
    ["shell: bash -l {0}", { script: "make" }],
  ])("a step with %s", async (setting, expected) => {
    const { job } = await read({ [WORKFLOW]: `jobs:\n  a:\n    steps:\n      - run: make\n        ${setting}\n` });
    expect(job.steps).toMatchObject([expected]);
  });

  test("another shell's text is no script", async () => {
    const jobs = "jobs:\n  a: {steps: [{run: x, shell: python}]}\n  b: {runs-on: windows-2025, steps: [{run: x}]}\n";
    expect((await read({ [WORKFLOW]: jobs })).jobs.map(scripts)).toEqual([[], []]);
  });

  test("folders are the repository's, wherever it is checked out", async () => {
    const steps = "[{uses: actions/checkout@v4, with: {path: app}}, {run: a, working-directory: app/web}, {run: b}]";
    const { job } = await read({ [WORKFLOW]: `jobs: {a: {steps: ${steps}}}` });
    expect(job.steps.slice(1).map(({ folder }) => folder)).toEqual(["web", undefined]);
  });

  test("a reusable workflow and a composite action get their inputs", async () => {
    const { jobs, job } = await read({
      [WORKFLOW]:
        "on: pull_request\njobs:\n  all:\n    strategy: {matrix: {go: ['1.23', '1.24']}}\n    uses: ./.github/workflows/a.yml\n    with:\n      go: ${{ matrix.go }}\n",
      ".github/workflows/a.yml":
        "on:\n  workflow_call:\n    inputs: {target: {default: check}}\njobs:\n  test:\n    steps:\n      - uses: ./tools/setup\n        with:\n          version: ${{ inputs.go }}\n      - run: make ${{ inputs.target }}\n",
      "tools/setup/action.yml":
        "runs:\n  using: composite\n  steps:\n    - uses: actions/setup-go@v5\n      with:\n        go-version: ${{ inputs.version }}\n",
    });
    expect(jobs.map(({ name, trigger }) => [name, trigger])).toEqual([["test", "pull-request"]]);
    expect(valuesOf(job, "go-version")).toEqual(["1.23", "1.24"]);
    expect(job.steps).toMatchObject([{ file: "tools/setup/action.yml", line: 4 }, { script: "make check" }]);
  });

  test("what is circular or broken is told, and the rest stays", async () => {
    const { jobs, faults } = await read({
      [WORKFLOW]:
        "on: push\njobs:\n  a: {uses: acme/ci/.github/workflows/x.yml@v1}\n  b: {uses: ./.github/workflows/ci.yml}\n  c: {steps: [{uses: ./loop}, {uses: acme/action@v1}, {run: make}]}\n",
      "loop/action.yml": "runs: {steps: [{uses: ./loop}]}",
      ".github/workflows/bad.yml": "jobs:\n  a: {steps: [{run: *nothing}]}\n",
      ".github/workflows/conflict.yml": "jobs:\n  a:\n    steps:\n<<<<<<< HEAD\n=======\n>>>>>>> b\n",
    });
    expect(jobs.map(scripts)).toEqual([["make"]]);
    expect(faults).toEqual([
      ".github/workflows/bad.yml: invalid YAML at line 2: unidentified alias",
      `${WORKFLOW}: the include at line 4 was not followed: it is circular`,
      ".github/workflows/conflict.yml: unresolved merge conflict at line 4",
      "loop/action.yml: the include at line 1 was not followed: it is circular",
    ]);
  });

  test("a huge matrix and a variable set from itself come to an end", async () => {
    const lists = [..."abcdefghijkl"].map((name) => `${name}: [0,1,2,3,4,5,6,7,8,9]`).join(", ");
    const { job } = await read({
      [WORKFLOW]: `env: {X: "\${{ env.X }}"}\njobs: {a: {strategy: {matrix: {${lists}}}, steps: [{run: "\${{ env.X }} \${{ matrix.l }}"}]}}`,
    });
    expect(scripts(job)).toEqual(["${{ env.X }} 0"]);
  });

  parserProperties(WORKFLOW, GITHUB);
});

test.each([
  ["'a' == 'A' && !false", true],
  ["unknown && false", false],
  ["unknown || 'x'", undefined],
  ["null || 'it''s'", "it's"],
  ["contains('ubuntu-24', 'UBUNTU') && format('{0}.x', 20)", "20.x"],
  ["$A =~ /x/", undefined],
  [`${"(".repeat(900)}true${")".repeat(900)}`, undefined],
])("the expression %.60s", (expression, value) => {
  expect(evaluate(expression, () => undefined)).toBe(value);
});

const GITLAB = `include:
  - local: /ci/base.yml
  - template: Security/SAST.gitlab-ci.yml
variables:
  PG: "16"
default:
  image: python:$PYTHON
  before_script:
    - cd api
.lint: &lint
  script: [ruff check]
test:
  extends: .database
  parallel:
    matrix:
      - PYTHON: ["3.10", "3.13"]
  script:
    - !reference [.database, script]
    - tox -e $PYTHON
lint:
  <<: *lint
  before_script: []
  allow_failure: true
`;

describe("GitLab CI", () => {
  const base = ".database:\n  services:\n    - name: postgres:${PG}\n  script:\n    - ./migrate\n";

  test("includes, defaults, extends, references, anchors and a matrix", async () => {
    const { jobs, job, faults } = await read({ ".gitlab-ci.yml": GITLAB, "ci/base.yml": base });
    expect(jobs.map(({ name }) => name)).toEqual(["test", "lint"]);
    expect(job.images.map(({ image }) => image)).toEqual(["python:3.10", "python:3.13"]);
    expect(job.services).toMatchObject([{ image: "postgres:16", file: ".gitlab-ci.yml", line: 5 }]);
    expect(job.steps).toMatchObject([
      { script: "cd api", folder: ".", line: 9 },
      { script: "./migrate", folder: "api", file: "ci/base.yml", line: 5 },
      { script: "tox -e 3.10", folder: "api", line: 19 },
    ]);
    expect(jobs[1]?.steps).toMatchObject([{ script: "ruff check", folder: ".", line: 11, mayFail: true }]);
    expect(faults).toEqual([]);
  });

  test.each([
    ["only: [tags]", "other"],
    ["only: [main]", "push"],
    ["except: [main]", "pull-request"],
    ["when: manual", "other"],
    ["rules: [{if: $CI_COMMIT_TAG}]", "other"],
    ["rules: [{if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH}]", "push"],
    [`rules: [{if: '$CI_PIPELINE_SOURCE == "merge_request_event"'}]`, "pull-request"],
    [`rules: [{if: '$CI_COMMIT_TAG =~ /^v/'}]`, "other"],
    [`rules: [{if: '$CI_COMMIT_BRANCH =~ /^release/'}]`, "push"],
  ])("%s: %s", async (setting, trigger) => {
    expect((await read({ ".gitlab-ci.yml": `a:\n  script: make\n  ${setting}\n` })).job.trigger).toBe(trigger);
  });

  test("circles come to an end", async () => {
    const { jobs, faults } = await read({
      ".gitlab-ci.yml": "include: b.yml\na: {extends: b, script: [make, !reference [a, script]]}\n",
      "b.yml": "include: .gitlab-ci.yml\nb: {extends: a}\n",
    });
    expect(jobs.flatMap(scripts)).toContain("make");
    expect(faults).toContain("b.yml: the include at line 1 was not followed: it is circular");
  });

  parserProperties(".gitlab-ci.yml", GITLAB, { "ci/base.yml": base });
});

const CIRCLECI = `version: 2.1
orbs:
  node: circleci/node@5
executors:
  ruby:
    parameters: {tag: {type: string, default: "3.2"}}
    working_directory: ~/shop
    docker:
      - image: cimg/ruby:<< parameters.tag >>
      - image: cimg/postgres:16.4
commands:
  spec:
    parameters: {folder: {type: string}}
    steps:
      - run:
          working_directory: ~/shop/<< parameters.folder >>
          command: bundle exec rspec
jobs:
  test:
    parameters: {ruby: {type: string}}
    executor: {name: ruby, tag: << parameters.ruby >>}
    steps:
      - checkout
      - node/install: {node-version: "22"}
      - spec: {folder: api}
workflows:
  main:
    jobs:
      - test:
          matrix: {parameters: {ruby: ["3.3", "3.4"]}}
      - node/test:
          filters: {branches: {only: main}}
`;

describe("CircleCI", () => {
  test("executors, commands, parameters, a matrix and orbs", async () => {
    const { jobs, job, faults } = await read({ ".circleci/config.yml": CIRCLECI });
    expect(faults).toEqual([]);
    expect(job.images).toMatchObject([{ image: "cimg/ruby:3.3", line: 30 }, { image: "cimg/ruby:3.4" }]);
    expect(job.services).toMatchObject([{ image: "cimg/postgres:16.4", line: 10 }]);
    expect(job.steps).toMatchObject([
      { action: "circleci/node/install", actionVersion: "5", line: 24 },
      { script: "bundle exec rspec", folder: "api", line: 17 },
    ]);
    expect(jobs[1]).toMatchObject({ trigger: "push", steps: [{ action: "circleci/node/test" }] });
  });

  parserProperties(".circleci/config.yml", CIRCLECI);
});

describe("Travis CI", () => {
  const travis = "language: node_js\nnode_js: [10, 12]\ninstall: skip\nscript:\n  - npm test\n";

  test("its phases and versions", async () => {
    const { job } = await read({ ".travis.yml": travis });
    expect([scripts(job), valuesOf(job, "node_js")]).toEqual([["npm test"], ["10", "12"]]);
  });

  test("a file left over from before another system is not read", async () => {
    const { jobs } = await read({ ".travis.yml": travis, [WORKFLOW]: GITHUB });
    expect(jobs.map(({ file }) => file)).toEqual([WORKFLOW]);
  });

  parserProperties(".travis.yml", travis);
});

test("GitHub's parallel steps are read, and $/ starts at the repository's root", async () => {
  const { jobs, faults } = await read({
    [WORKFLOW]: `on: push
jobs:
  test:
    steps:
      - { uses: actions/checkout@v5, with: { path: source } }
      - parallel: [{ run: make lint }, { uses: $/.github/actions/test }]
  more: { uses: $/.github/workflows/more.yml }
`,
    ".github/actions/test/action.yml": "runs: { steps: [{ run: make test }] }",
    ".github/workflows/more.yml": "on: workflow_call\njobs: { more: { steps: [{ run: make docs }] } }",
  });
  expect(jobs.map((job) => [job.trigger, ...scripts(job)])).toEqual([
    ["push", "make lint", "make test"],
    ["push", "make docs"],
  ]);
  expect(faults).toEqual([]);
});

test.each([
  ["only", '$CI_PIPELINE_SOURCE == "schedule"', "other"],
  ["only", "$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH", "push"],
  ["only", "$UNKNOWN", "pull-request"],
  ["except", '$CI_PIPELINE_SOURCE == "push"', "other"],
  ["except", "$UNKNOWN", "pull-request"],
])("a GitLab job with %s:variables %s runs on: %s", async (key, condition, trigger) => {
  const config = { test: { script: "make", [key]: { variables: [condition] } } };
  expect((await read({ ".gitlab-ci.yml": JSON.stringify(config) })).job.trigger).toBe(trigger);
});

const NIGHTLY = "<< pipeline.parameters.nightly >>";

test.each([
  [{ when: NIGHTLY }, {}, "other"],
  [{ unless: NIGHTLY }, {}, "pull-request"],
  [{ when: { equal: ["scheduled_pipeline", "<< pipeline.trigger_source >>"] } }, {}, "other"],
  [{ when: { and: [{ not: NIGHTLY }, { equal: ["main", "<< pipeline.git.branch >>"] }] } }, {}, "push"],
  [
    { when: { or: [NIGHTLY, { matches: { pattern: "x.*", value: "<< pipeline.git.branch >>" } }] } },
    {},
    "pull-request",
  ],
  [{}, { filters: 'pipeline.git.branch == "main" or pipeline.parameters.nightly' }, "push"],
  [{}, { filters: 'not (pipeline.git.branch == "main")' }, "pull-request"],
])("a CircleCI workflow with %j and a job with %j runs on: %s", async (workflow, test, trigger) => {
  const config = {
    parameters: { nightly: { default: false } },
    jobs: { test: { steps: [{ run: "make" }] } },
    workflows: { all: { ...workflow, jobs: [{ test }] } },
  };
  expect((await read({ ".circleci/config.yml": JSON.stringify(config) })).job.trigger).toBe(trigger);
});

describe("variables and services", () => {
  test("GitHub keeps literal values, and none of a secret or of what only a run knows", async () => {
    const { job } = await read({
      [WORKFLOW]: `on: pull_request
env: { MODE: test }
jobs:
  test:
    strategy: { matrix: { db: [pg, lite] } }
    env: { DB: "\${{ matrix.db }}", SHA: "\${{ github.sha }}", NPM: "\${{ secrets.NPM }}" }
    services:
      db:
        image: postgres:17
        env: { POSTGRES_PASSWORD: postgres }
        ports: ["5433:5432", 6379, "127.0.0.1:53:53/udp", "1-9:1-9"]
    steps:
      - run: make test
        env: { MODE: "\${{ env.MODE }}-unit" }
`,
    });
    expect(values(job.variables)).toEqual({ MODE: "test", DB: "pg", SHA: null, NPM: null });
    expect(values(job.steps[0]?.variables)).toEqual({ MODE: "test-unit" });
    expect(values(job.services[0]?.variables)).toEqual({ POSTGRES_PASSWORD: "postgres" });
    expect(job.services[0]).toMatchObject({
      hosts: ["db"],
      ports: [{ container: 5432, host: 5433 }, { container: 6379 }, { container: 53, host: 53 }],
    });
  });

  test("GitLab fills one variable into another, and gives the job's to its services", async () => {
    const { job } = await read({
      ".gitlab-ci.yml": `variables: { NAME: app, DB: "\${NAME}_test", CACHE: $CI_PROJECT_DIR/.cache }
test:
  services: [{ name: "bitnami/redis:7", alias: cache, variables: { ONLY: here } }]
  script: make test
`,
    });
    expect(values(job.variables)).toEqual({ NAME: "app", DB: "app_test", CACHE: null });
    expect(job.services[0]?.hosts).toEqual(["cache", "bitnami-redis", "bitnami__redis"]);
    expect(values(job.services[0]?.variables)).toMatchObject({ DB: "app_test", ONLY: "here" });
  });
});
