import type { Writable } from 'node:stream';
import { Progress } from './Progress';
import { explainFileError } from './readFiles';
import { printable, printableJson, printableSentence } from './terminal';

const CHUNK_LENGTH = 1 << 16;

/** Everything that a command says passes through here, and so is made printable. */
export class Output {
  readonly progress: Progress;
  private readonly warned = new Set<string>();

  constructor(
    readonly stdout: Writable,
    readonly stderr: Writable,
  ) {
    this.progress = new Progress(stderr);
    // Each write learns of its own failure. Unheard, the same error would end the process.
    for (const stream of [stdout, stderr]) stream.on('error', () => {});
  }

  /** Stops quietly when the reader leaves early, as `head` does. */
  async print(lines: Iterable<string>): Promise<void> {
    let chunk = '';
    for (const line of lines) {
      chunk += `${printableSentence(line)}\n`;
      if (chunk.length < CHUNK_LENGTH) continue;
      if (!(await this.write(chunk))) return;
      chunk = '';
    }
    await this.write(chunk);
  }

  /** One line, never shortened. */
  async printJson(value: unknown): Promise<void> {
    await this.write(`${printableJson(value)}\n`);
  }

  /** Writes to standard output as it is, and says whether anyone still reads it. */
  write(text: string): Promise<boolean> {
    this.progress.clear();
    return new Promise((resolve, reject) => {
      this.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
        if (error && error.code !== 'EPIPE') reject(explainFileError(error, 'write', 'the output'));
        else resolve(!error);
      });
    });
  }

  /** Says each warning once. */
  warn(warnings: readonly string[]): void {
    for (const warning of warnings) {
      if (!this.warned.has(warning)) this.say(`warning: ${printableSentence(warning)}`);
      this.warned.add(warning);
    }
  }

  /** The `details` may be commands to copy, so they are never shortened. */
  fail(message: string, details: readonly string[] = []): void {
    const lines = [`error: ${printableSentence(message)}`, ...details.map(printable)];
    this.say(lines.join('\n'));
  }

  private say(text: string): void {
    this.progress.clear();
    this.stderr.write(`${text}\n`);
  }
}
