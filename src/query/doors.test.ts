import { describe, expect, test } from 'vitest';
import { answerTo, readLink } from '../../test/views';
import { getColumn } from '../engine/table';
import { diff, fromRows, pick } from '../index';
import { Evaluator } from '../view/Evaluator';
import { encodeLink } from '../view/link/codec';
import { withColumnRenamed } from '../view/view';
import { decide } from './answer';
import { gateCommand } from './record/pickCommand';
import { sharingOf } from './sharing';

describe('side by side, where a workload lacks one of the values', () => {
  const run = (config, gpu, input_len, latency_ms) => ({ config, gpu, input_len, latency_ms });
  const runs = (long = 50) => [
    run('a', 'l4', 128, 10),
    run('a', 'a100', 128, 6),
    run('a', 'h100', 128, 4),
    run('b', 'l4', 128, 12),
    run('b', 'a100', 128, 7),
    run('b', 'h100', 128, 5),
    run('a', 'a100', 8192, 70),
    run('a', 'h100', 8192, 40),
    run('b', 'a100', 8192, long),
    run('b', 'h100', 8192, 30),
  ];
  const options = { minimize: 'latency_ms', across: 'gpu' };
  const old = fromRows(runs());

  test('its group has the pick that it has alone', () => {
    const worstOf = (parts) => parts.map((part) => part.pick?.latency_ms);
    expect(worstOf(pick(old, options).workloads)).toEqual([10, 50]);
    expect(worstOf(pick(old, { ...options, group: 'input_len' }).groups)).toEqual([10, 50]);
  });

  test('a loss in it breaks the decision', () => {
    expect(diff(old, old, options).workloads.map(({ holds }) => holds)).toEqual([true, true]);
    expect(diff(old, fromRows(runs(100)), options).verdict).toBe('broken');
  });

  test('losing another value there is no gain', () => {
    const fewer = runs().filter(({ gpu, input_len }) => input_len === 128 || gpu === 'h100');
    expect(() => diff(old, fromRows(fewer), options)).toThrow(/no runs for .* under a100/);
  });
});

test('a shared copy keeps the text that prices go by', () => {
  const table = fromRows([
    { config: 'a', note: 'rented', request_throughput: 10 },
    { config: 'b', note: 'owned', request_throughput: 8 },
  ]);
  const link =
    'minimize=usd_per_month&size.demand=40&size.gpus=1&size.price=note:rented%3D4,owned%3D1&kind.note=label';
  const answer = answerTo(link, table);
  const { source, asked } = sharingOf(answer, { from: 'page' }).copy;
  const costsIn = ({ result }) => [...getColumn(result.table, 'usd_per_month').values];
  expect(costsIn(decide(new Evaluator(source), { view: asked }))).toEqual([11_680, 3650]);
});

test('a formula that is renamed keeps the budgets on its ratio and on its figures side by side', () => {
  const table = fromRows([{ config: 'a', latency_ms: 1 }]);
  const { asked } = readLink('max.cost/baseline=2&max.cost@l4=3&max.costly=4', table);
  expect(decodeURIComponent(encodeLink(withColumnRenamed(asked, 'cost', 'usd')))).toBe(
    'v=2&max.usd/baseline=2&max.usd@l4=3&max.costly=4',
  );
});

test('any number of workloads can be groups, in a comparison too', () => {
  const table = fromRows(
    Array.from({ length: 140 }, (_, at) => ({
      config: 'ab'[at % 2],
      input_len: 128 * (1 + (at >> 1)),
      latency_ms: 10 + at,
    })),
  );
  const options = { minimize: 'latency_ms', group: 'input_len' };
  expect(
    [pick(table, options), diff(table, table, options)].map(({ groups }) => groups.length),
  ).toEqual([70, 70]);
});

test("a record's command keeps to the values that stood side by side, and not to one that was left out", () => {
  const table = fromRows([
    { config: 'a', gpu: 'l4', status: 'FINISHED', latency_ms: 9 },
    { config: 'a', gpu: 'h100', status: 'FINISHED', latency_ms: 4 },
    { config: 'a', gpu: 'b200', status: 'RUNNING', latency_ms: 1 },
  ]);
  const { text } = gateCommand(answerTo('minimize=latency_ms&across=gpu', table));
  expect(text.match(/(?<=--scope 'gpu=)\w+/g)).toEqual(['l4', 'h100']);
});

test('side by side, a setting that follows in one workload alone does so in a comparison too', () => {
  const runs = [
    ['l4', 8, 128],
    ['l4', 16, 128],
    ['h100', 8, 128],
    ['h100', 16, 128],
    ['l4', 4, 8192],
    ['h100', 32, 8192],
  ];
  const table = fromRows(
    runs.map(([gpu, batch_size, input_len], at) => ({
      gpu,
      batch_size,
      input_len,
      latency_ms: 10 + at,
    })),
  );
  const options = { minimize: 'latency_ms', across: 'gpu' };
  expect(pick(table, options).workloads.map((each) => each.pick.latency_ms)).toEqual([12, 15]);
  expect(diff(table, table, options).workloads.map(({ holds }) => holds)).toEqual([true, true]);
});
