/** Each check holds one part of the screen to the oracle. */
import { expect } from '@playwright/test';
import { brief, briefAmong, briefUnder, shown } from './oracle';

export function checkScreen(screen, oracle) {
  expect([...screen.faults, ...screen.lagging]).toEqual([]);
  // The address follows a moment later, and the next action may be a reload.
  const tab = { Plot: 'plots', 'All metrics': 'parallel' }[screen.tab] ?? screen.tab.toLowerCase();
  expect(oracle.link.get('tab') ?? 'plots').toBe(tab);
  for (const check of [
    checkPick,
    checkConfigs,
    checkSliders,
    checkOffers,
    checkPlots,
    TABS[screen.tab],
  ]) {
    check(screen, oracle);
  }
}

const numbersOf = (rows) => rows.map(({ number }) => number);
const firstWord = (text) => text.split(' ')[0];

/** Each part of a name ends in one of the row's cells, and its engine is among them. */
function expectName(name, row) {
  const parts = name.split(' · ').map((part) => part.replace(/ MB$/, '').split(' ').at(-1));
  expect(parts).toContain(row.engine);
  expect(Object.values(row).map((cell) => shown(cell))).toEqual(expect.arrayContaining(parts));
}

/** The metrics with a control, and the objective. */
function metricsInPlay({ budgets }, { metrics, objective }) {
  const controlled = budgets.map(({ column }) => column);
  return [...new Set([objective, ...controlled.filter((name) => metrics.includes(name))])];
}

function checkPick(screen, oracle) {
  const { name, count, figures, binding, tie } = screen.pick;
  const { pick, fits, rows, budgets, objective } = oracle;
  expect(count).toBe(`${fits.length} of ${rows.length} fit`);
  if (!pick) return expect(name).toMatch(fits.length ? /has a measurement/ : /^Nothing fits/);
  expectName(name, pick);
  // The line holds the objective, and as many of the others as it has room for.
  const [titles, inPlay] = [figures.map(([title]) => title), metricsInPlay(screen, oracle)];
  expect(titles[0]).toBe(objective);
  expect(inPlay).toEqual(expect.arrayContaining(titles));
  expect(titles.length).toBeGreaterThanOrEqual(Math.min(inPlay.length, 5));
  expect(figures.map(([title, figure, inFull]) => [title, figure, firstWord(inFull)])).toEqual(
    titles.map((title) => [title, brief(pick[title]), shown(pick[title])]),
  );

  const tied = fits.filter((row) => row !== pick && row[objective] === pick[objective]);
  expect(Number(tie?.split(' ')[2] ?? 0)).toBe(tied.length);

  const binds = Object.keys(budgets).filter((column) => isBinding(oracle, column));
  const [verdict, price] = binding.split(/(?<=\.) (?=Allow )/);
  if (binds.length === 0) expect(verdict).toMatch(/^No budget binds/);
  else if (binds.length > 2) expect(verdict).toBe(`${binds.length} budgets bind.`);
  else expect(verdict.split(' bind')[0].split(' and ').sort()).toEqual(binds.sort());
  if (price) checkOffer(price.slice(0, -1).split(': '), oracle);
}

function isBinding({ budgets, best, fitting, cost, objective, pick }, column) {
  return cost(best(fitting({ ...budgets, [column]: {} })), objective) < cost(pick, objective);
}

function checkOffers({ offers }, oracle) {
  for (const offer of offers) checkOffer(offer, oracle);
}

/** Making the changes as they are worded gives the figure, and the config, that they promise. */
function checkOffer([changes, gain, name], { budgets, best, fitting, objective }) {
  const changed = structuredClone(budgets);
  for (const change of changes.replace('Allow ', '').split(' and ')) {
    const [column, sign, value] = change.split(/,? /);
    const cell = value === 'empty' ? '' : value;
    if (column === 'any') changed[sign] = { ...changed[sign], min: undefined, max: undefined };
    else if (sign === '=') {
      changed[column].allowed?.push(cell);
      changed[column].excluded &&= changed[column].excluded.filter((each) => each !== cell);
    } else changed[column][sign === '≤' ? 'max' : 'min'] = Number(value);
  }
  const promised = best(fitting(changed));
  expect(gain.replace(`${objective} `, '').split(/[ ,]/)[0]).toBe(brief(promised[objective]));
  if (name) expectName(name, promised);
}

function checkConfigs(screen, oracle) {
  const { count, headings, lines } = screen.configs;
  const { link, rows, fits, pick, objective, metrics, budgets, directionOf, breaches } = oracle;
  const front = oracle.frontOn(metricsInPlay(screen, oracle));
  const listed = link.has('front') ? front : rows;
  expect([count, lines.length > 0]).toEqual([listed.length, listed.length > 0]);

  const by = link.get('sort') ?? objective;
  const isFalling = link.has('sort') ? link.get('order') === 'desc' : directionOf(by) === 'max';
  const isByFit = !link.has('sort') && !link.has('front');
  const rank = (row) => (isByFit ? (row === pick ? 0 : fits.includes(row) ? 1 : 2) : 0);
  const rise = (a, b) => (typeof a === 'string' ? COLLATOR.compare(a, b) : a - b);
  const order = listed.toSorted(
    (a, b) =>
      rank(a) - rank(b) ||
      Number.isNaN(a[by]) - Number.isNaN(b[by]) ||
      rise(a[by], b[by]) * (isFalling ? -1 : 1),
  );

  const limited = metrics.filter((name) => name in budgets);
  expect(headings).toEqual(expect.arrayContaining([objective, ...limited]));

  for (const { number, place, name, status, cells } of lines) {
    const row = rows[number - 1];
    expectName(name, row);
    expect({ number, cells }).toEqual({
      number,
      cells: headings.map((each) => briefUnder(row[each], budgets[each])),
    });
    expect([rank(row), row[by]]).toEqual([rank(order[place]), order[place][by]]);
    if (row === pick) expect(status).toBe('Pick');
    else if (front.includes(row)) expect(status).toMatch(/^On the front of \d metric/);
    else if (fits.includes(row)) expect(status).toBe('Fits');
    else expect(new Set(status.split(', ').map(firstWord))).toEqual(new Set(breaches(row)));
  }
}

const COLLATOR = new Intl.Collator('en', { numeric: true });

function checkSliders(screen, { budgets, rows, best, fitting }) {
  const controlled = screen.budgets.map(({ column }) => column);
  expect(controlled).toEqual(expect.arrayContaining(Object.keys(budgets)));
  for (const { column, limits, strip } of screen.budgets.filter((each) => each.limits[0])) {
    const budget = budgets[column] ?? {};
    for (const { side, limit } of limits) expect(limit).toBe(budget[side]);
    const limited = ['min', 'max'].filter((side) => side in budget);
    expect(strip).toMatch(/^Winners by/);
    for (const [, from, way, name] of strip.matchAll(/From (\S+).*? (up|down): (.*?)\.(?= |$)/g)) {
      const side = way === 'up' ? 'max' : 'min';
      if (limited.length > 0) expect(limited).toContain(side);
      if (name.endsWith('in turn')) continue;
      const limit = rows.find((row) => shown(row[column]) === from)[column];
      expectName(name, best(fitting({ ...budgets, [column]: { ...budget, [side]: limit } })));
    }
  }
}

function checkPlots({ plots }, { rows, pick, fits, frontOn }) {
  for (const [index, { axes, marks, labels, ...rings }] of plots.entries()) {
    const drawn = rows.filter((row) => axes.every((name) => !Number.isNaN(row[name])));
    expect(rings.pick).toEqual(drawn.includes(pick) ? [pick.number] : []);
    const front = frontOn(axes);
    const isMain = index === 0;
    expect(labels.map(Boolean)).toEqual(
      [drawn.includes(pick), front.length > 0].map((has) => has && isMain),
    );
    if (labels[0]) expectName(labels[0].replace('Pick: ', ''), pick);
    // A large table is painted on a canvas.
    if (rows.length > 100) continue;
    marks.sort((a, b) => a.number - b.number);
    expect(marks.map(({ number }) => number)).toEqual(numbersOf(drawn));
    expect(marks).toMatchObject(
      drawn.map((row) => ({ fits: fits.includes(row), onFront: front.includes(row) })),
    );
    const steps = (values) => values.slice(1).map((value, at) => Math.sign(value - values[at]));
    axes.forEach((name, axis) => {
      const rising = marks.map(({ at }) => (axis === 0 ? at[0] : -at[1]));
      expect(steps(rising)).toEqual(steps(drawn.map((row) => row[name])));
    });
  }
}

const TABS = {
  Plot({ plots }, { link }) {
    expect(link.has('plots') ? [Number(link.get('plots'))] : [1, 2]).toContain(plots.length);
  },

  Why({ why: { prices, subject } }, oracle) {
    const { pick, selected, fits, budgets, best } = oracle;
    const asked = selected ?? best(fits.filter((row) => row !== pick));
    if (asked) expectName(subject, asked);
    expect(prices.map(firstWord).sort()).toEqual(pick ? Object.keys(budgets).sort() : []);
    for (const price of prices) {
      const column = firstWord(price);
      const { min = -Infinity, max = Infinity } = budgets[column];
      const spare = Math.min(pick[column] - min, max - pick[column]);
      const binds = isBinding(oracle, column);
      expect(price).toMatch(binds ? /Binds$/ : /Does not bind$/);
      if (!binds && spare < Infinity) expect(price).toContain(spare ? shown(spare, 4) : 'nothing');
    }
  },

  Compare({ compare: { names, lines } }, { link, rows, pick, selected, fits }) {
    const pins = link.getAll('pin').map((number) => rows[number - 1]);
    const compared = [...new Set([...pins, pick, selected])].filter(Boolean);
    expect(names).toHaveLength(compared.length);
    compared.forEach((row, at) => {
      expectName(names[at], row);
      const [verdict, ...figures] = lines.map((cells) => firstWord(cells[at + 1]));
      expect(verdict).toBe(row === pick ? 'Fits:' : fits.includes(row) ? 'Fits' : 'Breaks');
      const columns = lines.slice(1).map(([title]) => firstWord(title));
      expect(figures).toEqual(
        columns.map((name) =>
          briefAmong(
            row[name],
            compared.map((each) => each[name]),
          ),
        ),
      );
    });
  },

  Noise({ noise }, { budgets, pick, selected: row = pick }) {
    expect(noise.length).toBeGreaterThan(0);
    for (const [name, value] of noise) {
      expect(firstWord(value)).toBe(row ? briefUnder(row[name], budgets[name]) : '–');
    }
  },

  Groups({ groups: { by, lines } }, { rows, fits, best, objective }) {
    const values = [...new Set(rows.map((row) => row[by]))];
    const goalOf = (value) =>
      best(fits.filter((row) => Object.is(row[by], value)))?.[objective] ?? NaN;
    const expected = values.map((value) => {
      const within = (among) => among.filter((row) => Object.is(row[by], value));
      return [
        Number.isNaN(value) ? 'empty' : String(value),
        `${within(fits).length} of ${within(rows).length}`,
        briefAmong(goalOf(value), values.map(goalOf)),
      ].join(' | ');
    });
    const found = lines.map(([name, fit, goal]) => [firstWord(name), fit, firstWord(goal)]);
    expect(found.map((cells) => cells.join(' | ')).sort()).toEqual(expected.sort());
  },

  'All metrics'({ parallel: { axes, figures } }, { pick, selected: row = pick }) {
    expect(axes.length).toBeGreaterThan(0);
    expect(figures).toEqual(axes.map((name) => (row ? brief(row[name]) : '–')));
  },
};
