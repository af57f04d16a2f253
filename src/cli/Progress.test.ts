import { join } from 'node:path';
import { Writable } from 'node:stream';
import { afterEach, expect, test, vi } from 'vitest';
import { folderWith, paretoscope } from '../../test/cli';
import { Output } from './Output';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

const CLEAR = '\r\x1b[K';
const RUNS = { 'a.csv': 'config,latency\na,1\nb,x\nd,4\n', 'b.csv': 'config,latency\nc,3\n' };

/** Each write to either stream, in order. The clock moves on by `stepMs` whenever it is read. */
async function writesOf(args, { isTTY = true, stepMs = 1000, term = 'xterm' } = {}) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += stepMs));
  vi.stubEnv('TERM', term);
  const writes = [];
  const stream = () =>
    new Writable({
      write(chunk, _encoding, done) {
        writes.push(String(chunk));
        done();
      },
    });
  await paretoscope(args, { output: new Output(stream(), Object.assign(stream(), { isTTY })) });
  return writes;
}

const isProgress = (text) => text.startsWith(CLEAR);

test('a terminal sees each stage of long work, and the line is gone before anything is said', async () => {
  const folder = folderWith(RUNS);
  const args = ['diff', folder, folder, '--minimize', 'latency'];
  const writes = await writesOf(args);
  expect(writes.join()).toMatch(/Loading files… 1.*Reading… 100%.*new results… \d+%.*Comparing…/s);
  const said = writes.filter((text) => !isProgress(text));
  expect(said.join()).toMatch(/warning: .*holds/s);
  expect(said).toEqual(await writesOf(args, { isTTY: false }));
  const before = writes.filter((text, at) => isProgress(text) && !isProgress(writes[at + 1] ?? ''));
  expect(new Set(before)).toEqual(new Set([CLEAR]));
});

test('an error replaces the line too', async () => {
  const folder = folderWith(RUNS);
  const writes = await writesOf(['pick', join(folder, 'b.csv'), '--minimize', 'nothing']);
  expect(writes.slice(-2)).toEqual([CLEAR, expect.stringMatching(/^error: /)]);
});

test('a simulation of every row says how far it is', async () => {
  const writes = await writesOf(['pick', '--link', '#v=1&add=stall_share']);
  expect(writes.join()).toMatch(/Simulating… 5\d%/);
});

test.each([
  ['a pipe', { isTTY: false }],
  ['a terminal that cannot clear a line', { term: 'dumb' }],
  ['quick work', { stepMs: 1 }],
])('%s gets no progress', async (_, options) => {
  const writes = await writesOf(['pick', folderWith(RUNS), '--minimize', 'latency'], options);
  expect(writes.join()).toContain('latency');
  expect(writes.filter(isProgress)).toEqual([]);
});
