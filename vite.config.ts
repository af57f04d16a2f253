import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import {
  fallBackToStandalone,
  standalone,
  standaloneOnDemand,
} from './scripts/vite-standalone.mjs';
import react from '@vitejs/plugin-react';

const PLAIN_JSX = fileURLToPath(new URL('src/ui/kit/plainJsx.ts', import.meta.url));

/** The licences of the libraries that a build holds. */
const license = { fileName: 'licenses.md' };

/** React, with its JSX runtime behind the one that keeps control characters off the page. */
const plainReact = () => [
  react({ jsxImportSource: 'plain-jsx' }),
  {
    name: 'plain-jsx',
    config: () => ({
      resolve: { alias: [{ find: /^plain-jsx\/.*/, replacement: PLAIN_JSX }] },
    }),
  },
];

const page = {
  // Relative addresses let dist/ work under any sub-path.
  base: './',
  plugins: [plainReact(), fallBackToStandalone(), standaloneOnDemand()],
  worker: { format: 'es' },
  // A strict content security policy blocks data: addresses, so small assets stay files.
  build: { license, assetsInlineLimit: 0, chunkSizeWarningLimit: 900 },
  test: { include: ['src/**/*.test.ts'], setupFiles: ['test/setup.ts'], testTimeout: 60_000 },
};

/** Adds one file to the page's build. */
const singleFile = {
  plugins: [plainReact(), standalone()],
  build: { emptyOutDir: false, copyPublicDir: false, modulePreload: false },
};

/** What every run needs is one file, which loads sooner than many. The entry awaits it, so stays apart. */
const ALWAYS_LOADED = { name: 'core', tags: ['$initial'], test: /^(?!.*cli.main\.ts$)/ };

/** Holds every dependency, so that the package needs no others. */
const cli = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    license,
    ssr: 'src/cli/main.ts',
    outDir: 'dist-cli',
    target: 'node20',
    rolldownOptions: {
      output: {
        entryFileNames: 'paretoscope.js',
        chunkFileNames: '[name].js',
        codeSplitting: { groups: [ALWAYS_LOADED] },
      },
    },
  },
};

/** The same for the library, built as for a browser so that it leans on nothing of Node's. */
const library = {
  publicDir: false,
  build: {
    license,
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' },
    outDir: 'dist-lib',
    minify: false,
  },
};

export default defineConfig(({ mode }) => ({ cli, library, standalone: singleFile })[mode] ?? page);
