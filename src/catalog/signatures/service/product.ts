import type { Signature } from "../../signature.js";

export const PRODUCT: readonly Signature[] = [
  // It builds React Native apps with or without Expo.
  { id: "eas", name: "Expo Application Services", category: "service", config: ["eas.json"], programs: ["eas"] },
  {
    id: "posthog",
    name: "PostHog",
    category: "service",
    companions: { npm: ["posthog-js", "posthog-node", "posthog-react-native"], pypi: ["posthog"] },
  },
  {
    id: "segment",
    name: "Segment",
    category: "service",
    companions: {
      npm: ["@segment/analytics-next", "@segment/analytics-node", "@segment/analytics-react-native"],
      pypi: ["segment-analytics-python"],
    },
  },
  {
    id: "mixpanel",
    name: "Mixpanel",
    category: "service",
    companions: { npm: ["mixpanel", "mixpanel-browser"], pypi: ["mixpanel"] },
  },
  { id: "amplitude", name: "Amplitude", category: "service", companions: { npm: ["@amplitude/*", "amplitude-js"] } },
  {
    id: "plausible",
    name: "Plausible",
    category: "service",
    companions: { npm: ["plausible-tracker", "next-plausible"] },
  },
  {
    id: "launchdarkly",
    name: "LaunchDarkly",
    category: "service",
    companions: { npm: ["@launchdarkly/*", "launchdarkly-*"], pypi: ["launchdarkly-server-sdk"] },
  },
  {
    id: "unleash",
    name: "Unleash",
    category: "service",
    companions: { npm: ["unleash-client", "@unleash/*"], pypi: ["unleashclient"] },
  },
  { id: "growthbook", name: "GrowthBook", category: "service", companions: { npm: ["@growthbook/*"] } },
  {
    id: "cloudinary",
    name: "Cloudinary",
    category: "service",
    companions: { npm: ["cloudinary", "next-cloudinary"], pypi: ["cloudinary"], gem: ["cloudinary"] },
  },
  {
    id: "uploadthing",
    name: "UploadThing",
    category: "service",
    companions: { npm: ["uploadthing", "@uploadthing/react"] },
  },
];
