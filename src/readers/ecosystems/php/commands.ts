import { posix } from "node:path";
import { shellPath } from "../../../base/quoting.js";
import type { Commands } from "../../../base/terms.js";
import { asTable, type Table, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { commandsFromScripts } from "../scripts.js";
import { commandsFromTools, type Tool } from "../tools.js";

const PHPUNIT = ["phpunit.xml", "phpunit.xml.dist", "phpunit.dist.xml"];
const PHPCS = ["phpcs.xml", "phpcs.xml.dist", ".phpcs.xml", ".phpcs.xml.dist"];
const PHP_CS_FIXER = [".php-cs-fixer.php", ".php-cs-fixer.dist.php"];
const FIXERS = ["friendsofphp/php-cs-fixer", "php-cs-fixer/shim"];
const SNIFFERS = ["squizlabs/php_codesniffer", "wp-coding-standards/wpcs", "doctrine/coding-standard", "drupal/coder"];

/** `bin` is the folder where Composer puts programs. */
const tools = (bin: string): Tool[] => [
  { job: "install", command: "composer install" },
  { job: "add", command: "composer require" },
  { job: "dev", command: "php artisan serve", packages: ["laravel/framework"], paths: ["artisan"] },
  { job: "dev", command: "php spark serve", packages: ["codeigniter4/framework"], paths: ["spark"] },
  { job: "dev", command: "bin/cake server", packages: ["cakephp/cakephp"], paths: ["bin/cake"] },
  { job: "dev", command: "php -S localhost:8000 -t public", paths: ["public/index.php"] },
  { job: "test", command: "php artisan test", packages: ["nunomaduro/collision"], paths: ["artisan"] },
  { job: "test", command: `${bin}/pest`, packages: ["pestphp/pest"] },
  { job: "test", command: `${bin}/phpunit`, packages: ["phpunit/phpunit", "symfony/test-pack"], paths: PHPUNIT },
  { job: "test", command: `${bin}/simple-phpunit`, packages: ["symfony/phpunit-bridge"], paths: PHPUNIT },
  { job: "test", command: `${bin}/codecept run`, packages: ["codeception/codeception"], paths: ["codeception.yml"] },
  { job: "lint", command: `${bin}/pint --test`, packages: ["laravel/pint"] },
  { job: "lint", command: `${bin}/phpcs`, packages: SNIFFERS, paths: PHPCS },
  { job: "lint", command: `${bin}/php-cs-fixer fix --dry-run`, packages: FIXERS, paths: PHP_CS_FIXER },
  { job: "format", command: `${bin}/pint`, packages: ["laravel/pint"] },
  { job: "format", command: `${bin}/php-cs-fixer fix`, packages: FIXERS, paths: PHP_CS_FIXER },
  { job: "format", command: `${bin}/phpcbf`, packages: SNIFFERS, paths: PHPCS },
  {
    job: "typecheck",
    command: `${bin}/phpstan analyse`,
    packages: ["phpstan/phpstan", "larastan/larastan", "nunomaduro/larastan", "phpstan/phpstan-symfony"],
    paths: ["phpstan.neon", "phpstan.neon.dist", "phpstan.dist.neon"],
  },
  { job: "typecheck", command: `${bin}/psalm`, packages: ["vimeo/psalm"], paths: ["psalm.xml", "psalm.xml.dist"] },
];

export function commandsOf(files: Files, folder: string, manifest: Table, dependencies: Dependency[]): Commands {
  return commandsFromTools(files, folder, dependencies, tools(programFolder(manifest)));
}

export function scriptCommands(manifest: Table): Commands {
  return commandsFromScripts(Object.keys(asTable(manifest.scripts)), (name) => `composer run ${name}`);
}

function programFolder(manifest: Table): string {
  const vendor = textAt(manifest, "config", "vendor-dir") || "vendor";
  const programs = textAt(manifest, "config", "bin-dir") || "{$vendor-dir}/bin";
  const written = programs.replace("{$vendor-dir}", () => vendor);
  return shellPath(posix.join(written, "."));
}
