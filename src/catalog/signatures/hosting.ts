import { PACKAGE_JSON, provisions, WORKFLOWS, WRANGLER } from "../places.js";
import type { Signature } from "../signature.js";

export const HOSTING: readonly Signature[] = [
  // The @vercel scope says nothing about hosting: much of it runs anywhere.
  {
    id: "vercel",
    name: "Vercel",
    category: "hosting",
    hostsPages: "also",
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
    config: [".vercelignore"],
    files: ["vercel.json"],
    settings: [{ files: WORKFLOWS, pattern: /\/vercel-action@|\bvercel deploy\b/, shows: "deploys to Vercel" }],
    programs: ["vercel"],
  },
  {
    id: "netlify",
    name: "Netlify",
    category: "hosting",
    hostsPages: "also",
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
    hostsPages: "also",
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
  {
    id: "render",
    name: "Render",
    category: "hosting",
    settings: [
      {
        files: ["render.yaml"],
        pattern: /^(?:services|databases|projects):/m,
        shows: "is a Render blueprint",
        isProof: true,
      },
    ],
  },
  { id: "railway", name: "Railway", category: "hosting", files: ["railway.json", "railway.toml"] },
  {
    id: "deno-deploy",
    name: "Deno Deploy",
    category: "hosting",
    settings: [{ files: WORKFLOWS, pattern: /\bdenoland\/deployctl@/, shows: "deploys to Deno Deploy" }],
    programs: ["deployctl"],
  },
  {
    id: "firebase-hosting",
    name: "Firebase Hosting",
    category: "hosting",
    hostsPages: "also",
    files: ["apphosting.yaml"],
    settings: [
      {
        files: ["firebase.json"],
        pattern: /"hosting"\s*:\s*[[{]\s*(?:\{\s*)?"(?!port"|host")/,
        shows: "has a hosting section",
        isProof: true,
      },
    ],
  },
  { id: "aws-amplify", name: "AWS Amplify", category: "hosting", hostsPages: "also", files: ["amplify.yml"] },
  {
    id: "aws-lambda",
    name: "AWS Lambda",
    category: "hosting",
    companions: {
      pypi: ["mangum", "aws-lambda-powertools"],
      cargo: ["lambda-runtime", "lambda-http"],
      go: ["github.com/aws/aws-lambda-go"],
      composer: ["bref/bref"],
      maven: ["com.amazonaws:aws-lambda-java-core"],
      nuget: ["amazon.lambda.core"],
    },
    config: ["samconfig.toml"],
    settings: [provisions("aws_lambda_function")],
  },
  {
    id: "app-engine",
    name: "Google App Engine",
    category: "hosting",
    settings: [{ files: ["app.yaml"], pattern: /^runtime: *\w/m, shows: "names an App Engine runtime", isProof: true }],
  },
  {
    id: "cloud-run",
    name: "Google Cloud Run",
    category: "hosting",
    settings: [
      provisions("google_cloud_run_service", "google_cloud_run_v2_service", "google_cloud_run_v2_job"),
      {
        files: [...WORKFLOWS, "cloudbuild.yaml"],
        pattern: /\/deploy-cloudrun@|\bgcloud run deploy\b/,
        shows: "deploys to Cloud Run",
      },
    ],
  },
  {
    id: "azure-app-service",
    name: "Azure App Service",
    category: "hosting",
    settings: [
      provisions("azurerm_linux_web_app", "azurerm_windows_web_app"),
      { files: WORKFLOWS, pattern: /\bazure\/webapps-deploy@/i, shows: "deploys to App Service" },
    ],
  },
  // Other hosts and process runners read a Procfile too, so it names none of them. Dokku, Scalingo and Expo have an app.json too.
  {
    id: "heroku",
    name: "Heroku",
    category: "hosting",
    files: ["heroku.yml"],
    settings: [
      {
        files: ["app.json"],
        pattern:
          /"heroku[-/]|heroku-buildpack|"addons"\s*:\s*(?:\[\s*)?"(?!(?:postgresql|mysql|redis|mongodb)\b)|"stack"\s*:\s*"container/,
        shows: "describes a Heroku app",
        isProof: true,
      },
      { files: PACKAGE_JSON, pattern: /"heroku-(?:pre|post)build":/, shows: "has a Heroku build script" },
      {
        files: WORKFLOWS,
        pattern: /\/heroku-deploy@|\bheroku (?:container:|git:)|git\.heroku\.com/,
        shows: "deploys to Heroku",
      },
    ],
    programs: ["heroku"],
  },
  {
    id: "azure-functions",
    name: "Azure Functions",
    category: "hosting",
    companions: {
      npm: ["@azure/functions"],
      pypi: ["azure-functions"],
      nuget: ["microsoft.azure.functions.worker", "microsoft.net.sdk.functions"],
    },
  },
  {
    id: "azure-static-web-apps",
    name: "Azure Static Web Apps",
    category: "hosting",
    hostsPages: "also",
    files: ["staticwebapp.config.json"],
  },
  {
    id: "cloud-functions",
    name: "Google Cloud Functions",
    category: "hosting",
    companions: {
      npm: ["firebase-functions", "@google-cloud/functions-framework"],
      pypi: ["functions-framework", "firebase-functions"],
    },
    settings: [provisions("google_cloudfunctions_function", "google_cloudfunctions2_function")],
  },
  {
    id: "elastic-beanstalk",
    name: "AWS Elastic Beanstalk",
    category: "hosting",
    files: ["Dockerrun.aws.json", ".ebextensions/*.config"],
  },
  {
    id: "ecs",
    name: "Amazon ECS",
    category: "hosting",
    settings: [
      provisions("aws_ecs_service"),
      { files: WORKFLOWS, pattern: /\/amazon-ecs-deploy-task-definition@/, shows: "deploys to ECS" },
    ],
  },
  { id: "scalingo", name: "Scalingo", category: "hosting", files: ["scalingo.json"] },
  { id: "platform-sh", name: "Platform.sh", category: "hosting", files: [".platform.app.yaml", ".upsun/config.yaml"] },
  { id: "laravel-vapor", name: "Laravel Vapor", category: "hosting", companions: { composer: ["laravel/vapor-core"] } },
];
