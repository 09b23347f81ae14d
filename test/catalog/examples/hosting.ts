import { composer, type Example, go, nuget, pip, workflow } from "../builders.js";

const deploys = (command: string) => ({
  ".github/workflows/deploy.yml": `on: push\njobs:\n  deploy:\n    steps:\n      - run: ${command}\n`,
});

export const EXAMPLES: Example[] = [
  ["vercel", { "vercel.json": '{ "cleanUrls": true }\n' }],
  ["netlify", { "netlify.toml": '[build]\npublish = "dist"\n' }],
  ["cloudflare-workers", { "wrangler.jsonc": '{ "name": "shop" }\n' }],
  ["fly", { "fly.toml": 'app = "shop"\n' }],
  ["render", { "render.yaml": "services:\n  - type: web\n" }],
  ["railway", { "railway.json": '{ "build": { "builder": "NIXPACKS" } }\n' }],
  ["deno-deploy github-actions", workflow("uses: denoland/deployctl@v1")],
  ["firebase-hosting firebase", { "firebase.json": '{ "hosting": { "public": "dist" } }\n' }],
  ["aws-amplify", { "amplify.yml": "version: 1\n" }],
  ["aws-lambda", go("github.com/aws/aws-lambda-go@v1.47.0")],
  ["app-engine", { "app.yaml": "runtime: python312\n" }],
  ["cloud-run github-actions", workflow("uses: google-github-actions/deploy-cloudrun@v2")],
  ["azure-app-service github-actions", workflow("uses: azure/webapps-deploy@v3")],
  ["azure-container-apps github-actions", deploys("az containerapp update --name shop")],
  ["cloud-foundry github-actions", deploys("cf push shop")],
  ["clever-cloud github-actions", deploys("clever deploy")],
  ["dokku github-actions", deploys("git push dokku@example.com:shop")],
  ["scalingo", { "scalingo.json": "{}" }],
  ["heroku", { "heroku.yml": "" }],
  ["azure-functions", nuget("Microsoft.Azure.Functions.Worker@2.52.0")],
  ["azure-static-web-apps", { "staticwebapp.config.json": '{ "routes": [] }\n' }],
  ["cloud-functions", pip("functions-framework==3.10.2")],
  ["elastic-beanstalk", { ".ebextensions/01-packages.config": "packages: {}\n" }],
  ["ecs github-actions", workflow("uses: aws-actions/amazon-ecs-deploy-task-definition@v2")],
  ["platform-sh", { ".platform.app.yaml": "name: shop\n" }],
  ["laravel-vapor", composer("laravel/vapor-core@^2.37")],
];
