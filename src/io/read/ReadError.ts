import { abridged } from '../../engine/controls';

export const LONGEST_MESSAGE = 600;

/** Input that cannot become a table. The message names the place, the cause and the next step. */
export class ReadError extends Error {
  override readonly name = 'ReadError';

  constructor(message: string, options?: ErrorOptions) {
    super(abridged(message, LONGEST_MESSAGE), options);
  }

  /** Puts a library's complaint about a file into our words. */
  static damaged(path: string, format: string, cause: unknown): ReadError {
    if (cause instanceof ReadError) return cause;
    const detail = cause instanceof Error ? ` (${cause.message.slice(0, 100)})` : '';
    return new ReadError(
      `${path} is a damaged or incomplete ${format}${detail}. Copy it again, or save it as CSV.`,
      { cause },
    );
  }
}
