import './sizing.css';
import { Server, Spline } from 'lucide-react';
import { useState } from 'react';
import { canBeSized, gpusOf, rateOf } from '../../engine/deployment';
import type { Table } from '../../engine/table';
import { selectTable } from '../../session/selectors';
import { givenInputs, NUMBER_CHECKS } from '../../view/sizing/sizingSlice';
import type { Sizing } from '../../view/sizing/sizingSlice';
import { NumberField } from '../kit/NumberField';
import { useActions, useBetweenTables, useExplorer } from '../useExplorer';
import { SizingDialog } from './SizingDialog';
import { useCurves, useSizing } from './sizingHooks';

/** A sentence for a table of runs that served requests, and one for a table with curves. */
export default function SizingOffers() {
  return (
    <>
      <DemandQuestion />
      <EstimateOffer />
    </>
  );
}

function DemandQuestion() {
  const table = useBetweenTables(selectTable);
  const [sizing, change] = useSizing();
  const [isOpen, setOpen] = useState(false);
  const isSized = givenInputs(sizing).length > 0;
  if (!isSized && !isOpen && !canBeSized(table)) return null;
  return (
    <div className="demand-question">
      <Server />
      <NumberField
        label="How many requests a second must it serve?"
        value={sizing.demand ?? undefined}
        check={NUMBER_CHECKS.demand}
        onChange={(demand) => change({ demand })}
        onClear={() => change({ demand: null })}
      />
      {isSized && (
        <button className="link" onClick={() => setOpen(true)}>
          {nextStep(table, sizing)}
        </button>
      )}
      {isOpen && <SizingDialog onClose={() => setOpen(false)} />}
    </div>
  );
}

/** Asks for the first thing that neither the table nor the user has told. */
function nextStep(table: Table, { rate, gpus, price }: Sizing): string {
  if (!(rate ?? rateOf(table))) return 'How many does one replica serve?';
  if (!(gpus ?? gpusOf(table))) return 'On how many GPUs?';
  return price ? 'Prices and GPUs' : 'Add prices';
}

function EstimateOffer() {
  const { updateView } = useActions();
  const isOn = useExplorer(({ view }) => view.question.estimate);
  const curves = useCurves();
  if (!isOn && curves?.length === 0) return null;
  return (
    <p>
      <Spline />
      {isOn ? 'Estimates are on.' : 'Only some loads were run.'}
      <button className="link" onClick={() => updateView(() => ({ estimate: !isOn }))}>
        {isOn ? 'Turn them off' : 'Estimate between them'}
      </button>
    </p>
  );
}
