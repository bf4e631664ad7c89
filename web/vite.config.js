import { defineConfig } from "vite";

export default defineConfig({
  base: "/client/",
  build: {
    assetsDir: "",
    modulePreload: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: { main: "src/main.tsx" } },
  },
});
