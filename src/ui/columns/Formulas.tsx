import { Plus } from 'lucide-react';
import { useState } from 'react';
import { FormulaList } from '../explain/computed/FormulaList';
import ComputedColumnDialog from '../explain/ComputedColumnDialog';

/** The columns that the user computes from the others. */
export function Formulas() {
  const [editor, setEditor] = useState<{ name?: string } | null>(null);
  return (
    <section className="columns-formulas" aria-label="Formulas">
      <div className="columns-tools">
        <h3>Formulas</h3>
        <button className="button quiet" onClick={() => setEditor({})}>
          <Plus /> Add a formula
        </button>
      </div>
      <FormulaList onEdit={(name) => setEditor({ name })} />
      {editor && <ComputedColumnDialog name={editor.name} onClose={() => setEditor(null)} />}
    </section>
  );
}
