import type { Launcher, Program } from "../program.js";

const SOURCE = /\.php$/;
const TEST = { job: "test", takes: /Test\.php$/, keeps: ["--configuration=", "-c="] } as const;

export const programs: readonly Program[] = [
  { call: "composer install", job: "install" },
  { call: "artisan test", ...TEST, forFile: "php artisan test FILE" },
  { call: "pest", flags: ["--type-coverage"], job: "check" },
  { call: "pest", ...TEST, forFile: "vendor/bin/pest FILE" },
  { call: "phpunit|paratest", ...TEST, forFile: "vendor/bin/phpunit FILE" },
  { call: "simple-phpunit", ...TEST, forFile: "vendor/bin/simple-phpunit FILE" },
  { call: "codecept|phpspec run", job: "test" },
  { call: "behat", job: "e2e" },
  { call: "pint", flags: ["--test"], job: "lint", forFile: "vendor/bin/pint --test FILE", takes: SOURCE },
  { call: "pint", job: "format", note: "rewrites", forFile: "vendor/bin/pint FILE", takes: SOURCE },
  { call: "php-cs-fixer check", job: "lint", forFile: "vendor/bin/php-cs-fixer check FILE", takes: SOURCE },
  {
    call: "php-cs-fixer",
    flags: ["--dry-run"],
    job: "lint",
    forFile: "vendor/bin/php-cs-fixer fix --dry-run FILE",
    takes: SOURCE,
  },
  { call: "php-cs-fixer", job: "format", note: "rewrites", forFile: "vendor/bin/php-cs-fixer fix FILE", takes: SOURCE },
  { call: "phpcs", job: "lint", forFile: "vendor/bin/phpcs FILE", takes: SOURCE },
  { call: "phpcbf", job: "format", note: "rewrites", forFile: "vendor/bin/phpcbf FILE", takes: SOURCE },
  { call: "phpstan|psalm|phan", job: "typecheck" },
  { call: "rector", flags: ["--dry-run"], job: "check" },
  { call: "rector", job: "lint-fix", note: "rewrites" },
  { call: "composer validate|audit", job: "check" },
  { call: "console lint:*", job: "check" },
  { call: "artisan serve", job: "dev" },
  { call: "artisan migrate:fresh|migrate:refresh|migrate:reset|db:wipe", job: "drop-data" },
  { call: "artisan migrate", job: "migrate" },
  { call: "console doctrine:migrations:migrate", job: "migrate" },
];

const scripts = /composer\.json$/i;

export const launchers: readonly Launcher[] = [
  { call: "composer run|run-script", scripts },
  { call: "composer", scripts, startsPrograms: true },
  { call: "php|symfony", startsPrograms: true },
];
