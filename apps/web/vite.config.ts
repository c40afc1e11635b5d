import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { apiServer } from './api-server.js';

export default defineConfig({
  plugins: [react(), apiServer()],
  // Workspace packages are read from their sources, so a change in one reloads the page.
  resolve: { conditions: ['@sprout-arcade/source', ...defaultClientConditions] },
  server: { port: Number(process.env.PORT ?? 5173) },
  clearScreen: false,
});
