import { countOf, formatNumber } from '../../engine/format';
import { memoizePer } from '../../engine/memoize';
import { titleOf } from '../../engine/table';
import type { Table } from '../../engine/table';
import { valueRange } from '../../engine/valueRange';
import { inForce } from '../../sim/scenario';
import type { Scenario } from '../../sim/scenario';
import { inputsOf } from '../../sim/tableInputs';

/** What makes a panel's figure doubtful. These go wherever the figure goes. */

export interface PanelCaveat {
  readonly text: string;
  /** For the one line that a panel has. */
  readonly brief: string;
  /** The one change that answers it. */
  readonly remedy?: { readonly label: string; readonly change: Partial<Scenario> };
}

export function simulationCaveats(table: Table, scenario: Scenario): PanelCaveat[] {
  const { trace, chunkActions, client } = inForce(scenario);
  const { chunk } = inputsOf(table).columns;
  const caveats: PanelCaveat[] = trace?.notes?.length
    ? [{ text: `${trace.name}: ${trace.notes.join(' ')}`, brief: 'The trace has a caveat' }]
    : [];
  const longest = Math.ceil(longestHorizonOf(table));
  if (chunk && chunkActions !== null) {
    caveats.push({
      text: `Every call is taken to yield ${countOf(chunkActions, 'action')}, in place of the table's ${titleOf(chunk)}.`,
      brief: "The table's own chunks are not used",
      remedy: { label: `Use ${titleOf(chunk)}`, change: { chunkActions: null } },
    });
  }
  if (client === 'periodic') return caveats;
  if (chunkActions !== null && longest > chunkActions) {
    caveats.push({
      text:
        `A call yields ${countOf(chunkActions, 'action')}, so horizons of up to ` +
        `${formatNumber(longest)} are cut to that.`,
      brief: 'Long horizons are cut',
      remedy: { label: `Raise the chunk to ${longest}`, change: { chunkActions: longest } },
    });
  } else if (chunk && chunkActions === null && outrunsOwnChunk(table)) {
    const text = `A horizon that is longer than its row's ${titleOf(chunk)} is cut to that.`;
    caveats.push({ text, brief: 'Long horizons are cut' });
  }
  return caveats;
}

export const longestHorizonOf = memoizePer((table: Table): number => {
  const horizons = inputsOf(table).columns.horizon?.values;
  return (horizons ? valueRange(horizons).max : table.horizon) ?? 0;
});

const outrunsOwnChunk = memoizePer((table: Table): boolean => {
  const { chunk, horizon } = inputsOf(table).columns;
  return chunk!.values.some((actions, row) => (horizon?.values[row] ?? table.horizon!) > actions);
});
