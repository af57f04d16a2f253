import { X } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { FileRule } from '../../engine/files';
import { countOf } from '../../engine/format';
import { filesMatching } from '../../io/recipe/editRules';
import { Pattern } from '../../io/recipe/Pattern';
import { IconButton } from '../kit/IconButton';
import { useStatus } from '../useExplorer';
import { SaveDecisionButton } from './SaveDecisionButton';
import { useFiles } from './useFiles';

export function RuleList() {
  const { recipe, rules, all, change } = useFiles();
  const isUndecided = useStatus(({ undecided }) => undecided !== null);
  const counts = useMemo(
    () => rules.map(({ match }) => filesMatching(match, all).length),
    [rules, all],
  );
  const splits = Object.entries(recipe.split ?? {});
  const isEmpty = rules.length + splits.length === 0;
  if (isEmpty && isUndecided) return null;
  return (
    <section className="stack" aria-label="Rules">
      <h3>Rules</h3>
      {isEmpty && <p className="soft small">None yet. Untick a file, or say more of it.</p>}
      <ul className="rule-list">
        {rules.map((rule, at) => (
          <Rule
            key={at}
            pattern={rule.match}
            onRemove={() => change({ files: rules.toSpliced(at, 1) })}
          >
            {describeRule(rule)} ·{' '}
            {counts[at] ? (
              countOf(counts[at], 'file')
            ) : (
              <span className="warn">matches no file</span>
            )}
          </Rule>
        ))}
        {splits.map(([name, pattern], at) => (
          <Rule
            key={name}
            pattern={pattern}
            onRemove={() => change({ split: Object.fromEntries(splits.toSpliced(at, 1)) })}
          >
            splits {name}
          </Rule>
        ))}
      </ul>
      {!isUndecided && (
        <div className="actions">
          <SaveDecisionButton>Save the decision file</SaveDecisionButton>
          <span className="soft small">With your columns and budgets.</span>
        </div>
      )}
    </section>
  );
}

function Rule({
  pattern,
  onRemove,
  children,
}: {
  pattern: string;
  onRemove: () => Promise<unknown>;
  children: ReactNode;
}) {
  const { canChange } = useFiles();
  return (
    <li className="row">
      <div>
        <code>{pattern}</code>
        <p className="soft small">{children}</p>
      </div>
      <IconButton
        icon={X}
        className="at-end"
        label={`Remove the rule for ${pattern}`}
        disabled={!canChange}
        onClick={() => void onRemove()}
      />
    </li>
  );
}

function describeRule({ match, set = {}, rows, skip }: FileRule): string {
  if (skip) return 'skipped';
  const effects = [
    ...new Pattern(match).names.map((name) => `${name} from the path`),
    ...Object.entries(set).map(([name, value]) => `${name} = ${value}`),
    ...(rows === undefined ? [] : [rows === '.' ? 'one row' : `rows at ${rows}`]),
  ];
  return effects.join(', ') || 'read';
}
