import { GIVEN, HIGHER, LOWER } from './profile';
import type { Profile } from './profile';

/** timm's accuracy and speed tables (https://github.com/huggingface/pytorch-image-models). */
export const timm: Profile = {
  tool: 'timm',
  signature: [/^model$/, /^param_count$/, /^(top1_err|(infer|train)_step_time)$/],
  columns: [
    [/^infer_batch_size$/, { title: 'Batch' }],
    [/^infer_img_size$/, { title: 'Image' }],
    [/^top\d$/, { ...HIGHER, unit: '%' }],
    [/^top\d_err$/, { ...LOWER, unit: '%' }],
    [/_step_time$/, { ...LOWER, unit: 'ms/batch' }],
    [/_samples_per_sec$/, HIGHER],
    [/^param_count|_macts$/, { ...LOWER, unit: 'million' }],
    [/_gmacs$/, { ...LOWER, unit: 'billion' }],
    [/^model|_size$|^crop_pct$/, { ...GIVEN, unit: '' }],
  ],
  metrics: [/^top1$/, /_samples_per_sec$/, /^param_count$/, /_gmacs$/, /_step_time$/],
  settings: [/^model_results/],
  // Accuracy rows name the weights after a dot. Speed does not depend on the weights.
  join: [
    { name: 'the architecture', column: /^model$/, part: /^[^.]*/ },
    { name: 'the image size', column: /img_size$/, part: /.*/ },
  ],
};
