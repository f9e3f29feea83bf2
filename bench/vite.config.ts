import { defineConfig } from 'vite';
import { yamlPlugin } from '../build/yaml-plugin.ts';

export default defineConfig({
  plugins: [yamlPlugin()],
  publicDir: false,
  logLevel: 'error',
  build: { ssr: 'bench/odds.ts', target: 'node20', outDir: 'dist/bench' },
});
