import './pick.css';
import { List, TriangleAlert } from 'lucide-react';
import { lazy, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import { describeCount } from '../../engine/format';
import { configName, nameParts } from '../../engine/names';
import { getColumn } from '../../engine/table';
import {
  selectMetricsInPlay,
  selectPick,
  selectResult,
  selectTable,
} from '../../session/selectors';
import { describeContenders } from '../../view/describeShape';
import { Deferred } from '../kit/Deferred';
import { LongText } from '../kit/LongText';
import { Region } from '../kit/Region';
import { AnswersSlot } from '../sizing/slots';
import { useAtRest, useExplorer } from '../useExplorer';
import { useHasNoise } from '../useHasNoise';
import { useLive } from '../useLive';
import { Announcer } from './Announcer';
import { Figures } from './Figures';
import { NoPick } from './NoPick';
import { BindingLine, CloseCallsLine, TieNote } from './remarks';
import { describeGoal, unnamedFileOf } from './wording';

const AllValuesDialog = lazy(() => import('./AllValuesDialog'));

const LONGEST_LARGE_NAME = 44;

export function Pick() {
  const hasCaveats = useExplorer((state) => Boolean(selectTable(state).caveats?.size));
  // Any column that could get a budget counts, so that the region keeps its height as they change.
  const inPlay = useExplorer(
    useShallow((state) => selectMetricsInPlay(state).map(({ name }) => name)),
  );
  const hasNoise = useHasNoise(inPlay);
  // Many offers need more room, which they get once a drag has ended.
  const [needed, setNeeded] = useState(0);
  const room = useAtRest(() => needed);
  const parts = ['pick-body', hasCaveats && 'with-caveats', hasNoise && 'with-noise'];
  return (
    <Region
      name="Pick"
      className="pick"
      aside={
        <div className="pick-aside">
          <Count />
        </div>
      }
    >
      <div
        className={parts.filter(Boolean).join(' ')}
        style={{ minHeight: `min(${room}px, 40dvh)` }}
        tabIndex={-1}
      >
        <PickedConfig hasNoise={hasNoise} onHeight={setNeeded} />
      </div>
      <AnswersSlot />
      <Announcer />
    </Region>
  );
}

function Count() {
  const table = useExplorer(selectTable);
  const objective = useExplorer(({ view }) => view.question.objective);
  const hasBaseline = useExplorer(({ view }) => view.shape.baseline.size > 0);
  const waiting = useExplorer((state) => selectResult(state).waiting);
  const live = useLive((state) => selectResult(state).count);
  const goal = objective && describeGoal(getColumn(table, objective.column), objective.direction);
  const file = useExplorer((state) => unnamedFileOf(selectTable(state), selectPick(state)));
  const contenders = useExplorer((state) => describeContenders(selectResult(state)));
  return (
    <div className="pick-head">
      <span className="soft small clipped pick-goal">
        {goal && `${goal} that fits`}
        {file && <span className="word">; it is from {file}</span>}
        {goal && hasBaseline && '; × is of the baseline'}
      </span>
      {!waiting && (
        <strong
          ref={live((count) => ({ text: describeCount({ table, count }) }))}
          className="pick-count"
        />
      )}
      {contenders && (
        <span className="soft small clipped word" title={contenders}>
          {contenders}
        </span>
      )}
    </div>
  );
}

function PickedConfig(props: { hasNoise: boolean; onHeight: (height: number) => void }) {
  const { hasNoise, onHeight } = props;
  const table = useExplorer(selectTable);
  const objective = useExplorer(({ view }) => view.question.objective);
  const pick = useExplorer(selectPick);
  const [showsAll, setShowsAll] = useState(false);
  if (pick === null) return <NoPick onHeight={onHeight} />;
  const name = configName(table, pick);
  const caveat = table.caveats?.get(pick)?.text;
  return (
    <>
      <div className="pick-line row">
        <p
          className={`pick-name clipped${name.length > LONGEST_LARGE_NAME ? ' long' : ''}`}
          title={name}
        >
          <LongText parts={nameParts(table, pick)} />
        </p>
        <TieNote table={table} objective={objective!} hasNoise={hasNoise} />
        <button className="button quiet" onClick={() => setShowsAll(true)}>
          <List /> <span className="word">All values</span>
        </button>
      </div>
      <Figures table={table} row={pick} objective={objective!.column} />
      {hasNoise && <CloseCallsLine objective={objective!} />}
      <BindingLine />
      {caveat && <CaveatLine text={caveat} />}
      <Deferred>
        {showsAll && (
          <AllValuesDialog table={table} row={pick} onClose={() => setShowsAll(false)} />
        )}
      </Deferred>
    </>
  );
}

/** A warning about the figures beside it, in one line, so that it moves nothing as it comes and goes. */
function CaveatLine({ text }: { text: string }) {
  return (
    <p className="caveat-line" title={text}>
      <TriangleAlert aria-label="Caveat" />
      <span className="clipped">{text}</span>
    </p>
  );
}
