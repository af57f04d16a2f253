import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { cellsOf, readFixture, readText } from '../../test/reading';
import { configName } from '../engine/names';
import { diff } from '../index';
import { createDiffTasks } from '../query/diff/diffTasks';
import { sharingOf, sharingOfAll } from '../query/sharing';
import { encodeLink } from '../view/link/codec';
import { answerOf } from './answerOf';
import { createExplorer } from './explorer';
import { linkOf } from './HistorySync';
import { selectResult, selectTable } from './selectors';

vi.mock('../workers/read.worker?worker', async () => {
  const { workerFor } = await import('../../test/workers');
  const { READING_TASKS } = await import('../workers/readingTasks');
  return { default: workerFor.bind(null, READING_TASKS) };
});

const caseFile = (path) => readFileSync(`test/fixtures/cases/keeping/${path}`);

/** A page, and what its user would read off it. */
function newPage() {
  const { store, status, actions } = createExplorer();
  const drop = (name, bytes) =>
    actions.openFiles(name, async () => [{ path: name, blob: new Blob([bytes]) }]);
  return {
    ...actions,
    store,
    status,
    drop,
    open: (path) => drop(path.split('/').at(-1), caseFile(path)),
    budgets: () => Object.fromEntries(store.getState().view.question.budgets),
    waiting: () =>
      store
        .getState()
        .problems.filter(({ dropped }) => dropped)
        .map(({ about }) => about.item),
    pick() {
      const { table, pick } = selectResult(store.getState());
      return pick === null ? null : configName(table, pick);
    },
    verdict() {
      const { source, asked: view } = store.getState();
      const listing = createDiffTasks().changes({
        before: status.getState().before.table,
        source,
        view,
        all: false,
      });
      return typeof listing === 'string'
        ? `Cannot be compared. ${listing}`
        : `${listing.headline}. ${listing.reason}`;
    },
  };
}

async function followUp(name, ask) {
  const page = newPage();
  await page.open(`${name}/old.csv`);
  ask(page);
  await page.open(`${name}/new.csv`);
  return page;
}

describe('nothing that was set goes', () => {
  test('a table that is opened again has its last view, by any way', async () => {
    const page = newPage();
    page.setBudget('weight_mb', { max: 30 });
    await page.open('same-file.csv');
    page.setBudget('memory_mb', { max: 250 });
    const { hash } = page.store.getState().data;
    for (const reopen of [
      () => page.open('same-file.csv'),
      async () => page.showLink(`table=${hash}`),
    ]) {
      page.showBuiltinTable();
      expect(page.budgets().weight_mb).toEqual({ max: 30 });
      await reopen();
      expect([page.budgets(), page.pick()]).toEqual([{ memory_mb: { max: 250 } }, 'b']);
    }
  });

  test('corrections carry over without a budget', async () => {
    const page = await followUp('only-corrections', ({ editColumn }) => {
      editColumn('foo', { unit: 'ms' });
      editColumn('bar', { better: 'max' });
      editColumn('n', { kind: 'setting' });
    });
    expect(selectTable(page.store.getState()).columns.slice(1)).toMatchObject([
      { unit: 'ms' },
      { better: 'max' },
      { kind: 'setting' },
    ]);
  });

  test('the workload on screen stays there in the next table, and all are still judged', async () => {
    const runs = (chatB, ragA) =>
      `config,test,latency_ms,status\na,chat,10,ok\nb,chat,${chatB}\na,rag,${ragA},ok\nb,rag,90,ok\n`;
    const page = newPage();
    await page.drop('old.csv', runs('20,ok', 50));
    page.togglePin(0);
    await page.drop('new.csv', runs(',oom', 70));
    const state = page.store.getState();
    expect(cellsOf(selectTable(state), 'test')).toEqual(['chat', 'chat']);
    expect(state.view.display.pins).toEqual([0]);
    expect(page.verdict()).toMatch(/no longer holds.*rag/);
  });

  test('a lone workload stays on screen when a larger one joins it, also in an exported page', async () => {
    const chat = 'config,test,latency_ms\na,chat,10\nb,chat,20\n';
    const page = newPage();
    await page.drop('old.csv', chat);
    await page.drop('new.csv', `${chat}a,rag,50\nb,rag,40\nc,rag,60\n`);
    const state = page.store.getState();
    const { copy } = sharingOfAll(answerOf(state), {});
    const reader = newPage();
    reader.openTable(copy.source, state.data, encodeLink(copy.asked));
    expect([page.pick(), reader.pick()]).toEqual(['a · chat', 'a · chat']);
  });

  test('that workload also stays while another column goes side by side and apart', async () => {
    const runs = (...more) =>
      [
        'config,test,gpu,latency_ms',
        'a,chat,l4,10',
        'a,chat,h100,5',
        'a,rag,l4,50',
        'a,rag,h100,30',
        ...more,
      ].join('\n');
    const page = newPage();
    await page.drop('old.csv', runs());
    await page.drop('new.csv', runs('b,rag,l4,60', 'b,rag,h100,40'));
    const shown = () => cellsOf(selectTable(page.store.getState()), 'test');
    await page.setAcross(['gpu']);
    expect(shown()).toEqual(['chat']);
    page.takeApart();
    expect(shown()).toEqual(['chat', 'chat']);
  });

  test('pins outlast a rule that leaves the rows in place, and no other', async () => {
    const page = newPage();
    const files = ['a', 'b', 'c'].map((name, at) => ({
      path: `runs/${name}.csv`,
      blob: new Blob([`batch,latency_ms\n1,${10 + at}\n2,${20 + at}\n`]),
    }));
    await page.openFiles('runs', async () => files);
    page.togglePin(2);
    await page.changeRecipe({ files: [{ match: '{engine}.csv' }] });
    expect(page.store.getState().asked.display.pins).toEqual([2]);
    await page.changeRecipe({ files: [{ match: 'a.csv', skip: true }] });
    expect(page.store.getState().asked.display.pins).toEqual([]);
  });

  test('a budget on a baseline that has gone admits nothing in a shared copy either', async () => {
    const page = newPage();
    const rivals = 'precision,latency_ms,accuracy\nfp8,10,0.8\nint4,5,0.6\n';
    await page.drop('old.csv', `${rivals}bf16,20,0.81\n`);
    page.setBaseline(new Map([['precision', 'bf16']]));
    page.setBudget('accuracy/baseline', { min: 0.97 });
    await page.drop('new.csv', rivals);
    const state = page.store.getState();
    const { copy } = sharingOf(answerOf(state), state.data);
    const reader = newPage();
    reader.openTable(copy.source, state.data, encodeLink(copy.asked));
    expect([page.pick(), reader.pick()]).toEqual([null, null]);
  });

  test("another tool's table opens afresh", async () => {
    const page = newPage();
    await page.drop('a.csv', 'hw,tp,score,memory_gb,power_w\nx,1,5,1,1\ny,2,6,2,2\n');
    page.editColumn('tp', { kind: 'label' });
    page.setObjective({ column: 'score', direction: 'max' });
    await page.drop('b.csv', 'tp,latency_ms\n1,5\n2,6\n');
    expect(linkOf(page.store.getState())).toMatch(/^v=2&table=\w+$/);
  });

  test('an objective waits for its input, and applies again', async () => {
    const page = newPage();
    await page.drop(
      'runs.csv',
      'engine,gpus,request_throughput,mean_ttft_ms\na,1,10,50\nb,4,20,40\n',
    );
    const size = (demand) =>
      page.updateView(() => ({
        sizing: { demand, rate: null, gpus: null, price: '2', headroom: null },
      }));
    size(100);
    page.setObjective({ column: 'usd_per_month', direction: 'min' });
    page.setBudget('gpus_needed', { max: 15 });
    size(null);
    expect([page.waiting(), page.budgets()]).toEqual([['usd_per_month', 'gpus_needed'], {}]);
    expect(linkOf(page.store.getState())).toContain('minimize=usd_per_month&max.gpus_needed=15');
    size(100);
    expect([page.waiting(), page.pick()]).toEqual([[], expect.stringMatching(/^a/)]);
    size(null);
    page.forgetWaiting();
    expect([page.waiting(), linkOf(page.store.getState())]).toEqual([
      [],
      expect.not.stringContaining('usd'),
    ]);
  });

  test('a floor stays on its workload side by side, and the workload comes back after', async () => {
    const page = newPage();
    await page.drop(
      'runs.csv',
      'config,test,speed_fps\na,tg,17\nb,tg,19\nc,tg,22\na,pp,910\nb,pp,850\nc,pp,640\n',
    );
    page.keepToWorkload(new Map([['test', 'pp']]));
    page.setBudget('speed_fps', { min: 800 });
    await page.setAcross(['test']);
    expect([page.budgets(), selectResult(page.store.getState()).count]).toEqual([
      { 'speed_fps@pp': { min: 800 } },
      2,
    ]);
    page.setBudget('speed_fps@tg', { min: 18 });
    page.takeApart();
    expect(cellsOf(selectTable(page.store.getState()), 'test')).toEqual(['pp', 'pp', 'pp']);
    expect([page.budgets(), page.waiting()]).toEqual([
      { speed_fps: { min: 800 } },
      ['speed_fps@tg'],
    ]);
    await page.setAcross(['test']);
    expect([page.waiting(), page.pick()]).toEqual([[], 'b']);
  });

  test("a link's view outlasts a wrong file", async () => {
    const author = newPage();
    await author.open('same-file.csv');
    author.setBudget('memory_mb', { max: 250 });
    const page = newPage();
    page.showLink(linkOf(author.store.getState()));
    await vi.waitUntil(() => page.status.getState().gate?.kind === 'missing');
    await page.drop('other.csv', 'name,cost_usd\nx,1\ny,2\n');
    expect(page.status.getState().awaited).toMatchObject({ isApplied: false });
    await page.open('same-file.csv');
    expect([page.pick(), page.status.getState().awaited]).toEqual(['b', null]);
  });

  test('the floor on lost requests can be moved, and stays lifted', async () => {
    const page = newPage();
    await page.drop('runs.csv', 'engine,completed,failed,ttft_ms\na,50,50,1\nb,,,2\nc,100,0,3\n');
    page.setObjective({ column: 'ttft_ms', direction: 'min' });
    expect([page.pick(), page.budgets().success_rate.min]).toEqual(['b', 0.99]);
    page.setBudget('success_rate', { min: 0.9 });
    expect(page.pick()).toBe('b');
    page.setBudget('success_rate', { min: undefined });
    page.showLink(linkOf(page.store.getState()));
    expect([page.pick(), page.budgets()]).toEqual(['a', {}]);
  });
});

describe('a comparison is of one decision', () => {
  test('a column stays in its unit', async () => {
    const page = await followUp('unit-flips', ({ setBudget }) =>
      setBudget('memory', { max: 1000 }),
    );
    expect(cellsOf(selectTable(page.store.getState()), 'memory')).toEqual([
      800, 900, 1400, 1800, 2500,
    ]);
    expect([page.pick(), page.verdict()]).toEqual([
      'b',
      expect.stringMatching(/^The decision holds. b /),
    ]);
  });

  test('figures that state a unit are converted to the one that the user gave', async () => {
    const page = await followUp('stated-unit', ({ editColumn, setBudget, setObjective }) => {
      editColumn('latency', { unit: 's' });
      setObjective({ column: 'latency', direction: 'min' });
      setBudget('latency', { max: 0.36 });
    });
    expect(cellsOf(selectTable(page.store.getState()), 'latency')).toEqual([
      0.42, 0.35, 0.3, 0.33, 0.6,
    ]);
    expect(page.verdict()).toMatch(/^The decision holds. C /);
  });

  test('a repeat that is new counts', async () => {
    const page = await followUp('more-repeats', ({ setScope, setBudget }) => {
      setScope('repeat', { excluded: ['1'] });
      setBudget('latency_ms', { max: 15 });
    });
    expect(page.verdict()).not.toMatch(/^The decision holds|^Cannot/);
    expect(page.pick()).toBe('B');
  });

  test('a warm-up stays out of a table with fewer repeats', async () => {
    const page = await followUp('fewer-repeats', ({ setScope }) =>
      setScope('repeat', { excluded: ['1'] }),
    );
    expect(page.verdict()).toMatch(/^The decision no longer holds. A .*70/);
  });

  test('a value that is new is not ruled out', async () => {
    const page = await followUp('new-value', ({ setObjective, setBudget }) => {
      setObjective({ column: 'score', direction: 'max' });
      setBudget('resp', { max: 0.36 });
      setBudget('precision', { excluded: ['int4'] });
    });
    expect([page.verdict(), page.pick()]).toEqual([
      expect.stringMatching(/^The decision holds. B/),
      expect.stringMatching(/^G/),
    ]);
  });

  test('without the column of a budget, they cannot be compared', async () => {
    const page = await followUp('budget-gone', ({ setObjective, setBudget }) => {
      setObjective({ column: 'latency_ms', direction: 'min' });
      setBudget('memory_gb', { max: 16 });
    });
    expect([page.verdict(), page.waiting()]).toEqual([
      expect.stringMatching(/^Cannot.*no column "memory_gb"/),
      ['memory_gb'],
    ]);
  });

  test('nor without the workload', async () => {
    const page = await followUp('workload-gone', ({ keepToWorkload }) =>
      keepToWorkload(new Map([['workload', 'rag']])),
    );
    expect(page.verdict()).toMatch(
      /^Cannot be compared. In the new table for workload rag, no row/,
    );
  });

  test('the old table stays the baseline until a new one is accepted', async () => {
    const page = await followUp('second-copy', () => {});
    await page.open('second-copy/newer.csv');
    expect([page.status.getState().before.table.name, page.verdict()]).toEqual([
      'old.csv',
      expect.stringMatching(/no longer holds. A .*13.1/),
    ]);
    page.stopComparing();
    await page.drop('newest.csv', 'config,latency_ms\nA,13.2\nB,12\n');
    expect(page.verdict()).toMatch(/^The decision holds. B/);
  });

  test("comparing with a stored table asks that table's question", async () => {
    const page = newPage();
    await page.open('same-file.csv');
    page.setBudget('memory_mb', { max: 250 });
    const { hash } = page.store.getState().data;
    page.showBuiltinTable();
    await page.drop('later.csv', 'config,latency_ms,memory_mb\na,30,100\nb,29,200\nc,10,400\n');
    await page.compareWith(hash);
    expect(page.verdict()).toMatch(/^The decision no longer holds. b /);
  });

  test('configs go by their fewest settings, and what else changed is noted', async () => {
    const [old, now] = await Promise.all(
      ['old', 'new'].map((age) => readFixture(`cases/keeping/incidental-text/${age}.csv`)),
    );
    const { holds, warnings } = diff(old, now, { minimize: 'latency_ms' });
    expect([holds, warnings]).toEqual([
      true,
      expect.arrayContaining([expect.stringMatching(/model was org\/m-FP8 .*org\/m-FP8-v2/)]),
    ]);
  });

  test('a figure that makes another deployment is never incidental', async () => {
    const runs = (tp) => readText(`variant,tp,latency_ms\nfast,${tp},10\nslow,2,20\n`);
    expect(diff(await runs(1), await runs(4), { minimize: 'latency_ms' }).reason).toMatch(
      /is not in the new table/,
    );
  });

  test('the new table takes the kinds of the old', async () => {
    const old = await readText('config,knob,latency_ms\na,1,10\nb,2,20\n');
    const now = await readText('config,knob,latency_ms\na,1,10\na,2,30\nb,1,20\nb,2,21\n');
    const asRead = {
      ...old,
      columns: old.columns.map((each) =>
        each.name === 'knob' ? { ...each, kind: 'repeat' } : each,
      ),
    };
    expect(diff(asRead, now, { minimize: 'latency_ms' }).beforeNow).toMatchObject({
      latency_ms: 20,
      runs: 2,
    });
  });
});
