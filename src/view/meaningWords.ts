import { FIELDS, isGuess } from '../engine/meaning';
import type { Clue, Field, Meaning } from '../engine/meaning';

/** Why a column is taken to mean what it does, for Columns and for `inspect`. */

const CLUES: Record<Clue, string> = {
  crossed: 'the other settings were run at each of its values',
  swept: 'its values look chosen, not measured',
  measured: 'its values look measured, not chosen',
  counts: 'it counts up in each config, and makes no difference to the results',
  id: 'it is new on each row',
  text: 'it is text that may tell configs apart',
  remark: 'its text is about a run, and is not needed to tell configs apart',
  empty: 'it is empty',
  dates: 'it holds dates',
  outcome: 'it says whether a run failed',
  stage: 'it marks runs that do not compete',
  lengths: 'its lengths came about, and were not set',
  inputs: 'it lists inputs or tasks that the configs were run on',
  size: 'it is the size of a problem, and runs that are otherwise alike differ in it',
  growth: 'each config takes longer as it grows, and gains nothing, as with the size of a problem',
  steps: 'it rises by even steps through a run, as in a log',
  units: 'its units do not convert, so the rows measured different things',
};

/** A title is only a shorter name, so nothing rests on it. */
export function guessedFields(meaning: Meaning): Field[] {
  return FIELDS.filter(
    (field) =>
      field !== 'title' &&
      Boolean(meaning[field]) &&
      isGuess(meaning, field) &&
      (field !== 'better' || meaning.kind === 'metric'),
  );
}

/** "guessed from its name", or undefined for a field that nobody gave. */
export function describeSource(meaning: Meaning, field: Field): string | undefined {
  switch (meaning.sources?.[field]) {
    case 'user':
      return 'set by you';
    case 'tool':
      return 'stated by the file or its tool';
    case 'name':
      return 'guessed from its name';
    case 'cells':
      if (field === 'unit') return 'stated in its cells';
      return `guessed from its cells${field === 'kind' && meaning.clue ? `: ${CLUES[meaning.clue]}` : ''}`;
    default:
      return undefined;
  }
}
