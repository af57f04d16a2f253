import { describe, expect, test } from 'vitest';
import { folderWith, paretoscope } from '../../test/cli';
import { commandIn } from '../../test/commands';
import { readFiles, readFixture, readText } from '../../test/reading';
import { allThatIsIn } from '../../test/unpacking';
import { answerTo, recordFor } from '../../test/views';
import { tableHash } from '../io/saved/tableHash';
import { embedSnippet, fullPageAddress } from '../view/link/addresses';
import { decisionRecord } from './record/decisionRecord';
import { sharingOf } from './sharing';

const CASES = 'test/fixtures/cases/keeping';
const open = (name) => readFixture(`cases/keeping/${name}`);

async function exported(...args) {
  const siteFolder = folderWith({ 'index.html': '<head>', 'standalone.html': '<head>' });
  const { stdout, stderr } = await paretoscope(['export', ...args, '-o', '-'], { siteFolder });
  return { contents: allThatIsIn(stdout), stderr };
}

describe('an exported page', () => {
  test('names no file that was left out', async () => {
    const folder = folderWith({
      'a-layoffs.csv': 'who,team\nx,y\n',
      'runs.csv': 'config,latency_ms\na,1\nb,2\n',
      'z-merger.json': '{',
    });
    for (const paths of [
      [folder],
      ['a-layoffs.csv', 'runs.csv', 'z-merger.json'].map((name) => `${folder}/${name}`),
    ]) {
      const { contents, stderr } = await exported(...paths);
      expect(stderr).toContain('z-merger');
      expect(contents).not.toMatch(/layoffs|merger/);
      expect(contents).not.toContain(folder);
    }
  });

  test.each([
    ['--scope', 'customer=public'],
    ['--link', '#skip.customer=PRIVATE'],
  ])('holds no row that %s %s leaves out', async (...flags) => {
    const { contents } = await exported(`${CASES}/out-of-scope.csv`, ...flags);
    expect(contents).toContain('public');
    expect(contents).not.toMatch(/PRIVATE|gpu7/);
    expect(
      (await exported(`${CASES}/out-of-scope.csv`, ...flags, '--everything')).contents,
    ).toContain('gpu7');
  });

  test('holds every workload that the command answers for', async () => {
    const { contents } = await exported('test/fixtures/cases/answers/workloads.csv');
    expect(contents).toMatch(/"rowCount":5/);
  });

  test('holds no notes, and with everything says that they may hold secrets', async () => {
    const plain = await exported(`${CASES}/secrets.csv`);
    expect(plain.contents).toContain('latency_ms');
    expect(plain.contents).not.toMatch(/FAKE|redis/);
    const whole = await exported(`${CASES}/secrets.csv`, '--everything');
    expect([whole.contents, whole.stderr]).toEqual([
      expect.stringContaining('redis-cli'),
      expect.stringContaining('may hold secrets'),
    ]);
  });
});

describe('a record', () => {
  test('holds nothing that is out of scope, and its table has a hash of its own', async () => {
    const table = await open('out-of-scope.csv');
    const record = recordFor('scope.customer=public', table);
    expect(allThatIsIn(record)).toMatch(/"rowCount":2/);
    expect(allThatIsIn(record)).not.toMatch(/PRIVATE|gpu7/);
    expect(record).not.toContain(tableHash(table));
  });

  test('nor does its command, where that carries pasted results', async () => {
    const pasted = { ...(await open('out-of-scope.csv')), paths: undefined };
    const command = commandIn(recordFor('scope.customer=public', pasted));
    expect(allThatIsIn(command.join(' '))).not.toMatch(/PRIVATE|gpu7/);
    expect((await paretoscope([...command, '--json'])).json).toMatchObject({
      pick: { config: 'a' },
      required: { holds: true },
    });
  });

  test('holds nothing that waits from another table', async () => {
    const link =
      'max.contract_price_usd=50000&not.config=unreleased-X1&x1=contract_price_usd&unit.customer_note=x';
    const record = recordFor(link, await open('cleaned/public.csv'));
    expect(allThatIsIn(record)).not.toMatch(/contract|unreleased|customer/);
    expect(record).toContain('could not apply');
  });

  test('names a config by its fewest settings, so that a rerun passes', async () => {
    const [command, , ...flags] = commandIn(
      recordFor('minimize=latency_ms', await open('incidental-text/old.csv')),
    );
    expect(flags.join(' ')).not.toMatch(/pid|org/);
    expect(
      (await paretoscope([command, `${CASES}/incidental-text/new.csv`, ...flags])).status,
    ).toBe(0);
  });

  test('leaves out a warm-up, and counts a repeat that is new', async () => {
    const [command, , ...flags] = commandIn(
      recordFor('skip.repeat=1&max.latency_ms=15', await open('more-repeats/old.csv')),
    );
    const statusOn = async (age) =>
      (await paretoscope([command, `${CASES}/more-repeats/${age}.csv`, ...flags])).status;
    expect(await statusOn('old')).toBe(0);
    expect(await statusOn('new')).not.toBe(0);
  });

  test('says that the decision is broken', async () => {
    const answer = answerTo('', await open('second-copy/new.csv'));
    const verdict = {
      oldName: 'old.csv',
      listing: { headline: 'The decision no longer holds', reason: 'A is slower.' },
    };
    const record = decisionRecord(answer, sharingOf(answer, { from: 'page' }), {
      page: 'https://example.com/',
      verdict,
    });
    expect(record).toMatch(/^## Decision: B\n\n\*\*.*old.csv.*no longer holds.*A is slower/);
  });
});

test.each([
  ['file:///home/alice/work/page.html#v=2', /^page\.html#v=2/],
  ['https://bob:pw@example.com/app/?token=SECRET#v=2', /^https:\/\/example\.com\/app\/#v=2/],
])('the address %s is shared without what is private in it', async (page, shared) => {
  const sharing = sharingOf(answerTo('', await open('same-file.csv')), { from: 'page' });
  expect(fullPageAddress(sharing, page).url).toMatch(shared);
  expect(embedSnippet(sharing, page)).not.toMatch(/alice|bob|SECRET/);
});

test('a signed address gives way to the table itself, and a plain one stays', async () => {
  const answer = answerTo('', await open('same-file.csv'));
  const linkTo = (url) =>
    fullPageAddress(sharingOf(answer, { from: 'url', url }), 'https://example.com/');
  expect(linkTo('https://bucket.test/runs.csv?sig=SECRET')).toEqual({
    url: expect.not.stringContaining('SECRET'),
    data: 'contained',
  });
  expect(linkTo('runs.csv')).toMatchObject({
    url: expect.stringContaining('data=runs.csv'),
    data: 'public',
  });
});

test('text goes where it tells configs apart, or where the view uses it', async () => {
  const table = await readText(
    'model,command,note,latency_ms\norg/a,serve org/a --port 1 --fast,slow day,1\norg/b,serve org/b --port 2 --fast,fine,2\n',
  );
  const columnsUnder = (link) =>
    sharingOf(answerTo(link, table), { from: 'page' }).copy.source.columns.map(({ name }) => name);
  expect(columnsUnder('')).toEqual(['model', 'latency_ms']);
  expect(columnsUnder('in.note=fine')).toEqual(['model', 'note', 'latency_ms']);
});

test('a pin follows its row into the copy', async () => {
  const table = await readFiles({ 'runs.csv': 'config,test,ms\na,x,1\nb,x,2\na,y,3\nb,y,4\n' });
  const { copy } = sharingOf(answerTo('scope.test=y&pin=1&pin=4', table), { from: 'page' });
  expect([copy.source.rowCount, copy.asked.display.pins]).toEqual([2, [1]]);
});

test.each([
  ['an error', '', 'config,latency_ms,error\na,9,\nb,,Traceback in /home/PRIVATE/run.py on line 3'],
  [
    'a dataset',
    '',
    'config,dataset,latency_ms\na,/home/PRIVATE/d.json,9\nb,/home/PRIVATE/d.json,10',
  ],
  [
    'a workload that was ruled out',
    'not.dataset=PRIVATE',
    'config,dataset,latency_ms\na,open,9\nb,open,10\na,PRIVATE,7\nb,PRIVATE,3',
  ],
  [
    'the price of hardware out of scope',
    'scope.dataset=open&size.price=hw:a=2,b=3,PRIVATE=7',
    'hw,dataset,gpus,output_tok_s,latency_ms\na,open,1,90,9\nb,open,1,120,10\nPRIVATE,own,1,80,5',
  ],
])('a record does not quote %s', async (_, keys, input) => {
  const record = recordFor(`minimize=latency_ms&${keys}`, await readFiles({ 'runs.csv': input }));
  expect(allThatIsIn(record)).not.toContain('PRIVATE');
  const [command, , ...flags] = commandIn(record);
  expect((await paretoscope([command, '-', ...flags], { input })).status).toBe(0);
});
