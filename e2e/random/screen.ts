/** Runs in the page: the address and everything on screen, as plain data from one moment. */
export function readScreen() {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const text = (selector, within = document) => within.querySelector(selector)?.textContent.trim();
  const texts = (selector, within) => all(selector, within).map((each) => each.textContent.trim());
  const numbers = (selector, within) => all(selector, within).map((each) => +each.dataset.row);
  const lines = (table) => all(`${table} tbody tr`).map((line) => texts('th, td', line));
  const chosen = (label, within) => within.querySelector(`[aria-label^="${label}"]`)?.value;

  return {
    fragment: location.hash.slice(1),
    faults: texts('[role=alert]'),
    lagging: all('.lagging, [aria-busy=true]')
      .filter((each) => !each.closest('.page-side'))
      .map((each) => each.className),
    budgets: all('.budget').map((control) => ({
      column: control.dataset.column,
      limits: all('[role=slider]', control).map((handle) => ({
        side: handle.dataset.side,
        limit: handle.dataset.unlimited === 'true' ? undefined : +handle.ariaValueNow,
      })),
      strip: control.querySelector('.decision-map')?.ariaLabel,
    })),
    pick: {
      name: text('.pick-name'),
      count: text('.pick-count'),
      figures: all('.figures > div').map((each) => [
        text('dt span', each),
        text('strong', each),
        each.querySelector('dd').title,
      ]),
      binding: text('.binding-line'),
      tie: text('.pick-tie'),
    },
    offers: all('.offer').map((offer) => offer.title.split('\n')),
    configs: {
      count: document.querySelector('[role=grid]')?.ariaRowCount - 1,
      headings: texts('[role=grid] th:not(.name, .status) span'),
      lines: all('tr.config').map((line) => ({
        number: +line.dataset.row,
        place: line.ariaRowIndex - 2,
        status: text('.status', line),
        name: line.querySelector('.name').firstChild.textContent,
        cells: texts('td:not(.name, .status)', line),
      })),
    },
    tab: document.querySelector('[role=tabpanel]')?.ariaLabel,
    plots: all('[data-plot]').map((plot) => ({
      axes: [chosen('X axis', plot), chosen('Y axis', plot)],
      pick: numbers('.ring.pick[data-row]', plot),
      labels: [text('.plot-label.of-pick', plot), text('.plot-label.of-front', plot)],
      marks: all('.mark[data-row]', plot).map((mark) => ({
        number: +mark.dataset.row,
        fits: mark.classList.contains('fits'),
        onFront: mark.classList.contains('front'),
        // A mark's path starts at its centre.
        at: /^M([-\d.]+) ([-\d.]+)/.exec(mark.getAttribute('d')).slice(1).map(Number),
      })),
    })),
    why: { prices: texts('.prices-head'), subject: text('.why-subject strong') },
    compare: { names: texts('.compare-name'), lines: lines('.compare') },
    noise: lines('.noise'),
    groups: { by: chosen('Group by', document), lines: lines('.groups-picks') },
    parallel: {
      axes: texts('.parallel-row strong'),
      figures: texts('.parallel-readout .parallel-row span'),
    },
  };
}

/** A slider's strip shows with the focus. Each is told that it has it, so that all are checked. */
export function showEveryStrip() {
  for (const budget of document.querySelectorAll('.budget')) {
    budget.dispatchEvent(new FocusEvent('focusin', { bubbles: true }));
  }
}
