// Finds the browsers that tests and benchmarks drive. Run directly, it installs one if need be.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Keeps Chromium from calling its vendor's services in the background. */
export const CHROMIUM_ARGS = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium() {
  const fetched = [chromium.executablePath()].find(existsSync);
  return process.env.CHROMIUM_PATH || onPath(CHROMIUM_NAMES) || fetched;
}

/** This release lacks a command of WebDriver BiDi that Playwright sends at its start. */
const UNDRIVEN_FIREFOX = 140;

export function findFirefox() {
  const isDriven = (path) => {
    const { stdout } = spawnSync(path, ['--version'], { encoding: 'utf8' });
    return Number(/\d+/.exec(stdout)?.[0]) > UNDRIVEN_FIREFOX;
  };
  const found = ['firefox', 'firefox-esr'].flatMap((name) => onPath([name]) ?? []);
  return process.env.FIREFOX_PATH || found.find(isDriven);
}

function run(intent, command) {
  console.log(intent);
  spawnSync(command, { stdio: 'inherit', shell: true });
}

function ensureChromium() {
  if (!findChromium()) {
    run('No Chromium found; asking Playwright to fetch one…', 'npx playwright install chromium');
  }
  if (!findChromium() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run(
      "That failed; installing Debian's chromium package…",
      'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium',
    );
  }
  const path = findChromium();
  if (!path || !existsSync(path)) {
    console.error('Install Chromium or Chrome, and put it on PATH or name it in CHROMIUM_PATH.');
    process.exit(1);
  }
  console.log(`Using ${path}`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) ensureChromium();
