import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "erlang",
    name: "Erlang/OTP",
    images: ["erlang", "hexpm/erlang"],
    setupActions: {
      "erlef/setup-beam": "otp-version",
      "erlef/setup-elixir": "otp-version",
      "actions/setup-elixir": "otp-version",
      "gleam-lang/setup-erlang": "otp-version",
    },
  },
  { id: "rebar3", name: "rebar3", aliases: ["rebar"], setupActions: { "erlef/setup-beam": "rebar3-version" } },
];
