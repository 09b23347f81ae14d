import { expect, test } from "vitest";
import { parserProperties, scanMemory } from "../properties.js";
import { commandsFor, dependenciesOf, graphOf } from "./reading.js";

const MAIN = `terraform {
  required_version = ">= 1.5"
  backend "s3" {}
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 5.0" }
    random = "3.6.0"
  }
}
/* module "old" { source = "a/b/c" } */
module "vpc" {
  source  = "terraform-aws-modules/vpc/aws//modules/endpoints" # the network
  version = "5.8.1"
  name    = "\${join("}", [var.a, "b"])}"
  policy  = <<-EOT
    { "unclosed
  EOT
}
module "dns" { source = "git::https://user:secret@git.example.com/acme/dns.git//zone?ref=v1.2.0" }
resource "tls_private_key" "key" {}
resource "terraform_data" "none" {}
`;
const LOCK =
  'provider "hashicorp/aws" {\n  version = "5.60.0"\n}\nprovider "hashicorp/null" {\n  version = "3.2.2"\n}\n';

test("providers and modules, with their lock file", async () => {
  expect(await dependenciesOf({ "main.tf": MAIN, ".terraform.lock.hcl": LOCK })).toEqual([
    "dns 1.2.0 pinned runtime main.tf:18",
    "hashicorp/aws 5.60.0 locked runtime main.tf:5",
    "hashicorp/random 3.6.0 pinned runtime main.tf:6",
    "hashicorp/tls runtime main.tf:19",
    "terraform-aws-modules/vpc/aws 5.8.1 pinned runtime main.tf:11",
    "hashicorp/null 3.2.2 locked runtime .terraform.lock.hcl:4 indirect",
  ]);
});

test("commands need no backend, and CI's apply is not offered", async () => {
  const report = await scanMemory({ "main.tf": MAIN, Makefile: "build:\n\tterraform -chdir=prod apply\n" });
  expect(report.toolchains).toEqual([
    { id: "terraform", version: "1.5", kind: "minimum", scope: "product", file: "main.tf", line: 2 },
  ]);
  expect(report.commands).toEqual({
    install: "terraform init -backend=false",
    lint: "terraform fmt -check -recursive",
    format: "terraform fmt -recursive",
    typecheck: "terraform validate",
  });
});

test.each([
  ['run "a" {\n  command = plan\n}\n', "tofu test -filter=tests/a.tftest.hcl"],
  ['run "a" {}\n', undefined],
])("a test is offered only if it creates nothing: %s", async (text, expected) => {
  const contents = { "main.tofu": "", "tests/a.tftest.hcl": text };
  expect((await commandsFor(contents, "tests/a.tftest.hcl"))?.test).toBe(expected);
});

test("a module's own modules are parts of it, and others are packages", async () => {
  const resource = 'resource "null_resource" "a" {}';
  expect(
    await graphOf("Terraform", { "main.tf": "", "modules/net/main.tf": resource, "exports/context.tf": "" }),
  ).toEqual({ ".": [] });
  const sideBySide = { "prod/main.tf": 'module "net" { source = "../modules/net" }', "modules/net/main.tf": resource };
  expect(await graphOf("Terraform", sideBySide)).toEqual({ "modules/net": [], prod: ["modules/net"] });
});

test.each([
  ['\nmodule "a" {\n', "invalid HCL at line 2: a bracket is not closed"],
  ['a = "b\n', "invalid HCL at line 1: a string is not closed"],
  ["a = [}\n", "invalid HCL at line 1: a bracket has no partner"],
  ["\n<<<<<<< HEAD\n=======\n>>>>>>> main\n", "unresolved merge conflict at line 2"],
])("a broken file is named: %j", async (text, message) => {
  expect((await scanMemory({ "main.tf": text })).diagnostics).toEqual([
    { code: "invalid-file", file: "main.tf", message },
  ]);
});

test("`tflint --fix` rewrites files, and so is not the lint", async () => {
  const { commands, tasks } = await scanMemory({
    "main.tf": 'resource "a_b" "c" {}',
    Makefile: "tidy:\n\ttflint --fix\n",
  });
  expect(commands.lint).toBe("terraform fmt -check -recursive");
  expect(tasks?.find(({ job }) => job === "lint-fix")).toMatchObject({ command: "make tidy", notes: ["rewrites"] });
});

parserProperties("main.tf", MAIN);

test.each([
  ['mock_provider "aws" {}\nmock_provider "aws" {\n  alias = "west"\n}\n', "terraform test"],
  ['mock_provider "aws" {\n  alias = "fake"\n}\n', undefined],
  ['mock_provider "aws" {}\nprovider "google" {}\n', undefined],
])("a test that keeps a real provider beside a mock is not offered: %j", async (providers, command) => {
  const report = await scanMemory({ "main.tf": MAIN, "tests/a.tftest.hcl": `${providers}run "a" {}\n` });
  expect(report.commands.test).toBe(command);
});
