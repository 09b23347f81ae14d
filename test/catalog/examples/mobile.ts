import { type Example, gradle, gradlePlugin, msbuild, npm, npmDev, nuget } from "../builders.js";

export const EXAMPLES: Example[] = [
  ["expo react react-native", npm("expo@^58.1.1")],
  ["react-native react", npm("react-native@^0.88.1")],
  ["flutter", { "pubspec.yaml": "name: shop\ndependencies:\n  flutter:\n    sdk: flutter\n" }],
  ["ionic", npm("@ionic/vue@^8.8.19")],
  ["capacitor", npm("@capacitor/core@^8.6.0")],
  ["jetpack-compose", gradle("androidx.compose.material3:material3:1.3.1")],
  ["swiftui", { "Shop/CartView.swift": "import SwiftUI\n" }],
  ["uikit", { "Shop/Cart.swift": "import UIKit\n\nclass Cart: UITableViewController {}\n" }],
  ["android", gradlePlugin("com.android.application@8.7.3")],
  ["kotlin-multiplatform", gradlePlugin("org.jetbrains.kotlin.multiplatform@2.1.0")],
  ["maui", msbuild("<UseMaui>true</UseMaui>")],
  ["compose-multiplatform jetpack-compose", gradlePlugin("org.jetbrains.compose@1.7.1")],
  ["xamarin", nuget("Xamarin.Forms@5.0.0.2662")],
  ["nativescript", npm("@nativescript/core@^9.1.2")],
  ["cordova", npmDev("cordova-android@^15.1.0")],
  ["taro", npm("@tarojs/taro@^4.2.1")],
  ["uni-app vue", npm("@dcloudio/uni-app@^3.0.0-alpha-5020620260914001")],
];
