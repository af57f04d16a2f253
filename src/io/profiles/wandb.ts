import { LABEL, METRIC, NAME } from './profile';
import type { Profile } from './profile';

/**
 * The runs table of Weights & Biases. Nothing marks a column as a setting or as a metric. For the
 * states, see https://docs.wandb.ai/models/runs/run-states.
 */
export const wandb: Profile = {
  tool: 'Weights & Biases',
  signature: [
    /^name$/,
    /^(state|created)$/,
    /^(runtime|sweep)$/,
    /^(sweep|notes|tags|user|created)$/,
  ],
  columns: [
    [/^name$/, NAME],
    [
      /^(sweep|group|job_type|wandb\w*|step|(epoch|trainer)_(epoch|learning_rate|global_step))$/,
      LABEL,
    ],
    [/^runtime$/, { ...METRIC, unit: 's', description: 'How long the run took' }],
  ],
  runName: /^name$/,
};

/** The export of one chart, which is easily taken for that of the table. */
export const wandbChart: Profile = {
  tool: wandb.tool,
  signature: [/^(step|(train(er)?_)?global_step|epoch|relative_time_\w+)$/, /_min$/, /_max$/],
  columns: [],
  refusal: {
    column: /__MIN$/,
    cell: /^/,
    text: '{} is the export of a Weights & Biases chart: its rows are training steps, not configs. Export the runs table instead.',
  },
};
