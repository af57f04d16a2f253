import { useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { briefUnder } from '../../engine/explain/briefFigures';
import { formatAmount } from '../../engine/explain/difference';
import {
  describeNoiseSource,
  describeRepeats,
  describeResampling,
  UNKNOWN_NOISE,
} from '../../engine/explain/noiseReport';
import type { Figure, NoiseReport } from '../../engine/explain/noiseReport';
import { withUnit } from '../../engine/format';
import { configName } from '../../engine/names';
import type { BudgetCall } from '../../engine/noise/noiseModel';
import { marginOf } from '../../engine/noise/scatter';
import { titleOf } from '../../engine/table';
import type { NumberColumn, Table } from '../../engine/table';
import { selectNoiseColumns } from '../../session/explainSelectors';
import { selectSelected } from '../../session/selectors';
import { noisePercentProblem } from '../../view/slices/explainSlices';
import { NumberField } from '../kit/NumberField';
import { OriginTag } from '../kit/OriginTag';
import { WrappingName } from '../kit/WrappingName';
import { useActions, useExplorer } from '../useExplorer';
import { useJob } from '../useJob';
import { Answer } from './Answer';
import type { ExplainedPick } from './Answer';
import { Badge } from './Badge';
import type { Tone } from './Badge';

/** A thousand resamples of more rows than this would not fit in a frame. */
const MOST_ROWS_RESAMPLED_AT_ONCE = 40;

export function NoiseTab({ table, objective }: ExplainedPick) {
  const { assumeNoise, setRepeats } = useActions();
  const options = useExplorer((state) => state.view.question.noise);
  const chosen = useExplorer(selectSelected);
  const columns = useExplorer(useShallow(selectNoiseColumns));
  const input = useMemo(
    () => ({ objective, options, chosen, columns: columns.map(({ name }) => name) }),
    [objective, options, chosen, columns],
  );
  const heavy = table.rowCount > MOST_ROWS_RESAMPLED_AT_ONCE;
  const analysis = useJob('noise', input, { heavy });
  const { value: report, current } = analysis;

  return (
    <div className="stack noise-tab">
      <Answer analysis={analysis} className="noise-summary">
        {(value) => <Summary table={table} report={value} />}
      </Answer>
      <table className="sheet noise" aria-label="Noise of each metric">
        {report && report.row !== null && (
          <caption className={current ? 'small' : 'small lagging'}>
            {report.row === report.pick ? 'The pick' : 'Clicked'}: {configName(table, report.row)}
          </caption>
        )}
        <thead>
          <tr>
            <th scope="col">Metric</th>
            <th scope="col">Value ± 95% interval, and its source</th>
            <th scope="col">Budget</th>
            <th scope="col">Assume σ</th>
          </tr>
        </thead>
        <tbody className={current ? undefined : 'figures-lag'}>
          {columns.map((column) => (
            <tr key={column.name}>
              <th scope="row">
                <WrappingName name={titleOf(column)} />
              </th>
              <FigureCells
                table={table}
                column={column}
                figure={report?.figures.find((figure) => figure.column === column.name)}
              />
              <td>
                <NumberField
                  label={`Assumed noise of ${titleOf(column)}`}
                  hideLabel
                  unit="%"
                  placeholder="none"
                  value={options.assumed.get(column.name)}
                  check={noisePercentProblem}
                  onChange={(percent) => assumeNoise(column.name, percent)}
                  onClear={() => assumeNoise(column.name, undefined)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {report?.hasRepeats && (
        <label className="noise-repeats small row">
          <input
            type="checkbox"
            checked={options.repeats}
            onChange={(event) => setRepeats(event.target.checked)}
          />
          {describeRepeats(table)}
        </label>
      )}
      <p className="soft small">
        Error bars in the plots show the same interval, and a budget within it is too close to call.
        σ is the standard deviation of one run; an assumed one counts where none was measured.
      </p>
    </div>
  );
}

function Summary({ table, report: { pick, resampling } }: { table: Table; report: NoiseReport }) {
  if (pick === null) return <p className="soft">Nothing fits, so there is no pick to test.</p>;
  const [answer, detail] = resampling
    ? describeResampling(table, resampling)
    : [UNKNOWN_NOISE, 'Assume a percentage below, or open repeated runs, to see whether it holds.'];
  return (
    <>
      <p>
        <strong>{answer}</strong> {resampling && <OriginTag origin="simulated" />}
      </p>
      <p className="soft">{detail ?? 'No other config comes close to fitting.'}</p>
    </>
  );
}

const CALLS: Record<BudgetCall, [Tone, string]> = {
  met: ['good', 'Met'],
  missed: ['bad', 'Missed'],
  close: ['warn', 'Too close to call'],
};

interface FigureProps {
  table: Table;
  column: NumberColumn;
  figure: Figure | undefined;
}

function FigureCells({ table, column, figure }: FigureProps) {
  const budget = useExplorer(({ view }) => view.question.budgets.get(column.name));
  if (!figure) return <td colSpan={2}>–</td>;
  const { value, error, source } = figure.noise;
  const isKnown = source !== 'unknown';
  const [tone, call] = figure.call ? CALLS[figure.call] : [];
  return (
    <>
      <td>
        {isKnown
          ? `${briefUnder(value, budget)} ± ${formatAmount(column, marginOf(error), 2)}`
          : withUnit(briefUnder(value, budget), Number.isNaN(value) ? '' : column.unit)}{' '}
        <span className="soft noise-source">
          {(source !== 'assumed' || figure.noise.through) && describeNoiseSource(table, figure)}{' '}
          {source === 'assumed' && <OriginTag origin="assumed" />}
        </span>
      </td>
      <td className="soft">
        {tone ? <Badge tone={tone}>{isKnown ? call! : `${call} as measured`}</Badge> : 'No limit'}
      </td>
    </>
  );
}
