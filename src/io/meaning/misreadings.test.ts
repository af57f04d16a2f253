import { describe, expect, test } from 'vitest';
import { cellsOf, readFiles, readFixture, readText } from '../../../test/reading';
import { varies } from '../../engine/format';
import { paretoFront } from '../../engine/front';
import { pickRow } from '../../engine/pick';
import { columnWithRole, getColumn } from '../../engine/table';

/** Ways in which a table can give a wrong pick without a word, each with the right result. */

const readCase = (path) => readFixture(`reading/${path}`);
const runsOf = (table) =>
  [...Array(table.rowCount).keys()].filter((row) => !table.failures.has(row));
const workloadsOf = (table) =>
  table.columns
    .filter((column) => column.kind === 'workload' && varies(column))
    .map(({ name }) => [name, cellsOf(table, name)]);

/** A cell of the pick by the default objective, among the runs at or under a limit. */
function picked(table, name, [limited, most] = []) {
  const rows = runsOf(table).filter((row) => !limited || cellsOf(table, limited)[row] <= most);
  const lowest = { column: table.firstView.metrics[0], direction: 'min' };
  return cellsOf(table, name)[pickRow(table, rows, table.firstView.objective ?? lowest)];
}

describe('only runs compete', () => {
  test.each([
    ['triton-two-gpus', 'Model Config Path', ['GPU Memory Usage (MB)', 2000], 'tagger_config_1'],
    ['optuna-constraints', 'number', [], 1],
    ['optuna-dashboard-csv/named.csv', 'Number', [], 2],
    ['sglang-empty-replies', 'max_concurrency', [], 16],
    ['perf-analyzer-ensemble', 'Inferences/Second', [], 150],
    ['zero-percentile', 'conc', ['p90_e2el', 20], 32],
  ])('%s: the pick has the right %s', async (path, name, limit, value) => {
    expect(picked(await readCase(path), name, limit)).toBe(value);
  });

  test('an idle server is no config', async () => {
    const table = await readCase('triton-idle-server');
    expect(cellsOf(table, 'GPU Memory Usage (MB)')).toEqual([900, 1500]);
    expect(table.files.fates.at(-1).fault).toMatch(/measures the idle server/);
  });

  test('a config has the memory of its busiest GPU, and the power of them all', async () => {
    const table = await readCase('triton-two-gpus');
    expect(cellsOf(table, 'GPU Memory Usage (MB)')).toEqual([3300, 1900, 1200]);
    expect(cellsOf(table, 'GPU Power Usage (W)')).toEqual([171, 141, 111]);
  });

  test('GPUs that were each benchmarked stay apart', async () => {
    expect((await readText('model,gpu_id,latency_ms\na,0,5.5\na,1,9.5')).rowCount).toBe(2);
  });

  test('a pruned trial is not on the front', async () => {
    const table = await readCase('optuna-dashboard-csv/study.csv');
    const objectives = [0, 1].map((at) => ({ column: `Objective ${at}`, direction: 'min' }));
    expect([...paretoFront(table, runsOf(table), objectives)].toSorted((a, b) => a - b)).toEqual([
      0, 2,
    ]);
  });

  test.each([
    ['oom', '0', '1'],
    ['failed', '0', '1'],
    ['success', '1', '0'],
    ['is_feasible', 'True', 'False'],
    ['exit_code', '0', '137'],
    ['status', 'done', 'PRUNED'],
    ['trial_status', 'COMPLETED', 'EARLY_STOPPED'],
    ['errors_seen', 'ok', 'CUDA out of memory'],
  ])('%s of %s is a good run and %s a failed one, of the same config', async (name, good, bad) => {
    const table = await readText(`config,latency_ms,${name}\na,9,${good}\na,1,${bad}`);
    expect([...table.failures.keys()]).toEqual([1]);
    expect(getColumn(table, name)).toMatchObject({ kind: 'label' });
  });

  test.each([
    'completed,failed\n200,0\n199,1',
    'config,success\na,0.5\nb,0',
    'config,error\na,0.25\nb,1',
  ])('a count or a share is no mark of failure: %j', async (text) => {
    expect((await readText(text)).failures.size).toBe(0);
  });
});

const caveatsOf = ({ caveats }) => [...caveats].map(([row, { text }]) => [row, text]);

describe('a doubtful run has a caveat', () => {
  test.each([
    ['lossy-run', 1, 0.3, /lost 70% of its requests: it completed 60 of 200/],
    ['console-lost-requests', 1, 0.01, /it completed 2 of 200/],
    ['sglang-lost-requests', 1, 0.3, /lost 70%/],
    ['llm-optimizer-nested', 3, 0.225, /lost 77.5%/],
    ['guidellm-saturated', 2, 1, /did not keep up: 350 of 480 requests were incomplete/],
  ])('%s', async (path, row, rate, caveat) => {
    const table = await readCase(path);
    expect(caveatsOf(table)).toEqual([[row, expect.stringMatching(caveat)]]);
    expect(columnWithRole(table, 'successRate').values[row]).toBe(rate);
  });

  test('one that served less than it was offered, in any table', async () => {
    const table = await readText('qps,achieved_qps,latency_ms\n2,1.95,40\n8,5.5,900');
    expect(caveatsOf(table)).toEqual([
      [1, expect.stringMatching(/offered 8 req\/s and served 5.5/)],
    ]);
  });

  test("an error rate is of requests in a server's table, and else the model's", async () => {
    const rows = 'error_rate\n40,0\n30,0.2\n1,1';
    const [served, other] = [
      await readText(`ttft_ms,${rows}`),
      await readText(`latency_ms,${rows}`),
    ];
    expect([[...served.caveats.keys()], [...served.failures.keys()]]).toEqual([[1], [2]]);
    expect([other.caveats, other.failures.size]).toEqual([undefined, 0]);
  });

  test('a concurrency is no offered rate', async () => {
    expect((await readCase('guidellm-csv')).caveats).toBeUndefined();
  });
});

test.each([
  ['power_w', [70, 0], [70, NaN]],
  ['p99_latency_ms', [12, 0], [12, NaN]],
  ['memory_mb', [900, -1], [900, NaN]],
  ['memory_mb', [900, 0], [900, 0]],
  ['reward', [3, -1], [3, -1]],
])('%s of %j is read as %j', async (name, cells, values) => {
  const table = await readText(`median_latency_ms,${name}\n5,${cells[0]}\n6,${cells[1]}`);
  expect(cellsOf(table, name)).toEqual(values);
  expect(table.warnings).toHaveLength(values.filter(Number.isNaN).length);
});

describe('rows that cannot be compared', () => {
  test.each([
    ['vllm-lengths', 'input_length', [128, 8000, 8000]],
    ['sglang-range-ratio', 'random_range_ratio', [1, 0, 1]],
    ['aiperf-isl', 'input_config.datasets.0.prompts.isl.mean', [128, 8192, 8192]],
  ])('%s has two workloads', async (path, name, cells) => {
    expect(workloadsOf(await readCase(path))).toEqual([[name, cells]]);
  });

  test.each([
    [[1021, 1024, 1019, 1024], []],
    [[1021, 1024, 4090, 4099], [['input_length', [1024, 1024, 4099, 4099]]]],
    [[1000, 1024, 1000, 1024], [['input_tokens', [1000, 1024, 1000, 1024]]]],
  ])('the lengths %j are the workloads %j', async (lengths, workloads) => {
    const rows = lengths.map((length, at) => `${length},${at}.5`);
    expect(workloadsOf(await readText(['input_tokens,latency', ...rows].join('\n')))).toEqual(
      workloads,
    );
  });

  test('the tasks of an evaluation are workloads, whatever their column is called', async () => {
    const table = await readText('name,acc\nhellaswag,0.5\npiqa,0.75\nwsc,0.25');
    expect(workloadsOf(table)).toEqual([['name', ['hellaswag', 'piqa', 'wsc']]]);
  });

  test('output tokens are a workload where they were set, and else a result', async () => {
    const read = (a, b) => readText(`output_tokens,tokens_per_second\n${a},5.5\n${b},6.5`);
    const [set, counted] = [await read(128, 256), await read(137, 412)];
    expect([workloadsOf(set), workloadsOf(counted)]).toEqual([[['output_tokens', [128, 256]]], []]);
    expect(columnWithRole(set, 'throughput').name).toBe('tokens_per_second');
  });

  test('tables under headings of other quantities stay apart', async () => {
    const table = await readCase('markdown-quantities');
    const medians = table.columns.filter(({ name }) => name.startsWith('Median'));
    expect(medians.map(({ unit, better, values }) => [unit, better, ...values])).toEqual([
      ['tok/s', 'max', 90, 40],
      ['s', 'min', 0.4, 0.2],
    ]);
  });

  test('tables of one quantity are still one under the other', async () => {
    const under = (gpu) => `# Latency on ${gpu} (ms)\n| Model | Median |\n|---|---|\n| a | 5.5 |\n`;
    const table = await readText(under('L4') + under('H100'));
    expect([table.rowCount, getColumn(table, 'Median').unit]).toEqual([2, 'ms']);
  });

  test('a result that is a rate in some rows and a time in others gives a column for each', async () => {
    const table = await readCase('mlperf-latency');
    expect(table.firstView.metrics).toEqual(['Result (samples/s)', 'Result (ms)']);
    expect(getColumn(table, 'Result (ms)').better).toBe('min');
    expect(cellsOf(table, 'Result (ms)')).toEqual([NaN, NaN, 0.42, 3.9]);
  });

  test('tables that share only a figure of the same configs are joined, not stacked', async () => {
    const table = await readFiles({
      'speed.csv': 'model,size_mb,latency\na,10.5,5\nb,20.5,9',
      'quality.csv': 'model,size_mb,accuracy\nb,20.5,0.9\na,10.5,0.8',
    });
    expect(cellsOf(table, 'accuracy')).toEqual([0.8, 0.9]);
  });
});

describe('what a column is', () => {
  const [HIGHER, LOWER] = ['max', 'min'].map((better) => ({
    kind: 'metric',
    better,
    type: 'number',
  }));
  const SETTING = { kind: 'setting' };

  test.each([
    ['directions/inferencemax.csv', ['p99_intvty'], HIGHER],
    ['directions/cv_results.csv', ['mean_test_neg_root_mean_squared_error'], HIGHER],
    ['directions/cv_results.csv', ['mean_score_time', 'rank_test_r2'], LOWER],
    [
      'directions/other.csv',
      [
        'spec_decode_acceptance_rate',
        'spec_decode_acceptance_length',
        'compression_ratio',
        'requests_per_minute',
        'tg 128',
        'hellaswag',
      ],
      HIGHER,
    ],
    ['kinds/llmperf.csv', ['results_ttft_s_quantiles_p95', 'quant_model_mb'], LOWER],
    ['kinds/llmperf.csv', ['param_gamma'], SETTING],
    ['kinds/benchy.md', ['peak t/s'], HIGHER],
    ['kinds/benchy.md', ['e2e_ttft (ms)'], LOWER],
    ['kinds/sglang.log', ['Max ITL (ms)'], LOWER],
    [
      'european/german-headers.tsv',
      ['Latenz'],
      { ...LOWER, unreadable: new Map([[3, '#DIV/0!']]) },
    ],
    ['mindstudio-percentiles', ['ttft_p99', 'tpot_p99'], { ...LOWER, unit: 's' }],
    ['perf-analyzer-gpu', ['Avg GPU Power Usage'], { values: Float64Array.of(69.5, 79, 98) }],
    ['perf-analyzer-gpu', ['Avg GPU Utilization', 'Max GPU Memory Usage'], { type: 'number' }],
    [
      'guidellm-csv',
      ['Time to First Token.Successful ms.P99'],
      { values: Float64Array.of(114.4, 193.60000000000002, 510.40000000000003) },
    ],
    ['guidellm-csv', ['strategy.streams'], { kind: 'load', values: Float64Array.of(2, 8, 32) }],
    ['mlperf-power', ['Power_Result'], { ...LOWER, unit: 'W' }],
    ['mlperf-accuracy', ['Accuracy'], { ...HIGHER, values: Float64Array.of(76.1, 61) }],
    ['model-analyzer-llm', ['p99 Inter Token Latency (ms)'], { role: 'tpot' }],
    ['vllm-embeddings', ['completed'], HIGHER],
    ['llm-optimizer-nested', ['results.mean_ttft_ms'], { role: 'ttft' }],
    ['llm-optimizer-nested', ['results.concurrency'], { kind: 'label' }],
    ['optuna-dashboard-csv/named.csv', ['Param max_latency'], SETTING],
    ['optuna-json', ['params_layers', 'params_x'], SETTING],
    ['wandb-api-export', ['config', 'summary'], { kind: 'label' }],
    ['one-run-sections', ['load_summary.requested_rate'], { kind: 'load' }],
    ['parquet-index', ['__index_level_0__'], { kind: 'label' }],
  ])('%s: %j', async (path, names, expected) => {
    const table = await readCase(path);
    for (const name of names) expect(getColumn(table, name)).toMatchObject(expected);
  });

  test.each([
    ['p99_intvty', HIGHER],
    ['neg_mean_absolute_error', HIGHER],
    ['neg_brier_score', HIGHER],
    ['neg_log_likelihood', LOWER],
    ['false_neg_loss', LOWER],
    ['score_time', LOWER],
    ['successes.latency.mean', LOWER],
    ['memory_bandwidth', HIGHER],
    ['time_to_accuracy', LOWER],
    ['free_memory_mb', HIGHER],
    ['mem_available', HIGHER],
    ['tokens_per_joule', HIGHER],
    ['cost_per_hour', LOWER],
    ['num_params', LOWER],
    ['memory_limit_gb', SETTING],
    ['lora_rank', SETTING],
    ['vocab_size', SETTING],
    ['Iterations/s', { ...HIGHER, unit: 'iterations/s' }],
    ['time/ms', { ...LOWER, unit: 'ms' }],
    ['Power/W', { ...LOWER, unit: 'W' }],
    ['TTFT/s', { ...LOWER, unit: 's' }],
    ['tokens/W', HIGHER],
    ['acc_stderr', LOWER],
    ['stagger_ms', SETTING],
    ['cfg_prune_fraction', SETTING],
    ['metric_quant_sim', { kind: 'metric' }],
    ['latency_in_microseconds', { unit: 'µs' }],
    ['duration minutes', { unit: 'min' }],
    ['peak_megabytes', { unit: 'MB' }],
    ['ttft_s_mean', { unit: 's', role: 'ttft' }],
    ['tokens_per_second_per_gpu', { unit: 'tok/s/GPU' }],
  ])('%s, in a table of no known tool', async (name, expected) => {
    const table = await readText(`config,${name}\na,0.5\nb,0.75`);
    expect(getColumn(table, name)).toMatchObject(expected);
  });

  test('one dirty cell leaves a setting numeric, and is named', async () => {
    const table = await readText('batch,latency\n1,2.5\n2,3.5\n4?,4.5\n8,5.5');
    expect(cellsOf(table, 'batch')).toEqual([1, 2, NaN, 8]);
    expect(table.warnings.join()).toContain('"4?" in column batch');
  });

  test("a server's arguments name its config, and its random seed does not", async () => {
    const { firstView } = await readCase('sglang-server-settings');
    expect(firstView.settings).toEqual(['server_info.attention_backend']);
  });

  test.each(['csv', 'json'])("AIPerf's sweep as %s has its runs and their roles", async (type) => {
    const table = await readCase(`aiperf-sweep/profile_export_aiperf_sweep.${type}`);
    expect([...columnWithRole(table, 'ttft').values]).toEqual([64, 136, 424]);
    expect(columnWithRole(table, 'throughput').unit).toBe('tok/s');
  });
});

describe('the default objective', () => {
  test.each([
    ['default-objective/cv_results.csv', 'mean_test_r2', 'max'],
    ['default-objective/jmh.json', 'primaryMetric.score', 'min'],
    ['vllm-embeddings', 'request_throughput', 'max'],
  ])('of %s is %s', async (path, column, direction) => {
    expect((await readCase(path)).firstView.objective).toEqual({ column, direction });
  });

  test('is never an index, a rank or an error bar', async () => {
    const table = await readText('n,rank_latency,latency_stderr,recall\n0,2,0.1,0.5\n1,1,0.2,0.7');
    expect(table.firstView.objective).toEqual({ column: 'recall', direction: 'max' });
  });

  test('is not some other figure beside a mean of unknown direction', async () => {
    const { firstView } = await readText('name,mean,totalTime\na,0.5,500.5\nb,0.7,500.25');
    expect([firstView.objective, firstView.metrics[0]]).toEqual([undefined, 'mean']);
  });

  test('is left to the user where no name says which way is better', async () => {
    const { firstView } = await readText('config,tilt,sway\na,0.5,1.5\nb,0.7,1.25');
    expect([firstView.objective, firstView.metrics]).toEqual([undefined, ['tilt', 'sway']]);
  });
});

test('the mean length of anything but a request is a result', async () => {
  const { columns } = await readText('config,episode_len_mean\na,499\nb,499\n');
  expect(columns[1].kind).toBe('metric');
});

test('what a run started from is not its objective', async () => {
  const table = await readText('name,baseline_wer,final_wer\na,0.9,0.3\nb,0.95,0.2');
  expect(picked(table, 'name')).toBe('b');
});

test.each([
  'ttft_p50_ms',
  'Time to first token (ms)',
  'first_token_latency_ms',
  'median_time_per_output_token_ms',
])('a %s of 0 is no measurement', async (name) => {
  const table = await readText(`name,${name}\na,0\nb,40`);
  expect(cellsOf(table, name)).toEqual([NaN, 40]);
  expect(table.columns[1].role).toMatch(/ttft|tpot/);
});

test.each(['ttft_violations', 'itl_min_ms', 'ttft_delta_ms'])('%s may be 0', async (name) => {
  expect(cellsOf(await readText(`name,${name}\na,0\nb,40`), name)).toEqual([0, 40]);
});

test('a percentage of errors is lost requests', async () => {
  const table = await readText('name,req/s,latency_ms,Errors (%)\na,90,9,0\nb,200,5,20');
  expect(caveatsOf(table)).toEqual([[1, expect.stringContaining('lost 20% of its requests')]]);
});

test.each([
  ['setting', 'go,128,9\ngo,256,5\ngo,512,3\njava,128,30\njava,256,20\njava,512,8'],
  ['metric', 'go,128,9\ngo,128,5\nrust,256,3\nrust,256,30\njava,512,20\njava,512,8'],
])('memory is a %s, by whether each config ran at each size', async (kind, rows) => {
  const table = await readText(`runtime,memory_mb,latency_ms\n${rows}`);
  expect(getColumn(table, 'memory_mb').kind).toBe(kind);
});

describe('figures under the names of configs', () => {
  const grid = (text, one, other) =>
    `${text}\n\n| engine | fp16 | int8 |\n|-|-|-|\n| a | ${one} | 1.5 |\n| b | ${other} | 2.5 |\n\n`;

  test('take their unit from the text above, and tables in other units go beside them', async () => {
    const table = await readText(
      grid('All speeds are in tokens/s.', 20.5, 30.5) + grid('Peak use (unit: MB)', 900.5, 700.5),
    );
    expect(getColumn(table, 'fp16')).toMatchObject({ unit: 'tok/s', better: 'max' });
    expect(cellsOf(table, 'fp16 (MB)')).toEqual([900.5, 700.5]);
    expect(picked(table, 'engine')).toBe('b');
    expect(table.warnings.join()).toContain('read as tok/s');
  });

  test.each(['On a link of 100 MB/s.', 'On our GPU(s).', 'Speed (tok/s) and size (GB).'])(
    'take none from "%s"',
    async (text) => {
      expect(getColumn(await readText(grid(text, 20.5, 30.5)), 'fp16').unit).toBe('');
    },
  );
});

test.each([
  ['compressed_size,compression_ratio\na,700,0.7\nb,400,0.4', 'min'],
  ['compressed_size,compression_ratio\na,1003,1.003\nb,1001,1.001', 'min'],
  ['compressed_size,compression_ratio\na,500,2\nb,250,4', 'max'],
  ['time_ms,compression_ratio\na,5.1,0.7\nb,9.3,0.4', 'min'],
  ['time_ms,compression_ratio\na,5.1,70%\nb,9.3,40%', undefined],
])('the ratio in %j is best at its %s', async (text, better) => {
  expect(getColumn(await readText(`codec,${text}`), 'compression_ratio').better).toBe(better);
});

test.each(['max_tokens', 'max_new_tokens', 'Decode Length'])(
  'a short %s does not beat a long one',
  async (name) => {
    const table = await readText(`${name},latency_s\n32,1.11\n64,2.19`);
    expect(getColumn(table, name).kind).toBe('workload');
  },
);

test.each([
  ['peak_vram_mb,tokens_per_sec', 'tokens_per_sec'],
  ['throughput_test_seconds,latency_ms', 'latency_ms'],
  ['ppl_time,perplexity', 'perplexity'],
  ['latency_p99_ms,latency_mean_ms', 'latency_mean_ms'],
])('of %s, the objective is %s', async (header, name) => {
  const table = await readText(`model,${header}\na,473.1,347.4\nb,511.3,324.7`);
  expect(table.firstView.objective.column).toBe(name);
});

test.each([
  [7.3, 1],
  [11.9, 0],
])('runs at 12.1 and %d that only a note tells apart get %d warnings', async (speed, count) => {
  const table = await readText(`model,fps,notes\na,12.1,full power\na,${speed},15 W\nb,9.5,`);
  expect(table.warnings.filter((text) => text.includes('only notes tells'))).toHaveLength(count);
});

test.each([
  ['6.16 output tok/s', 6.16, 'tok/s'],
  ['412.06 [#/sec] (mean)', 412.06, 'req/s'],
])('a throughput of %s is a figure', async (cell, value, unit) => {
  const table = await readText(`model,throughput\na,${cell}\nb,1${cell}`);
  const column = getColumn(table, 'throughput');
  expect([column.values[0], column.unit]).toEqual([value, unit]);
});

test.each([
  ['frame', (row) => 4.5 + ((row * 7) % 5) / 10, true],
  ['width', (row) => 4.5 + row, false],
])('a %s that counts the rows is doubted unless it moves them', async (name, timeAt, isDoubted) => {
  const rows = Array.from({ length: 30 }, (_, row) => `${row + 1},${timeAt(row)}`);
  const table = await readText([`${name},time_ms`, ...rows].join('\n'));
  expect(getColumn(table, name).suspicion === 'steps').toBe(isDoubted);
});

test.each([
  ['cell.dataset,cell.engine,time_ms | chat,a,5.1 | rag,a,9.3', 'cell.dataset', 'workload'],
  ['run.workload.words,engine,time_ms | 200,a,5.1 | 400,a,9.3', 'run.workload.words', 'workload'],
  ['run.workload.concurrency,time_ms | 1,5.1 | 8,9.3', 'run.workload.concurrency', 'load'],
  ['test,workers,time_ms | One worker,1,9.3 | Four workers,4,5.1', 'test', 'name'],
  ['native,benchmark,time_ms | no,A,9.3 | no,B,5.1 | yes,C,4.4 | yes,D,7.2', 'benchmark', 'name'],
  ['test,time_ms | ping,9.3 | push,5.1', 'test', 'workload'],
  ['model,sqnr_bits | a,7.31 | b,5.12', 'sqnr_bits', 'metric'],
  ['time_ms,ctx_size | 9.3,150000 | 5.1,200000', 'ctx_size', 'setting'],
  ['context_tokens,time_ms | 512,5.1 | 2048,9.3', 'context_tokens', 'workload'],
  ['method,time_ms,versus | a,5.1,baseline | b,9.3,1.82x slower', 'versus', 'label'],
  ['count,rps | 2257282,7524.1 | 2198331,7327.6 | 2301177,7670.4', 'count', 'metric'],
  [
    'snr_db,filter,wer,heard | 0,a,0.31,ab | 0,b,0.27,ac | 10,a,0.11,ad | 10,b,0.13,ae | 20,a,0.04,af | 20,b,0.05,af',
    'snr_db',
    'setting',
  ],
])('in %s, %s is a %s', async (text, name, kind) => {
  expect(getColumn(await readText(text.replaceAll(' | ', '\n')), name).kind).toBe(kind);
});

test('the TPS of requests are no tokens', async () => {
  expect(getColumn(await readText('mode,Req TPS\na,5.1\nb,9.3'), 'Req TPS').unit).toBe('req/s');
});

test.each([
  [{ check: { accuracy: 0.9, error: 0.1 } }, 4],
  [{ accuracy: 0.9, error: 0.1 }, 1],
])('alike lists beside %j make %d rows', async (rest, rowCount) => {
  const sweep = (ms) => [1, 8].map((batch) => ({ batch, mean_ms: ms * batch }));
  const table = await readText(JSON.stringify({ eager: sweep(4.1), graph: sweep(2.2), ...rest }));
  expect(table.rowCount).toBe(rowCount);
});

test('sizes of models stay billions beside a remark', async () => {
  const table = await readText('model,Size,fps\na,0.5B,9.1\nb,~8B,4.2\nc,27B,2.3\nd,31B dense,1.9');
  expect(getColumn(table, 'Size').unit).toBe('billion');
});

test('what a model replied names no config', async () => {
  const rows = ['a,3.1,It is four of them.', 'a,4.3,Four.', 'b,5.9,That would make it four.'];
  const table = await readText(['balancer,time_s,response', ...rows].join('\n'));
  expect(getColumn(table, 'response').kind).toBe('label');
});

test('a Go benchmark with only a metric of its own has its arguments split off', async () => {
  const rows = ['1/a-8 90 11 ms', '2/a-8 80 13 ms', '1/b-8 70 17 ms', '2/b-8 60 19 ms'];
  const text = ['goarch: arm64', ...rows.map((row) => `BenchmarkEcho/${row}`)].join('\n');
  const table = await readText(text);
  expect(cellsOf(table, 'params.0')).toEqual([1, 2, 1, 2]);
  expect(getColumn(table, 'params.0').title).not.toBe('0');
});

test('a run that wrote nothing to disk has not failed', async () => {
  const table = await readText('threads,time_s,io_write_mb_s\n1,9.3,0.2\n2,5.1,0\n4,6.7,0.1');
  expect(picked(table, 'threads')).toBe(2);
});

test.each([
  ['prompt_length', 'output_length', 'workload'],
  ['concurrency', 'request_rate', 'load'],
  ['prompt_length', 'batch_size', 'setting'],
])('the values of the parameters %s and %s are a %s', async (one, other, kind) => {
  const rows = [`${one},64,3.1`, `${one},128,5.3`, `${other},32,7.9`, `${other},64,9.7`];
  const table = await readText(['parameter_name,parameter_value,time_ms', ...rows].join('\n'));
  expect(getColumn(table, 'parameter_value').kind).toBe(kind);
});

test('suites with tests of other names are rows, and their tests are asked about', async () => {
  const rivals = (time) => ({ ant: { time_ms: time }, bee: { time_ms: 1.3 * time } });
  const light = { tally: rivals(1.1), peek: rivals(2.3) };
  const heavy = { merge: rivals(7.7), pivot: rivals(9.1) };
  const table = await readText(JSON.stringify({ benchmarks: { light, heavy } }));
  expect(table.rowCount).toBe(8);
  expect(table.columns.some(({ suspicion }) => suspicion === 'jobs')).toBe(true);
});

test.each([
  ['|latency|latency', 2],
  ['|OOM|OOM', 3],
])('under a Markdown header, the row %s leaves %i runs', async (second, count) => {
  const table = await readText(
    `|model|small|large|\n|-|-|-|\n|${second}|\n|a|1.5|2.5|\n|b|3.5|4.5|`,
  );
  expect(table.rowCount).toBe(count);
});

test.each([
  [
    'a rate under the name of a length',
    'Model,Decode,PPL\na,31.7 t/s,9.1\nb,48.3 t/s,9.7',
    'Decode',
    'metric',
  ],
  [
    'a length called seq',
    'batch,seq,time_ms\n8,512,1.1\n8,1024,2.3\n16,512,1.9\n16,1024,4.1',
    'seq',
    'workload',
  ],
  [
    'the scale of a database',
    'db,scale_factor,tps\na,10,91.3\na,100,71.9\nb,10,83.1\nb,100,77.7',
    'scale_factor',
    'workload',
  ],
  [
    'numbered runs of each config',
    'db,part,tps\na,Run 1,91.3\na,Run 2,92.9\nb,Run 1,83.1\nb,Run 2,81.7',
    'part',
    'repeat',
  ],
  [
    'numbered runs with nothing else',
    'part,tps\nRun 1,91.3\nRun 2,62.9\nRun 3,83.1',
    'part',
    'setting',
  ],
])('%s', async (_, text, name, kind) => {
  expect(getColumn(await readText(text), name).kind).toBe(kind);
});

test('the sections of a log are a warm-up and repeats', async () => {
  const sections = Object.entries({ WARMUP: 1.1, 'RUN 1': 2.3, 'RUN 2': 2.7 }).map(
    ([name, time]) => `=== ${name} ===\nlatency = ${time} ms\nqps = ${time * 7}\n`,
  );
  expect(getColumn(await readText(sections.join('')), 'section')).toMatchObject({
    kind: 'repeat',
    stages: [{ text: 'WARMUP', stage: 'warmUp' }],
  });
});

test("a console's header of two lines is one, among a README's other tables", async () => {
  const options = '|Option|Default|\n|-|-|\n|count|5|\n|size|9|\n\nIt prints:\n\n';
  const printed =
    'Codec | Size | Time\n      | (MB) | (ms)\n--------------------\na | 1.5 | 7.1\nb | 2.5 | 3.3';
  expect(cellsOf(await readText(options + printed), 'Time (ms)')).toEqual([7.1, 3.3]);
});

test('a table of results leads one of as many rows with a single figure', async () => {
  const inputs = '|Corpus|Size (MB)|\n|-|-|\n|x|12|\n|y|14|';
  const results = '|Model|Accuracy|Latency|\n|-|-|-|\n|a|0.61|3.1|\n|b|0.72|4.3|';
  expect(cellsOf(await readText(`${inputs}\n\nResults\n\n${results}`), 'Model')).toEqual([
    'a',
    'b',
  ]);
});

test("a bar in a box's title makes no header of it", async () => {
  const box =
    'Probe | Figures\n┏━━┳━━┳━━┓\n┃ model ┃ time_ms ┃ mem_mb ┃\n┡━━╇━━╇━━┩\n│ a │ 1.5 │ 7 │\n│ b │ 2.5 │ 9 │';
  expect(cellsOf(await readText(box), 'time_ms')).toEqual([1.5, 2.5]);
});

test('the bytes that k6 moved name no config', async () => {
  const report = [
    'data_received....: 4.2 MB 70 kB/s',
    'http_req_duration..: avg=3.1ms min=1ms med=2ms max=9ms',
    'http_reqs........: 600 10.1/s',
  ];
  const table = await readText(report.join('\n'));
  expect(table.tool).toBe('k6');
  expect(table.columns.filter(({ kind }) => kind === 'setting')).toEqual([]);
});

test.each([
  [[3070.8, 4094.3], true],
  [[75_010, 100_010, 125_004], true],
  [[2013.7, 2480.2], false],
  [[203.4, 251.9], false],
])('prompts of %o tokens on average are workloads: %s', async (lengths, areApart) => {
  const rows = lengths.map((length, at) => `engine-${at},10,${10 * length},${at + 1}.5`);
  const table = await readText(['engine,completed,total_input_tokens,ttft_ms', ...rows].join('\n'));
  expect(workloadsOf(table)).toEqual(areApart ? [['input_length', lengths.map(Math.round)]] : []);
});
