import {
  appendFileSync,
  openSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { folderWith, paretoscope } from '../../test/cli';

vi.mock('node:fs', async (original) => {
  const actual = await original();
  return {
    ...actual,
    openSync: vi.fn<typeof openSync>(actual.openSync),
    readdirSync: vi.fn<typeof readdirSync>(actual.readdirSync),
    readFileSync: vi.fn<typeof readFileSync>(actual.readFileSync),
  };
});
afterEach(() => vi.resetAllMocks());

const real = await vi.importActual('node:fs');
const RUNS = { 'a.csv': 'config,latency\na,1\nb,2\n', 'b.csv': 'config,latency\nc,3\n' };

test('symbolic links that loop are skipped, with a warning', async () => {
  const folder = folderWith({
    'runs/a.csv': 'config,latency\na,1\nb,2',
    'other.csv': 'config,latency\nc,0.5',
  });
  symlinkSync('self.csv', join(folder, 'runs/self.csv'));
  symlinkSync('..', join(folder, 'runs/up'));
  const { status, json } = await paretoscope(['pick', join(folder, 'runs'), '--json']);
  expect([status, json.pick.config]).toEqual([0, 'a']);
  expect(json.warnings.join()).toMatch(
    /runs\/self.csv is a symbolic link .* runs\/up is a symbolic link/,
  );
});

test('a link to a result that is gone is named, and one to weights is not', async () => {
  const folder = folderWith(RUNS);
  symlinkSync('gone.csv', join(folder, 'c.csv'));
  symlinkSync('gone.pt', join(folder, 'best.pt'));
  const { status, json } = await paretoscope(['pick', folder, '--minimize', 'latency', '--json']);
  expect([status, json.pick.config]).toEqual([0, 'a']);
  expect(json.warnings).toEqual([
    expect.stringMatching(/c.csv is a symbolic link to something that/),
  ]);
});

test('what may not be read is left out of a folder, and is an error where it is named', async () => {
  const folder = folderWith({ ...RUNS, 'lost+found/x': '' });
  // Tests may run as root, whom no permission stops.
  const refusing = (name, allowed) => (path, options) => {
    if (!path.endsWith(name)) return allowed(path, options);
    throw Object.assign(new Error('EACCES'), { code: 'EACCES', errno: -13, path });
  };
  vi.mocked(readdirSync).mockImplementation(refusing('lost+found', real.readdirSync));
  vi.mocked(openSync).mockImplementation(refusing('b.csv', real.openSync));
  const { status, json } = await paretoscope(['pick', folder, '--json']);
  expect([status, json.pick.config]).toEqual([0, 'a']);
  expect(json.warnings.join()).toMatch(/b.csv cannot be read: permission.*found cannot be read/);
  expect((await paretoscope(['pick', join(folder, 'a.csv'), join(folder, 'b.csv')])).status).toBe(
    2,
  );
});

test('a file that is rewritten while it is read is read again', async () => {
  const path = join(folderWith(RUNS), 'a.csv');
  vi.mocked(readFileSync).mockImplementationOnce(() => {
    writeFileSync(path, 'config,latency\nnew,1.5\nb,2\n');
    return Buffer.from('config,latency\nmixed,0\n');
  });
  expect((await paretoscope(['pick', path, '--json'])).json.pick.config).toBe('new');
});

test('one that keeps changing gives no answer', async () => {
  const path = join(folderWith(RUNS), 'a.csv');
  vi.mocked(readFileSync).mockImplementation(() => {
    appendFileSync(path, 'd,4\n');
    return real.readFileSync(path);
  });
  const { status, stderr } = await paretoscope(['pick', path]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('kept changing while it was read')]);
});
