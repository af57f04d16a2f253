import './sizing.css';
import { greatest } from 'd3-array';
import { ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { Estimate } from '../../engine/curves/estimate';
import { briefCell, describeCell, formatNumber } from '../../engine/format';
import { titleOf } from '../../engine/table';
import { selectPick, selectTable } from '../../session/selectors';
import {
  describeConfirmation,
  estimateFigures,
  fleetFigures,
  NO_BETTER_ESTIMATE,
  NO_CURVE,
} from '../../view/sizing/sizingWords';
import { Dialog } from '../kit/Dialog';
import { HeadedTable } from '../kit/HeadedTable';
import { OriginTag } from '../kit/OriginTag';
import { useExplorer } from '../useExplorer';
import { useCurves, useEstimate } from './sizingHooks';

/** Under the pick. Each line keeps its height whatever it says, so that a drag moves nothing. */
export default function SizingAnswers() {
  const demand = useExplorer(({ view }) => view.shape.sizing?.demand);
  const isEstimating = useExplorer(({ view }) => view.question.estimate);
  return (
    <div className="sizing-answers">
      {demand && <FleetLine demand={demand} />}
      {isEstimating && <EstimateLine />}
    </div>
  );
}

function FleetLine({ demand }: { demand: number }) {
  const table = useExplorer(selectTable);
  const pick = useExplorer(selectPick);
  const fleet = pick !== null && fleetFigures(table, pick).join(', ');
  const whyNoFleet =
    pick === null ? 'there is no pick to size.' : 'the pick has no achieved rate to size it by.';
  return (
    <div className="sizing-line row">
      <OriginTag origin="computed" />
      <p className="clipped" title={fleet || undefined}>
        <span className="soft">For {formatNumber(demand)} req/s:</span>{' '}
        {fleet ? <strong>{fleet}</strong> : whyNoFleet}
      </p>
    </div>
  );
}

function EstimateLine() {
  const { value: estimate, current } = useEstimate();
  const hasNoCurve = useCurves()?.length === 0;
  const [isOpen, setOpen] = useState(false);
  const whyNone = () => {
    if (!current && estimate === undefined) return 'Searching between the loads…';
    if (hasNoCurve) return `${NO_CURVE}.`;
    return estimate === null ? NO_BETTER_ESTIMATE : 'An estimate needs an objective.';
  };
  return (
    <div className="sizing-line row" aria-busy={!current}>
      <OriginTag origin="estimated" />
      <p className={current ? 'clipped' : 'clipped lagging'}>
        {estimate ? <Summary estimate={estimate} /> : <span className="soft">{whyNone()}</span>}
      </p>
      {estimate && (
        <button className="button quiet" onClick={() => setOpen(true)}>
          <span className="word">Run to confirm</span>
          <ChevronRight />
        </button>
      )}
      {estimate && isOpen && <EstimateDialog estimate={estimate} onClose={() => setOpen(false)} />}
    </div>
  );
}

/** A budget's doubt is worth room in the line from here up. */
const NOTABLE_DOUBT = 0.05;

function Summary({ estimate }: { estimate: Estimate }) {
  const figures = estimateFigures(estimate, useExplorer(selectTable));
  const figureOf = (name?: string) => figures.find(({ column }) => column.name === name);
  const [objective, ...budgets] = estimate.doubt;
  const goal = figureOf(objective![0])!;
  const [shakiest, most] = greatest(budgets, ([, doubt]) => doubt ?? 0) ?? [];
  const shaky = (most ?? 0) >= NOTABLE_DOUBT && figureOf(shakiest);
  const [replicas, gpus] = fleetFigures(estimate.table, 0);
  return (
    <>
      <em>{estimate.name}</em>: {goal.figure} {goal.doubt}
      {replicas && `, about ${gpus ?? replicas}`}
      {shaky && <span className="soft">{`; ${titleOf(shaky.column)} ${shaky.doubt}`}</span>}
    </>
  );
}

function EstimateDialog({ estimate, onClose }: { estimate: Estimate; onClose: () => void }) {
  const table = useExplorer(selectTable);
  const pick = useExplorer(selectPick);
  return (
    <Dialog title={`Estimate: ${estimate.name}`} onClose={onClose}>
      <HeadedTable
        className="sheet of-figures estimate-figures"
        headings={[null, 'Estimate', 'Doubt', ...(pick === null ? [] : ['The pick'])]}
      >
        {estimateFigures(estimate, table).map(({ column, figure, doubt }) => (
          <tr key={column.name}>
            <th scope="row">{titleOf(column)}</th>
            <td>
              <em>{figure}</em>
            </td>
            <td>{doubt}</td>
            {pick !== null && <td>{describeCell(column, pick, briefCell)}</td>}
          </tr>
        ))}
      </HeadedTable>
      {describeConfirmation(estimate, table).map((sentence, at) => (
        <p key={sentence} className={at > 0 ? 'soft small' : undefined}>
          {sentence}
        </p>
      ))}
    </Dialog>
  );
}
