import './slots.css';
import { memo } from 'react';
import { selectSettledObjective } from '../../session/explainSelectors';
import { useExplorer } from '../useExplorer';
import { useJob } from '../useJob';

export const BindingLine = memo(function BindingLine() {
  const { value: words, current } = useJob('bindingWords', useExplorer(selectSettledObjective));
  if (!words || !current) return <p className="binding-line soft">Checking what binds…</p>;
  const { binding, price } = words;
  return price === null ? (
    <p className="binding-line soft" title={binding}>
      {binding}
    </p>
  ) : (
    <p className="binding-line" title={`${binding} ${price}`}>
      <strong>{binding}</strong> <span className="soft">{price}</span>
    </p>
  );
});
