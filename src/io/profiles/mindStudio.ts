import { GIVEN, HIGHER, LABEL, LOAD, LOWER } from './profile';
import type { Profile } from './profile';

/**
 * The `data_storage_*.csv` of MindStudio's serving optimiser, as its `optimizer/store.py` writes it
 * (https://github.com/Cztk5380/msserviceprofiler). Its times are in seconds.
 */
export const mindStudio: Profile = {
  tool: 'MindStudio optimiser',
  signature: [/^generate_speed$/, /^time_to_first_token$/],
  columns: [
    [/^generate_speed$/, { ...HIGHER, unit: 'tok/s', role: 'throughput' }],
    [
      /^(time_to_first_token|time_per_output_token|(ttft|tpot)_(min|max|p\d+)|duration)$/,
      { ...LOWER, unit: 's' },
    ],
    [/^success_rate$/, { ...HIGHER, unit: 'fraction' }],
    [/^throughput$/, { ...HIGHER, unit: 'req/s' }],
    [
      /^fitness$/,
      { ...LOWER, description: "The optimiser's cost, under the targets of its own run" },
    ],
    [/^(error|backup|num_prompts)$/, LABEL],
    [/^(concurrency|request_?rate)$/, LOAD],
    [/./, GIVEN],
  ],
  metrics: [/^generate_speed$/, /^time_/, /^success_rate$/, /^fitness$/],
  plots: [[/first_token/], [/output_token/]],
  requests: {},
  failures: [
    {
      column: /^fitness$/,
      cell: /^inf$/,
      text: 'Its fitness is infinite: it failed or was skipped.',
    },
  ],
  warning: {
    column: /^real_evaluation$/,
    cell: /^(false|0)$/i,
    text: 'The optimiser predicted {} without measuring.',
  },
};
