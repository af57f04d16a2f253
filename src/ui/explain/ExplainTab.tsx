import { describeTie } from '../../engine/explain/tie';
import type { Tab } from '../../view/slices/displaySlices';
import { selectSettledObjective } from '../../session/explainSelectors';
import { selectTable } from '../../session/selectors';
import { Plot } from '../plots/Plot';
import { useExplorer } from '../useExplorer';
import { useJob } from '../useJob';
import { useSize } from '../useSize';
import { CompareTab } from './CompareTab';
import type { Decision } from './decision';
import { GroupsTab } from './groups/GroupsTab';
import { NoiseTab } from './NoiseTab';
import { ParallelTab } from './parallel/ParallelTab';
import { BudgetPrices } from './why/BudgetPrices';
import { WhyNot } from './why/WhyNot';
import './tabs.css';

const TABS = {
  why: WhyTab,
  compare: CompareTab,
  noise: NoiseTab,
  groups: GroupsTab,
  parallel: ParallelTab,
};

export default function ExplainTab({ tab }: { tab: Exclude<Tab, 'plots'> }) {
  const table = useExplorer(selectTable);
  const hasObjective = useExplorer((state) => state.view.question.objective !== null);
  const objective = useExplorer(selectSettledObjective);
  if (!hasObjective) return <p className="soft">This table has no metric to decide on.</p>;
  if (!objective) return <p className="soft">Waiting for the simulation…</p>;
  const Content = TABS[tab];
  return <Content table={table} objective={objective} />;
}

const LEAST_ROOM_FOR_PLOT = 740;

/** The reasons, and beside them the plot, which rings the config of an offer under the pointer. */
function WhyTab(decision: Decision) {
  const { value: tie, current } = useJob('tie', decision.objective);
  const [sizeRef, { width }] = useSize();
  return (
    <div ref={sizeRef} className="why">
      <div className="why-reasons">
        {tie && current && <p>{describeTie(decision.table, decision.objective, tie)}</p>}
        <BudgetPrices {...decision} />
        <WhyNot {...decision} />
      </div>
      {width >= LEAST_ROOM_FOR_PLOT && <Plot index={0} hasKey />}
    </div>
  );
}
