import { X } from 'lucide-react';
import { IconButton } from '../kit/IconButton';
import { Select } from '../kit/Select';
import { useFiles } from './useFiles';

/** The columns on which the families meet: those that the user chose, or else the guess. */
export function JoinChoice() {
  const { filing, recipe, canChange, change } = useFiles();
  const { families } = filing;
  const { join = [] } = recipe;
  if (families.length < 2 && join.length === 0) return null;
  const guessed = [...new Set(families.flatMap(({ joinedOn = [] }) => joinedOn))];
  const countWith = (name: string) => families.filter(({ keys }) => keys.includes(name)).length;
  const shared = [...new Set(families.flatMap(({ keys }) => keys))]
    .filter((name) => countWith(name) > 1 && !join.includes(name))
    .toSorted((a, b) => countWith(b) - countWith(a));
  const prompt = { value: '', label: join.length > 0 ? 'And on…' : 'Choose a column…' };
  return (
    <section className="stack" aria-label="Join">
      <h3>Joined on</h3>
      <div className="row wraps">
        {join.map((name) => (
          <span key={name} className="join-key row">
            <span className="clipped">{name}</span>
            <IconButton
              icon={X}
              label={`Stop joining on ${name}`}
              disabled={!canChange}
              onClick={() => void change({ join: join.filter((each) => each !== name) })}
            />
          </span>
        ))}
        {join.length === 0 && guessed.length > 0 && (
          <>
            <span>{guessed.join(', ')}</span>
            <span className="origin-tag guessed">guessed</span>
          </>
        )}
        {canChange && shared.length > 0 && (
          <Select
            label="Join on"
            options={[prompt, ...shared.map((name) => ({ value: name, label: name }))]}
            value=""
            onChange={(name) => name && void change({ join: [...join, name] })}
          />
        )}
      </div>
      {join.length + guessed.length === 0 && (
        <p className="soft small">
          Nothing yet. Files that measure other things meet on a column that both have, such as a
          part of their paths.
        </p>
      )}
    </section>
  );
}
