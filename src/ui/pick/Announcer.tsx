import { useEffect, useState } from 'react';
import { Rest } from '../../session/Rest';
import { selectResult } from '../../session/selectors';
import { useSession } from '../useExplorer';
import { announce } from './wording';

const REST_MS = 400;

/** Reads the pick out once input rests, since speech cannot keep up with a drag. */
export function Announcer() {
  const [sentence, setSentence] = useState('');
  const { store } = useSession();
  useEffect(() => {
    const rest = new Rest(() => setSentence(announce(selectResult(store.getState()))));
    const unsubscribe = store.subscribe((state, before) => {
      if (state.hovered === before.hovered) rest.putOff(REST_MS);
    });
    return () => {
      unsubscribe();
      rest.cancel();
    };
  }, [store]);
  return (
    <p className="visually-hidden" role="status" aria-live="polite">
      {sentence}
    </p>
  );
}
