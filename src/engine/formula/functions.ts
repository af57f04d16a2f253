/** An operator or a function of one or two numbers; `length` says which. */
export type Operation = (a: number, b: number) => number;

export const OPERATORS = new Map<string, Operation>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  // The page writes these, so it reads them too.
  ['×', (a, b) => a * b],
  ['÷', (a, b) => a / b],
]);

/** Powers are a function, since people and parsers disagree on what `-a^2` means. */
export const FUNCTIONS = new Map<string, Operation>([
  ['min', Math.min],
  ['max', Math.max],
  ['pow', Math.pow],
  ['sqrt', Math.sqrt],
  ['abs', Math.abs],
  ['ln', Math.log],
  ['log2', Math.log2],
  ['log10', Math.log10],
  ['round', Math.round],
  ['floor', Math.floor],
  ['ceil', Math.ceil],
]);
