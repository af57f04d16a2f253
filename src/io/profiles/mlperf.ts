import { GIVEN, LABEL, LOWER, METRIC, NAME, WORKLOAD } from './profile';
import type { Profile } from './profile';

const RESULT = /^(performance_)?result$/;

/**
 * MLPerf Inference summaries. A result is a throughput, a latency or a power, as its row's unit says
 * (https://github.com/mlcommons/inference/blob/master/tools/submission/generate_final_report.py).
 */
export const mlperf: Profile = {
  tool: 'MLPerf Inference',
  signature: [RESULT, /^(performance_)?units$/, /^scenario$/],
  columns: [
    [RESULT, METRIC],
    [/^power_result$/, LOWER],
    [/^(mlperf_)?model$|^scenario$/, WORKLOAD],
    [
      /^(system|system_name|accelerator|accelerator_model_name|software|framework|weight_data_types|nodes|number_of_nodes|a|accelerators_per_node)$/,
      GIVEN,
    ],
    [/^(organization|submitter|platform|division|category|version|used_model)$/, NAME],
    [/^(errors|has_power)$/, LABEL],
  ],
  otherwise: LABEL,
  metrics: [/^(performance_)?result(_|$)/, /^power_result$/],
  // Of `ROUGE1: 44.4 ROUGE2: 22.1`, the first figure counts.
  rewrites: [[/^accuracy$/, /^[\w ]+: *([\d.]+).*/s, '$1']],
  settings: [/^system(_name)?$/, /^(accelerator(_model_name)?|software|framework)$/],
};
