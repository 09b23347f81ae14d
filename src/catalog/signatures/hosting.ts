import { PACKAGE_JSON, WORKFLOWS, WRANGLER } from "../places.js";
import type { Signature } from "../signature.js";

export const HOSTING: readonly Signature[] = [
  // The @vercel scope says nothing about hosting: much of it runs anywhere.
  {
    id: "vercel",
    name: "Vercel",
    category: "hosting",
    companions: {
      npm: [
        "vercel",
        "@vercel/node",
        "@sveltejs/adapter-vercel",
        "@astrojs/vercel",
        "@vercel/remix",
        "@vercel/react-router",
      ],
    },
    files: ["vercel.json"],
    settings: [{ files: WORKFLOWS, pattern: /\/vercel-action@|\bvercel deploy\b/, shows: "deploys to Vercel" }],
    programs: ["vercel"],
  },
  {
    id: "netlify",
    name: "Netlify",
    category: "hosting",
    companions: {
      npm: [
        "netlify-cli",
        "@netlify/functions",
        "@netlify/plugin-nextjs",
        "@netlify/vite-plugin",
        "@netlify/vite-plugin-*",
        "@netlify/remix-adapter",
        "@sveltejs/adapter-netlify",
        "@astrojs/netlify",
        "gatsby-adapter-netlify",
      ],
    },
    files: ["netlify.toml"],
    settings: [{ files: WORKFLOWS, pattern: /\/actions-netlify@|\bnetlify deploy\b/, shows: "deploys to Netlify" }],
    programs: ["netlify"],
    conventions: { "netlify/functions": "serverless functions" },
  },
  {
    id: "cloudflare-workers",
    name: "Cloudflare Workers",
    category: "hosting",
    companions: {
      npm: [
        "wrangler",
        "@cloudflare/vite-plugin",
        "@opennextjs/cloudflare",
        "@sveltejs/adapter-cloudflare",
        "@sveltejs/adapter-cloudflare-workers",
        "@astrojs/cloudflare",
      ],
    },
    imports: { npm: ["cloudflare:workers"] },
    files: WRANGLER,
    programs: ["wrangler"],
  },
  {
    id: "fly",
    name: "Fly.io",
    category: "hosting",
    files: ["fly.toml", "fly.*.toml"],
    settings: [{ files: WORKFLOWS, pattern: /\bsuperfly\/flyctl-actions\b/, shows: "deploys to Fly.io" }],
    programs: ["flyctl", "fly"],
  },
  // Other hosts and process runners read a Procfile too, so it is no proof; and Expo also has an app.json.
  {
    id: "heroku",
    name: "Heroku",
    category: "hosting",
    files: ["heroku.yml"],
    settings: [
      {
        files: ["app.json"],
        pattern: /"(?:buildpacks|addons|formation)"\s*:|"stack"\s*:\s*"(?:heroku|container)/,
        shows: "describes a Heroku app",
        isProof: true,
      },
      { files: ["Procfile"], pattern: /^(?:web|worker):/m, shows: "declares dyno processes" },
      { files: PACKAGE_JSON, pattern: /"heroku-(?:pre|post)build":/, shows: "has a Heroku build script" },
      { files: WORKFLOWS, pattern: /\/heroku-deploy@/, shows: "deploys to Heroku" },
    ],
    programs: ["heroku"],
  },
];
