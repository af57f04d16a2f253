import { unitOf } from '../read/cells/unitSpellings';
import { LATENCY, STATISTIC } from './terms';
import { keyOf, words } from './words';

const QUANTITY = words('time duration delay runtime power energy memory mem size');
const LONGEST_NAME = 300;
const BRACKETED = /\s*[([（［【]([^()[\]（）［］【】]{1,30})[)\]）］】]/g;

const BYTE_RATE = words('([kmgt]i?b|bytes)_(per_)?(s|sec|second)');

const SPELLED_OUT: readonly (readonly [RegExp, string])[] = [
  [words('(tokens?|toks?)_(per_)?(s|sec|second) (?<!(req|resp|request|response)_)tps'), 'tok/s'],
  [words('(requests?|reqs?|queries)_(per_)?(s|sec|second) [rqt]ps'), 'req/s'],
  [words('(samples|images|imgs?)_(per_)?(s|sec|second)'), 'samples/s'],
  [words('per_(s|sec|second) (msgs|messages|ops|events|rows|items|frames|packets)_(s|sec)'), '/s'],
  // After a word for a rate, `msg_sec` is so many a second, and no time.
  [words('(throughput|tput|rate|speed|bandwidth)(_[a-z]+)?_(s|sec)$'), '/s'],
  [words('(tokens?|toks?)_per_min(ute)?'), 'tok/min'],
  [words('(requests?|reqs?)_per_min(ute)?'), 'req/min'],
  [words('power(_\\w+)?_w'), 'W'],
  [words('power(_\\w+)?_mw'), 'mW'],
  [words('energy(_\\w+)?_j'), 'J'],
];

/** A lone `s` is a unit at the end, or ahead of a statistic. `min` may be a minimum. */
const UNIT_WORD = words(`
  [nmµ]s [nmuµ]secs? us(?=$|_(per|mean|avg|median|min|max|std|stddev|p\\d+)(_|$)) (nano|micro|milli)?seconds millis secs? minutes mins hours
  [kmgt]i?b (kilo|mega|giga)?bytes [kmg]?hz [kmg]bps fps watts (milli)?joules k?wh pct percent usd dollars
  s(?=$|_(mean|avg|median|min|max|std|stddev|quantiles|p\\d+)(_|$))`);

/** The unit of `P99 (ms)`, `weight_mb`, `time_in_milliseconds` or `tok/s`; else empty. */
export function unitInName(name: string): string {
  const bracketed = bracketedUnit(name)?.unit;
  if (bracketed) return bracketed;
  const last = name
    .slice(-LONGEST_NAME)
    .split(/[\s_,]/)
    .at(-1)!;
  // `time/ms` is in ms, as physicists write it, while `Iterations/s` is a rate.
  const [, what = '', per = ''] = /^(\p{L}+)\/(\p{L}+)$/u.exec(last) ?? [];
  const divisor = unitOf(per) ?? '';
  if (divisor && [LATENCY, STATISTIC, QUANTITY].some((term) => term.test(keyOf(what))))
    return divisor;
  if (divisor === 's') return unitOf(last) ?? '/s';
  const trailing = /[/%]/.test(last) && !/^[^/]{8,}\/|\/\w{7,}$/.test(last) && unitOf(last);
  if (trailing) return trailing;
  const key = keyOf(name);
  const [, , bytes] = BYTE_RATE.exec(key) ?? [];
  if (bytes) return unitOf(`${bytes.split('_')[0]}/s`) ?? '/s';
  const spelled = SPELLED_OUT.find(([pattern]) => pattern.test(key))?.[1];
  const [, each] = /_per_(gpu|user)(_|$)/.exec(key) ?? [];
  if (spelled)
    return each && /^(tok|req)\/s$/.test(spelled) ? unitOf(`${spelled}/${each}`)! : spelled;
  const [, , word] = (key.length > 1 && UNIT_WORD.exec(key.replace(/per_[a-z]+/, 'per'))) || [];
  return (word && unitOf(word)) ?? '';
}

/** A unit that stands in brackets, or a rate anywhere, unless it belongs to a figure. */
const IN_PROSE =
  /\((?:units?: |in )?([^()]{1,30})\)|(?<![\w/]|\d )(\p{L}+\/s(?:ec|econd)?)(?![\w/])/gu;

export function unitsInProse(text: string): string[] {
  return [...text.matchAll(IN_PROSE)].flatMap(([, bracketed, rate]) => {
    const spelling = (bracketed ?? rate)!;
    // `GPU(s)` and `(B)` give no unit.
    return (spelling.length > 1 && unitOf(spelling)) || [];
  });
}

/** The name without its unit, which the page shows beside each figure. */
export function titleInName(name: string): string | undefined {
  const written = bracketedUnit(name)?.written;
  return (written && name.replace(written, '').trim()) || undefined;
}

/** The name without anything in brackets, and without a unit as its last word. */
export function withoutUnit(name: string): string {
  const bare = name.slice(-LONGEST_NAME).replace(BRACKETED, ' ').trim();
  const [, rest, last] = /^(.+)[\s_]([a-zµ]+)$/i.exec(bare) ?? [];
  return last && UNIT_WORD.test(last.toLowerCase()) ? rest! : bare || name;
}

/** In such a column `B` is billions, not bytes. */
export function countsParameters(name: string): boolean {
  return /param|flop|macs/i.test(name);
}

function bracketedUnit(name: string): { unit: string; written: string } | undefined {
  for (const [written, inside = ''] of name.slice(-LONGEST_NAME).matchAll(BRACKETED)) {
    // A lone B may also be Ultralytics' mark for boxes.
    if (inside === 'B' && countsParameters(name)) return { unit: 'billion', written };
    const unit =
      inside === 'B' && !/size|mem/i.test(name)
        ? undefined
        : unitOf(inside.normalize('NFKC').trim());
    if (unit) return { unit, written };
  }
  return undefined;
}
