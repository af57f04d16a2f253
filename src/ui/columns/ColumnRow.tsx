import { ChevronDown, Undo2 } from 'lucide-react';
import { memo, useState } from 'react';
import { capitalised, countOf } from '../../engine/format';
import type { Field } from '../../engine/meaning';
import { findColumn } from '../../engine/table';
import type { Column } from '../../engine/table';
import { selectRuns } from '../../session/selectors';
import { holdsFigures } from '../../view/columnEdits';
import type { ColumnEdit } from '../../view/columnEdits';
import { describeSource, guessedFields } from '../../view/meaningWords';
import { IconButton } from '../kit/IconButton';
import { Select } from '../kit/Select';
import { useActions, useExplorer } from '../useExplorer';
import { DIRECTION_OPTIONS, KIND_OPTIONS, roleOptions } from './choices';
import { ColumnDetails } from './ColumnDetails';
import { summarize } from './summarize';
import { TextEdit } from './TextEdit';

export const ColumnRow = memo(function ColumnRow({ asRead }: { asRead: Column }) {
  const { editColumn, undoEdits } = useActions();
  const { name, description } = asRead;
  const runs = useExplorer(selectRuns);
  const column = findColumn(runs, name) ?? asRead;
  const edited = useExplorer((state) => state.view.shape.edits.has(name));
  const { values, gaps } = summarize(column);
  const [isOpen, setOpen] = useState(false);
  const edit = (change: ColumnEdit) => editColumn(name, change);
  const guesses = guessedFields(column);
  const summary = guesses.length > 0 ? countOf(guesses.length, 'guess', 'guesses') : 'Details';
  const cell = (field: Field) => ({
    className: guesses.includes(field) ? 'is-guess' : undefined,
    title: guesses.includes(field) ? capitalised(describeSource(column, field)!) : undefined,
  });
  return (
    <>
      <tr className={isOpen ? 'is-open' : undefined}>
        <th scope="row">
          <p className="clipped" title={name}>
            {name}
          </p>
          <p className="soft small clipped" title={description}>
            {[column.title, description].filter(Boolean).join(': ')}
          </p>
        </th>
        <td className="column-values">
          <p className="clipped" title={values}>
            {values}
          </p>
          <p className="soft small clipped" title={gaps}>
            {gaps}
          </p>
        </td>
        <td data-label="Kind" {...cell('kind')}>
          <Select
            label={`Kind of ${name}`}
            options={holdsFigures(asRead) ? KIND_OPTIONS : KIND_OPTIONS.slice(1)}
            value={column.kind}
            onChange={(kind) => edit({ kind })}
          />
        </td>
        <td data-label="Unit" {...cell('unit')}>
          {column.type === 'number' && (
            <TextEdit
              label={`Unit of ${name}`}
              value={column.unit}
              maxLength={24}
              onChange={(unit) => edit({ unit })}
            />
          )}
        </td>
        <td data-label="Better" {...cell('better')}>
          {column.kind === 'metric' && (
            <Select
              label={`Better direction of ${name}`}
              options={DIRECTION_OPTIONS}
              value={column.better ?? 'none'}
              onChange={(better) => edit({ better })}
            />
          )}
        </td>
        <td data-label="Role" {...cell('role')}>
          <Select
            label={`Role of ${name}`}
            options={roleOptions(column)}
            value={column.role ?? 'none'}
            onChange={(role) => edit({ role })}
          />
        </td>
        <td className="column-more">
          <button
            className="button quiet"
            aria-label={`${summary} of ${name}`}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {summary} <ChevronDown />
          </button>
        </td>
        <td className="column-undo">
          {edited && (
            <IconButton
              icon={Undo2}
              label={`Undo the changes to ${name}`}
              title="Back to how it was read"
              onClick={({ currentTarget }) => {
                // The click removes the button.
                currentTarget.closest('tr')?.querySelector('select')?.focus();
                undoEdits(asRead);
              }}
            />
          )}
        </td>
      </tr>
      {isOpen && <ColumnDetails column={column} asRead={asRead} edit={edit} />}
    </>
  );
});
