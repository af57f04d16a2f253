import { memo } from 'react';
import { relaxationsHeading } from '../../engine/explain/relaxations';
import { describeTie } from '../../engine/explain/tie';
import { formatCount } from '../../engine/format';
import { selectSettledObjective } from '../../session/explainSelectors';
import { selectTable } from '../../session/selectors';
import type { Decision } from '../explain/Answer';
import { Offer } from '../explain/Offer';
import { useExplorer } from '../useExplorer';
import { useJob } from '../useJob';

/** What jobs have to say about the pick, or the lack of one. None shows an answer that lags. */

export const TieNote = memo(function TieNote({ table, objective }: Decision) {
  const { value: tie, current } = useJob('tie', objective, { restsOnFits: true });
  if (!tie || !current) return null;
  return (
    <p className="pick-tie soft small" title={describeTie(table, objective, tie)}>
      Ties with {formatCount(tie.others)}
    </p>
  );
});

export const BindingLine = memo(function BindingLine() {
  const { value: words, current } = useJob('bindingWords', useExplorer(selectSettledObjective));
  if (!words || !current) return <p className="binding-line soft">Checking what binds…</p>;
  const { binding, price } = words;
  return price === null ? (
    <p className="binding-line soft" title={binding}>
      {binding}
    </p>
  ) : (
    <p className="binding-line" title={`${binding} ${price}`}>
      <strong>{binding}</strong> <span className="soft">{price}</span>
    </p>
  );
});

/** The least changes to the budgets that would admit a config. */
export function Relaxations() {
  const table = useExplorer(selectTable);
  const objective = useExplorer(selectSettledObjective);
  const { value: prices, current } = useJob('prices', objective);
  if (!objective) return null;
  if (!prices || !current)
    return <p className="soft">Looking for the smallest change that fits…</p>;
  return (
    <div className="relaxations">
      <p className="soft">{relaxationsHeading(table, objective, prices.offers)}</p>
      <div className="relaxations-offers">
        {prices.offers.map((offer, index) => (
          <Offer key={index} table={table} objective={objective} offer={offer} pick={null} />
        ))}
      </div>
    </div>
  );
}
