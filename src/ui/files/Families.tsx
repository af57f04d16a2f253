import { groups, sort } from 'd3-array';
import { Check, CircleSlash, Link2, Pencil, TriangleAlert } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Family, FileFate } from '../../engine/files';
import { reasonFor } from '../../engine/fileWords';
import { capitalised, countOf, firstFew } from '../../engine/format';
import { withSkipping } from '../../io/recipe/editRules';
import { rulingsOf } from '../../io/recipe/rules';
import type { Ruling } from '../../io/recipe/rules';
import { IconButton } from '../kit/IconButton';
import { WrappingName } from '../kit/WrappingName';
import { useStatus } from '../useExplorer';
import { nameOfFiles } from './nameOfFiles';
import { EDITS, RuleEditor } from './RuleEditor';
import type { Edit } from './RuleEditor';
import { useFiles } from './useFiles';

const FIRST_FILES = 6;
const MOST_FILES = 200;
const MOST_FAMILIES = 40;

/** Every file and its fate, by family. */
export function Families() {
  const { filing, rules, all } = useFiles();
  const [query, setQuery] = useState('');
  const rulings = useMemo(
    () => new Map(rulingsOf(all, rules).map((ruling, at) => [all[at]!, ruling])),
    [all, rules],
  );
  const found = filing.fates.filter(({ path }) => path.toLowerCase().includes(query.toLowerCase()));
  const families = sort(
    groups(found, ({ family }) => family ?? Infinity),
    ([family]) => family,
  );
  // The files that gave no rows come last, and are the only way back from a skip.
  const shown = families.filter(([family], at) => at < MOST_FAMILIES || family === Infinity);
  return (
    <div className="families">
      {all.length > 4 * FIRST_FILES && (
        <input
          className="input"
          type="search"
          aria-label="Find a file"
          placeholder={`Find among ${countOf(all.length, 'file')}`}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      )}
      {shown.map(([index, files]) => (
        <FamilyCard key={index} family={filing.families[index]} files={files} rulings={rulings} />
      ))}
      {shown.length < families.length && <p className="soft">Search to see the other files.</p>}
      {found.length === 0 && <p className="soft">No file has that in its path.</p>}
    </div>
  );
}

interface CardProps {
  /** Absent for the files that gave no rows. */
  family: Family | undefined;
  files: readonly FileFate[];
  rulings: ReadonlyMap<string, Ruling>;
}

function FamilyCard({ family, files, rulings }: CardProps) {
  const view = useFiles();
  const { canChange } = view;
  const [showsAll, setShowsAll] = useState(false);
  /** With a `path` it is about that file alone. */
  const [editing, setEditing] = useState<{ edit: Edit; path?: string }>();
  const paths = files.map(({ path }) => path);
  const name = family ? nameOfFiles(paths, view) : 'Not read';
  // A family of one file is its own heading.
  const [lone] = family && files.length === 1 ? files : [];
  const listed = lone ? [] : files;
  const shown = listed.slice(0, showsAll ? MOST_FILES : FIRST_FILES);
  const close = () => setEditing(undefined);
  return (
    <section className="family card" aria-label={name}>
      <header>
        <div className="row">
          {family && <UseBox label={`Use ${lone ? '' : 'all of '}${name}`} files={files} />}
          <h3 className="clipped" title={name}>
            {name}
          </h3>
          {lone && <CellTags ruling={rulings.get(lone.path)!} />}
          {family && <FamilyFate family={family} fate={files[0]!} />}
        </div>
        {family && (
          <p className="soft small clipped" title={family.metrics.join(', ')}>
            {lone ? countOf(lone.rows, 'row') : countOf(files.length, 'file')} ·{' '}
            {family.metrics.length > 0 ? firstFew(family.metrics, 4) : 'no measurements'}
          </p>
        )}
        {family && canChange && (
          <div className="row wraps family-edits">
            {EDITS.map(({ value: edit, label }) => {
              const isOpen = editing?.edit === edit && editing.path === undefined;
              return (
                <button
                  key={edit}
                  className="button quiet"
                  aria-expanded={isOpen}
                  onClick={() => setEditing(isOpen ? undefined : { edit })}
                >
                  {label}
                </button>
              );
            })}
          </div>
        )}
        {editing && editing.path === undefined && (
          <RuleEditor key={editing.edit} edit={editing.edit} paths={paths} onDone={close} />
        )}
      </header>
      <ul>
        {shown.map((file) => {
          const { path } = file;
          const isOpen = editing?.path === path;
          return (
            <li key={path}>
              <FileLine
                file={file}
                ruling={rulings.get(path)!}
                isOpen={isOpen}
                onToggle={() =>
                  setEditing(
                    isOpen
                      ? undefined
                      : { edit: file.why === 'unreadable' ? 'rows' : 'value', path },
                  )
                }
              />
              {isOpen && (
                <RuleEditor
                  edit={editing.edit}
                  paths={[path]}
                  onDone={close}
                  onEdit={(edit) => setEditing({ edit, path })}
                />
              )}
            </li>
          );
        })}
        {shown.length < listed.length && (
          <li className="soft small more-files">
            {showsAll ? (
              `And ${countOf(files.length - shown.length, 'more file')}. Search to see those.`
            ) : (
              <button className="link" onClick={() => setShowsAll(true)}>
                Show {countOf(Math.min(files.length, MOST_FILES) - shown.length, 'more file')}
              </button>
            )}
          </li>
        )}
      </ul>
    </section>
  );
}

function FamilyFate({ family, fate: { fate, why } }: { family: Family; fate: FileFate }) {
  const isUndecided = useStatus(({ undecided }) => undecided !== null);
  if (isUndecided && fate !== 'joined') return null;
  const Icon =
    fate === 'read'
      ? Check
      : fate === 'joined'
        ? Link2
        : why === 'unrelated'
          ? TriangleAlert
          : CircleSlash;
  const words =
    fate === 'joined' ? `Joined on ${firstFew(family.joinedOn ?? [], 3)}` : capitalised(fate);
  return (
    <span
      className="fate row at-end"
      data-tone={why === 'unrelated' ? 'warn' : why ? undefined : 'good'}
      title={words}
    >
      <Icon />
      <span className="clipped">{words}</span>
    </span>
  );
}

function UseBox({ label, files }: { label: string; files: readonly FileFate[] }) {
  const { rules, all, canChange, change } = useFiles();
  const isUsed = files.some(({ why }) => why !== 'skipped');
  const paths = files.map(({ path }) => path);
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={isUsed}
      disabled={!canChange}
      onChange={() => void change({ files: withSkipping(rules, paths, isUsed, all) })}
    />
  );
}

/** The values that the rules give a file. */
function CellTags({ ruling }: { ruling: Ruling }) {
  return [...ruling.cells].map(([name, cell]) => (
    <span key={name} className="cell-tag clipped" title={`${name} = ${cell}`}>
      <span className="soft">{name}</span> {cell}
    </span>
  ));
}

interface LineProps {
  file: FileFate;
  ruling: Ruling;
  isOpen: boolean;
  onToggle: () => void;
}

function FileLine({ file, ruling, isOpen, onToggle }: LineProps) {
  const { shorten, canChange } = useFiles();
  const { why, rows, family } = file;
  const path = shorten(file.path);
  return (
    <>
      <div className="file-line row">
        <UseBox label={`Use ${path}`} files={[file]} />
        <div className="file-name row wraps">
          <span className={why && family === undefined ? 'soft' : undefined}>
            <WrappingName name={path} />
          </span>
          {why !== 'skipped' && <CellTags ruling={ruling} />}
        </div>
        <span className="file-rows soft small">
          {why === 'skipped' ? 'skipped' : rows > 0 && countOf(rows, 'row')}
        </span>
        {canChange && why !== 'skipped' && (
          <IconButton
            icon={Pencil}
            label={`Edit ${path}`}
            title="A rule for this file alone"
            aria-expanded={isOpen}
            onClick={onToggle}
          />
        )}
      </div>
      {why && why !== 'skipped' && why !== 'unrelated' && (
        <p className={`file-reason small ${file.damaged ? 'bad' : 'soft'}`}>
          {file.fault ?? `Left out, as ${reasonFor(file)}`}
        </p>
      )}
    </>
  );
}
