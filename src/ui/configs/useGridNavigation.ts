import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { KeyboardEvent, UIEvent } from 'react';
import { flushSync } from 'react-dom';
import { clamp } from '../../engine/numbers';
import type { RowList } from '../../engine/rowOrder';
import { selectSelected } from '../../session/selectors';
import { useActions, useExplorer } from '../useExplorer';
import { HEADER_HEIGHT, ROW_HEIGHT, rowWindow, scrollTopShowing } from './rowWindow';

/** Which rows are in sight, as the wheel, the keys and a click in a plot move through the list. */
export function useGridNavigation(
  list: RowList,
  height: number,
  sizeRef: (element: HTMLElement | null) => void,
) {
  const { toggleSelected, setHovered } = useActions();
  const scrollerRef = useRef<HTMLElement | null>(null);
  const [scrollTop, setScrollTop] = useState(0);
  const [cursor, setCursor] = useState(-1);
  const viewport = { rowCount: list.length, height: height - HEADER_HEIGHT, scrollTop };

  const show = (index: number) => {
    scrollerRef.current?.scrollTo({ top: scrollTopShowing(viewport, index) });
  };

  const selected = useExplorer(selectSelected);
  const hasSize = height > 0;
  const showRow = useEffectEvent((row: number) => {
    const index = list.indexOf(row);
    if (index >= 0) show(index);
  });
  useEffect(() => {
    if (selected !== null && hasSize) showRow(selected);
  }, [selected, hasSize]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.target !== event.currentTarget || event.altKey || list.length === 0) return;
    const page = Math.max(1, Math.floor(viewport.height / ROW_HEIGHT));
    const targets: Partial<Record<string, number>> = {
      ArrowDown: cursor + 1,
      ArrowUp: cursor - 1,
      PageDown: cursor + page,
      PageUp: cursor - page,
      Home: 0,
      End: list.length - 1,
      Enter: cursor,
      ' ': cursor,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const index = clamp(target, 0, list.length - 1);
    const row = list.slice(index, index + 1)[0]!;
    show(index);
    setCursor(index);
    setHovered(row);
    if (event.key === 'Enter' || event.key === ' ') toggleSelected(row);
  };

  const scrollerProps = {
    ref: useCallback(
      (element: HTMLElement | null) => {
        scrollerRef.current = element;
        return sizeRef(element);
      },
      [sizeRef],
    ),
    // At once, or a fast scroll would show a frame without rows.
    onScroll: ({ currentTarget }: UIEvent) =>
      flushSync(() => setScrollTop(currentTarget.scrollTop)),
  };
  const mayBeWhole = useExplorer(({ view, gesture }) => view.display.expanded && gesture === null);
  return { scrollerProps, onKeyDown, cursor, ...rowWindow(viewport, { mayBeWhole }) };
}
