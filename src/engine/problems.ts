/**
 * What is wrong or doubtful, as a value. Each door puts it into its own words, so a cause names no
 * flag, link key or part of the page.
 */
import { warningsOf } from './fileWords';
import { varies } from './format';
import { INVENTED_FIGURES, isInvented } from './invented';
import type { Suspicion } from './meaning';
import type { Column, Table } from './table';

/** What a user can say to put a problem right. view/problemWords.ts has each door's name for it. */
export type Means =
  | 'objective'
  | 'scope'
  | 'combine'
  | 'by'
  | 'across'
  | 'group'
  | 'baseline'
  | 'kind'
  | 'role'
  | 'unit'
  | 'horizon'
  | 'goodput'
  | 'demand'
  | 'rate'
  | 'gpus'
  | 'price';

export interface Remedy {
  /** Without a capital or a full stop: "keep to a few". */
  readonly step: string;
  /** Several, where it takes them all. */
  readonly means: Means | readonly Means[];
}

export interface Problem {
  /** Whole sentences. They start in lower case where `about` goes before them. */
  readonly cause: string;
  /** Any one of them will do. */
  readonly remedies?: readonly Remedy[];
  /** Absent for a problem of the table or the answer, and not of something that the user said. */
  readonly about?: ViewPart;
  /** True if that is not in force. A value that no row has, for one, stays allowed. */
  readonly dropped?: boolean;
  /** True for an open kind, which the page asks about with buttons, and not among its warnings. */
  readonly isQuestion?: boolean;
}

/** The part of a view that a problem is about. */
export interface ViewPart {
  /** Its key in a link. */
  readonly key: string;
  readonly value?: string;
  /** The field of the view, once a view has been fitted. */
  readonly field?: string;
  /** The column or the input, in a field that has several. */
  readonly item?: string;
}

/** A question that has no answer, or two tables that cannot be compared. */
export class Unanswerable extends Error {
  override readonly name = 'Unanswerable';
  readonly problem: Problem;

  constructor(cause: string, ...remedies: Remedy[]) {
    super(cause);
    this.problem = { cause, remedies };
  }
}

export const NAME_THE_SETTINGS: Remedy = {
  step: 'say which columns identify a config',
  means: 'by',
};

const SUSPECTED: Record<Suspicion, { cause: string; step: string }> = {
  jobs: {
    cause:
      'was taken for a setting, but its values may be different jobs, of which the easiest would win.',
    step: 'make it a workload, or confirm it as a setting,',
  },
  steps: {
    cause:
      'seems to count the steps of a single run, so the pick is a moment of that run, and no config.',
    step: 'make it a repeat to average the steps, or confirm it as a setting,',
  },
};

/** Whether the evidence leaves the column's kind open, while its values still compete. */
export function hasOpenKind(column: Column): boolean {
  return !!column.suspicion && column.sources?.kind !== 'user' && varies(column);
}

function openKinds({ columns }: Table): Problem[] {
  return columns.filter(hasOpenKind).map(({ name, suspicion }) => {
    const { cause, step } = SUSPECTED[suspicion!];
    return { cause: `${name} ${cause}`, remedies: [{ step, means: 'kind' }], isQuestion: true };
  });
}

/** What is doubtful about the table as it is shaped, whatever the pick. */
export function tableWarnings(table: Table, problems: readonly Problem[] = []): Problem[] {
  const causes = [...(isInvented(table) ? [INVENTED_FIGURES] : []), ...warningsOf(table)];
  const read = causes.map((cause) => ({ cause }));
  return [...openKinds(table), ...read, ...problems.filter(({ dropped }) => !dropped)];
}
