/**
 * The entry of standalone.html. Its one script is the page and, when started again under a worker's
 * name, that worker, so the code that they share is in the file once.
 */

const WORKERS: Record<string, () => Promise<unknown>> = {
  read: () => import('../workers/read.worker'),
  analysis: () => import('../workers/analysis.worker'),
  diff: () => import('../workers/diff.worker'),
  simulation: () => import('../workers/simulation.worker'),
};

void (typeof document === 'undefined' ? WORKERS[self.name]!() : import('./main'));

let address: string | undefined;

/** What the build puts in the place of each `NAME.worker?worker`. */
export function startWorker(name: string): Worker {
  const script = document.querySelector('script[data-inlined]')!.textContent;
  address ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return new Worker(address, { name });
}
