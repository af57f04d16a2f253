import { sort, sum } from 'd3-array';
import { noSuchWord } from '../../../engine/columnCheck';
import type { Family, FileFate } from '../../../engine/files';
import type { JoinedPart } from '../../meaning/joinedFirstView';
import type { DescribedSheet } from '../../meaning/priors';
import { sharedShape } from '../../recipe/coveringPatterns';
import { holdsTickets } from '../../requests/RequestStore';
import type { Cells } from '../cells/Cells';
import { isQuantity, isWord } from '../cells/quantity';
import { fileNameOf } from '../paths';
import { listed } from '../phrases';
import { ReadError } from '../ReadError';
import { namesOf } from '../sheet';
import { withOneRowForAllDevices } from './devices';
import { familiesOf, idOf } from './families';
import { guessJoin, joinWarnings } from './join';
import type { GuessedJoin } from './join';
import { JoinedSheet } from './JoinedSheet';
import { stackWithOrigins } from './stack';
import { hasKeyOf, joinAsStated } from './statedJoin';
import type { Named, StatedJoin } from './statedJoin';
import { stagesAmong, summarises, twinsAmong, withoutRepeats } from './summaries';

export type Outcome = Pick<FileFate, 'fate' | 'why' | 'family'>;

export interface Combined {
  readonly sheet: DescribedSheet;
  /** By path. */
  readonly outcomes: ReadonlyMap<string, Outcome>;
  readonly families: readonly Family[];
  readonly parts: readonly JoinedPart[];
}

/** A family's sheets, and those as one. */
interface Stack extends Named {
  readonly members: readonly DescribedSheet[];
}

/**
 * Many sheets as one. Those with the same measurements are stacked, each run once. Those with other
 * measurements of the same configs are joined, as `stated` or by a guess. The rest are left out.
 */
export function combine(given: readonly DescribedSheet[], stated?: StatedJoin): Combined {
  const outcomes = new Map<string, Outcome>();
  // A file of several tables is in the table if any of them is.
  const note = (sheets: readonly DescribedSheet[], outcome: Outcome) => {
    for (const { path } of sheets)
      if (outcomes.get(path)?.why ?? !outcomes.has(path)) outcomes.set(path, outcome);
  };
  const warnings: string[] = [];
  const stacks = stacksOf(given.map(withOneRowForAllDevices), note, warnings, stated);
  const [main, ...others] = stacks as [Stack, ...Stack[]];
  const families = stacks.map(describeFamily);

  const whole = new JoinedSheet(main.sheet);
  const used = [...main.members];
  const unrelated: DescribedSheet[] = [];
  const guessed: Pick<GuessedJoin, 'path' | 'how'>[] = [];
  const parts = [{ names: namesOf(whole), profile: whole.profile }];
  note(main.members, { fate: 'read', family: 0 });
  for (const [at, other] of others.entries()) {
    const family = at + 1;
    const asked = stated && joinAsStated({ sheet: whole, name: main.name }, other, stated);
    const guess = asked ? undefined : guessJoin(whole, other.sheet);
    // A summary may say more of the runs, but has none of its own.
    const isSummary = !asked && summarises(other.sheet, whole);
    const pairing =
      isSummary && guess?.pairs.left.length !== whole.rowCount ? undefined : (asked ?? guess);
    if (!pairing) {
      note(other.members, { fate: 'left out', why: isSummary ? 'summary' : 'unrelated', family });
      if (!isSummary) unrelated.push(...other.members);
      continue;
    }
    const names = whole.add(other.sheet, pairing);
    if (!isSummary) parts.push({ names, profile: other.sheet.profile });
    note(other.members, { fate: 'joined', family });
    families[family] = { ...families[family]!, joinedOn: pairing.on };
    if (asked?.warning) warnings.push(asked.warning);
    if (guess && !isSummary) guessed.push({ path: guess.path, how: guess.how });
    if (!isSummary) for (const sheet of other.members) used.push(sheet);
  }

  if (stated && !others.some(({ sheet }) => hasKeyOf(stated, sheet))) {
    const only = `only ${main.name} has ${listed(stated.on)}`;
    warnings.push(`${stated.place}: ${only}, so nothing was joined on that.`);
  }
  const unused = unrelated.filter(({ path }) => !outcomes.get(path)!.why);
  const { path, rowCount, columns, meanings, profile } = whole;
  const sheet = {
    path,
    rowCount,
    columns,
    meanings,
    profile,
    warnings: [
      ...(unused.length > 0 ? [unusedTablesWarning(unused, whole)] : []),
      ...warnings,
      ...joinWarnings(path, guessed),
      ...used.flatMap((each) => each.warnings),
    ],
  };
  return { sheet, outcomes, families, parts };
}

/** The families, each with every run once, and the leading one first. */
function stacksOf(
  sheets: readonly DescribedSheet[],
  note: (sheets: readonly DescribedSheet[], outcome: Outcome) => void,
  warnings: string[],
  stated: StatedJoin | undefined,
): Stack[] {
  const stages = stagesAmong(sheets);
  const wholes = sheets.filter((sheet) => !stages.has(sheet));
  const twins = twinsAmong(wholes);
  note([...stages], { fate: 'left out', why: 'stage' });
  note([...twins], { fate: 'left out', why: 'twin' });

  const runs = wholes.filter((sheet) => !twins.has(sheet));
  const stacks = familiesOf(runs, stated !== undefined).map((family) => {
    const members = withoutRepeats(family, warnings);
    // Those that stay are noted again, once their family's fate is known.
    note(family, { fate: 'left out', why: 'repeated' });
    const name = sharedShape(members.map(({ path }) => fileNameOf(path)));
    return { members, name, sheet: stackWithOrigins(members) };
  });
  if (stated) checkJoinColumns(stated, stacks);
  return sort(
    stacks,
    ({ sheet }) => Number(stated !== undefined && !hasKeyOf(stated, sheet)),
    ({ members }) => -weightOf(members),
  );
}

function checkJoinColumns({ on, place }: StatedJoin, stacks: readonly Stack[]): void {
  const names = [...new Set(stacks.flatMap(({ sheet }) => namesOf(sheet)))];
  const unknown = on.find((key) => !names.some((name) => idOf(name) === idOf(key)));
  if (unknown !== undefined)
    throw new ReadError(`${place}: ${noSuchWord('column', unknown, names)}`);
}

function unusedTablesWarning(sheets: readonly DescribedSheet[], { path }: DescribedSheet): string {
  const places = sheets.map((each) => `${each.title ?? 'another table'} in ${each.path}`);
  return (
    `Left out, as neither the measurements nor the configs match those of ${path}: ` +
    `${listed([...new Set(places)])}. To see such a table, choose it as where the file's rows are.`
  );
}

const MOST_METRICS_NAMED = 6;
const MOST_KEYS = 200;

/** Files of two families never share a name, so `file` is no key. */
function describeFamily({ sheet }: Stack): Family {
  const isKey = (name: string) =>
    name !== 'file' && !holdsTickets(name) && sheet.meanings.get(name)!.likelyKind !== 'metric';
  const metrics = resultsOf(sheet).slice(0, MOST_METRICS_NAMED);
  return { metrics, keys: namesOf(sheet).filter(isKey).slice(0, MOST_KEYS) };
}

/** A table that describes a model has the odd figure too, among its sentences. */
function resultsOf({ columns, meanings }: DescribedSheet): string[] {
  return [...columns].flatMap(([name, cells]) =>
    meanings.get(name)!.likelyKind === 'metric' && !holdsWords(cells) ? name : [],
  );
}

/**
 * A known tool's output leads, then whatever has measurements, then whatever has more rows, which
 * count half where they have a single figure. A table has one tool's profile, so a tool that counts
 * lost requests comes before one that does not.
 */
function weightOf(family: readonly DescribedSheet[]): number {
  const [first] = family as [DescribedSheet];
  const results = resultsOf(first).length;
  const size = sum(family, (sheet) => sheet.rowCount) * (results > 1 ? 2 : 1);
  const known = first.profile?.requests ? 4 : first.profile ? 2 : 0;
  return known + Number(results > 0) + size / (size + 1);
}

const SAMPLED_TEXTS = 50;

function holdsWords({ texts, numberCount, isPlain }: Cells): boolean {
  if (isPlain) return false;
  const sample = texts.slice(1, SAMPLED_TEXTS);
  return sample.filter(isWord).length > sample.filter(isQuantity).length + numberCount;
}
