import { LABEL, METRIC, NAME, REPEAT, SETTING } from './profile';
import type { Profile } from './profile';

/**
 * Ray Tune's results (https://github.com/ray-project/ray/blob/master/python/ray/tune/result.py). Its
 * own times are of training, not of inference, and it flags no errors.
 */
export const rayTune: Profile = {
  tool: 'Ray Tune',
  signature: [/^(trial_id|training_iteration)$/, /^time_(total|this_iter)_s$/],
  columns: [
    [/^config_.*seed$/, REPEAT],
    [/^config_/, SETTING],
    // A trial has a row for each iteration, and those are no repeats of one another.
    [/^(trial_id|training_iteration)$/, NAME],
    [/^time_total_s$/, { ...METRIC, description: 'Time spent training' }],
    [
      /^(time_this_iter_s|warmup_time|\w+_since_restore|done|logdir|experiment_tag|\w*checkpoint\w*)$/,
      LABEL,
    ],
    [
      /^(info|counters|timers|perf)_|(^|_)(num_\w+|hist_stats|sampler_perf|connector_metrics)|timesteps/,
      LABEL,
    ],
  ],
  untitled: /^config[/.]/,
  runName: /^trial_id$/,
};
