// Vite plugins for standalone.html: the whole app in one file, which exports and embeds are made of.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { viteSingleFile } from 'vite-plugin-singlefile';

const PAGE = 'standalone.html';

/** Builds the single file. */
export function standalone() {
  return [oneScript(), markInlined(), viteSingleFile({ outputFileName: PAGE })];
}

const ENTRY = '/src/ui/oneScript.ts';

function oneScript() {
  return {
    name: 'one-script',
    enforce: 'pre',
    // A page from file:// or in a sandbox has no origin, and may start only classic workers.
    config: () => ({
      build: {
        rolldownOptions: {
          output: { format: 'iife', strict: true },
          transform: { define: { 'import.meta': '{}' } },
        },
      },
    }),
    transformIndexHtml: {
      order: 'pre',
      handler: (html) => html.replace('/src/ui/main.tsx', ENTRY),
    },
    resolveId(id) {
      const name = /(\w+)\.worker\?worker$/.exec(id)?.[1];
      return name && `\0worker:${name}`;
    },
    load(id) {
      if (!id.startsWith('\0worker:')) return null;
      return `import { startWorker } from '${ENTRY}';
        export default function () { return startWorker('${id.split(':')[1]}'); }`;
    },
  };
}

/** The page copies itself for an export, and finds its own script and styles by this mark. */
function markInlined() {
  const handler = (html) =>
    html.replace(/<(script type="module"|link rel="stylesheet")/g, '$& data-inlined');
  return { name: 'mark-inlined', transformIndexHtml: { order: 'post', handler } };
}

/** For the ordinary build: a frame that cannot load it moves on to the single file. */
export function fallBackToStandalone() {
  return {
    name: 'fall-back-to-standalone',
    transformIndexHtml: {
      order: 'post',
      handler: () => [
        { tag: 'script', attrs: { async: true, src: './fallback.js' }, injectTo: 'head' },
      ],
    },
  };
}

/** For the dev server: builds the single file when it is asked for, and again after an edit. */
export function standaloneOnDemand() {
  return {
    name: 'standalone-on-demand',
    configureServer({ config, middlewares, watcher }) {
      const outDir = join(config.cacheDir, 'standalone');
      const vite = join(config.root, 'node_modules/vite/bin/vite.js');
      const args = [vite, 'build', '--mode', 'standalone', '--outDir', outDir];
      // In a process of its own, since this one is set to development.
      const options = { cwd: config.root, env: { ...process.env, NODE_ENV: 'production' } };
      let built;
      watcher.on('change', () => (built = undefined));
      middlewares.use(`/${PAGE}`, async (_request, response, next) => {
        try {
          await (built ??= promisify(execFile)(process.execPath, args, options));
          response.setHeader('Content-Type', 'text/html; charset=utf-8');
          response.end(readFileSync(join(outDir, PAGE)));
        } catch (error) {
          built = undefined;
          next(error);
        }
      });
    },
  };
}
