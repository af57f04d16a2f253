import './slo.css';
import { Check, Minus, X } from 'lucide-react';
import { formatFigure, formatTermValue } from '../../sim/figures';
import { TERM_TITLES, TERMS } from '../../sim/sloCost';
import type { SloCost, Term, TermName } from '../../sim/sloCost';
import type { PanelsView } from '../../view/panels/panelsSlice';
import { formatCost, isOffTheScale, OFF_THE_SCALE_TEXT } from '../../view/panels/targets';
import { HeadedTable } from '../kit/HeadedTable';
import { OriginTag } from '../kit/OriginTag';
import { describeOnTarget } from './costs';
import type { Costing } from './costs';

const TERM_HEADING = <span className="visually-hidden">Term</span>;
const ICONS = { met: Check, missed: X, dropped: Minus };
const MEANINGS = {
  speed: 'Tokens or actions a second',
  ttft: 'Time to first token; for a robot, the time of a call',
  tpot: 'Time per output token; for a robot, the time per action',
  success: 'Requests that completed; for a robot, ticks that had an action',
};

interface Props {
  costings: readonly Costing[];
  panels: PanelsView;
}

/** Each cost, then its terms: the figure, whether it meets a target that was set, and what it adds. */
export function CostTable({ costings, panels: { slo, ownTargets } }: Props) {
  const titles = costings.map(({ title, origin }) => (
    <>
      {title} <OriginTag origin={origin} />
    </>
  ));
  return (
    <HeadedTable className="cost-table" headings={[TERM_HEADING, 'Target', ...titles]}>
      <tr className="cost-total">
        <th scope="row">Cost</th>
        <td className="soft">{describeOnTarget(costings)}</td>
        {costings.map(({ origin, cost, busy }) => (
          <td key={origin} aria-busy={busy}>
            <strong>{cost ? formatCost(cost, ownTargets) : '–'}</strong>
          </td>
        ))}
      </tr>
      {TERMS.map((name, index) => (
        <tr key={name}>
          <th scope="row" title={MEANINGS[name]}>
            {TERM_TITLES[name]}
          </th>
          <td className="soft">
            {name === 'speed' || name === 'success' ? '≥ ' : '≤ '}
            {formatTermValue(name, slo[`${name}Target`])}{' '}
            {!ownTargets.includes(name) && <OriginTag origin="assumed" />}
          </td>
          {costings.map(({ origin, cost, busy, assumesSuccess }) => (
            <td key={origin} aria-busy={busy}>
              {cost && (
                <TermCell
                  term={cost.terms[index]!}
                  cost={cost}
                  ownTargets={ownTargets}
                  assumed={assumesSuccess && name === 'success'}
                />
              )}
            </td>
          ))}
        </tr>
      ))}
    </HeadedTable>
  );
}

interface TermProps {
  term: Term;
  cost: SloCost;
  ownTargets: readonly TermName[];
  /** Whether the figure itself is. */
  assumed: boolean;
}

function TermCell({ term, cost, ownTargets, assumed }: TermProps) {
  const { name, value } = term;
  const status = term.status === 'dropped' || ownTargets.includes(name) ? term.status : undefined;
  const Icon = status && ICONS[status];
  const verdict = status === 'dropped' ? 'left out' : status;
  const share = term.cost === Infinity ? 1 : term.cost / cost.total || 0;
  return (
    <span className={`cost-term ${status ?? ''}`} title={verdict}>
      {Icon && <Icon aria-hidden />}
      {assumed ? <OriginTag origin="assumed" /> : formatTermValue(name, value)}
      <span className="visually-hidden">{verdict && ` ${verdict}`}, adds </span>
      <span className="cost-part">
        {isOffTheScale(term, ownTargets) ? OFF_THE_SCALE_TEXT : formatPart(term.cost)}
      </span>
      <span className="cost-bar" style={{ scale: `${share} 1` }} />
    </span>
  );
}

/** Three decimals where they fit, so that the parts line up. */
function formatPart(cost: number): string {
  return cost < 10 ? cost.toFixed(3) : formatFigure(cost);
}
