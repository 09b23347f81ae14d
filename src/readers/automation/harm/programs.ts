// The programs that do harm in a repository of any ecosystem. One that only an ecosystem's own projects run is in
// that ecosystem's programs.ts.
import type { Harm, Program } from "../../ecosystems/program.js";
import { DROPS_DATA } from "./code.js";

const CALLS: Record<Harm, readonly string[]> = {
  deploy: [
    "git push",
    "gh release|pr|workflow|gist|secret|variable",
    "docker|podman|docker-compose ... push|login",
    "docker stack|service",
    "kubectl|oc apply|create|delete|replace|patch|scale|rollout|set|exec",
    "helm install|upgrade|uninstall|push",
    "helmfile ... apply|sync|destroy",
    "flux bootstrap|install|create|reconcile|push",
    "argocd app",
    "nomad ... run|stop",
    "azd up|down|provision",
    "zappa update|undeploy",
    "buf|dvc|tx|nuget push",
    "terraform|tofu|terragrunt apply|destroy",
    "pulumi up|destroy",
    "skaffold run|deploy",
    "aws|gcloud|gsutil|az|heroku|doctl|s3cmd|rclone|eb|cap|kamal|dokku|ssh|scp|sftp|lftp",
    "vercel|now $",
    "ftp|ncftpput|azcopy|fastlane",
    "skopeo|crane|oras copy|push",
    "clasp|shopify ... push",
    "wrangler secret",
    "hasura metadata|migrate apply",
    "vercel|netlify|ntl|wrangler|firebase|serverless|sls|sst|cdk|sam|fly|flyctl|amplify ... deploy|publish|destroy|remove",
    "railway|eas up|update|submit",
    "cf push",
    "supabase db push",
    "mkdocs gh-deploy",
    "goreleaser|semantic-release|release-it|np|gh-pages|ghp-import|surge|chromatic",
    "codecov|coveralls|goveralls",
    "sentry-cli releases|sourcemaps|upload-dif",
    "npm|pnpm|yarn unpublish|deprecate|dist-tag",
    "cargo yank|release",
    "dotnet nuget push",
    "rake release",
    "yarn npm publish",
    "twine upload",
    "gem push",
    "mvn|mvnw ... deploy|release:*",
    "gradle|gradlew|sbt ... *publish*",
  ],
  "drop-data": [
    "dropdb",
    "mysqladmin ... drop",
    "redis-cli ... flushall|flushdb|FLUSHALL|FLUSHDB",
    "supabase db reset",
    "flyway clean",
    "mvn|mvnw ... flyway:clean",
    "gradle|gradlew ... flywayClean",
    "atlas schema clean",
    "migrate|dbmate|goose ... drop|down|reset",
    "docker|podman volume rm|prune",
    "docker|podman system prune",
  ],
  "discard-work": ["git clean|restore|stash", "hg|svn revert", "hg purge"],
  commit: [
    "git commit|merge|rebase|cherry-pick|revert",
    "standard-version|commit-and-tag-version",
    "cz|bump-my-version bump",
    "mvn|mvnw ... scm:checkin|scm:tag",
  ],
  "use-secret": ["op|doppler|infisical run", "aws-vault|chamber exec", "sops|vault"],
};

const isRemoteUrl = (word: string): boolean =>
  /^https?:\/\/(?!localhost|127\.|0\.0\.0\.0)[\w-]+\.|^\$\{?\w*HOOK/.test(word);
const isForSending = (word: string): boolean =>
  /^(?:-X)?(?:POST|PUT|PATCH|DELETE)$|^(?:-[dFT]|--(?:data|form|upload-file|json|post-)\S*)$/.test(word);

const LISTS_TAGS = /^(?:-[lnv]\d*|--(?:list|verify|points-at|(?:no-)?(?:contains|merged)|sort|format)(?:=.*)?)$/;
const NEW_VERSION = /^(?:(?:--)?(?:pre)?(?:major|minor|patch|release)$|from-git$|--new-version|v?\d|\$)/;

const mentions = (pattern: RegExp) => (words: readonly string[]) => words.some((word) => pattern.test(word));

export const HARMFUL_PROGRAMS: readonly Program[] = [
  // These forms of the programs below change nothing.
  { call: "goreleaser check", job: "check" },
  { call: "goreleaser", flags: ["--snapshot"], job: "build" },
  ...Object.entries(CALLS).flatMap(([job, calls]) => calls.map((call): Program => ({ call, job: job as Harm }))),
  { call: "docker|podman build|buildx", flags: ["--push"], job: "deploy" },
  { call: "docker|podman build|buildx", when: mentions(/type=registry|push=true/), job: "deploy" },
  { call: "ko build|apply", when: (words) => !mentions(/^(?:--local|-L|--push=false)$/)(words), job: "deploy" },
  { call: "vercel", when: ([, first = ""]) => /^--(?:prod|token|scope|yes|prebuilt)/.test(first), job: "deploy" },
  { call: "npm|pnpm|yarn|bun publish", when: (words) => !words.includes("--dry-run"), job: "deploy" },
  { call: "eas build", when: (words) => !words.includes("--local"), job: "deploy" },
  { call: "gh api", when: (words) => words.some(isForSending), job: "deploy" },
  { call: "ansible-playbook", when: (words) => !words.includes("--syntax-check"), job: "deploy" },
  { call: "rsync", when: (words) => words.some((word) => /^[^-/][^/]*:/.test(word)), job: "deploy" },
  { call: "curl|wget|http|https", when: (words) => words.some(isRemoteUrl) && words.some(isForSending), job: "deploy" },

  { call: "docker|docker-compose ... down|rm", flags: ["-v", "--volumes"], job: "drop-data" },
  { call: "psql|mysql|mariadb|sqlite3|mongo|mongosh", when: mentions(DROPS_DATA), job: "drop-data" },
  { call: "pg_restore|mongorestore", flags: ["--clean", "-c", "--drop"], job: "drop-data" },
  {
    call: "rm|rimraf",
    when: mentions(/\.(?:sqlite3?|db)$|\b(?:pgdata|data\/(?:postgres|mysql|db))\/?$/),
    job: "drop-data",
  },

  { call: "git tag *", when: (words) => !mentions(LISTS_TAGS)(words) && words.at(-1) !== "tag", job: "commit" },
  // With no version after it, it only prints. Yarn's own `version` asks for one.
  {
    call: "npm|pnpm|yarn|bun version",
    when: (words) =>
      mentions(NEW_VERSION)(words) && !mentions(/^--(?:no-git-tag-version|git-tag-version=false)$/)(words),
    job: "commit",
  },

  { call: "git reset", flags: ["--hard", "--merge"], job: "discard-work" },
  { call: "git worktree|submodule remove|deinit", flags: ["-f", "--force"], job: "discard-work" },
  { call: "git branch", flags: ["-D"], job: "discard-work" },
  { call: "git checkout HEAD *", job: "discard-work" },
  // A word that looks like a path restores that file. One that does not is a branch or a tag.
  {
    call: "git checkout|switch",
    when: (words) =>
      words.slice(2).some((word) => /^(?:--|-f|--force|--discard-changes|\.|src|lib)$|\/|\.[a-z]+$/.test(word)),
    job: "discard-work",
  },
  { call: "rm|rimraf", when: mentions(/^(?:\/\*?|\.\.?\/?|\.git\/?|src\/?)$/), job: "discard-work" },
  // Anything in the home folder but a cache.
  {
    call: "rm|rimraf",
    when: mentions(/^(?:~|\$\{?HOME\}?)(?:$|\/(?!.*(?:cache|\.m2\/|\.ivy2\/)))/i),
    job: "discard-work",
  },
  {
    call: "find .|src",
    flags: ["-delete"],
    when: (words) => !mentions(/^-(?:i?name|i?path|i?regex|empty)$/)(words),
    job: "discard-work",
  },
];
