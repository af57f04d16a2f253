/** Control characters, line separators, and the marks that reorder the text around them. */
export const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** A user's text as one line that cannot disturb the words beside it. */
export function withoutControls(text: string): string {
  return text.replace(CONTROLS, (character) => (/\s/.test(character) ? ' ' : ''));
}

/** A text may hold a name of any length. Its start gives the place, and its end the remedy. */
export function abridged(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most / 2)}…${text.slice(1 - most / 2)}`;
}
