import type { Signature } from "../../signature.js";

export const MESSAGES: readonly Signature[] = [
  {
    id: "resend",
    name: "Resend",
    category: "service",
    companions: { npm: ["resend"], pypi: ["resend"], composer: ["resend/resend-php", "resend/resend-laravel"] },
  },
  {
    id: "sendgrid",
    name: "SendGrid",
    category: "service",
    companions: {
      npm: ["@sendgrid/mail"],
      pypi: ["sendgrid"],
      go: ["github.com/sendgrid/sendgrid-go"],
      gem: ["sendgrid-ruby"],
      nuget: ["sendgrid"],
    },
  },
  {
    id: "mailgun",
    name: "Mailgun",
    category: "service",
    companions: {
      npm: ["mailgun.js", "mailgun-js"],
      go: ["github.com/mailgun/mailgun-go"],
      gem: ["mailgun-ruby"],
      composer: ["symfony/mailgun-mailer", "mailgun/mailgun-php"],
    },
  },
  {
    id: "postmark",
    name: "Postmark",
    category: "service",
    companions: { npm: ["postmark"], gem: ["postmark-rails"], composer: ["symfony/postmark-mailer"] },
  },
  {
    id: "ses",
    name: "Amazon SES",
    category: "service",
    companions: {
      npm: ["@aws-sdk/client-ses", "@aws-sdk/client-sesv2"],
      pypi: ["django-ses"],
      gem: ["aws-sdk-ses", "aws-sdk-sesv2"],
      maven: ["software.amazon.awssdk:ses"],
    },
  },
  {
    id: "twilio",
    name: "Twilio",
    category: "service",
    companions: {
      npm: ["twilio"],
      pypi: ["twilio"],
      go: ["github.com/twilio/twilio-go"],
      gem: ["twilio-ruby"],
      composer: ["twilio/sdk"],
      nuget: ["twilio"],
    },
  },
  {
    id: "firebase-messaging",
    name: "Firebase Cloud Messaging",
    category: "service",
    companions: {
      npm: ["@react-native-firebase/messaging"],
      maven: ["com.google.firebase:firebase-messaging", "com.google.firebase:firebase-messaging-ktx"],
      pub: ["firebase_messaging"],
    },
    imports: { npm: ["firebase/messaging"], swift: ["FirebaseMessaging"] },
  },
  {
    id: "onesignal",
    name: "OneSignal",
    category: "service",
    companions: { npm: ["react-native-onesignal", "react-onesignal"], pub: ["onesignal_flutter"] },
  },
  {
    id: "pusher",
    name: "Pusher",
    category: "service",
    companions: { npm: ["pusher"], pypi: ["pusher"], gem: ["pusher"], composer: ["pusher/pusher-php-server"] },
  },
  { id: "ably", name: "Ably", category: "service", companions: { npm: ["ably"], pypi: ["ably"] } },
  {
    id: "livekit",
    name: "LiveKit",
    category: "service",
    companions: { npm: ["livekit-client", "livekit-server-sdk", "@livekit/*"], pypi: ["livekit", "livekit-agents"] },
  },
  { id: "liveblocks", name: "Liveblocks", category: "service", companions: { npm: ["@liveblocks/*"] } },
  {
    id: "slack",
    name: "Slack API",
    category: "service",
    companions: {
      npm: ["@slack/bolt", "@slack/web-api"],
      pypi: ["slack-sdk", "slack-bolt"],
      go: ["github.com/slack-go/slack"],
      gem: ["slack-ruby-client"],
    },
  },
  {
    id: "discord",
    name: "Discord API",
    category: "service",
    companions: {
      npm: ["discord.js"],
      pypi: ["discord-py", "py-cord"],
      cargo: ["serenity"],
      go: ["github.com/bwmarrin/discordgo"],
      maven: ["net.dv8tion:JDA"],
      nuget: ["discord.net"],
    },
  },
  {
    id: "telegram",
    name: "Telegram Bot API",
    category: "service",
    companions: {
      npm: ["telegraf", "grammy", "node-telegram-bot-api"],
      pypi: ["python-telegram-bot", "aiogram", "pytelegrambotapi"],
      cargo: ["teloxide"],
      nuget: ["telegram.bot"],
    },
  },
];
