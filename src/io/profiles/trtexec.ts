import { GIVEN, HIGHER, LABEL, LOWER, SETTING } from './profile';
import type { Profile } from './profile';

/**
 * The rows of read/formats/trtexecLog.ts. A query is a whole batch, so queries a second would always
 * favour the smallest. The batch is taken to be the first dimension of the first input.
 */
export const trtexec: Profile = {
  tool: 'trtexec',
  signature: [/^trtexec_error$/],
  columns: [
    [/^throughput_qps$/, { ...HIGHER, unit: 'req/s', role: 'throughput' }],
    [
      /^inputs_per_s$/,
      {
        ...HIGHER,
        unit: 'infer/s',
        origin: 'computed',
        description: "Queries a second, times the first dimension of the model's first input.",
      },
    ],
    [/^latency_/, { role: 'e2e' }],
    [/^(latency|end_to_end|enqueue|h2d|gpu_compute|d2h)_/, { ...LOWER, unit: 'ms' }],
    [/^engine_mib$/, { ...LOWER, unit: 'MiB' }],
    [/^build_s$/, { ...LOWER, unit: 's' }],
    [/^args_(iterations|duration|warm_?up)$|^trtexec_error$/, LABEL],
    [/^(args_|input_shape$|batch$)/, SETTING],
    [/^(model|precision|device)$/, GIVEN],
  ],
  metrics: [
    /^inputs_per_s$/,
    /^throughput_qps$/,
    /^latency_(mean|p99)_ms$/,
    /^gpu_compute_mean_ms$/,
    /^engine_mib$/,
  ],
  plots: [[/^latency_p99/, /^latency/]],
  settings: [/^(model|precision|batch|device)$/],
  failures: [{ column: /^trtexec_error$/, cell: /./, text: '{}' }],
};
