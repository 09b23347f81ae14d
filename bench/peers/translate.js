// A peer's answer in stackprint's words. Where there is doubt, the peer gets the credit.
import { DEVELOPMENT } from "../corpus.js";

/** Names that spelling alone does not match, by our id. */
const OTHER_NAMES = {
  angular: "analog ionic-angular",
  "chakra-ui": "chakraui",
  "cloudflare-workers": "cloudflare.workers",
  cypress: "cypressci",
  diesel: "dieselrs",
  docusaurus: "docusaurus-2",
  doctrine: "doctrinephp",
  drizzle: "drizzleorm",
  expo: "expodev",
  fly: "flyio",
  mongodb: "mongodbatlas",
  mui: "materialui",
  mysql: "mariadb azure.mysql",
  nextjs: "blitz blitzjs",
  pest: "phppest",
  "pnpm-workspaces": "pnpm",
  postgresql: "neondb timescaledb azure.postgres supabase.postgres vercel.postgres",
  react: "create-react-app ionic-react react-static",
  "react-router": "reactrouterdom",
  redis: "valkey azure.redis upstash.redis vercel.kv",
  remix: "remixrun",
  sass: "scss",
  "shadcn-ui": "shadcn",
  solid: "solid-start solidstart-1",
  sqlite: "libsql",
  svelte: "sapper",
  sveltekit: "sveltekit-1",
  tailwindcss: "tailwind",
  "tanstack-start": "tanstack-start-lovable",
  turborepo: "turbo",
  vue: "gridsome quasar vuepress",
};

/** The labels count what a framework is built on. */
const BUILT_ON = {
  react: ["nextjs", "gatsby", "remix", "docusaurus", "expo", "react-native"],
  "react-native": ["expo"],
  vue: ["nuxt", "vitepress"],
  svelte: ["sveltekit"],
};

const MANAGERS = {
  pnpm: "pnpm",
  yarn: "yarn",
  bunsh: "bun",
  bun: "bun",
  npm: "npm",
  poetry: "poetry",
  pipenv: "pipenv",
  bundler: "bundler",
  deno: "deno",
};
/** Ecosystems with only one manager, which a peer need not name. */
const SOLE_MANAGERS = {
  go: "go",
  golang: "go",
  rust: "cargo",
  axum: "cargo",
  "actix-web": "cargo",
  php: "composer",
  ruby: "bundler",
};

const spelling = (name) => name.replace(/[^a-z\d]/g, "").replace(/js$/, "");
const ID_BY_SPELLING = new Map([
  ...DEVELOPMENT.scoredIds.map((id) => [spelling(id), id]),
  ...Object.entries(OTHER_NAMES).flatMap(([id, names]) => names.split(" ").map((name) => [spelling(name), id])),
]);

export function idsOf(peer, names) {
  // To stack-analyser, pnpm is the manager; to the others, a workspace.
  const meant = names.filter((name) => name && !(peer === "stack-analyser" && name === "pnpm"));
  return [...new Set(meant.flatMap((name) => ID_BY_SPELLING.get(spelling(name)) ?? []))];
}

export function toReport(peer, { names = [], managers = [] } = {}) {
  const ids = idsOf(peer, names);
  const bases = Object.keys(BUILT_ON).filter((base) => BUILT_ON[base].some((id) => ids.includes(id)));
  const manager = managers.map((name) => MANAGERS[name] ?? SOLE_MANAGERS[/^only (.*)/.exec(name)?.[1]]).find(Boolean);
  return { packageManager: manager, technologies: [...new Set([...ids, ...bases])].map((id) => ({ id })) };
}
