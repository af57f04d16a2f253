import { words } from '../meaning/words';
import { HIGHER, LABEL, LOWER, METRIC, REPEAT, SETTING, WORKLOAD } from './profile';
import type { Profile } from './profile';

/** Scores that are better higher, in the order in which one is preferred as a task's headline. */
const HEADLINES = 'exact_match acc_norm acc pass_?(at_)?\\d+ mc2 mc1 f1 em mcc bleu rouge\\w* chrf';
const COSTS = 'perplexity ppl bits_per_byte brier_score likelihood_difference ter wer';
const score = (names: string) =>
  new RegExp(`^results_.+_(${names.replaceAll(' ', '|')})(?!\\w*_stderr)(_|$)`);
export const PREFERRED_SCORES = `${HEADLINES} ${COSTS}`.split(' ').map(score);

/**
 * lm-evaluation-harness (https://github.com/EleutherAI/lm-evaluation-harness). A file is one run
 * of one model on many tasks, and each score has a standard error beside it. The tasks' own
 * definitions and the samples are left out.
 */
export const lmEval: Profile = {
  tool: 'lm-evaluation-harness',
  signature: [/^results_.+_stderr(_|$)/, /^(config_model$|versions_|n_shot_)/],
  columns: [
    [/^results_.+_(alias|name|samples|sample_len|sample_count\w*)$/, LABEL],
    [/^results_.+_stderr(_|$)/, { ...METRIC, statistic: 'stderr' }],
    [score(COSTS), LOWER],
    [score('exact_match acc pass_?(at_)?\\d+ mc[12]'), { unit: 'fraction' }],
    [score(HEADLINES), HIGHER],
    [/^results_/, METRIC],
    [/^config_(num_fewshot|limit)$/, WORKLOAD],
    [/^config_\w+_seed$/, REPEAT],
    // How the harness reached the model changes no score.
    [
      words('base_url num_concurrent max_retries timeout trust_remote_code device batch_size'),
      LABEL,
    ],
    [/^config_(model|model_args_\w+|gen_kwargs\w*)$|^n_shot_/, SETTING],
    [/./, LABEL],
  ],
  untitled: /^(results|config(\.model_args)?)\.|,none$/g,
  metrics: [score(`${HEADLINES} ${COSTS}`)],
  settings: [/^config_model_args_(pretrained|model)$/],
  omit: /^(configs|groups|group_subtasks|samples|task_hashes|higher_is_better|n-samples|pretty_env_info|chat_template)$/,
  layouts: ['modelArguments', 'headlinesFirst'],
};
