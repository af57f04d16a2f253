/**
 * Runs in the page: what is covered, overprinted or cut off, as sentences. In a dialog it looks at
 * the dialog alone. It stands alone, since a driver sends it to the page as text.
 */
export function findFlaws() {
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role=slider]';
  /** Text stays within the nearest of these. */
  const BOXES = '.region, .panel, .notice, .plot, .budget-head, dialog, button, th, td';
  /** Whatever else scrolls hides something that belongs in sight. */
  const SCROLLERS = {
    x: '.views-panel:has(.compare), .parallel-scroller, .expanded .configs-scroller',
    y: '.budgets-body, .configs-scroller, .views-panel, .groups-picks, .dialog-body, .columns-list',
  };
  const SIDES = { x: ['left', 'right'], y: ['top', 'bottom'] };
  const SLACK_PX = 1;
  const LEAST_ELLIPSED_PX = 18;

  const root = document.querySelector('dialog[open]') ?? document.body;
  const flaws = new Set();
  const nameOf = (node) =>
    `"${(node.ariaLabel || node.textContent.trim() || node.className).slice(0, 40)}"`;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('option, title');
  const sticksOut = (box, of, axis) => {
    const [from, to] = SIDES[axis];
    return box[from] < of[from] - SLACK_PX || box[to] > of[to] + SLACK_PX;
  };

  function endsInEllipsis(element, style, axis) {
    if (axis === 'y') return style.webkitLineClamp !== 'none';
    const isBlock = !/flex|grid/.test(style.display);
    return style.textOverflow === 'ellipsis' && isBlock && element.clientWidth >= LEAST_ELLIPSED_PX;
  }

  /** What is left of a box within all that clips it, or null. */
  function partInSight(node, { left, right, top, bottom }) {
    const box = { left, right, top, bottom };
    const found = [];
    for (
      let outer = node.parentElement;
      outer !== root.parentElement;
      outer = outer.parentElement
    ) {
      const style = getComputedStyle(outer);
      // It is there for screen readers.
      if (style.clipPath !== 'none') return null;
      if (style.display === 'contents') continue;
      const edges = outer.getBoundingClientRect();
      for (const [axis, overflow] of Object.entries({ x: style.overflowX, y: style.overflowY })) {
        if (!sticksOut(box, edges, axis)) continue;
        if (overflow === 'visible' && !/strict|paint|content/.test(style.contain)) {
          if (outer.matches(BOXES)) found.push(`${nameOf(node)} spills out of its box`);
          continue;
        }
        if (!outer.matches(SCROLLERS[axis]) && !endsInEllipsis(outer, style, axis)) {
          found.push(`${nameOf(node)} is cut off by ${outer.localName}.${outer.classList[0]}`);
        }
        const [from, to] = SIDES[axis];
        box[from] = Math.max(box[from], edges[from]);
        box[to] = Math.min(box[to], edges[to]);
      }
      if (box.right <= box.left || box.bottom <= box.top) break;
    }
    for (const flaw of found) flaws.add(flaw);
    return box.right > box.left && box.bottom > box.top ? box : null;
  }

  /** A line's box is taller than its letters, and may touch the next line's. */
  function linesOf(text) {
    const range = new Range();
    range.selectNode(text);
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height / 6,
      bottom: bottom - height / 6,
    }));
  }

  const inked = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.data.trim() || !isShown(node.parentElement)) continue;
    for (const line of linesOf(node)) inked.push({ node, box: partInSight(node, line) });
  }
  const controls = [...root.querySelectorAll(CONTROLS)].filter(isShown);
  for (const node of controls) {
    const box = partInSight(node, node.getBoundingClientRect());
    if (node.matches('select, .input')) inked.push({ node, box });
  }

  const inSight = inked.filter(({ box }) => box);
  for (const [at, a] of inSight.entries()) {
    for (const b of inSight.slice(at + 1)) {
      const overlaps = ([from, to]) =>
        Math.min(a.box[to], b.box[to]) - Math.max(a.box[from], b.box[from]) > SLACK_PX;
      if (overlaps(SIDES.x) && overlaps(SIDES.y) && !a.node.contains(b.node)) {
        flaws.add(`${nameOf(a.node)} overlaps ${nameOf(b.node)}`);
      }
    }
  }

  function coverOf(control) {
    const { x, y, width, height } = [...control.getClientRects()].at(-1);
    const spots = [0.2, 0.5, 0.8].map((share) => [x + share * width, y + share * height]);
    return spots
      .map((spot) => document.elementFromPoint(...spot) ?? root)
      .find((top) => !control.contains(top) && !top.closest('label')?.contains(control));
  }
  for (const control of controls.filter(coverOf)) {
    control.scrollIntoView({ block: 'center', inline: 'nearest' });
    const cover = coverOf(control);
    if (cover)
      flaws.add(`${nameOf(control)} is covered by ${cover.localName}.${cover.classList[0]}`);
  }
  for (const element of document.querySelectorAll('*')) {
    if (element.scrollTop || element.scrollLeft) element.scrollTo(0, 0);
  }

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) flaws.add('The page scrolls sideways');
  return [...flaws];
}
