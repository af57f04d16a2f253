import { HIGHER, LABEL, METRIC } from './profile';
import type { Profile } from './profile';

const SUCCESS = /^(overall|aggregated)_pc_success$/;

/**
 * The `eval_info.json` of LeRobot (https://github.com/huggingface/lerobot). A file is one policy's
 * evaluation, with its totals under `overall`, or in early releases `aggregated`. Single tasks and
 * episodes are left out. How long it took is the simulator's time, and no result.
 */
export const leRobot: Profile = {
  tool: 'LeRobot',
  signature: [SUCCESS, /^(overall|aggregated)_avg_sum_reward$/],
  columns: [
    [/_pc_success$/, { ...HIGHER, unit: '%' }],
    [/_avg_(sum|max)_reward$/, HIGHER],
    [/_n_episodes$/, { ...METRIC, statistic: 'trials', statisticOf: '.pc_success', unit: '' }],
    [/^(overall|aggregated|per_group)_/, LABEL],
  ],
  untitled: /^(overall|aggregated|per_group)\.|pc_/g,
  metrics: [SUCCESS],
  omit: /^per_task$|video_paths$/,
  layouts: ['episodes'],
};
