import { defineConfig } from 'vitest/config';
import { yamlPlugin } from './build/yaml-plugin.ts';

export default defineConfig({
  plugins: [yamlPlugin()],
  test: { include: ['src/**/*.test.{ts,tsx}'], testTimeout: 60_000, hookTimeout: 60_000, allowOnly: false },
});
