import type { Signature } from "../signature.js";

export const SERVICE: readonly Signature[] = [
  {
    id: "stripe",
    name: "Stripe",
    category: "service",
    companions: {
      npm: ["stripe", "@stripe/stripe-js"],
      pypi: ["stripe"],
      go: ["github.com/stripe/stripe-go"],
      gem: ["stripe"],
      composer: ["stripe/stripe-php", "laravel/cashier"],
      maven: ["com.stripe:stripe-java"],
      nuget: ["stripe.net"],
      pub: ["flutter_stripe"],
      hex: ["stripity_stripe"],
    },
  },
  // It builds React Native apps with or without Expo.
  { id: "eas", name: "Expo Application Services", category: "service", config: ["eas.json"], programs: ["eas"] },
  {
    id: "resend",
    name: "Resend",
    category: "service",
    companions: { npm: ["resend"], pypi: ["resend"], composer: ["resend/resend-php", "resend/resend-laravel"] },
  },
  {
    id: "posthog",
    name: "PostHog",
    category: "service",
    companions: { npm: ["posthog-js", "posthog-node", "posthog-react-native"], pypi: ["posthog"] },
  },
];
