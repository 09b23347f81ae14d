// Files that hold settings for many technologies. Every scan reads those that exist, so the patterns stay narrow.

export const WORKFLOWS = [".github/workflows/*.yml", ".github/workflows/*.yaml"];
export const PRE_COMMIT = [".pre-commit-config.yaml"];
export const PACKAGE_JSON = ["package.json"];
export const PYPROJECT = ["pyproject.toml"];
export const PYTHON_TOOLS = ["pyproject.toml", "setup.cfg", "tox.ini"];
export const WRANGLER = ["wrangler.toml", "wrangler.json", "wrangler.jsonc"];

export const ENV_FILES = [".env", ".env.example", ".env.sample", ".env.template", ".env.dist"];
export const PRISMA_SCHEMA = ["schema.prisma"];
export const DRIZZLE_CONFIG = ["drizzle.config.*"];
export const DJANGO_SETTINGS = ["settings.py", "settings/*.py"];
export const RAILS_DATABASE = ["config/database.yml"];
export const JVM_SETTINGS = ["application*.properties", "application*.yml", "application*.yaml", "application.conf"];
export const ECTO_REPO = ["repo.ex"];
export const SQLC_CONFIG = ["sqlc.yaml", "sqlc.yml", "sqlc.json"];
