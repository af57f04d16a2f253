import { useState } from 'react';
import { MOST_COMPUTED_COLUMNS } from '../../view/computedColumns';
import { Dialog } from '../kit/Dialog';
import { Notice } from '../kit/Notice';
import { useExplorer } from '../useExplorer';
import { ColumnForm } from './ColumnForm';
import { FormulaList } from './FormulaList';

interface Props {
  /** The column to start on. Without one, the form is for a new column. */
  name?: string;
  onClose: () => void;
}

export default function ComputedColumnDialog({ name: firstName, onClose }: Props) {
  const computed = useExplorer((state) => state.view.shape.computed);
  const [editedName, setEditedName] = useState(firstName);
  const edited = computed.find(({ name }) => name === editedName);
  return (
    <Dialog title="Computed columns" onClose={onClose}>
      <FormulaList
        edited={editedName}
        onEdit={(name) => setEditedName(name === editedName ? undefined : name)}
      />
      {edited || computed.length < MOST_COMPUTED_COLUMNS ? (
        <ColumnForm key={edited?.name} edited={edited} onDone={onClose} />
      ) : (
        <Notice>A table takes at most {MOST_COMPUTED_COLUMNS} computed columns.</Notice>
      )}
    </Dialog>
  );
}
