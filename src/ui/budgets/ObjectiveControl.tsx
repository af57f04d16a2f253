import { memo } from 'react';
import { oppositeSide } from '../../engine/budgets';
import { assumedBetter, isGuess } from '../../engine/meaning';
import { getColumn, metricsOf } from '../../engine/table';
import type { Column, Direction } from '../../engine/table';
import { selectTable } from '../../session/selectors';
import { OriginTag } from '../kit/OriginTag';
import { Select } from '../kit/Select';
import { describeGoal } from '../pick/wording';
import { useActions, useBetweenTables, useExplorer } from '../useExplorer';

function optionFor(column: Column, direction: Direction, group?: string) {
  return { value: `${direction} ${column.name}`, label: describeGoal(column, direction), group };
}

/** What to optimise, and which way, as one choice: "Lowest latency". */
export const ObjectiveControl = memo(function ObjectiveControl() {
  const { setObjective } = useActions();
  const table = useBetweenTables(selectTable);
  const objective = useExplorer((state) => state.view.question.objective);
  const goal = objective && getColumn(table, objective.column);
  const metrics = [...new Set([...metricsOf(table), ...(goal ? [goal] : [])])];
  if (metrics.length === 0) return null;
  const options = [
    ...(goal ? [] : [{ value: '', label: 'Choose what to optimise' }]),
    ...metrics.map((metric) => optionFor(metric, assumedBetter(metric))),
    ...metrics.map((metric) =>
      optionFor(metric, oppositeSide(assumedBetter(metric)), 'The other way'),
    ),
  ];
  return (
    <label className="objective row wraps">
      <span className="soft">Find the</span>
      <Select
        label="Objective"
        options={options}
        value={goal ? optionFor(goal, objective.direction).value : ''}
        onChange={(value) =>
          setObjective({ direction: value.slice(0, 3) as Direction, column: value.slice(4) })
        }
      />
      {goal && isGuess(goal, 'better') && goal.better === objective!.direction && (
        <OriginTag origin="guessed" />
      )}
    </label>
  );
});
