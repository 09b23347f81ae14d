import { expect, test } from "vitest";
import { parserProperties, scanMemory } from "../properties.js";
import { commandsFor, dependenciesOf, graphOf, purlsOf } from "./reading.js";

const CHART = `apiVersion: v2
name: ferry
kubeVersion: ">=1.28.0-0"
dependencies:
  - name: redis
    version: 19.x.x
    repository: oci://example.com/charts
  - name: common
    repository: file://../common
`;
const DEPLOYMENT = "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: ferry\n";

test("charts, with their lock and their edges", async () => {
  const contents = {
    "charts/ferry/Chart.yaml": CHART,
    "charts/ferry/Chart.lock": "dependencies:\n- name: redis\n  version: 19.6.4\n",
    "charts/ferry/charts/crds/Chart.yaml": "name: crds\n",
    "charts/common/Chart.yaml": "name: common\n",
  };
  expect(await dependenciesOf(contents)).toEqual(["redis 19.6.4 locked runtime charts/ferry/Chart.yaml:5"]);
  expect(await graphOf("Kubernetes", contents)).toEqual({ "charts/common": [], "charts/ferry": ["charts/common"] });
});

test("a chart's commands reach no cluster", async () => {
  const contents = { "Chart.yaml": CHART, "tests/pod_test.yaml": "", Makefile: "test:\n\thelm test ferry\n" };
  const report = await scanMemory(contents);
  expect(report.toolchains?.map(({ id, version }) => [id, version])).toEqual([["kubernetes", "1.28.0"]]);
  expect(report.commands).toEqual({
    install: "helm dependency update",
    build: "helm package .",
    test: "helm unittest .",
    lint: "helm lint .",
  });
  expect((await commandsFor(contents, "tests/pod_test.yaml"))?.test).toBe("helm unittest --file tests/pod_test.yaml .");
});

test("kustomizations make one package", async () => {
  const contents = {
    "base/kustomization.yaml": "resources:\n- ferry.yaml\n- https://github.com/acme/ropes//config?ref=v1.4.0\n",
    "base/ferry.yaml": DEPLOYMENT,
    "prod/kustomization.yaml": "resources:\n- ../base\n",
  };
  expect(await scanMemory(contents)).toMatchObject({
    ecosystem: "Kubernetes",
    packageManager: "kustomize",
    isMonorepo: false,
    commands: { build: "kustomize build prod" },
  });
  expect(await purlsOf(contents)).toEqual(["pkg:github/acme/ropes@1.4.0"]);
});

test("a broken Chart.yaml is named", async () => {
  const { diagnostics } = await scanMemory({ "Chart.yaml": "name: [a\n" });
  expect(diagnostics.map(({ code, file }) => [code, file])).toEqual([["invalid-file", "Chart.yaml"]]);
});

parserProperties("kustomization.yaml", "resources:\n- https://example.com/a/b.git//deploy?ref=v1.2.0\n- base\n", {
  "a.yaml": "apiVersion: apps/v1\nkind: Deployment\n",
});
