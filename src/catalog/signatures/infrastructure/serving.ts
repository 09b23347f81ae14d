import { WORKFLOWS } from "../../places.js";
import type { Signature } from "../../signature.js";

export const SERVING: readonly Signature[] = [
  {
    id: "nginx",
    name: "nginx",
    category: "infrastructure",
    companions: { helm: ["ingress-nginx"] },
    config: ["nginx.conf"],
    settings: [
      {
        files: ["Dockerfile"],
        pattern: /^FROM (?:--\S{1,80} )?(?:[\w./-]{1,80}\/)?nginx(?:-unprivileged)?(?![\w/-])/m,
        shows: "builds on the nginx image",
      },
    ],
    images: ["nginx"],
  },
  { id: "caddy", name: "Caddy", category: "infrastructure", config: ["Caddyfile"], images: ["caddy"] },
  {
    id: "traefik",
    name: "Traefik",
    category: "infrastructure",
    config: ["traefik.yml", "traefik.yaml", "traefik.toml"],
    images: ["traefik"],
  },
  { id: "haproxy", name: "HAProxy", category: "infrastructure", config: ["haproxy.cfg"], images: ["haproxy"] },
  { id: "envoy", name: "Envoy", category: "infrastructure", config: ["envoy.yaml"], images: ["envoyproxy/envoy"] },
  { id: "kong", name: "Kong", category: "infrastructure", images: ["kong", "kong-gateway"] },
  { id: "httpd", name: "Apache HTTP Server", category: "infrastructure", config: ["httpd.conf"], images: ["httpd"] },
  { id: "varnish", name: "Varnish", category: "infrastructure", config: ["default.vcl"], images: ["varnish"] },
  {
    id: "pm2",
    name: "PM2",
    category: "infrastructure",
    packages: { npm: ["pm2"] },
    config: ["ecosystem.config.js", "ecosystem.config.cjs"],
    programs: ["pm2", "pm2-runtime"],
  },
  {
    id: "supervisor",
    name: "Supervisor",
    category: "infrastructure",
    packages: { pypi: ["supervisor"] },
    config: ["supervisord.conf"],
  },
  // Mostly it serves a project's documentation, so it is not taken for the product's host.
  {
    id: "github-pages",
    name: "GitHub Pages",
    category: "infrastructure",
    hostsPages: "only",
    companions: { npm: ["gh-pages"] },
    settings: [
      {
        files: WORKFLOWS,
        pattern: /\b(?:actions\/deploy-pages|actions-gh-pages|github-pages-deploy-action)@/,
        shows: "deploys to GitHub Pages",
      },
    ],
    programs: ["gh-pages"],
  },
];
