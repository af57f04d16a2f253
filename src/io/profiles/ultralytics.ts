import { GIVEN, HIGHER, LABEL, LOWER, WORKLOAD } from './profile';
import type { Profile } from './profile';

/** Ultralytics' `benchmark` (https://docs.ultralytics.com/modes/benchmark/). */
export const ultralytics: Profile = {
  tool: 'Ultralytics',
  signature: [/^format$/, /^inference_time_ms_im$/],
  columns: [
    [/^(inference_time|size)/, LOWER],
    [/^(metrics_|fps$)/, HIGHER],
    [/^dataset$/, WORKLOAD],
    [/^(format|model|imgsz)$/, GIVEN],
    [/^column_1$/, LABEL],
  ],
  metrics: [/^inference_time/, /^metrics_/, /^size/],
  settings: [/^(format|model|imgsz)$/],
  failures: [
    { column: /^status$/, cell: /❌/, text: 'The export failed.' },
    { column: /^status$/, cell: /❎/, text: 'The export failed validation.' },
  ],
  caption: /complete\sfor\s(?<model>\S+)\son\s(?<dataset>\S+)\sat\simgsz=(?<imgsz>\S+)/,
};
