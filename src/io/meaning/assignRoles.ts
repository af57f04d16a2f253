import { isChosen, withMeaning } from '../../engine/meaning';
import type { Role } from '../../engine/meaning';
import type { Column } from '../../engine/table';
import { isTimeUnit } from '../../engine/units';
import { isRateUnit } from '../read/cells/unitSpellings';
import { ownKeyOf } from './parseName';
import { withSizingRoles } from './sizingRoles';
import { splitStatistic } from './statistics';
import { ITL, TPOT, TTFT } from './terms';
import { isFilled } from './values';
import { keyOf, words } from './words';

/** The roles that names suggest, where the tool's profile gave none. */

interface Context {
  readonly has: (role: Role) => boolean;
  /** The keys of all the table's columns. */
  readonly keys: readonly string[];
}

interface RoleRule {
  readonly role: Role;
  /** Keys without their statistic and unit of time. The first that some column has is used. */
  readonly keys: readonly RegExp[];
  readonly fits: (column: Column) => boolean;
  /** Whether a table can have this role at all, going by the roles above it. */
  readonly applies?: (table: Context) => boolean;
}

const isMetric = ({ kind }: Column) => kind === 'metric';
/** A time with no unit keeps its role, so that whatever computes with it can ask for the unit. */
const isTime = (column: Column) =>
  isMetric(column) && (column.unit ? isTimeUnit(column.unit) : column.better !== 'max');
const isCount = (column: Column) => column.type === 'number';
const exactly = (keys: string) => new RegExp(`^(${keys})$`);

/** Only a robot's model has these. */
const OF_A_ROBOT = words('actions? horizon chunks? policy denoising');
/** The time of a whole call, the surest first. A total may include a network, which is simulated. */
const WHOLE_TIME = [/^e2e_compute/, /^(e2e|end_to_end)/, /^(infer(ence)?|latency|total)/];
const timesCalls = ({ has }: Context) => has('timePerAction') || has('callTime');
const mayTimeCalls = ({ has }: Context) => !has('throughput') && !has('timePerAction');

const RULES: readonly RoleRule[] = [
  {
    role: 'throughput',
    keys: [
      /(^|_)(output|generat\w+|gen|decode)_(token_)?(throughput|tput|tps$|tok\w*_(s|sec|second)(_|$))(?!.*user)/,
      // What a model reads is no output, and sizing prices the output.
      /^(throughput(?!.*_(input|prompt|prefill|total)_tok)|tok(ens?)?_(per_)?s(ec|econd)?(_per_gpu|_gpu)?$)/,
    ],
    fits: (column) => isMetric(column) && (column.unit === '' || isRateUnit(column.unit)),
  },
  { role: 'ttft', keys: [exactly(TTFT), new RegExp(`^(${TTFT})_`)], fits: isTime },
  { role: 'tpot', keys: [exactly(TPOT), exactly(ITL), new RegExp(`^(${TPOT})_`)], fits: isTime },
  { role: 'timePerAction', keys: [/^ms_per_action$/], fits: isTime },
  {
    role: 'callTime',
    keys: [/(^|_)((call|chunk)_(time|latency|[mµun]?s)|per_(call|chunk))(_|$)/],
    fits: isTime,
    applies: mayTimeCalls,
  },
  {
    role: 'callTime',
    keys: WHOLE_TIME,
    fits: isTime,
    applies: (table) =>
      mayTimeCalls(table) &&
      !table.has('callTime') &&
      table.keys.some((key) => OF_A_ROBOT.test(key)),
  },
  {
    role: 'e2e',
    keys: [
      exactly('e2el|(e2e|end_to_end)(_latency|_time)?'),
      exactly('(request_|total_)?latency|response_time'),
      ...WHOLE_TIME,
    ],
    fits: isTime,
    applies: (table) => !timesCalls(table),
  },
  { role: 'horizon', keys: [/^exec(ution)?_horizon$/], fits: isCount },
  {
    role: 'horizon',
    keys: [exactly('horizon|n_action_steps|(exec(ution)?|replan)_steps')],
    fits: isCount,
    applies: timesCalls,
  },
  {
    // In openpi and GR00T, `action_horizon` is the chunk.
    role: 'chunk',
    keys: [exactly('(action_)?chunk(_size|_len|_length)?|(action|pred|prediction)_horizon')],
    fits: isCount,
    applies: timesCalls,
  },
  {
    role: 'batch',
    keys: [exactly('(file_)?(batch(_?size)?|bs)'), /(^|_)batch_?size$/],
    fits: (column) => isCount(column) && isChosen(column),
  },
];

export function withRoles(given: readonly Column[]): Column[] {
  const columns = [...given];
  const context: Context = {
    has: (role) => columns.some((column) => column.role === role),
    keys: columns.map(({ name }) => keyOf(name)),
  };
  const ownKeys = columns.map(quantityKeysOf);
  const matching = ({ fits }: RoleRule, pattern: RegExp) =>
    columns.flatMap((column, at) =>
      ownKeys[at]!.some((key) => pattern.test(key)) && fits(column) && isFilled(column) ? at : [],
    );
  const assign = (at: number, role: Role) =>
    (columns[at] = withMeaning(columns[at]!, 'name', { role }));

  for (const rule of RULES) {
    const { role, keys, applies } = rule;
    if (applies && !applies(context)) continue;
    const holder = columns.findIndex((column) => column.role === role);
    const found = keys.flatMap((key) => matching(rule, key));
    // The role goes to every statistic of one quantity.
    const quantity = ownKeys[holder < 0 ? found[0]! : holder]?.at(-1);
    for (const at of found.filter((each) => ownKeys[each]!.at(-1) === quantity)) {
      const { statistic, role: own } = columns[at]!;
      const isTaken = columns.some((each) => each.role === role && each.statistic === statistic);
      if (!own && !isTaken) assign(at, role);
    }
  }
  return withSizingRoles(columns);
}

/** `mean_ttft_ms` gives `ttft_ms` and `ttft`. */
function quantityKeysOf({ name, kind }: Column): string[] {
  const key = kind === 'metric' ? splitStatistic(ownKeyOf(name)).rest : ownKeyOf(name);
  return [key, key.replace(/_([mµun]?s|(milli)?sec(onds)?)$/, '')];
}
