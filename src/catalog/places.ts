// Files that hold settings for many technologies. Every scan reads those that exist, so the patterns stay narrow.
import type { SettingRule } from "./signature.js";

/** A scan reads these anyway, for container images. Each rule still costs a search of every one. */
export const YAML = ["*.yaml", "*.yml"];
export const WORKFLOWS = [".github/workflows/*.yml", ".github/workflows/*.yaml"];
/** Where the commonest CI systems say how a project is deployed. */
export const PIPELINES = [
  ...WORKFLOWS,
  ".circleci/config.yml",
  ".gitlab-ci.yml",
  "bitbucket-pipelines.yml",
  "azure-pipelines*.yml",
];
/** Scripts that a CI system of any kind, or a person, runs to deploy. */
export const DEPLOY_SCRIPTS = ["deploy*.sh"];
export const PRE_COMMIT = [".pre-commit-config.yaml"];
export const PACKAGE_JSON = ["package.json"];
export const PYPROJECT = ["pyproject.toml"];
export const PYTHON_TOOLS = ["pyproject.toml", "setup.cfg", "tox.ini"];
export const TERRAFORM = ["*.tf"];
/** The usual names of CloudFormation and SAM templates. */
export const STACK_TEMPLATES = ["template.yaml", "template.yml", "cloudformation*.yaml", "cloudformation*.yml"];
export const WRANGLER = ["wrangler.toml", "wrangler.json", "wrangler.jsonc"];

export const ENV_FILES = [".env", ".env.example", ".env.sample", ".env.template", ".env.dist"];
export const PRISMA_SCHEMA = ["*.prisma"];
export const DRIZZLE_CONFIG = ["drizzle.config.*"];
export const DJANGO_SETTINGS = ["settings.py", "settings/*.py"];
export const RAILS_DATABASE = ["config/database.yml"];
export const JVM_SETTINGS = ["application*.properties", "application*.yml", "application*.yaml", "application.conf"];
export const PHP_CONNECTION = ["config.php", "connect.php", "connection.php", "conn.php", "database.php", "db*.php"];
export const ECTO_REPO = ["repo.ex"];
export const SQLC_CONFIG = ["sqlc.yaml", "sqlc.yml", "sqlc.json"];

/** A Terraform resource of one of these types. */
export function provisions(...types: string[]): SettingRule {
  const pattern = new RegExp(`^resource "(?:${types.join("|")})"`, "m");
  return { files: TERRAFORM, pattern, shows: "is a resource in Terraform" };
}

/** A Python tool that no manifest declares, because CI, tox or nox installs it. */
export function installs(tool: string): SettingRule[] {
  const shows = `installs ${tool}`;
  // Not its plugins and helpers, such as mypy-extensions.
  const name = String.raw`\b${tool}(?![\w-])`;
  return [
    {
      files: [...WORKFLOWS, "noxfile.py"],
      pattern: new RegExp(String.raw`(?:\bpip3? install |\buvx |\.install\()[^\n]{0,200}${name}`),
      shows,
    },
    { files: ["tox.ini"], pattern: new RegExp(String.raw`^(?:deps ?=)?[ \t]+${name}(?:$| ?[<>=~])`, "m"), shows },
  ];
}
