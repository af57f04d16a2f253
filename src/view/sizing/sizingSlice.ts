import type { Slice } from '../slices/slice';
import { unknownPrices } from './prices';

/** What the user says of the fleet. Null leaves an input to the table, or unknown. */
export interface Sizing {
  /** Requests a second to serve. */
  readonly demand: number | null;
  /** Requests a second that one deployment serves: a formula. */
  readonly rate: string | null;
  /** GPUs in one deployment: a formula. */
  readonly gpus: string | null;
  /** Dollars a GPU-hour: a formula, or a list such as `hw:b200=5,h200=2.5`. */
  readonly price: string | null;
  /** Per cent of each replica's rate that is kept spare. */
  readonly headroom: number | null;
}

export const NOTHING_GIVEN: Sizing = {
  demand: null,
  rate: null,
  gpus: null,
  price: null,
  headroom: null,
};
const SIZING_INPUTS = Object.keys(NOTHING_GIVEN) as (keyof Sizing)[];

export const NUMBER_CHECKS = {
  demand: (value: number) => (value > 0 ? null : 'A demand is above 0 requests a second.'),
  headroom: (value: number) =>
    value >= 0 && value < 100 ? null : 'Headroom is a per cent, from 0 to below 100.',
};

export function givenInputs(sizing: Sizing | null): [keyof Sizing, string][] {
  if (!sizing) return [];
  const given = SIZING_INPUTS.filter((input) => sizing[input] !== null);
  return given.map((input) => [input, String(sizing[input])]);
}

/** Null while the table is not sized. `size=1` sizes it with nothing given. */
export const sizingSlice: Slice<'shape', Sizing | null> = {
  section: 'shape',
  read(link) {
    const sizing = {
      demand: link.number('size.demand', NUMBER_CHECKS.demand) ?? null,
      rate: link.text('size.rate') ?? null,
      gpus: link.text('size.gpus') ?? null,
      price: link.text('size.price') ?? null,
      headroom: link.number('size.headroom', NUMBER_CHECKS.headroom) ?? null,
    };
    return link.flag('size') || givenInputs(sizing).length > 0 ? sizing : null;
  },
  write(sizing, params) {
    const given = givenInputs(sizing);
    for (const [input, value] of given) params.set(`size.${input}`, value);
    if (sizing && given.length === 0) params.set('size', '1');
  },
  fit(sizing, { wasUsed, warn, source }) {
    if (!sizing) return null;
    const unused = SIZING_INPUTS.filter((input) => !wasUsed(`size.${input}`));
    const used: Sizing = { ...sizing, ...Object.fromEntries(unused.map((each) => [each, null])) };
    // Held against the source, since a scope may have taken all the rows of a value.
    const unknown = used.price && unknownPrices(used.price, source);
    if (unknown) warn('size.price', unknown, { item: 'price', value: used.price });
    return used;
  },
  rename: (sizing, renamed) =>
    sizing && {
      ...sizing,
      rate: renamed(sizing.rate),
      gpus: renamed(sizing.gpus),
      price: renamed(sizing.price),
    },
};
