import type { DecisionFile } from '../../engine/files';
import { findColumn } from '../../engine/table';
import type { ColumnEdit, ColumnEdits } from '../../view/columnEdits';
import { encodeLink, LINK_VERSION } from '../../view/link/codec';
import { withFields } from '../../view/view';
import { pinnedView } from '../answer';
import type { Answer } from '../answer';
import { OPTION_ENTRIES } from '../checkOptions';
import type { ColumnStatement, Config } from '../contract';
import { toldOptions } from '../record/pickCommand';
import { columnsIn, UNCERTAINTY_KEYS } from './statedUncertainties';
import { writeDecision } from './writeDecision';

/**
 * The decision file that gives this answer, in every workload: the table's recipe, the corrections
 * to its columns, and the question. What no key can say goes into `link`.
 */
export function configOf(answer: Answer): Config {
  const { source } = answer.evaluator;
  const view = pinnedView(answer, () => false);
  const { decision = { recipe: {}, question: {} } } = source;
  // In the file a unit only relabels. What converts one, now or in a later table, takes a link.
  const [plain, linked] = [new Map<string, ColumnEdit>(), new Map<string, ColumnEdit>()];
  for (const [name, edit] of view.shape.edits) {
    const { read, ...rest } = edit;
    const converts = read !== undefined && read !== findColumn(source, name)?.unit;
    if (read !== undefined) linked.set(name, converts ? edit : { read });
    if (!converts) plain.set(name, rest);
  }
  const { told, rest } = toldOptions(source, withFields(view, { edits: linked }));
  const options = OPTION_ENTRIES.flatMap(([name, { takes, only }]) => {
    // What only a command asks is no part of a view, and stays as it was written.
    if (only) return [[name, decision.question[name]]];
    const values = told.get(name) ?? [];
    if (values.length === 0) return [];
    const isList = name === 'where' || values.length > 1;
    const [first] = values as [string];
    const one =
      takes === 'switch' || (takes === 'figure' && String(+first) === first ? +first : first);
    return [[name, isList ? values : one]];
  });
  const link = encodeLink(rest);
  return {
    ...decision.recipe,
    columns: statementsOf(plain, decision),
    ...Object.fromEntries(options),
    ...(link !== `v=${LINK_VERSION}` && { link: `#${link}` }),
  };
}

export function decisionTextOf(answer: Answer): string {
  return writeDecision(configOf(answer), answer.evaluator.source.decision?.source?.text);
}

function statementsOf(edits: ColumnEdits, decision: DecisionFile) {
  const stated = new Map(Object.entries(columnsIn(decision)));
  const statements = [...new Set([...stated.keys(), ...edits.keys()])].map((name) => {
    const edit = edits.get(name) ?? {};
    const uncertainties = UNCERTAINTY_KEYS.map((key) => [key, stated.get(name)?.[key]]);
    const fields = [...Object.entries(edit), ...uncertainties].filter(
      ([, value]) => value !== undefined,
    );
    return [name, Object.fromEntries(fields) as ColumnStatement] as const;
  });
  return Object.fromEntries(statements.filter(([, each]) => Object.keys(each).length > 0));
}
