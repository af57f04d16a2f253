import { describe, expect, test } from 'vitest';
import { cellsOf, fixtureFiles, readFixture, readText } from '../../../test/reading';
import { configName } from '../../engine/names';
import { pickRow } from '../../engine/pick';
import { columnWithRole, getColumn } from '../../engine/table';
import { convertUnit } from '../../engine/units';
import { toCsv } from '../export/csv';
import { toJson } from '../export/json';
import { PROFILES } from './recognise';

/** A fixture, its tool, its row count, its failed rows, and the pick of its first view. */
const CASES = [
  ['vllm/sweep', 'vLLM', 12, [8], '1p3d · max concurrency 128'],
  ['vllm/console.log', 'vLLM', 2, [], 'Maximum request concurrency 32'],
  ['vllm/rate-sweep', 'vLLM', 4, [], 'fp8 · request rate 1'],
  ['inferencemax', 'InferenceMAX', 8, [], 'gpu-b · fp4 · TP 1 · concurrency 16 · 8k1k'],
  ['inferencex/agentic.json', 'InferenceX', 2, [], 'b200'],
  ['inference-perf/stages', 'inference-perf', 2, [], 'requested rate 50'],
  ['benchmarkdotnet/summary.md', 'BenchmarkDotNet', 3, [], 'Fresh'],
  ['sglang/serving.jsonl', 'SGLang', 4, [3], 'request rate ∞ · random'],
  ['guidellm/benchmarks.json', 'GuideLLM', 2, [], 'strategy rate 8'],
  ['guidellm/benchmarks.csv', 'GuideLLM', 2, [], 'run 1'],
  ['aiperf/sweep', 'AIPerf', 3, [1], 'concurrency 4'],
  ['aiperf/run.csv', 'AIPerf', 1, [], 'The only config'],
  ['genai-perf/analyze.csv', 'GenAI-Perf', 2, [], 'Concurrency 8'],
  ['triton/model-analyzer', 'Triton Model Analyzer', 3, [], 'ranker_config_1 · Concurrency 8'],
  [
    'triton/multi-model.csv',
    'Triton Model Analyzer',
    2,
    [],
    'ranker_config_0,tagger_config_2 · Concurrency 4,8',
  ],
  ['triton/perf-analyzer.csv', 'perf_analyzer', 3, [], 'Concurrency 4'],
  ['llama-bench/layers.jsonl', 'llama-bench', 5, [], 'GPU layers 99 · pp512'],
  ['llama-bench/layers.csv', 'llama-bench', 5, [], 'GPU layers 99 · pp512'],
  ['llama-bench/table.md', 'llama-bench', 3, [], 'example 3B Q4_0 · pp512'],
  ['llama-bench/batched.md', 'llama-batched-bench', 3, [], 'B 16'],
  ['llama-bench/batched.jsonl', 'llama-batched-bench', 2, [], 'pl 4'],
  ['jmeter/aggregate.csv', 'JMeter', 3, [2], 'eight workers'],
  ['optuna/five-objectives.csv', 'Optuna', 40, [11, 26], 'trial 8 · layer 8'],
  ['wandb/runs.csv', 'Weights & Biases', 3, [1], 'calm-sweep-1 · batch size 32 · adam'],
  ['mlflow/runs.csv', 'MLflow', 3, [1], 'quiet-owl · max depth 6'],
  ['ray-tune/results.csv', 'Ray Tune', 2, [], '5e21a_00001 · lr 0.001 · model layers 4'],
  ['ultralytics/benchmarks.log', 'Ultralytics', 8, [1, 2, 5, 6], 'TensorRT · nano.pt'],
  [
    'mindstudio/data_storage.csv',
    'MindStudio optimiser',
    4,
    [2],
    'CONCURRENCY 128 · REQUESTRATE 20',
  ],
  ['deploy-compiler/frontier.json', 'Deploy compiler', 3, [], 'bf16 · 10 steps · horizon 50'],
  ['deploy-compiler/frontier.csv', 'Deploy compiler', 3, [], 'bf16 · 10 steps · horizon 50'],
  ['timm', 'timm', 3, [], 'net_l.tag_a'],
  ['mlperf/summary.csv', 'MLPerf Inference', 3, [], 'box-a · Offline'],
  ['hyperfine/results.json', 'hyperfine', 3, [2], 'pack -j 4'],
  ['google-benchmark/results.json', 'Google Benchmark', 4, [], 'BM_Tree'],
  ['reading/default-objective/jmh.json', 'JMH', 3, [], 'chunk 64'],
  ['reading/default-objective/cv_results.csv', 'scikit-learn', 3, [], 'max depth 4'],
  ['locust/stats.csv', 'Locust', 2, [1], '/predict'],
  ['pytest-benchmark/saved.json', 'pytest-benchmark', 4, [], 'test_peek[plain]'],
  ['fio/jobs.json', 'fio', 4, [3], 'deep · iodepth 32'],
  ['k6/summary.json', 'k6', 1, [], 'The only config'],
  ['llmperf/summaries.jsonl', 'LLMPerf', 3, [2], 'concurrent requests 8'],
  ['ax/trials.csv', 'Ax', 4, [1, 2], '3_0 · learning rate 0.02'],
  ['aiconfigurator/pareto.csv', 'aiconfigurator', 3, [], 'tp2pp1 · concurrency 32'],
  ['lm-eval/grouped', 'lm-evaluation-harness', 2, [], 'acme/small'],
  ['lm-eval/early', 'lm-evaluation-harness', 2, [], 'acme/large'],
  ['trtexec/runs.log', 'trtexec', 4, [3], 'FP32+FP16 · batch 8'],
  ['trtexec/release-7.log', 'trtexec', 1, [], 'net.engine'],
  ['lerobot/suites', 'LeRobot', 2, [], 'suites/fp16'],
  ['lerobot/episodes.json', 'LeRobot', 1, [], 'The only config'],
  ['markdown/device-timing.md', undefined, 12, [], 'Card A 80GB · TensorRT'],
];

test('every tool has a fixture', () => {
  const tools = CASES.flatMap(([, tool]) => tool ?? []);
  expect(new Set(tools)).toEqual(new Set(PROFILES.map(({ tool }) => tool)));
});

const rowsOf = (table) => [...Array(table.rowCount).keys()];

describe.each(CASES)('%s', (path, tool, rowCount, failed, pick) => {
  test('opens on the right pick', async () => {
    const table = await readFixture(path);
    const feasible = rowsOf(table).filter((row) => !table.failures.has(row));
    const lowest = { column: table.firstView.metrics[0], direction: 'min' };
    const row = pickRow(table, feasible, table.firstView.objective ?? lowest);
    expect([table.tool, table.rowCount, [...table.failures.keys()]]).toEqual([
      tool,
      rowCount,
      failed,
    ]);
    expect(configName(table, row)).toBe(pick);
  });

  test.each([toCsv, toJson])('comes back the same from export %#', async (write) => {
    const table = await readFixture(path);
    const again = await readText([...write(table, rowsOf(table))].join(''));
    const gist = (each) => ({
      failures: each.failures,
      columns: each.columns.map(({ name, role, origin }) => [
        name,
        role,
        origin,
        cellsOf(each, name),
      ]),
    });
    expect(gist(again)).toEqual(gist(table));
  });
});

test.each([
  ['vllm/sweep', 4, [0.53334, 0.01762, 6321.43, 0.88]],
  ['vllm/console.log', 1, [0.2405, 0.0175, 1720.25, 0.95]],
  ['guidellm/benchmarks.json', 1, [0.095, 0.014, 1120, 0.9375]],
  ['guidellm/benchmarks.csv', 1, [0.095, 0.014, 1120, 0.9375]],
  ['aiperf/sweep', 0, [0.03, 0.016, 58.5, 1]],
  ['aiperf/sweep', 2, [0.052, 0.019, 190.25, 0.75]],
  ['aiperf/run.csv', 0, [0.03, 0.016, 58.5, 0.75]],
  ['mindstudio/data_storage.csv', 1, [0.62, 0.055, 5600, 0.98]],
])('%s, row %i, gives the SLO cost its inputs', async (path, row, expected) => {
  const table = await readFixture(path);
  const units = { ttft: 's', tpot: 's', throughput: 'tok/s', successRate: 'fraction' };
  const inputs = Object.entries(units).map(([role, unit]) => {
    const column = columnWithRole(table, role);
    return convertUnit(column.values[row], column.unit, unit);
  });
  expect(inputs).toEqual(expected);
});

test.each([
  ['vllm/sweep', 'success_rate', { origin: 'computed', better: 'max' }],
  ['vllm/sweep', 'std_ttft_ms', { statisticOf: 'mean_ttft_ms', unit: 'ms' }],
  ['vllm/rate-sweep', 'num_prompts', { kind: 'label' }],
  ['vllm/rate-sweep', 'request_rate', { kind: 'load' }],
  ['inferencemax', 'workload', { kind: 'workload', categories: ['1k1k', '8k1k'] }],
  ['inferencemax', 'file', { kind: 'label' }],
  ['inferencemax', 'median_intvty', { better: 'max', unit: 'tok/s/user' }],
  ['inferencemax', 'median_e2el', { better: 'min', unit: 's' }],
  ['optuna/five-objectives.csv', 'number', { kind: 'repeat' }],
  ['wandb/runs.csv', 'Name', { kind: 'name' }],
  ['sglang/serving.jsonl', 'dataset_name', { kind: 'workload' }],
  ['guidellm/benchmarks.json', 'metrics.request_latency.successful.mean', { unit: 's' }],
  ['triton/perf-analyzer.csv', 'p99 latency', { unit: 'µs' }],
  [
    'llama-bench/layers.csv',
    'test',
    { kind: 'workload', categories: ['pp512', 'tg128', 'tg128 @ d4096'] },
  ],
  ['llama-bench/layers.csv', 'stddev_ts', { statisticOf: 'avg_ts' }],
  [
    'llama-bench/table.md',
    'params',
    { unit: 'billion', values: Float64Array.of(3.21, 3.21, 0.94) },
  ],
  ['optuna/five-objectives.csv', 'values_4', { kind: 'metric', better: undefined }],
  ['ultralytics/benchmarks.log', 'metrics/mAP50-95(B)', { unit: '', better: 'max' }],
  ['deploy-compiler/frontier.json', 'ms_per_action', { title: 'Latency', role: 'timePerAction' }],
  ['mlperf/summary.csv', 'Units', { kind: 'workload' }],
])('%s: column %s', async (path, name, expected) => {
  expect(getColumn(await readFixture(path), name)).toMatchObject(expected);
});

test('figures that are all from a stand-in get a warning', async () => {
  expect((await readFixture('deploy-compiler/frontier.json')).warnings).toEqual([
    expect.stringMatching(/3 rows comes from a CPU stand-in/),
  ]);
});

test("a chart's export is refused, with the way to the right one", async () => {
  await expect(readFixture('wandb/chart.csv')).rejects.toThrow('Export the runs table instead');
});

test('a key for an API stays out of the table', async () => {
  const [{ bytes }] = fixtureFiles('guidellm/benchmarks.json');
  expect(new TextDecoder().decode(bytes)).toContain('api_key');
  const { columns } = await readText(bytes);
  expect(columns.filter(({ name }) => name.includes('api_key'))).toEqual([]);
});

test('a profile is plain data', () => {
  expect(structuredClone(PROFILES)).toEqual(PROFILES);
});
