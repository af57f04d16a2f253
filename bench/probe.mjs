// One clock for every tool. The page marks each step, and the browser's trace says when it was busy.
import { setTimeout } from 'node:timers/promises';
import { sum } from 'd3-array';

export const STEP_PX = 4;

/** Runs in the page before its own scripts. */
export function installProbe() {
  /** A message posted from a frame's callback arrives once that frame is laid out and painted. */
  const endOfFrame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      }),
    );
  const probe = { endOfFrame, read: () => ({}), step: null, tasks: [] };
  window.probe = probe;

  let stepCount = 0;
  const timeStep = async ({ timeStamp }) => {
    const mark = `step ${stepCount++}`;
    const handled = performance.mark(mark).startTime;
    const end = await endOfFrame();
    performance.clearMarks();
    return { mark, fromHandler: end - handled, fromInput: end - timeStamp, ...probe.read() };
  };
  addEventListener('pointermove', (event) => (probe.step = timeStep(event)), { capture: true });

  new PerformanceObserver((list) => probe.tasks.push(...list.getEntries())).observe({
    type: 'longtask',
  });

  /** From the next drop to the end of the first frame in which `isDone()`. */
  probe.timeDrop = (isDone) => {
    const time = async ({ timeStamp }) => {
      let end = await endOfFrame();
      while (!isDone()) end = await endOfFrame();
      return { start: timeStamp, ms: end - timeStamp };
    };
    probe.timed = new Promise((resolve) =>
      addEventListener('drop', (event) => resolve(time(event)), { capture: true, once: true }),
    );
  };
}

/** Waits until every page and worker is idle, and gives the processor time that they took. */
export async function untilIdle(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const spentMs = async () => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return sum(processInfo, ({ type, cpuTime }) => (type === 'renderer' ? 1000 * cpuTime : 0));
  };
  const start = await spentMs();
  let last = start;
  for (let polls = 0; polls < 200; polls++) {
    await setTimeout(300);
    const now = await spentMs();
    if (now - last < 35) return session.detach().then(() => last - start);
    last = now;
  }
  throw new Error('The page was still busy after a minute.');
}

/**
 * Sweeps the mouse between two points, yielding each step as the probe saw it. It talks to the
 * browser directly, since Playwright's own mouse runs scripts in the page at every move.
 */
export async function* sweep(page, { from, to, stepPx = STEP_PX }, startShare) {
  const session = await page.context().newCDPSession(page);
  const count = Math.round(Math.hypot(to.x - from.x, to.y - from.y) / stepPx);
  for (let step = Math.round(startShare * count); ; step++) {
    const share = 1 - Math.abs((step % (2 * count)) / count - 1);
    await session.send('Input.dispatchMouseEvent', {
      type: 'mouseMoved',
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
      button: 'left',
      buttons: 1,
    });
    const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
      expression: 'probe.step',
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(result.description);
    yield result.value;
  }
}

/** Gives the function that ends the trace, and adds to each move what the page's threads did. */
export async function startTrace(page) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  return async (moves) => {
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const byName = new Map(traceEvents.map((event) => [event.name, event]));
    const marks = moves.map(({ mark }) => byName.get(mark));
    const tasks = traceEvents.filter(
      ({ pid, name, dur }) => pid === marks[0]?.pid && name.endsWith('RunTask') && dur > 0,
    );
    const mainTasks = tasks.filter(({ tid }) => tid === marks[0].tid);
    const overlap = ({ ts, dur }, from, to) =>
      Math.max(0, Math.min(ts + dur, to) - Math.max(ts, from));
    moves.forEach((move, at) => {
      const start = marks[at].ts;
      const end = start + 1000 * move.fromHandler;
      const next = marks[at + 1]?.ts ?? end;
      move.work = sum(mainTasks, (task) => overlap(task, start, end)) / 1000;
      move.deferred = sum(mainTasks, (task) => overlap(task, end, next)) / 1000;
      move.cpu = sum(tasks, (task) => (overlap(task, start, next) * task.tdur) / task.dur) / 1000;
    });
  };
}
