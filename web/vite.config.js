import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    assetsDir: "",
    modulePreload: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: { main: "src/main.tsx", studio: "src/studio/studio.tsx" } },
  },
});
