import { GIVEN, LABEL, METRIC, NAME, REPEAT } from './profile';
import type { Profile } from './profile';

const RUN_NAME = /^(name|run_name|(tags_)?mlflow_run_name)$/;

/**
 * `mlflow.search_runs()`, with or without its prefixes, and the download of MLflow's own page. For
 * the statuses, see https://github.com/mlflow/mlflow/blob/master/mlflow/entities/run_status.py.
 */
export const mlflow: Profile = {
  tool: 'MLflow',
  signature: [
    /^run_id$/,
    /^status$/,
    /^(experiment_id|artifact_uri|source_type|(metrics|params)_\w+)$/,
  ],
  columns: [
    [RUN_NAME, NAME],
    [/^run_id$/, REPEAT],
    [/^(tags|mlflow|source)_/, LABEL],
    [/^params_/, GIVEN],
    [/^metrics_/, METRIC],
  ],
  untitled: /^(params|metrics|tags)\./,
  runName: RUN_NAME,
};
