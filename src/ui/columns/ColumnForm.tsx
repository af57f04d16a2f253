import { useRef, useState } from 'react';
import type { SubmitEvent } from 'react';
import { formatNumber, withUnit } from '../../engine/format';
import { FUNCTIONS } from '../../engine/formula/functions';
import { quoteName } from '../../engine/formula/parse';
import { configName } from '../../engine/names';
import { isNumberColumn, titleOf } from '../../engine/table';
import { selectChosen, selectTable } from '../../session/selectors';
import type { ComputedColumn } from '../../view/computedColumns';
import { reviewDraft } from '../../view/draft';
import { Segmented } from '../kit/Segmented';
import { Select } from '../kit/Select';
import { TextField } from '../kit/TextField';
import { useActions, useExplorer } from '../useExplorer';

const BLANK: ComputedColumn = { name: '', formula: '', unit: '', better: 'min' };

const DIRECTIONS = [
  { value: 'min', label: 'Lower is better' },
  { value: 'max', label: 'Higher is better' },
] as const;

/** What was typed and not saved, by the column that it edits or the table that it adds to.
 * It outlives the dialog. */
const unsaved = new WeakMap<object, ComputedColumn>();

export function ColumnForm({ edited, onDone }: { edited?: ComputedColumn; onDone: () => void }) {
  const { addComputedColumn, editComputedColumn } = useActions();
  const table = useExplorer(selectTable);
  const computed = useExplorer((state) => state.view.shape.computed);
  const row = useExplorer(selectChosen) ?? 0;
  const subject = useExplorer(({ source }) => edited ?? source);
  const [draft, setDraft] = useState(unsaved.get(subject) ?? edited ?? BLANK);
  const [tried, setTried] = useState(false);
  const formulaField = useRef<HTMLInputElement>(null);
  const change = (part: Partial<ComputedColumn>) => {
    unsaved.set(subject, { ...draft, ...part });
    setDraft({ ...draft, ...part });
  };
  const column = { ...draft, name: draft.name.trim(), unit: draft.unit.trim() };
  const review = reviewDraft(table, computed, { column, replacing: edited?.name, row });

  const insert = (name: string) => {
    const field = formulaField.current!;
    const { selectionStart, selectionEnd } = field;
    field.setRangeText(quoteName(name), selectionStart!, selectionEnd!, 'end');
    change({ formula: field.value });
    field.focus();
  };

  const save = (event: SubmitEvent) => {
    event.preventDefault();
    setTried(true);
    if (review.nameProblem || review.formulaProblem) return;
    if (edited) editComputedColumn(edited.name, column);
    else addComputedColumn(column);
    unsaved.delete(subject);
    onDone();
  };

  const inputs = review.readable.filter(isNumberColumn).map((each) => ({
    value: each.name,
    label: each.title ? `${each.name} (${titleOf(each)})` : each.name,
  }));

  return (
    <form className="computed-form" onSubmit={save}>
      <h3>{edited ? `Edit ${edited.name}` : 'New column'}</h3>
      <div className="computed-pair">
        <TextField
          label="Name"
          value={draft.name}
          problem={tried || draft.name ? review.nameProblem : null}
          onChange={(event) => change({ name: event.target.value })}
        />
        <TextField
          label="Unit"
          placeholder="optional"
          maxLength={20}
          value={draft.unit}
          onChange={(event) => change({ unit: event.target.value })}
        />
      </div>
      <TextField
        label="Formula"
        ref={formulaField}
        value={draft.formula}
        problem={tried || draft.formula ? review.formulaProblem : null}
        onChange={(event) => change({ formula: event.target.value })}
      >
        <output className="small">
          {review.value !== null &&
            (Number.isNaN(review.value)
              ? `No value for ${configName(table, row)}: a cell is empty, or the result is not finite.`
              : `${withUnit(formatNumber(review.value), column.unit)} for ${configName(table, row)}`)}
        </output>
      </TextField>
      <div className="computed-pair">
        <Select
          label="Insert a column"
          value=""
          options={[{ value: '', label: 'Insert a column…' }, ...inputs]}
          onChange={insert}
        />
        <Segmented
          label="Direction"
          options={DIRECTIONS}
          value={draft.better}
          onChange={(better) => change({ better })}
        />
      </div>
      <p className="soft small">
        Use + - * / and brackets, or {[...FUNCTIONS.keys()].join(', ')}. Dollars per million tokens
        on 8 GPUs at $2 per GPU-hour: <code>2 * 8 / (&quot;tokens/s&quot; * 3600) * 1e6</code>
      </p>
      <button className="button primary">{edited ? 'Save column' : 'Add column'}</button>
    </form>
  );
}
