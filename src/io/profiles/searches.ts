import { HIGHER, LABEL, LOWER, NAME, REPEAT, SETTING } from './profile';
import type { Profile } from './profile';

/**
 * scikit-learn's `cv_results_` (https://scikit-learn.org/stable/modules/model_evaluation.html).
 * Every score is better higher, since it negates errors.
 */
export const scikitLearn: Profile = {
  tool: 'scikit-learn',
  signature: [/^mean_test_/, /^mean_(fit|score)_time$/, /^params?(_|$)/],
  columns: [
    [/^param_/, { ...SETTING, unit: '' }],
    [/^params(_|$)/, LABEL],
    [/^n_resources$/, SETTING],
    [/_(fit|score)_time$/, { ...LOWER, unit: 's' }],
    [/^(mean|split\d+)_(test|train)_/, HIGHER],
    [/^rank_/, LOWER],
  ],
  untitled: /^param_/,
  metrics: [/^mean_test_/, /^mean_(score|fit)_time$/],
  settings: [/^param_/],
};

/** Ax's table of trials (https://github.com/facebook/Ax/blob/main/ax/core/trial_status.py). */
export const ax: Profile = {
  tool: 'Ax',
  signature: [/^trial_index$/, /^arm_name$/, /^trial_status$/],
  columns: [
    [/^arm_name$/, { ...NAME, title: 'Arm' }],
    [/^trial_index$/, REPEAT],
    [/^generation_(method|node)$/, LABEL],
  ],
  runName: /^arm_name$/,
  failures: [
    { column: /^trial_status$/, cell: /^(?!.*complete)./i, text: "The trial's status is {}." },
  ],
};
