import { defineConfig } from 'vitest/config';
import { yamlPlugin } from './build/yaml-plugin.ts';

export default defineConfig({
  plugins: [yamlPlugin()],
  test: { include: ['src/**/*.test.ts'], testTimeout: 60_000 },
});
