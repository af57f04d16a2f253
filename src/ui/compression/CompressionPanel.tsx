import type { Subject } from '../../session/subject';
import { formatShare } from '../../sim/figures';
import { whyUnavailable } from '../../view/panels/offers';
import { onLink, whyItStalls } from '../../view/panels/stalls';
import { Figure, Panel, whyNoRow, whyNoRun } from '../panels/Panel';
import type { PanelProps } from '../panels/Panel';
import type { Study } from '../panels/useStudy';
import { useActions, useExplorer, useStatus } from '../useExplorer';

export function CompressionPanel(props: PanelProps) {
  const { subject } = props;
  const { run } = props.study;
  const stallShare = run.value?.summary.stallShare ?? NaN;
  const sweepError = useStatus(({ sweep }) => sweep.error);
  return (
    <Panel {...props} name="Compression" dialog="compression" origin="simulated">
      <div aria-busy={!run.current} aria-live="polite">
        <Figure value={formatShare(stallShare)}>
          of ticks stall {onLink(run.input?.[1] ?? subject.panels.scenario)}
        </Figure>
        <p className="panel-sentence">
          {sweepError ?? whyNoRow(subject) ?? whyNoRun(subject, run) ?? explain(subject, run)}
        </p>
      </div>
      {!whyUnavailable(subject.table, 'stall_share') && (
        <StallOffer subject={subject} isUrged={stallShare > 0} />
      )}
    </Panel>
  );
}

function explain({ following, forbidsStalls }: Subject, { value, input }: Study['run']) {
  if (!value || !input) return undefined;
  if (following === 'closest') {
    const all = forbidsStalls ? 'stalls' : 'stalls too much';
    return `Every config within the other budgets ${all}; this one stalls least.`;
  }
  if (value.summary.stallShare > 0)
    return whyItStalls(input[0], input[1], following === 'pick' ? 'The pick' : 'It');
  return forbidsStalls && following === 'pick'
    ? 'The pick is now the best config that does not stall.'
    : 'Each reply comes before its actions run out.';
}

/** One button both sets the stall budget and lifts it, so that the focus has somewhere to stay. */
function StallOffer({ subject, isUrged }: { subject: Subject; isUrged: boolean }) {
  const { forbidStalls, removeControl, setBudget } = useActions();
  const percent = useStatus(({ sweep }) => sweep.percent);
  const isObjective = useExplorer(({ view }) => view.question.objective?.column === 'stall_share');
  const allowStalls = () =>
    isObjective ? setBudget('stall_share', { max: undefined }) : removeControl('stall_share');
  return subject.forbidsStalls ? (
    <button className="button panel-action" onClick={allowStalls}>
      Allow stalls again
      {percent !== null && <progress aria-hidden max={100} value={percent} />}
    </button>
  ) : (
    <button className={`button panel-action ${isUrged ? 'primary' : ''}`} onClick={forbidStalls}>
      Find the best that does not stall
    </button>
  );
}
