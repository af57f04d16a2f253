import { clamp } from '../../engine/numbers';

export const ROW_HEIGHT = 24;
export const HEADER_HEIGHT = 36;

/** Firefox collapses an element much taller than this, so longer lists scroll at a scale. */
const MOST_SCROLL_HEIGHT = 15_000_000;
/** A list as short as this may be rendered whole, which lets the browser's own search find any row. */
const MOST_RENDERED_WHOLE = 40;

interface Viewport {
  readonly rowCount: number;
  /** The height that is left for rows. */
  readonly height: number;
  readonly scrollTop: number;
}

function scrollGeometry({ rowCount, height }: Viewport) {
  const fullHeight = rowCount * ROW_HEIGHT;
  const scrollHeight = Math.min(fullHeight, MOST_SCROLL_HEIGHT);
  const scale = scrollHeight < fullHeight ? (fullHeight - height) / (scrollHeight - height) : 1;
  return { scrollHeight, scale, mostScrollTop: Math.max(0, scrollHeight - height) };
}

/** The rows to render, and the empty space above and below them. */
export function rowWindow(viewport: Viewport, { mayBeWhole = false } = {}) {
  const { rowCount, height } = viewport;
  if (rowCount <= MOST_RENDERED_WHOLE && mayBeWhole)
    return { start: 0, end: rowCount, above: 0, below: 0 };
  const { scrollHeight, scale, mostScrollTop } = scrollGeometry(viewport);
  const scrollTop = clamp(viewport.scrollTop, 0, mostScrollTop);
  const top = scrollTop * scale;
  const start = Math.floor(top / ROW_HEIGHT);
  const end = Math.min(rowCount, Math.ceil((top + height) / ROW_HEIGHT));
  const above = Math.max(0, scrollTop - (top - start * ROW_HEIGHT));
  const below = Math.max(0, scrollHeight - above - (end - start) * ROW_HEIGHT);
  return { start, end, above, below };
}

/** The nearest scroll position that shows the row at `index` whole. */
export function scrollTopShowing(viewport: Viewport, index: number): number {
  const { scale } = scrollGeometry(viewport);
  const earliest = Math.ceil(((index + 1) * ROW_HEIGHT - viewport.height) / scale);
  const latest = Math.floor((index * ROW_HEIGHT) / scale);
  return clamp(viewport.scrollTop, earliest, latest);
}
