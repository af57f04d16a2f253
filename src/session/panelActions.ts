import { withBudget } from '../engine/budgets';
import type { LinkName } from '../sim/links';
import { DEFAULT_SCENARIO, hasOwnDevice, mostRobots } from '../sim/scenario';
import type { Scenario } from '../sim/scenario';
import { REFERENCE_SLO, TERMS } from '../sim/sloCost';
import type { SloSettings, TermName } from '../sim/sloCost';
import { PANEL_COLUMN_NAMES } from '../view/panels/offers';
import type { PanelColumnName } from '../view/panels/offers';
import type { PanelsView } from '../view/panels/panelsSlice';
import type { Fields } from '../view/view';
import type { ViewActions } from './viewActions';

export const OWN_DEVICE = { robots: 1, ranks: 1 };

/** The defaults, but for the network and the horizon, which describe the user's own setting. */
function afterReset(scenario: Scenario): Scenario {
  const { link, trace, upMbps, downMbps, roundTripMs, congestionMs, horizon } = scenario;
  const kept = { link, trace, upMbps, downMbps, roundTripMs, congestionMs, horizon };
  return { ...DEFAULT_SCENARIO, ...kept, ...(link === 'device' && OWN_DEVICE) };
}

/** Another client can lower the limit under a fleet that was within it. */
function withinLimits(scenario: Scenario): Scenario {
  return { ...scenario, robots: Math.min(scenario.robots, mostRobots(scenario)) };
}

function withColumn({ panels, controls }: Fields, name: PanelColumnName): Partial<Fields> {
  const wanted = new Set([...panels.columns, name]);
  return {
    panels: { ...panels, columns: PANEL_COLUMN_NAMES.filter((each) => wanted.has(each)) },
    controls: [...new Set([...controls, name])],
  };
}

export function panelActions({ updateView, noteControlFocused }: ViewActions) {
  const updatePanels = (change: (panels: PanelsView) => Partial<PanelsView>) =>
    updateView(({ panels }) => ({ panels: { ...panels, ...change(panels) } }));

  return {
    setSlo: (change: Partial<SloSettings>) =>
      updatePanels(({ slo, ownTargets }) => ({
        slo: { ...slo, ...change },
        ownTargets: TERMS.filter((name) => ownTargets.includes(name) || `${name}Target` in change),
      })),

    assumeTarget: (term: TermName) =>
      updatePanels(({ slo, ownTargets }) => ({
        slo: { ...slo, [`${term}Target`]: REFERENCE_SLO[`${term}Target`] },
        ownTargets: ownTargets.filter((name) => name !== term),
      })),

    resetSlo: () => updatePanels(() => ({ slo: REFERENCE_SLO, ownTargets: [] })),

    setScenario: (change: Partial<Scenario>) =>
      updatePanels(({ scenario }) => ({ scenario: withinLimits({ ...scenario, ...change }) })),

    /** A model that runs on the robot has one robot to a device. Leaving it brings a fleet back. */
    chooseLink: (link: LinkName) =>
      updatePanels(({ scenario }) => {
        const { robots, ranks } = DEFAULT_SCENARIO;
        const fleet = link === 'device' ? OWN_DEVICE : hasOwnDevice(scenario) && { robots, ranks };
        return { scenario: withinLimits({ ...scenario, link, ...fleet }) };
      }),

    resetSimulation: () => updatePanels(({ scenario }) => ({ scenario: afterReset(scenario) })),

    watchRobot: (robot: number) => updatePanels(() => ({ robot })),

    /** Adds one of the panels' columns, with a slider. Removing that control removes the column too. */
    addPanelColumn: (name: PanelColumnName) => updateView((fields) => withColumn(fields, name)),

    /** Moves the pick to the best config that does not stall, and the panels with it. */
    forbidStalls: () => {
      updateView((fields) => ({
        ...withColumn(fields, 'stall_share'),
        budgets: withBudget(fields.budgets, 'stall_share', { min: undefined, max: 0 }),
        selected: null,
      }));
      // The answer shows where the click was, so the new slider must not pull the page to itself.
      noteControlFocused();
    },
  };
}
