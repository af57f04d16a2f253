import './slots.css';
import { memo } from 'react';
import { bestOffer, describeBinding, describeGain } from '../../engine/explain/budgetPrices';
import { describeChanges } from '../../engine/explain/changes';
import { BRIEF_DIGITS, briefCell } from '../../engine/format';
import { selectSettledObjective } from '../../session/explainSelectors';
import { selectTable } from '../../session/selectors';
import { useExplorer } from '../useExplorer';
import { useJob } from '../useJob';

/** What binds the pick, and the most that loosening one budget would gain. */
export const BindingLine = memo(function BindingLine() {
  const table = useExplorer(selectTable);
  const objective = useExplorer(selectSettledObjective);
  const { value: prices, current } = useJob('prices', objective);
  if (!objective || !prices || !current)
    return <p className="binding-line soft">Checking what binds…</p>;
  const binding = describeBinding(table, objective, prices);
  const offer = bestOffer(table, objective, prices);
  if (!offer)
    return (
      <p className="binding-line soft" title={binding}>
        {binding}
      </p>
    );
  const gain = describeGain(table, objective, { row: offer.row, baseline: prices.pick }, briefCell);
  const price = `${describeChanges(table, offer.changes, BRIEF_DIGITS)}: ${gain}.`;
  return (
    <p className="binding-line" title={`${binding} ${price}`}>
      <strong>{binding}</strong> <span className="soft">{price}</span>
    </p>
  );
});
