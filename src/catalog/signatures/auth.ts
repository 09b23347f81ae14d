import type { Signature } from "../signature.js";

export const AUTH: readonly Signature[] = [
  {
    id: "authjs",
    name: "Auth.js",
    category: "auth",
    role: "AUTH",
    packages: { npm: ["next-auth", "@auth/core"] },
    companions: { npm: ["@auth/*", "@next-auth/*"] },
  },
  {
    id: "clerk",
    name: "Clerk",
    category: "auth",
    role: "AUTH",
    packages: { npm: ["@clerk/nextjs", "@clerk/clerk-react", "@clerk/react", "@clerk/*"] },
    companions: {
      npm: ["svelte-clerk"],
      pypi: ["clerk-backend-api"],
      go: ["github.com/clerk/clerk-sdk-go"],
      gem: ["clerk-sdk-ruby"],
    },
  },
  {
    id: "supabase-auth",
    name: "Supabase Auth",
    category: "auth",
    role: "AUTH",
    packages: { npm: ["@supabase/auth-js"] },
    companions: {
      npm: [
        "@supabase/supabase-js",
        "@supabase/ssr",
        "@supabase/auth-helpers-*",
        "@supabase/auth-ui-*",
        "@nuxtjs/supabase",
      ],
      pypi: ["supabase"],
      pub: ["supabase_flutter", "supabase"],
    },
    usage: {
      pattern:
        /\.auth\s*\.(?:sign_?[iIuUoO]|get_?(?:[uU]ser|[sS]ession|[cC]laims)|onAuthStateChange|exchangeCodeForSession|verifyOtp)|\buseSupabaseUser\(/,
      shows: "calls Supabase's auth API",
    },
  },
  {
    id: "better-auth",
    name: "Better Auth",
    category: "auth",
    role: "AUTH",
    packages: { npm: ["better-auth"] },
    companions: { npm: ["@better-auth/*"] },
  },
  {
    id: "passport",
    name: "Passport",
    category: "auth",
    role: "AUTH",
    packages: { npm: ["passport"] },
    companions: { npm: ["@nestjs/passport", "koa-passport", "@fastify/passport", "passport-local", "passport-jwt"] },
  },
  {
    id: "devise",
    name: "Devise",
    category: "auth",
    role: "AUTH",
    packages: { gem: ["devise"] },
    companions: { gem: ["devise_token_auth", "devise-jwt"] },
    config: ["config/initializers/devise.rb"],
  },
];
