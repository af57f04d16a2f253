import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { UsageError } from '../query/UsageError';
import { DEFAULT_PORT } from './defaultPort';
import { INDEX_PAGE } from './site';
import type { Site } from './site';

const HOST = '127.0.0.1';
const PORTS_TRIED = 20;

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.woff2', 'font/woff2'],
]);

/** The page holds the user's data, so no other site may frame it or load it, and no cache keep it. */
const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'self'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

/**
 * Serves `site` from memory until it is stopped or `signal` aborts. No request reaches the
 * disk. A port that the user named must be free; without one, the next free port is taken.
 */
export async function serve(site: Site, { port, signal }: { port?: number; signal?: AbortSignal }) {
  const server = createServer((request, response) => respond(site, request, response));
  const following = Array.from({ length: PORTS_TRIED }, (_, step) => DEFAULT_PORT + step);
  await listenOnFirstFree(server, port === undefined ? [...following, 0] : [port]);
  const stop = () => server.close().closeAllConnections();
  signal?.addEventListener('abort', stop);
  return { address: `http://${HOST}:${(server.address() as AddressInfo).port}/`, stop };
}

async function listenOnFirstFree(server: Server, [port, ...others]: number[]): Promise<void> {
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    if (others.length > 0) return listenOnFirstFree(server, others);
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code === 'EADDRINUSE' ? 'it is in use' : message;
    throw new UsageError(`Cannot serve on port ${port}: ${reason}. Choose another with --port.`);
  }
}

/** Any port, as a tunnel may change it. Another name is a site whose DNS was pointed here. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

function respond(site: Site, { method, url = '', headers }: IncomingMessage, to: ServerResponse) {
  const send = (status: number, body: string | Buffer, more = {}) => {
    const text = { 'Content-Type': 'text/plain; charset=utf-8' };
    const length = { 'Content-Length': Buffer.byteLength(body) };
    to.writeHead(status, { ...HEADERS, ...text, ...length, ...more }).end(body);
  };
  if (!OWN_HOST.test(headers.host ?? '')) return send(403, `Open this page at ${HOST}.\n`);
  if (method !== 'GET' && method !== 'HEAD') {
    return send(405, 'This server only reads.\n', { Allow: 'GET, HEAD' });
  }
  const path = url.replace(/^\/|\?.*/g, '') || INDEX_PAGE;
  const file = site.get(path);
  if (!file) return send(404, 'Not found.\n');
  const type = TYPES.get(extname(path));
  send(200, file, type && { 'Content-Type': type });
}
