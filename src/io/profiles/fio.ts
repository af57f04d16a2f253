import { HIGHER, LABEL, LOWER, NAME, SETTING, WORKLOAD } from './profile';
import type { Profile } from './profile';

/** fio's JSON (https://fio.readthedocs.io/en/latest/fio_doc.html#json-output), a row for each job. */
export const fio: Profile = {
  tool: 'fio',
  signature: [/^jobname$/, /^read_iops$/, /^write_iops$/],
  columns: [
    [/^(iops|bw)$/, { origin: 'computed' }],
    [/^(read_|write_)?iops$/, { ...HIGHER, unit: 'ops/s' }],
    [/^(read_|write_)?bw$/, { ...HIGHER, unit: 'KiB/s' }],
    [/^(read|write)_c?lat_ns_(max|mean|stddev|percentile_\w+)$/, { ...LOWER, unit: 'ns' }],
    [/^(usr|sys)_cpu$/, { ...LOWER, unit: '%' }],
    [/options_(rw|readwrite|rwmix\w+|bs|blocksize)$/, WORKLOAD],
    [/^jobname$|options_(directory|filename)$/, NAME],
    [/options_(?!name$|description$)/, SETTING],
    [/./, LABEL],
  ],
  untitled: /^(job|global) options\./,
  metrics: [/^iops$/, /^(read|write)_lat_ns_mean$/, /_clat_ns_percentile_99_000000$/],
  layouts: ['readsAndWrites'],
  failures: [{ column: /^error$/, cell: /[1-9]/, text: 'It ended with error {}.' }],
  omit: /^(trim|sync|iodepth_\w+|latency_\w+|disk_util)$|\.bins$/,
};
