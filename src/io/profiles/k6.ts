import { HIGHER, LABEL, LOWER } from './profile';
import type { Profile } from './profile';

/** `--summary-export` puts a statistic right under its metric, and `handleSummary` under `values`. */
const of = (metric: string, statistic: string) =>
  new RegExp(`^metrics_${metric}_(values_)?(${statistic})$`);
const STATISTICS = 'avg|min|med|max|p_\\d+(_\\d+)?';

/**
 * k6's summary (https://grafana.com/docs/k6/latest/using-k6/metrics/reference/). Times are in ms,
 * and they and the rates include the requests that failed. The `passes` of `http_req_failed` are
 * the requests that did fail.
 */
export const k6: Profile = {
  tool: 'k6',
  signature: [of('http_req_duration', STATISTICS), of('http_reqs', 'count|rate')],
  columns: [
    [of('http_req_duration', STATISTICS), { role: 'e2e' }],
    [of('(http_req_\\w+|\\w*duration\\w*)', STATISTICS), { ...LOWER, unit: 'ms' }],
    [of('http_reqs', 'rate'), { ...HIGHER, unit: 'req/s', role: 'throughput' }],
    [of('iterations', 'rate'), { ...HIGHER, unit: '/s' }],
    [of('http_req_failed', 'rate|value'), { ...LOWER, unit: 'fraction' }],
    [of('checks', 'rate|value'), { ...HIGHER, unit: 'fraction' }],
    [of('vus_max', 'max'), { kind: 'load' }],
    [
      /^(root_group|options|state|setup_data)|^metrics_(vus|data)_|_(type|contains|count|passes|fails)$|thresholds/,
      LABEL,
    ],
  ],
  untitled: /^metrics\.|\.values/g,
  metrics: [of('http_reqs', 'rate'), of('http_req_duration', 'avg|p_95|p_99'), /^success_rate$/],
  requests: { failedShare: of('http_req_failed', 'rate|value'), measuresFailed: true },
};
