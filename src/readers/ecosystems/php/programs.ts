import { join } from "../../../base/paths.js";
import { isNotInstalled } from "../locks.js";
import type { Launcher, Program, Tools, Workplace } from "../program.js";

const takes = /\.php$/;
const TEST = { job: "test", takes: /Test\.php$/, keeps: ["--configuration=", "-c="] } as const;
const PHPUNIT = { ...TEST, paths: ["phpunit.xml", "phpunit.xml.dist", "phpunit.dist.xml"] };
const ARTISAN = { paths: ["artisan"], isStandalone: true } as const;
const PINT = { packages: ["laravel/pint"], takes };
const SNIFFER = {
  packages: ["squizlabs/php_codesniffer", "wp-coding-standards/wpcs", "doctrine/coding-standard", "drupal/coder"],
  paths: ["phpcs.xml", "phpcs.xml.dist", ".phpcs.xml", ".phpcs.xml.dist"],
  takes,
};
const FIXER = {
  packages: ["friendsofphp/php-cs-fixer", "php-cs-fixer/shim"],
  paths: [".php-cs-fixer.php", ".php-cs-fixer.dist.php"],
  takes,
};

const AUTOLOAD_HOOKS = ["pre-autoload-dump", "post-autoload-dump"];
const UPDATE: Program = {
  call: "composer require",
  job: "install",
  hooks: ["pre-update-cmd", "post-update-cmd", "pre-install-cmd", "post-install-cmd", ...AUTOLOAD_HOOKS],
};

export const programs: readonly Program[] = [
  UPDATE,
  {
    call: "composer install",
    job: "install",
    hooks: ["pre-install-cmd", "post-install-cmd", ...AUTOLOAD_HOOKS],
    // Without a lock file, it updates.
    variantIn: async ({ facts }) => (facts.lockFile ? undefined : { ...UPDATE, call: "composer install" }),
  },
  { call: "composer bin * install|update", job: "install" },
  {
    call: "artisan test",
    ...TEST,
    ...ARTISAN,
    command: "php artisan test",
    packages: ["nunomaduro/collision"],
    forFile: "php artisan test FILE",
    framework: "pest",
  },
  { call: "pest", flags: ["--type-coverage"], job: "check" },
  { call: "pest", ...TEST, command: "pest", packages: ["pestphp/pest"], forFile: "pest FILE", framework: "pest" },
  {
    call: "phpunit|paratest",
    ...PHPUNIT,
    command: "phpunit",
    packages: ["phpunit/phpunit", "symfony/test-pack"],
    forFile: "phpunit FILE",
  },
  ...["tests/phpunit.xml", "tests/phpunit.xml.dist"].map((path) => ({
    call: "phpunit",
    ...TEST,
    paths: [path],
    command: `phpunit -c ${path}`,
    packages: ["phpunit/phpunit"],
  })),
  {
    call: "simple-phpunit",
    ...PHPUNIT,
    command: "simple-phpunit",
    packages: ["symfony/phpunit-bridge"],
    forFile: "simple-phpunit FILE",
  },
  {
    call: "codecept run",
    job: "test",
    command: "codecept run",
    packages: ["codeception/codeception"],
    paths: ["codeception.yml"],
  },
  { call: "phpspec run", job: "test" },
  { call: "behat", job: "e2e" },

  { call: "pint", flags: ["--test"], job: "lint", ...PINT, command: "pint --test", forFile: "pint --test FILE" },
  // These list or set up the coding standards, and check no file.
  { call: "phpcs", flags: ["-i", "--config-set", "--config-show"], job: "install" },
  { call: "phpcs", job: "lint", ...SNIFFER, command: "phpcs", forFile: "phpcs FILE" },
  { call: "php-cs-fixer check", job: "lint", forFile: "php-cs-fixer check FILE", takes },
  {
    call: "php-cs-fixer",
    flags: ["--dry-run"],
    job: "lint",
    ...FIXER,
    command: "php-cs-fixer fix --dry-run",
    forFile: "php-cs-fixer fix --dry-run FILE",
  },
  { call: "pint", job: "format", note: "rewrites", ...PINT, command: "pint", forFile: "pint FILE" },
  {
    call: "php-cs-fixer",
    job: "format",
    note: "rewrites",
    ...FIXER,
    command: "php-cs-fixer fix",
    forFile: "php-cs-fixer fix FILE",
  },
  { call: "phpcbf", job: "format", note: "rewrites", ...SNIFFER, command: "phpcbf", forFile: "phpcbf FILE" },
  {
    call: "phpstan",
    job: "typecheck",
    command: "phpstan analyse",
    packages: ["phpstan/phpstan", "larastan/larastan", "nunomaduro/larastan", "phpstan/phpstan-symfony"],
    paths: ["phpstan.neon", "phpstan.neon.dist", "phpstan.dist.neon"],
  },
  {
    call: "psalm",
    job: "typecheck",
    command: "psalm",
    packages: ["vimeo/psalm"],
    paths: ["psalm.xml", "psalm.xml.dist"],
  },
  { call: "phan", job: "typecheck" },
  { call: "rector", flags: ["--dry-run"], job: "check" },
  { call: "rector", job: "lint-fix", note: "rewrites" },
  { call: "composer validate|audit", job: "check" },
  { call: "console lint:*", job: "check" },

  { call: "artisan serve", job: "dev", ...ARTISAN, command: "php artisan serve", packages: ["laravel/framework"] },
  {
    call: "spark serve",
    job: "dev",
    command: "php spark serve",
    packages: ["codeigniter4/framework"],
    paths: ["spark"],
    isStandalone: true,
  },
  {
    call: "cake server",
    job: "dev",
    command: "bin/cake server",
    packages: ["cakephp/cakephp"],
    paths: ["bin/cake"],
    isStandalone: true,
  },
  {
    call: "php",
    flags: ["-S"],
    job: "dev",
    command: "php -S localhost:8000 -t public",
    paths: ["public/index.php"],
    isStandalone: true,
  },
  { call: "artisan migrate:fresh|migrate:refresh|migrate:reset|db:wipe", job: "drop-data" },
  { call: "artisan|console migrate|doctrine:migrations:migrate", flags: ["--pretend", "--dry-run"], job: "check" },
  { call: "artisan migrate:rollback", job: "drop-data" },
  { call: "console doctrine:database:drop|doctrine:schema:drop|doctrine:fixtures:load", job: "drop-data" },
  { call: "artisan wayfinder:generate|ziggy:generate", job: "generate" },
  // It copies a package's files into the project.
  { call: "artisan vendor:publish", job: "generate", onlyPrepares: true },
  {
    call: "artisan migrate",
    job: "migrate",
    ...ARTISAN,
    command: "php artisan migrate",
    packages: ["laravel/framework"],
  },
  { call: "console doctrine:migrations:migrate", job: "migrate" },
];

const scripts = /composer\.json$/i;

export const launchers: readonly Launcher[] = [
  { call: "composer run|run-script", scripts },
  { call: "composer", scripts, startsPrograms: true },
  { call: "php|symfony", startsPrograms: true },
  { call: "php7.4|php8.0|php8.1|php8.2|php8.3|php8.4|php8.5", startsPrograms: true, isExtra: true },
];

/** Laravel needs a key. Its command would replace one that is there, and what that key encrypted would be lost. */
export async function completeEnv({ files, folder, facts }: Workplace, template: string): Promise<string | undefined> {
  const isLaravel =
    files.pick(folder, "artisan") && facts.dependencies.some(({ name }) => name === "laravel/framework");
  const lacksKey = isLaravel && /^APP_KEY=$/m.test((await files.text(template)) ?? "");
  return lacksKey ? "if grep -q '^APP_KEY=[[:space:]]*$' .env; then php artisan key:generate; fi" : undefined;
}

export function withoutHooks(): string {
  return "--no-scripts";
}

export const tests: Tools["tests"] = { path: /test|spec|cest/i };

/** PHPUnit runs only classes. Pest, and Artisan where Pest is installed, also run a file of `it()` and `test()` calls. */
export async function frameworksOf(file: string, { files, folder }: Workplace): Promise<readonly string[] | undefined> {
  const text = file.endsWith("Test.php") ? await files.glance(join(folder, file)) : "";
  return /^(?:it|test|describe|arch)\(/m.test(text) ? ["pest"] : undefined;
}

/** The programs that a script may call by name, with a part of the name of the package that brings each. */
const TOOLS = new Map([
  ["phpunit", "phpunit"],
  ["phpcs", "codesniffer"],
  ["phpstan", "stan"],
  ["psalm", "psalm"],
  ["php-cs-fixer", "php-cs-fixer"],
]);

/** With no lock file, any development dependency may bring the tool, as a coding standard does. */
export const lacksProgram: Tools["lacksProgram"] = async (place, program) => {
  const { lockFile, dependencies } = place.facts;
  const isOpen = lockFile === undefined && dependencies.some(({ scope }) => scope === "development");
  return TOOLS.has(program) && !isOpen && isNotInstalled(place, TOOLS.get(program) ?? program);
};
