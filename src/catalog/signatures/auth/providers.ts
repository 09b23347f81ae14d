import type { Signature } from "../../signature.js";

export const PROVIDERS: readonly Signature[] = [
  {
    id: "auth0",
    name: "Auth0",
    category: "auth",
    role: "AUTH",
    companions: {
      npm: [
        "@auth0/auth0-react",
        "@auth0/nextjs-auth0",
        "@auth0/auth0-spa-js",
        "@auth0/auth0-vue",
        "@auth0/auth0-angular",
        "auth0",
        "auth0-js",
      ],
      pypi: ["auth0-python"],
      gem: ["omniauth-auth0"],
    },
  },
  {
    id: "firebase-auth",
    name: "Firebase Authentication",
    category: "auth",
    role: "AUTH",
    companions: {
      npm: ["@react-native-firebase/auth"],
      maven: ["com.google.firebase:firebase-auth"],
      pub: ["firebase_auth"],
    },
    imports: { npm: ["firebase/auth", "firebase-admin/auth", "@angular/fire/auth"], swift: ["FirebaseAuth"] },
  },
  {
    id: "keycloak",
    name: "Keycloak",
    category: "auth",
    role: "AUTH",
    companions: { npm: ["keycloak-js", "keycloak-connect"], pypi: ["python-keycloak"], maven: ["org.keycloak:*"] },
    images: ["keycloak"],
  },
  {
    id: "cognito",
    name: "Amazon Cognito",
    category: "auth",
    role: "AUTH",
    companions: {
      npm: ["amazon-cognito-identity-js", "@aws-sdk/client-cognito-identity-provider"],
      pypi: ["pycognito"],
    },
    imports: { npm: ["aws-amplify/auth"] },
  },
  {
    id: "entra-id",
    name: "Microsoft Entra ID",
    category: "auth",
    role: "AUTH",
    companions: {
      npm: ["@azure/msal-browser", "@azure/msal-react", "@azure/msal-angular", "@azure/msal-node"],
      pypi: ["msal"],
      nuget: ["microsoft.identity.web", "microsoft.identity.client"],
    },
  },
  {
    id: "okta",
    name: "Okta",
    category: "auth",
    role: "AUTH",
    companions: { npm: ["@okta/*"], maven: ["com.okta.spring:*"] },
  },
  {
    id: "workos",
    name: "WorkOS",
    category: "auth",
    role: "AUTH",
    companions: { npm: ["@workos-inc/*"], pypi: ["workos"] },
  },
  { id: "kinde", name: "Kinde", category: "auth", role: "AUTH", companions: { npm: ["@kinde-oss/*"] } },
  {
    id: "supertokens",
    name: "SuperTokens",
    category: "auth",
    role: "AUTH",
    companions: {
      npm: ["supertokens-node", "supertokens-auth-react", "supertokens-web-js"],
      pypi: ["supertokens-python"],
    },
  },
  { id: "logto", name: "Logto", category: "auth", role: "AUTH", companions: { npm: ["@logto/*"] } },
  {
    id: "ory",
    name: "Ory",
    category: "auth",
    role: "AUTH",
    companions: { npm: ["@ory/client", "@ory/kratos-client"] },
    images: ["oryd/kratos", "oryd/hydra"],
  },
];
