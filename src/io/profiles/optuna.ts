import { LABEL, METRIC, REPEAT, SETTING } from './profile';
import type { Profile } from './profile';

const OBJECTIVE = /^values?(_|$)/;

/**
 * Optuna's `study.trials_dataframe()`, which holds neither directions nor units
 * (https://github.com/optuna/optuna/blob/master/optuna/study/_dataframe.py).
 */
export const optuna: Profile = {
  tool: 'Optuna',
  signature: [OBJECTIVE, /^params?_/, /^(state|number|datetime_start)$/],
  columns: [
    [/^params?_/, { ...SETTING, unit: '' }],
    [OBJECTIVE, METRIC],
    [/^number$/, { ...REPEAT, title: 'Trial' }],
    [/^system_attrs_/, LABEL],
    [/^duration$/, { ...METRIC, description: 'How long the trial took' }],
  ],
  untitled: /^(params|user_attrs)_/,
  metrics: [OBJECTIVE, /^user_attrs_/],
  runName: /^number$/,
  settings: [/^params?_/],
  failures: [
    { column: /^state$/, cell: /^(?!.*complete)./i, text: "The trial's state is {}." },
    {
      column: /^system_attrs_constraints/,
      cell: /(?<![\w.+-])0*\.?0*[1-9]/,
      text: 'It is infeasible: a constraint is above 0 in {}.',
    },
  ],
};

/** The CSV of https://github.com/optuna/optuna-dashboard, in which an objective may have any name. */
export const optunaDashboard: Profile = {
  ...optuna,
  signature: [/^number$/, /^state$/, /^param_/],
  columns: [...optuna.columns, [/^(?!state$|user_attr)/, METRIC]],
  untitled: /^(Param|UserAttribute) /,
  metrics: [/^(?!user_attr)/, /^user_attr/],
};
