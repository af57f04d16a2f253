import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, paretoscope } from '../../test/cli';

const sweep = (tpot, name = 'fp8') =>
  `precision,request_rate,output_throughput,p99_tpot_ms\n${name},1,100,50\n${name},2,190,${tpot}\nbf16,1,90,80\n`;
const QUESTION = ['--maximize', 'output_throughput', '--where', 'p99_tpot_ms<=200'];

function diff(old, now, ...flags) {
  const folder = folderWith({ 'old.csv': old, 'new.csv': now });
  return paretoscope(['diff', join(folder, 'old.csv'), join(folder, 'new.csv'), ...flags]);
}

test('it exits with 1 when the pick no longer fits, though a slower load does', async () => {
  const { status, stdout } = await diff(sweep(150), sweep(217.5), ...QUESTION);
  expect(status).toBe(1);
  expect(stdout).toContain('fp8 · request rate 2 no longer fits: p99_tpot_ms is now 217.5 ms');
  expect(stdout).toContain('New pick: fp8 · request rate 1');
  expect(stdout).toMatch(/150 ms +217.5 ms +\+45% +worse/);
});

test('it exits with 0 when the pick holds, and takes a tolerance', async () => {
  const changes = async (...flags) => {
    const { status, json } = await diff(sweep(150), sweep(165), ...QUESTION, '--json', ...flags);
    return [status, json.changes.length];
  };
  expect(await changes()).toEqual([0, 1]);
  expect(await changes('--tolerance', '10')).toEqual([0, 0]);
  expect(await changes('--link', '#v=1&tolerance=10')).toEqual([0, 0]);
});

test('with --group, it exits with 1 when the pick of any group breaks', async () => {
  const [old, now] = [sweep(150), sweep(150).replace('90,80', '90,250')];
  expect((await diff(old, now, ...QUESTION)).status).toBe(0);
  const { status, stdout } = await diff(old, now, ...QUESTION, '--group', 'precision');
  expect(status).toBe(1);
  expect(stdout).toMatch(/^The decision no longer holds.\nFor bf16, .* no longer fits/);
});

test.each([
  [['--tolerance', '-1'], /per cent/],
  [['--json', '--markdown'], /cannot be used with/],
  [['third.csv'], /two files or folders/],
  [['--where', 'p99<=1'], /no column "p99"/],
])('%j exits with 2', async (flags, cause) => {
  expect(await diff(sweep(1), sweep(1), ...flags)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

test('in Markdown, names stay text', async () => {
  const name = '<b>[a](b)|@team';
  const { stdout } = await diff(sweep(150, name), sweep(250, name), ...QUESTION, '--markdown');
  expect(stdout).toMatch(/^### The decision no longer holds\n/);
  expect(stdout).toContain('| \\<b\\>\\[a\\](b)\\|@&#8288;team · request rate 2 | p99_tpot_ms |');
  expect(stdout).not.toMatch(/<b>|@team/);
});
