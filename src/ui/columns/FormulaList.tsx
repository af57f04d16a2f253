import './computed.css';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { MouseEvent } from 'react';
import { selectTable } from '../../session/selectors';
import { readersOf } from '../../view/computedColumns';
import { IconButton } from '../kit/IconButton';
import { Notice } from '../kit/Notice';
import { useActions, useExplorer } from '../useExplorer';

interface Props {
  /** The name of the one that is being edited. */
  edited?: string;
  onEdit: (name: string) => void;
}

/** Each computed column with its formula, and the ways to change and remove it. */
export function FormulaList({ edited, onEdit }: Props) {
  const { removeComputedColumn } = useActions();
  const table = useExplorer(selectTable);
  const computed = useExplorer((state) => state.view.shape.computed);
  const [refusal, setRefusal] = useState<string>();
  if (computed.length === 0) return null;

  const remove = (name: string, { currentTarget }: MouseEvent) => {
    const readers = readersOf(table, computed, name).join(', ');
    setRefusal(readers && `${name} is used by ${readers}. Remove or change that first.`);
    if (readers) return;
    currentTarget.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
    removeComputedColumn(name);
  };

  return (
    <>
      <ul className="computed-list" aria-label="Formulas">
        {computed.map(({ name, formula, unit }) => (
          <li key={name} className="row">
            <span>
              <strong>{name}</strong> {unit && <span className="soft">({unit}) </span>}
              <code className="soft">= {formula}</code>
            </span>
            <IconButton
              icon={Pencil}
              label={`Edit ${name}`}
              aria-pressed={name === edited}
              title="Edit"
              onClick={() => onEdit(name)}
            />
            <IconButton
              icon={Trash2}
              label={`Remove ${name}`}
              title="Remove"
              onClick={(event) => remove(name, event)}
            />
          </li>
        ))}
      </ul>
      {refusal && <Notice tone="bad">{refusal}</Notice>}
    </>
  );
}
