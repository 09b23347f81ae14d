import type { Signature } from "../../signature.js";

export const EMBEDDED: readonly Signature[] = [
  { id: "arduino", name: "Arduino", category: "library", imports: { cpp: ["Arduino.h"] }, fileTypes: ["*.ino"] },
  {
    id: "esp-idf",
    name: "ESP-IDF",
    category: "library",
    companions: { cargo: ["esp-idf-svc", "esp-idf-sys"] },
    imports: { cpp: ["esp_log.h", "esp_system.h"] },
    config: ["idf_component.yml", "sdkconfig.defaults"],
  },
  {
    id: "zephyr",
    name: "Zephyr",
    category: "library",
    imports: { cpp: ["zephyr/kernel.h"] },
    config: ["zephyr/module.yml"],
  },
  {
    id: "freertos",
    name: "FreeRTOS",
    category: "library",
    imports: { cpp: ["FreeRTOS.h", "freertos"] },
    config: ["FreeRTOSConfig.h"],
  },
  { id: "embassy", name: "Embassy", category: "library", packages: { cargo: ["embassy-executor"] } },
  {
    id: "ros",
    name: "ROS",
    category: "library",
    companions: { cpp: ["rclcpp", "ament_cmake", "catkin"] },
    imports: { pypi: ["rclpy", "rospy"], cpp: ["rclcpp", "ros/ros.h"] },
  },
  { id: "nerves", name: "Nerves", category: "library", packages: { hex: ["nerves"] } },
  { id: "microzig", name: "MicroZig", category: "library", packages: { zig: ["microzig"] } },
];
