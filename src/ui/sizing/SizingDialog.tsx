import { useState } from 'react';
import { choicesOf } from '../../engine/choices';
import { columnsOfKind } from '../../engine/configs';
import { gpusOf, rateOf } from '../../engine/deployment';
import { memoizePer } from '../../engine/memoize';
import { titleIn, titleOf } from '../../engine/table';
import type { Column, Table } from '../../engine/table';
import { selectRuns, selectTable } from '../../session/selectors';
import { HOURS_A_MONTH, readTerm } from '../../view/sizing/plan';
import { absentValues, priceOf, readPriceList, writePriceList } from '../../view/sizing/prices';
import type { PriceList } from '../../view/sizing/prices';
import { NOTHING_GIVEN, NUMBER_CHECKS } from '../../view/sizing/sizingSlice';
import { Dialog } from '../kit/Dialog';
import { NumberField } from '../kit/NumberField';
import { Select } from '../kit/Select';
import { TextField } from '../kit/TextField';
import { useExplorer } from '../useExplorer';
import { useSizing } from './sizingHooks';

export function SizingDialog({ onClose }: { onClose: () => void }) {
  const table = useExplorer(selectTable);
  const [sizing, change] = useSizing();
  const stop = () => {
    change(NOTHING_GIVEN);
    onClose();
  };
  return (
    <Dialog title="GPUs and prices" onClose={onClose}>
      <div className="sizing-fields">
        <TermField input="gpus" label="GPUs in one replica" standard={gpusOf(table)?.text} />
        <TermField
          input="rate"
          label="Requests a second it serves"
          standard={rateOf(table)?.text}
        />
        <NumberField
          label="Headroom, kept spare"
          unit="%"
          placeholder="0"
          value={sizing.headroom ?? undefined}
          check={NUMBER_CHECKS.headroom}
          onChange={(headroom) => change({ headroom })}
          onClear={() => change({ headroom: null })}
        />
      </div>
      <TableTerms />
      <Prices />
      <p className="soft small">
        A month has {HOURS_A_MONTH} hours. The columns that follow, such as GPUs needed and Token
        cost, can be budgets and objectives.
      </p>
      <div className="row">
        <button className="button quiet" onClick={stop}>
          Stop sizing
        </button>
        <button className="button at-end" onClick={onClose}>
          Done
        </button>
      </div>
    </Dialog>
  );
}

/** In full, since a field shows only the start of what counts while it is empty. */
function TableTerms() {
  const table = useExplorer(selectTable);
  const [sizing] = useSizing();
  const [gpus, rate] = [!sizing.gpus && gpusOf(table), !sizing.rate && rateOf(table)];
  if (!gpus && !rate) return null;
  return (
    <p className="soft small">
      {gpus && `GPUs are ${gpus.text}. `}
      {rate && `The rate is ${rate.text}. `}
      If that is wrong, type your own, or correct the roles under Columns.
    </p>
  );
}

interface TermProps {
  input: 'rate' | 'gpus' | 'price';
  label: string;
  /** What counts while the field is empty. */
  standard?: string;
  /** Whether it starts empty, as what is in force was entered elsewhere. */
  isBlank?: boolean;
}

/** A number, a column or a formula. Bad text stays in the field, with the cause. */
function TermField({ input, label, standard, isBlank }: TermProps) {
  const table = useExplorer(selectTable);
  const [sizing, change] = useSizing();
  const [problem, setProblem] = useState<string>();
  const shown = isBlank ? null : sizing[input];
  const commit = (typed: string) => {
    const own = typed.trim().replace(/^\$\s*(?=[\d.])/, '');
    // What the empty field shows may be typed too, though it is not always a formula.
    const text = own && own !== standard ? own : null;
    const term = text && readTerm(table, input, text);
    setProblem(typeof term === 'string' ? `${text}: ${term}` : undefined);
    if (typeof term !== 'string' && text !== shown) change({ [input]: text });
  };
  return (
    <TextField
      label={label}
      problem={problem}
      defaultValue={shown ?? ''}
      placeholder={standard ?? 'A number or a formula'}
      onBlur={(event) => commit(event.target.value)}
      onKeyDown={(event) => event.key === 'Enter' && commit(event.currentTarget.value)}
    />
  );
}

/** By the column that they go by. They outlive the dialog. */
const enteredPrices = memoizePer((_source: Table) => new Map<string, string>());

function Prices() {
  const entered = enteredPrices(useExplorer((state) => state.source));
  const runs = useExplorer(selectRuns);
  const [{ price }, change] = useSizing();
  const read = price === null ? null : readPriceList(price, runs);
  const list = typeof read === 'string' ? null : read;
  const columns = columnsOfKind(runs, 'setting', 'name', 'workload').filter(choicesOf);
  const likely = columns.find(({ role }) => role === 'device');
  const [byName, setByName] = useState((price === null ? likely : list?.column)?.name ?? '');
  const by = columns.find(({ name }) => name === byName);
  const inForce = price === null ? null : (list?.column.name ?? '');
  // The prices in force stay until others are entered, and come back when their way is chosen again.
  const goBy = (name: string) => {
    setByName(name);
    if (price !== null) entered.set(inForce!, price);
    else entered.delete(byName);
    if (entered.has(name)) change({ price: entered.get(name)! });
  };
  const options = columns.map((column) => ({
    value: column.name,
    label: `for each ${titleOf(column)}`,
  }));
  return (
    <fieldset className="prices-fields">
      <legend className="row">
        Dollars a GPU-hour
        <Select
          label="Prices go by"
          options={[{ value: '', label: 'for all rows' }, ...options]}
          value={byName}
          onChange={goBy}
        />
      </legend>
      {by ? (
        <PriceFields
          list={list?.column === by ? list : { column: by, prices: new Map() }}
          by={by}
        />
      ) : (
        <TermField input="price" label="Price" isBlank={list !== null} />
      )}
      {inForce !== null && inForce !== byName && (
        <p className="soft small">
          The{' '}
          {inForce
            ? `prices for each ${titleIn(runs, inForce)} apply`
            : 'price for all rows applies'}{' '}
          until you enter one here.
        </p>
      )}
    </fieldset>
  );
}

function PriceFields({ list, by }: { list: PriceList; by: Column }) {
  const [, change] = useSizing();
  // A price for what only an earlier table had stays until it is cleared.
  const cells = [...choicesOf(by)!, ...absentValues(list)].sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );
  const set = (changed: string, price: number) => {
    const prices = new Map(
      cells
        .map((cell) => [cell, cell === changed ? price : priceOf(list, cell)] as const)
        .filter(([, each]) => !Number.isNaN(each)),
    );
    change({ price: prices.size > 0 ? writePriceList({ column: by, prices }) : null });
  };
  return cells.map((cell) => (
    <NumberField
      key={cell}
      label={cell || 'empty'}
      value={Number.isNaN(priceOf(list, cell)) ? undefined : priceOf(list, cell)}
      check={(price) => (price >= 0 ? null : 'A price is 0 or more.')}
      onChange={(price) => set(cell, price)}
      onClear={() => set(cell, NaN)}
    />
  ));
}
