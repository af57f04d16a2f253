import { L4_COLUMNS } from '../builtin/l4';
import { GIVEN, LOWER } from './profile';
import type { Facts, Profile } from './profile';

/**
 * The deploy compiler of https://github.com/LaelaZorana/embodied-efficiency, which measured the
 * built-in table.
 */
export const deployCompiler: Profile = {
  tool: 'Deploy compiler',
  signature: [/^ms_per_action$/, /^exec_horizon$/, /^(weight_mb|rmse)$/],
  columns: [
    ...Object.entries(L4_COLUMNS).map(([name, info]): [RegExp, Facts] => [
      new RegExp(`^${name}$`),
      'kind' in info ? info : { ...LOWER, ...info },
    ]),
    [/^call_ms$/, { ...LOWER, title: 'Call time', description: 'Time of one call' }],
    [/^(graph|mode|gpu|d_model|latency_real)$/, GIVEN],
  ],
  metrics: [/^ms_per_action$/, /^weight_mb$/, /^rmse$/, /^staleness$/],
  settings: [/^(precision|steps|exec_horizon)$/],
  warning: {
    column: /^latency_real$/,
    cell: /^(false|0)$/i,
    text: 'The latency of {} comes from a CPU stand-in, not from a GPU (latency_real is false). Measure on the target before you rely on it.',
  },
};
