import { FIGURE_ROLES, SHARED_ROLES, SUMMARIES, UNCERTAINTIES } from '../../engine/meaning';
import type { Direction, Kind, Role, Statistic } from '../../engine/meaning';
import type { Column } from '../../engine/table';
import type { SelectOption } from '../kit/Select';

/** What the menus of Columns offer. */

export const KIND_OPTIONS: SelectOption<Kind>[] = [
  { value: 'metric', label: 'Metric', group: 'Came out of the run' },
  { value: 'setting', label: 'Setting', group: 'Makes a config' },
  { value: 'name', label: 'Name', group: 'Makes a config' },
  { value: 'workload', label: 'Workload', group: 'Varies within a config' },
  { value: 'load', label: 'Load', group: 'Varies within a config' },
  { value: 'repeat', label: 'Repeat', group: 'Varies within a config' },
  { value: 'label', label: 'Label', group: 'Only describes' },
];

export const DIRECTION_OPTIONS: SelectOption<Direction | 'none'>[] = [
  { value: 'min', label: 'Lower' },
  { value: 'max', label: 'Higher' },
  { value: 'none', label: 'Unknown' },
];

const ROLE_TITLES: Record<Role, string> = {
  callTime: 'Time of a call',
  timePerAction: 'Time per action',
  horizon: 'Execution horizon',
  throughput: 'Throughput',
  ttft: 'TTFT',
  tpot: 'TPOT',
  successRate: 'Success rate',
  e2e: 'End-to-end time',
  chunk: 'Action chunk',
  batch: 'Batch size',
  requestRate: 'Successful requests/s',
  replyRate: 'Requests/s, with failures',
  offeredRate: 'Offered rate',
  concurrency: 'Concurrency',
  succeeded: 'Successful requests',
  duration: 'Length of the run',
  outputShare: 'Share of output tokens',
  gpus: 'GPUs in a replica',
  poolGpus: 'GPUs of one pool',
  outputGpus: 'GPUs that output is over',
  parallelSize: 'Parallel size',
  dataParallelSize: 'Data parallel size',
  dpAttention: 'DP attention',
  hardwareCount: 'Count of hardware',
  inputLength: 'Input length',
  outputLength: 'Output length',
  inputTokens: 'All input tokens',
  outputTokens: 'All output tokens',
  device: 'Device',
  precision: 'Precision',
  engine: 'Engine',
  version: 'Version',
  file: 'File',
  folder: 'Folder',
  path: 'Part of a file name',
  section: 'Heading or sheet',
  date: 'Date',
  seed: 'Seed',
  stage: 'Marks runs left out',
};

const NONE = { value: 'none', label: '–' } as const;

export function roleOptions({ type, role, stages }: Column): SelectOption<Role | 'none'>[] {
  const roles = [...(type === 'number' ? FIGURE_ROLES : []), ...SHARED_ROLES];
  // Only the reader knows which cells mark a stage.
  const offered = roles.filter((each) => each !== 'stage' || stages);
  return [
    NONE,
    ...[...new Set([...offered, ...(role ? [role] : [])])].map((value) => ({
      value,
      label: ROLE_TITLES[value],
    })),
  ];
}

const STATISTIC_TITLES: Partial<Record<Statistic, string>> = {
  mean: 'Mean',
  median: 'Median',
  min: 'Minimum',
  max: 'Maximum',
  std: 'Standard deviation',
  stderr: 'Standard error',
  interval: 'Confidence interval',
  trials: 'Number of trials',
};

export function statisticOptions({ statistic }: Column): SelectOption<Statistic | 'none'>[] {
  const usual = [...SUMMARIES, 'p90', 'p95', 'p99', 'p99.9', ...UNCERTAINTIES] as const;
  const values = new Set([...usual, ...(statistic ? [statistic] : [])]);
  return [
    NONE,
    ...[...values].map((value) => ({ value, label: STATISTIC_TITLES[value] ?? value })),
  ];
}
