/**
 * Opens a table of format 1, with the kinds and directions that it had there. That format stored
 * three kinds, and left the rest of a column's part to its name each time that it was viewed. The
 * words below are the ones that it went by, and so never change. Nothing here alters a hash.
 */
import * as v from 'valibot';
import type { Kind } from '../../engine/meaning';
import type { Table } from '../../engine/table';
import { withRoles } from '../meaning/assignRoles';
import { withLengthRoles } from '../meaning/lengths';
import { withPlainRole } from '../meaning/plainRoles';
import { requestCounts } from '../meaning/requests';
import { withStatistic } from '../meaning/statistics';
import { withTitles } from '../meaning/titles';
import { keyOf, words } from '../meaning/words';
import { KIND_OF_PART, partByName } from './format1Parts';

const REMARK = words(`
  notes? comments? remarks? status state errors? message reason host(name)? ip user owner email tags
  ur[li] units? log (out|output|log|results?)_(dir|path|file) time$ created updated`);

const columnSchema = v.looseObject({
  name: v.string(),
  categories: v.optional(v.array(v.string())),
  kind: v.picklist(['setting', 'metric', 'label']),
  role: v.optional(v.string()),
  betterIsGuess: v.optional(v.boolean()),
  workload: v.optional(v.boolean()),
  part: v.optional(v.picklist(['setting', 'name', 'condition', 'load', 'repeat', 'none'])),
  spreadOf: v.optional(v.string()),
});
const headerSchema = v.looseObject({
  tool: v.optional(v.string()),
  columns: v.array(columnSchema),
  caveats: v.optional(v.array(v.tuple([v.number(), v.string()]))),
});

/** The header in today's form. One that is not valid is left for today's check to refuse. */
export function migrateHeader(header: unknown): unknown {
  if (!v.is(headerSchema, header)) return header;
  // Without a throughput, a success rate was a task's, and nothing computed with it.
  const servesRequests = header.columns.some(({ role }) => role === 'throughput');
  const columns = header.columns.map((column) => {
    const { betterIsGuess, workload: _workload, part: _part, spreadOf, role, ...kept } = column;
    const isStated = column.part !== undefined || header.tool !== undefined;
    return {
      ...kept,
      kind: kindOf(column, header.tool !== undefined),
      ...(role && (role !== 'successRate' || servesRequests) && { role }),
      ...(spreadOf && { statistic: 'std', statisticOf: spreadOf }),
      sources: { kind: isStated ? 'tool' : 'name', better: betterIsGuess ? 'name' : 'tool' },
    };
  });
  const caveats = header.caveats?.map(([row, text]) => {
    const kind = text.startsWith('It did not keep up') ? 'fellBehind' : 'lostRequests';
    return [row, { kind, text }];
  });
  return { ...header, columns, ...(caveats && { caveats }) };
}

/** Format 1 stored no statistics, and few roles and titles. They come from the names. */
export function withUnstoredMeanings(table: Table): Table {
  const columns = table.columns.map(withPlainRole).map(withStatistic);
  const { succeeded } = requestCounts(columns, undefined);
  return { ...table, columns: withTitles(withRoles(withLengthRoles(columns, succeeded))) };
}

function kindOf(column: v.InferOutput<typeof columnSchema>, hasTool: boolean): Kind {
  const { name, kind, part, workload, categories } = column;
  if (kind === 'metric') return kind;
  if (part) return KIND_OF_PART[part];
  if (workload) return 'workload';
  const named = partByName(name);
  if (kind === 'setting') return KIND_OF_PART[named ?? 'setting'];
  if (named) return named === 'name' || named === 'repeat' ? named : 'label';
  const isPlainText = categories && !/^[[{]/.test(categories.find(Boolean) ?? '');
  return isPlainText && !hasTool && !REMARK.test(keyOf(name)) ? 'name' : 'label';
}
