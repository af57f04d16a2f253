import { Equal } from 'lucide-react';
import { memo, useMemo } from 'react';
import { UNKNOWN_TIES } from '../../engine/explain/closeCalls';
import { relaxationsHeading } from '../../engine/explain/relaxations';
import { describeTie } from '../../engine/explain/tie';
import { formatCount } from '../../engine/format';
import { isChosen } from '../../engine/meaning';
import { getColumn } from '../../engine/table';
import { selectSettledObjective } from '../../session/explainSelectors';
import { selectTable } from '../../session/selectors';
import type { ExplainedPick } from '../explain/Answer';
import { Offer } from '../explain/Offer';
import { useExplorer } from '../useExplorer';
import { useJob } from '../useJob';

/** What jobs have to say about the pick, or the lack of one. None shows an answer that lags. */

/** Rows that equal the pick exactly. Where no line tells of noise, it also says that none is known. */
export const TieNote = memo(function TieNote({
  table,
  objective,
  hasNoise,
}: ExplainedPick & { hasNoise: boolean }) {
  const { value: tie, current } = useJob('tie', objective, { restsOnFits: true });
  if (tie && current)
    return (
      <p className="pick-tie soft small" title={describeTie(table, objective, tie)}>
        Ties with {formatCount(tie.others)}
      </p>
    );
  if (hasNoise || isChosen(getColumn(table, objective.column))) return null;
  return (
    <p className="pick-unknown word soft small" title={UNKNOWN_TIES}>
      Noise unknown
    </p>
  );
});

/** Whether the pick is tied, or too close to a budget to call. It keeps its room during a drag. */
export const CloseCallsLine = memo(function CloseCallsLine({
  objective,
}: Pick<ExplainedPick, 'objective'>) {
  const options = useExplorer(({ view }) => view.question.noise);
  const input = useMemo(() => ({ objective, options }), [objective, options]);
  const { value: words, current } = useJob('closeCallWords', input);
  if (!words || !current) return <p className="close-line soft">Checking for ties…</p>;
  return (
    <p className={words.isClose ? 'close-line is-close' : 'close-line soft'} title={words.text}>
      {words.isClose && <Equal aria-hidden />}
      <span className="clipped">{words.text}</span>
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
    <>
      <p className="soft">{relaxationsHeading(table, objective, prices.offers)}</p>
      <div className="relaxations-offers">
        {prices.offers.map((offer, index) => (
          <Offer key={index} table={table} objective={objective} offer={offer} pick={null} />
        ))}
      </div>
    </>
  );
}
