import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { budgetSets, objectives, tables } from '../../test/arbitraries';
import { folderWith, paretoscope } from '../../test/cli';
import { bruteFeasible, bruteFront } from '../../test/oracles';
import { readLink } from '../../test/views';
import { L4_TABLE } from '../io/builtin/l4';
import { recordOf } from '../io/export/json';
import { readTable } from '../io/read/readTable';
import { firstViewOf } from '../view/link/codec';
import { shareableLink } from '../view/link/shareableLink';
import { withFields } from '../view/view';
import fc from 'fast-check';
import vectors from '../../test/vectors/pick.json';

const RUNS = 'config,latency_ms,memory_mb\nsmall,30,100\nmedium,20,200\nlarge,10,400\nbad,40,500\n';
const where = (...conditions) => conditions.flatMap((condition) => ['--where', condition]);
const pick = (args, options) => paretoscope(['pick', '--json', ...args], options);
const linkTo = (source, asked) =>
  `https://example.com/#${shareableLink({ source, data: { from: 'page' }, asked }).fragment}`;

describe('pick', () => {
  test('all 300 reference cases match, with exit status 1 when nothing fits', async () => {
    for (const { objective, max, feasible, row } of vectors) {
      const column = { latency: 'ms_per_action', footprint: 'weight_mb' }[objective];
      const budgets = Object.entries(max).map(([name, limit]) => `${name}<=${limit}`);
      const { json, status } = await pick(['--minimize', column, ...where(...budgets)]);
      const expected = row === null ? null : recordOf(L4_TABLE, row);
      expect(json).toMatchObject({ rows: 27, feasible, pick: expected });
      expect(status).toBe(row === null ? 1 : 0);
    }
  });

  test('the built-in table has no budgets until one is given', async () => {
    expect((await pick([])).json.feasible).toBe(27);
    const { stdout, stderr } = await paretoscope(['pick', ...where('rmse <= 0.05')]);
    expect(stdout).toContain('Pick: bf16 · 10 steps · horizon 50\n9 of 27 fit');
    expect(stdout).toMatch(/ms_per_action +0\.0894 ms\/action/);
    expect(stderr).toBe('');
  });

  test('when nothing fits, it says what to loosen, by the names that flags take', async () => {
    const budgets = where('ms_per_action<=1', 'rmse<=0.05', 'staleness<=0');
    const { stdout, status } = await paretoscope(['pick', ...budgets]);
    expect(status).toBe(1);
    for (const change of ['ms_per_action ≤ 4.4709', 'rmse ≤ 0.245', 'staleness ≤ 11']) {
      expect(stdout).toContain(`Allow ${change}`);
    }
    const { relaxations } = (await pick(budgets)).json;
    expect(relaxations.map(({ changes }) => changes[0].limit)).toEqual([4.4709, 0.245, 11]);
  });

  test('every bound must hold, and values of one column are alternatives', async () => {
    const count = async (...conditions) => (await pick(where(...conditions))).json.feasible;
    expect(await count('rmse<=0.05', 'rmse<=1')).toBe(9);
    expect(await count('rmse>=0.006', 'rmse<=0.046')).toBe(6);
    expect(await count('precision=int8', 'precision=int4', 'steps=10.0')).toBe(6);
  });

  test('a value that no row has fits nothing, and says so', async () => {
    const { status, stderr } = await pick(where('precision=fp8'));
    expect(status).toBe(1);
    expect(stderr).toContain('no row has that value');
  });

  test('the fastest accurate config that never stalls on 5G has horizon 12', async () => {
    const args = ['--link', '#v=1&link=5g', ...where('rmse<=0.05', 'stall_share<=0')];
    const { json } = await pick(args);
    expect(json.pick).toMatchObject({ precision: 'bf16', exec_horizon: 12, stall_share: 0 });
    expect(json.origins).toEqual({ stall_share: 'simulated' });
    const { stdout } = await paretoscope(['pick', ...args]);
    expect(stdout).toMatch(/stall_share +0% +simulated.*Assumptions:.*5G/s);
    const refused = await pick(['-', ...where('stall_share<=0')], { input: RUNS });
    expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('it needs')]);
  });

  test('a name may hold an operator', async () => {
    const input = 'name,a&b=c,__proto__\nx,1,5\ny,2,4\nz,3,3\n';
    const args = ['-', '--minimize', '__proto__', ...where('a&b=c<=2')];
    expect((await pick(args, { input })).json.pick.name).toBe('y');
  });

  test('escape sequences in a file never reach the terminal', async () => {
    const input = 'name,latency_ms\n"a\u001b[2J\u202e\n::error::x",1\nb,2\n';
    const { stdout } = await paretoscope(['pick', '-', '--minimize', 'latency_ms'], { input });
    expect(stdout).toContain('::error::x');
    expect(['\u001b', '\u202e', '\n::error'].filter((each) => stdout.includes(each))).toEqual([]);
  });
});

describe('front', () => {
  test('all 27 L4 rows are on the front of four metrics, and 3 on that of two', async () => {
    expect((await paretoscope(['front', '--json'])).json.front).toHaveLength(27);
    const args = ['front', '--minimize', 'ms_per_action', '--minimize', 'weight_mb'];
    const { stdout } = await paretoscope(args);
    expect(stdout).toContain('27 of 27 fit and 3 are on the front');
    expect(stdout.match(/^(bf16|int8|int4) +2 +50 /gm)).toHaveLength(3);
  });

  test('it is the front of brute force, for a table and budgets from a link', async () => {
    const goals = fc.uniqueArray(objectives, { minLength: 1, selector: ({ column }) => column });
    const property = fc.asyncProperty(tables, budgetSets, goals, async (table, budgets, goals) => {
      const link = linkTo(table, withFields(firstViewOf(table), { budgets, combine: 'none' }));
      const flags = goals.flatMap(({ column, direction }) => [`--${direction}imize`, column]);
      const { json, status } = await paretoscope(['front', '--json', '--link', link, ...flags]);
      const rows = bruteFront(table, bruteFeasible(table, budgets), goals);
      const texts = (records) => records.map((record) => JSON.stringify(record)).sort();
      expect(texts(json.front)).toEqual(texts(rows.map((row) => recordOf(table, row))));
      expect(status).toBe(rows.length > 0 ? 0 : 1);
    });
    await fc.assert(property, { numRuns: 100 });
  });
});

describe('--link', () => {
  const runsLink = async () => {
    const source = await readTable([{ path: 'runs.csv', bytes: new TextEncoder().encode(RUNS) }]);
    return linkTo(source, readLink('v=1&minimize=latency_ms&max.memory_mb=200', source).view);
  };

  test('it gives the view, and other options override it', async () => {
    const link = ['--link', 'https://example.com/#v=1&minimize=weight_mb&max.rmse=0.01'];
    expect((await pick(link)).json).toMatchObject({ feasible: 6, pick: { precision: 'int8' } });
    expect((await pick([...link, ...where('rmse<=0.05')])).json.pick.precision).toBe('int4');
  });

  test('it brings its table, which files replace with a warning', async () => {
    const link = ['--link', await runsLink()];
    expect((await pick(link)).json).toMatchObject({ rows: 4, pick: { config: 'medium' } });
    expect((await pick(['-', ...link], { input: RUNS })).stderr).not.toContain('other data');
    const newer = await pick(['-', ...link], { input: `${RUNS}new,5,50\n` });
    expect(newer.json.pick.config).toBe('new');
    expect(newer.stderr).toContain('other data');
  });

  test('a table that is missing or damaged is never replaced by the built-in one', async () => {
    const whole = await runsLink();
    const links = [whole.slice(0, -9), '#v=1&table=0123456789abcdef', '#v=1&data=runs.csv'];
    for (const link of links) {
      expect(await pick(['--link', link])).toMatchObject({ status: 2, stdout: '' });
    }
  });
});

describe('files', () => {
  test('a folder is read whole, without hidden files, weights, repeats or loops', async () => {
    const folder = folderWith({
      'a.csv': 'name,latency_ms\na,3\nb,4\n',
      'model.onnx/b.csv': 'name,latency_ms\nc,2\nd,5\n',
      'weights.pt': '',
      '.hidden/c.csv': 'name,latency_ms\ne,1\n',
    });
    truncateSync(join(folder, 'weights.pt'), 2 ** 30);
    symlinkSync(folder, join(folder, 'model.onnx/loop'));
    const { json } = await pick([folder, join(folder, 'a.csv'), '--minimize', 'latency_ms']);
    expect(json).toMatchObject({ rows: 4, pick: { name: 'c' } });
  });

  test('inspect says how each column was read', async () => {
    const { stdout } = await paretoscope(['inspect']);
    expect(stdout).toMatch(/weight_mb +metric +MB +min +13\.7 to 51/);
    const { json } = await paretoscope(['inspect', '-', '--json'], { input: RUNS });
    expect(json.rows).toBe(4);
    expect(json.columns[1]).toMatchObject({ name: 'latency_ms', better: 'min', min: 10, max: 40 });
  });
});

test.each([
  [['pick', '--minimize', 'weight'], 'Did you mean weight_mb?'],
  [['pick', ...where('rsme<=1')], 'Did you mean rmse?'],
  [['pick', ...where('rmse<1')], 'use <=, >=, = or !='],
  [['pick', ...where('precision==int8')], 'use <=, >=, = or !='],
  [['pick', ...where('rmse<=')], 'not a finite number'],
  [['pick', ...where('weight_mb<=30MB')], 'Give the number alone, in MB'],
  [['pick', ...where('precision<=3')], 'holds text'],
  [['pick', ...where('rmse')], 'write it as'],
  [['pick', '--minimize', 'rmse', '--maximize', 'steps'], 'one objective'],
  [['front', '--minimize', 'rmse', '--maximize', 'rmse'], 'Either minimize'],
  [['pick', '--link', '#v=1&max.rsme=1'], 'Did you mean rmse?'],
  [['pick', '--link', 'https://example.com/'], 'It has no view'],
  [['pick', 'missing.csv'], 'Cannot read missing.csv: no such file'],
  [['pick', '--jsno'], 'Did you mean --json?'],
  [['pikc'], 'Did you mean pick?'],
  [['export'], '--output'],
  [['--port', '70000'], 'A port is a whole number'],
])('%j exits with 2 and says why', async (args, message) => {
  const { status, stdout, stderr } = await paretoscope(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
});

test('--help lists the commands and the exit statuses', async () => {
  const { status, stdout } = await paretoscope(['--help']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/serve.*inspect.*pick.*front.*export.*1 nothing fits/s);
});

test('configs that fit but never measured the objective are not said not to fit', async () => {
  const input = 'config,latency_ms,accuracy\na,,0.5\nb,,0.6\n';
  const { status, stdout } = await paretoscope(['pick', '-', '--minimize', 'latency_ms'], {
    input,
  });
  expect([status, stdout.split('\n')[0]]).toEqual([1, 'No pick.']);
});
