import { ENV_FILES, WRANGLER } from "../../places.js";
import type { Signature } from "../../signature.js";

export const HOSTED: readonly Signature[] = [
  {
    id: "supabase",
    name: "Supabase",
    category: "database",
    role: "DATABASE",
    implies: ["postgresql"],
    packages: {
      npm: ["@supabase/supabase-js"],
      pypi: ["supabase"],
      pub: ["supabase_flutter", "supabase"],
      swift: ["supabase-swift"],
    },
    companions: { npm: ["@supabase/ssr", "@nuxtjs/supabase", "supabase"] },
    config: ["supabase/config.toml"],
    programs: ["supabase"],
    conventions: { "supabase/migrations": "database migrations", "supabase/functions": "edge functions" },
  },
  {
    id: "convex",
    name: "Convex",
    category: "database",
    role: "DATABASE",
    packages: { npm: ["convex"] },
    config: ["convex.json"],
    programs: ["convex"],
    conventions: { convex: "backend functions and schema" },
  },
  {
    id: "neon",
    name: "Neon",
    category: "database",
    implies: ["postgresql"],
    companions: { npm: ["@neondatabase/serverless", "@prisma/adapter-neon"] },
  },
  {
    id: "planetscale",
    name: "PlanetScale",
    category: "database",
    implies: ["mysql"],
    companions: { npm: ["@planetscale/database", "@prisma/adapter-planetscale"] },
  },
  {
    id: "turso",
    name: "Turso",
    category: "database",
    implies: ["sqlite"],
    companions: {
      npm: ["@tursodatabase/*"],
      go: ["github.com/tursodatabase/libsql-client-go", "github.com/tursodatabase/go-libsql"],
    },
    settings: [{ files: ENV_FILES, pattern: /^TURSO_\w+ ?=/m, shows: "has Turso settings" }],
  },
  {
    id: "cloudflare-d1",
    name: "Cloudflare D1",
    category: "database",
    implies: ["sqlite"],
    settings: [{ files: WRANGLER, pattern: /\bd1_databases\b/, shows: "binds a D1 database" }],
  },
  {
    id: "upstash-redis",
    name: "Upstash Redis",
    category: "database",
    implies: ["redis"],
    companions: { npm: ["@upstash/redis"], pypi: ["upstash-redis"] },
  },
];
