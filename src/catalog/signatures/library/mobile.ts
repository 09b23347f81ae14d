import type { Signature } from "../../signature.js";

export const MOBILE: readonly Signature[] = [
  { id: "expo-router", name: "Expo Router", category: "library", packages: { npm: ["expo-router"] } },
  {
    id: "react-navigation",
    name: "React Navigation",
    category: "library",
    packages: { npm: ["@react-navigation/native"] },
  },
  { id: "reanimated", name: "Reanimated", category: "library", packages: { npm: ["react-native-reanimated"] } },
  { id: "go-router", name: "go_router", category: "library", packages: { pub: ["go_router"] } },
  {
    id: "media3",
    name: "Media3",
    category: "library",
    packages: { maven: ["androidx.media3:*"] },
    companions: { maven: ["com.google.android.exoplayer:*"] },
    imports: { maven: ["androidx.media3"] },
  },
  {
    id: "workmanager",
    name: "WorkManager",
    category: "library",
    packages: { maven: ["androidx.work:*"] },
    imports: { maven: ["androidx.work"] },
  },
  { id: "coil", name: "Coil", category: "library", packages: { maven: ["io.coil-kt:*", "io.coil-kt.coil3:*"] } },
  {
    id: "glide",
    name: "Glide",
    category: "library",
    packages: { maven: ["com.github.bumptech.glide:glide"] },
    imports: { maven: ["com.bumptech.glide"] },
  },
  { id: "widgetkit", name: "WidgetKit", category: "library", imports: { swift: ["WidgetKit"] } },
];
