import { STATISTICS } from '../../engine/shape/combineRepeats';
import type { Scope } from '../../engine/shape/scope';
import { choiceSlice, columnsSlice, renameKeys } from './slice';
import type { Slice } from './slice';

export const scopeSlice: Slice<'shape', Scope> = {
  section: 'shape',
  read: (link) =>
    new Map(link.suffixes('scope.').map((name) => [name, [...new Set(link.all(`scope.${name}`))]])),
  write(scope, params) {
    for (const [name, values] of scope)
      for (const value of values) params.append(`scope.${name}`, value);
  },
  fit: (scope, { wasUsed }) => new Map([...scope].filter(([name]) => wasUsed(`scope.${name}`))),
  rename: renameKeys,
};

export const combineSlice = choiceSlice('shape', 'combine', STATISTICS, null);

export const acrossSlice: Slice<'shape', readonly string[]> = {
  ...columnsSlice('shape', 'across'),
  fit: (names, { wasUsed }) => (wasUsed('across') ? names : []),
};

export const bySlice: Slice<'shape', readonly string[]> = {
  ...columnsSlice('shape', 'by'),
  // With one of them left out, two configs would be taken for one.
  fit: (names, { has, source }) =>
    names.every((name) => has('by', name, undefined, source)) ? names : [],
};
