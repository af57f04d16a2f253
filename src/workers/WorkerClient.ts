import { ReadError } from '../io/read/ReadError';
import { Line } from './protocol';
import type { InputOf, Message, OnProgress, OutputOf, Port, Tasks } from './protocol';

export interface CallOptions {
  /** Once it aborts, the call rejects, so a stale answer can never land. */
  readonly signal?: AbortSignal;
  readonly onProgress?: OnProgress;
}

type StartWorker = () => Port & Pick<Worker, 'terminate' | 'onerror'>;

/** The page's side. The worker starts with the first call, and again after it has ended. */
export class WorkerClient<Known extends Tasks> {
  private running: { worker: ReturnType<StartWorker>; line: Line } | undefined;
  private readonly listeners = new Map<number, (message: Message) => void>();
  private lastId = 0;

  constructor(private readonly start: StartWorker) {}

  call<Name extends keyof Known & string>(
    name: Name,
    value: InputOf<Known[Name]>,
    { signal, onProgress }: CallOptions = {},
  ): Promise<OutputOf<Known[Name]>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const { line } = (this.running ??= this.connect());
      const id = ++this.lastId;
      this.listeners.set(id, (message) => {
        if (message.type === 'progress') return onProgress?.(message.fraction);
        this.listeners.delete(id);
        if (message.type === 'output') resolve(message.value as OutputOf<Known[Name]>);
        if (message.type === 'error')
          reject(new (message.foreseen ? ReadError : Error)(message.text));
      });
      signal?.addEventListener('abort', () => {
        if (this.listeners.delete(id)) void line.send({ type: 'cancel', id });
        reject(signal.reason);
      });
      line.send({ type: 'call', id, name, value }).catch(reject);
    });
  }

  /** In a worker of its own. Ending that stops even a task which never pauses, and frees its memory. */
  readonly callAlone: WorkerClient<Known>['call'] = (name, value, options) => {
    const alone = new WorkerClient<Known>(this.start);
    return alone.call(name, value, options).finally(() => alone.end());
  };

  /** Stops whatever it is doing, and gives back its memory. */
  end(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }

  private connect() {
    const worker = this.start();
    worker.onerror = () => {
      this.end();
      const text =
        'A background task could not start, or ran out of memory. Reload, and try again.';
      this.listeners.forEach((listen, id) => listen({ type: 'error', id, text, foreseen: true }));
    };
    return {
      worker,
      line: new Line(worker, (message) => this.listeners.get(message.id)?.(message)),
    };
  }
}
