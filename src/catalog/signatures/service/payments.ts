import type { Signature } from "../../signature.js";

export const PAYMENTS: readonly Signature[] = [
  {
    id: "stripe",
    name: "Stripe",
    category: "service",
    companions: {
      npm: [
        "stripe",
        "@stripe/stripe-js",
        "@stripe/react-stripe-js",
        "@stripe/stripe-react-native",
        "@adopted-ember-addons/ember-stripe-elements",
      ],
      pypi: ["stripe", "dj-stripe"],
      cargo: ["async-stripe"],
      go: ["github.com/stripe/stripe-go"],
      gem: ["stripe"],
      composer: ["stripe/stripe-php", "laravel/cashier"],
      maven: ["com.stripe:stripe-java"],
      nuget: ["stripe.net"],
      pub: ["flutter_stripe"],
      hex: ["stripity_stripe"],
    },
  },
  {
    id: "paypal",
    name: "PayPal",
    category: "service",
    companions: { npm: ["@paypal/*"], pypi: ["paypalrestsdk"], composer: ["srmklive/paypal"] },
  },
  {
    id: "braintree",
    name: "Braintree",
    category: "service",
    companions: { npm: ["braintree", "braintree-web"], pypi: ["braintree"], gem: ["braintree"] },
  },
  {
    id: "paddle",
    name: "Paddle",
    category: "service",
    companions: { npm: ["@paddle/*"], composer: ["laravel/cashier-paddle"] },
  },
  {
    id: "lemon-squeezy",
    name: "Lemon Squeezy",
    category: "service",
    companions: { npm: ["@lemonsqueezy/lemonsqueezy.js"] },
  },
  { id: "polar", name: "Polar", category: "service", companions: { npm: ["@polar-sh/*"] } },
  { id: "razorpay", name: "Razorpay", category: "service", companions: { npm: ["razorpay"], pypi: ["razorpay"] } },
  {
    id: "revenuecat",
    name: "RevenueCat",
    category: "service",
    companions: {
      npm: ["react-native-purchases"],
      maven: ["com.revenuecat.purchases:*"],
      pub: ["purchases_flutter"],
      swift: ["purchases-ios", "purchases-ios-spm"],
    },
    imports: { swift: ["RevenueCat"] },
  },
  {
    id: "plaid",
    name: "Plaid",
    category: "service",
    companions: { npm: ["plaid", "react-plaid-link"], pypi: ["plaid-python"], gem: ["plaid"] },
  },
];
