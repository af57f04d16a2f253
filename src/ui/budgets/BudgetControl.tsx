import { MoveHorizontal, SlidersHorizontal, X } from 'lucide-react';
import { memo, useEffect, useRef, useState } from 'react';
import type { FocusEvent, PointerEvent } from 'react';
import { hasBounds, looseSide, oppositeSide, SIDES } from '../../engine/budgets';
import { choicesOf } from '../../engine/choices';
import { shownUnit } from '../../engine/format';
import { titleOf } from '../../engine/table';
import type { Column } from '../../engine/table';
import { selectBudget, selectTable } from '../../session/selectors';
import { isLeading } from '../../view/firstView';
import { ShareButton, ValueFlag } from '../baseline/BaselineTools';
import { keyAndDescription } from '../kit/axisTitle';
import { IconButton } from '../kit/IconButton';
import { OriginTag } from '../kit/OriginTag';
import { WrappingName } from '../kit/WrappingName';
import { useActions, useBetweenTables, useExplorer } from '../useExplorer';
import { Choices } from './Choices';
import { LimitField } from './LimitField';
import { Slider } from './Slider';

/** One column's budget: toggles for a setting, a slider for a metric, or both where it has both. */
export const BudgetControl = memo(function BudgetControl({ column }: { column: Column }) {
  const { setBudget, removeControl } = useActions();
  const { name } = column;
  const allowed = useExplorer((state) => selectBudget(state, name).allowed);
  const excluded = useExplorer((state) => selectBudget(state, name).excluded);
  const isRemovable = useBetweenTables(
    (state) =>
      !isLeading(selectTable(state), column) && state.view.question.objective?.column !== name,
  );
  const ref = useFocusWhenAdded(column);
  const isChosenFrom = column.type === 'text' || column.kind !== 'metric';
  const choices = isChosenFrom || allowed || excluded ? choicesOf(column) : null;
  const isToggled = choices !== null && isChosenFrom;
  const side = looseSide(column);
  const otherSide = oppositeSide(side);

  // What a budget has needed stays, so that a handle dragged to "no limit" does not vanish.
  const [isExtended, setExtended] = useState(false);
  const needsExtension = useExplorer((state) => {
    const budget = selectBudget(state, name);
    return isToggled ? hasBounds(budget) : budget[otherSide] !== undefined;
  });
  if (needsExtension && !isExtended) setExtended(true);
  const hasSlider = column.type === 'number' && (!isToggled || isExtended);
  const sides = isExtended ? SIDES : [side];

  const toggleExtension = () => {
    if (isExtended)
      setBudget(name, { [otherSide]: undefined, ...(isToggled && { [side]: undefined }) });
    setExtended(!isExtended);
  };
  const title = titleOf(column);
  const [isInUse, inUseHandlers] = useHoverOrFocus();
  const extension = isToggled ? `Use a slider for ${title}` : `Limit ${title} on both sides`;
  const toggles = choices && (
    <Choices column={column} choices={choices} allowed={allowed} excluded={excluded} />
  );

  return (
    <div
      className={`budget ${hasSlider ? 'with-slider' : ''}`}
      ref={ref}
      role="group"
      aria-label={title}
      data-column={name}
      {...inUseHandlers}
    >
      <div className="budget-head row wraps">
        <h3 title={keyAndDescription(column)}>
          <WrappingName name={title} />
        </h3>
        {!hasSlider && column.origin && <OriginTag origin={column.origin} />}
        <span className="budget-tools">
          {isToggled ? (
            <ValueFlag column={column} choices={choices} />
          ) : (
            <ShareButton column={column} />
          )}
          {column.type === 'number' && (isInUse || isExtended || !hasSlider) && (
            <IconButton
              icon={isToggled ? SlidersHorizontal : MoveHorizontal}
              label={extension}
              aria-pressed={isExtended}
              title={extension}
              onClick={toggleExtension}
            />
          )}
          {isRemovable && (
            <IconButton
              icon={X}
              label={`Remove the budget on ${title}`}
              title="Remove this budget"
              onClick={() => removeControl(name)}
            />
          )}
        </span>
        {hasSlider ? (
          <span className="budget-limits">
            {sides.map((each) => (
              <LimitField key={each} column={column} side={each} />
            ))}
            <span className="field-unit clipped">{shownUnit(column.unit)}</span>
          </span>
        ) : (
          toggles
        )}
      </div>
      {hasSlider && <Slider column={column} sides={sides} hasMap={isInUse} />}
      {hasSlider && toggles}
    </div>
  );
});

/** What only helps with moving a budget shows while the pointer or the focus is on it. */
function useHoverOrFocus() {
  const [isHovered, setHovered] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const handlers = {
    onPointerEnter: () => setHovered(true),
    // A finger leaves before its tap has become a click, which would then find no button.
    onPointerLeave: ({ pointerType }: PointerEvent) => setHovered(pointerType === 'touch'),
    onFocus: () => setFocused(true),
    onBlur: ({ currentTarget, relatedTarget }: FocusEvent) =>
      setFocused(currentTarget.contains(relatedTarget)),
  };
  return [isHovered || isFocused, handlers] as const;
}

/** A ref for a budget's control. One that was just added, maybe from afar, comes into sight. */
function useFocusWhenAdded({ name, pending }: Column) {
  const { noteControlFocused } = useActions();
  const ref = useRef<HTMLDivElement>(null);
  const isAdded = useExplorer((state) => state.addedControl === name);
  useEffect(() => {
    if (!isAdded) return;
    ref.current?.scrollIntoView({ block: 'nearest' });
    // Its slider appears only once the simulation has ended.
    if (pending) return;
    ref.current?.querySelector<HTMLElement>('[role=slider], .toggle input, summary')?.focus();
    noteControlFocused();
  }, [isAdded, pending, noteControlFocused]);
  return ref;
}
