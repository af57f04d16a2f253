// WebKitGTK, driven by plain WebDriver calls: https://www.w3.org/TR/webdriver2/
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 60_000;

/** Tries `attempt` until it throws no more. */
export async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(200);
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export function hasWebKit() {
  return spawnSync('sh', ['-c', 'command -v WebKitWebDriver && command -v xvfb-run']).status === 0;
}

export async function launchWebKit() {
  const port = await freePort();
  // In a group of its own, so that the display and the browser end with it.
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1920x1200x24', 'WebKitWebDriver', `--port=${port}`],
    { detached: true, stdio: 'ignore' },
  );
  process.once('exit', () => driver.exitCode === null && process.kill(-Number(driver.pid)));
  process.once('SIGINT', () => process.exit(130));
  driver.unref();

  async function call(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await eventually(() => call('GET', '/status'));
  const { sessionId } = await call('POST', '/session', { capabilities: {} });
  const send = (path, body = {}) => call('POST', `/session/${sessionId}/${path}`, body);
  const find = (value) => eventually(() => send('element', { using: 'css selector', value }));
  const sendTo = async (selector, path, body) =>
    send(`element/${Object.values(await find(selector))[0]}/${path}`, body);

  return {
    goto: (url) => send('url', { url }),
    reload: () => send('refresh'),
    resize: (width, height) => send('window/rect', { width, height }),
    click: (selector) => sendTo(selector, 'click'),
    /** In a file input, the text is a path. */
    type: (selector, text) => sendTo(selector, 'value', { text }),
    run: (script, ...args) =>
      send('execute/sync', { script: `return (${script})(...arguments)`, args }),
    async drag(selector, across) {
      const actions = [
        { type: 'pointerMove', origin: await find(selector), x: 0, y: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerMove', origin: 'pointer', x: across, y: 0, duration: 200 },
        { type: 'pointerUp', button: 0 },
      ];
      await send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    screenshot: async () =>
      Buffer.from(await call('GET', `/session/${sessionId}/screenshot`), 'base64'),
    close: () => call('DELETE', `/session/${sessionId}`),
  };
}
