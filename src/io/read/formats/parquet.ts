import { parquetMetadata, parquetRead, parquetSchema } from 'hyparquet';
import type { SchemaTree } from 'hyparquet';
import { convertUnit } from '../../../engine/units';
import { Cells } from '../cells/Cells';
import type { Cell } from '../cells/Cells';
import { checkDepth, checkTableSize, checkUnpackedSize } from '../limits';
import type { Sheet } from '../sheet';
import { durationUnitIn } from './arrowSchema';
import { cellOf, flatten, scalarOf } from './flatten';
import type { Json } from './JsonScanner';
import type { Source } from './source';

/** Parquet (https://parquet.apache.org/docs/file-format/). Structs become dotted columns, durations ms. */
export async function readParquet(
  bytes: Uint8Array,
  { path, onProgress }: Source,
): Promise<Sheet[]> {
  const file = new Uint8Array(bytes).buffer;
  const metadata = parquetMetadata(file);
  const chunks = metadata.row_groups.flatMap((group) =>
    group.columns.flatMap((each) => each.meta_data ?? []),
  );
  const rowCount = Number(metadata.num_rows);
  checkTableSize(path, rowCount, metadata.row_groups[0]?.columns.length ?? 0);
  checkUnpackedSize(
    path,
    chunks.reduce((sum, each) => sum + Number(each.total_uncompressed_size), 0),
  );
  const isBuiltIn = chunks.every(({ codec }) => codec === 'SNAPPY' || codec === 'UNCOMPRESSED');
  const compressors = isBuiltIn ? undefined : (await import('./parquetCodecs')).CODECS;

  const columns = new Map<string, Cells>();
  const put = (name: string, row: number, cell: Cell) => {
    if (!columns.has(name)) {
      checkTableSize(path, rowCount, columns.size + 1);
      columns.set(name, new Cells({ expectedRows: rowCount }));
    }
    columns.get(name)!.set(row, cell);
  };
  const { children: fields } = parquetSchema(metadata);
  const arrow = metadata.key_value_metadata?.find(({ key }) => key === 'ARROW:schema')?.value;
  // One column at a time, so that only one is ever held as objects.
  for (const [at, field] of fields.entries()) {
    const { name, type } = field.element;
    const unit = type === 'INT64' && arrow && durationUnitIn(arrow, at);
    let rows: unknown[][] = [];
    const onComplete = (read: unknown[][]) => (rows = read);
    await parquetRead({ file, metadata, compressors, columns: [name], onComplete });
    rows.forEach(([value], row) => {
      const json =
        unit && typeof value === 'bigint'
          ? `${convertUnit(Number(value), unit, 'ms')} ms`
          : jsonOf(value, field, path, 1);
      if (json instanceof Object)
        flatten(new Map([[name, json]])).forEach((cell, key) => put(key, row, cell));
      else put(name.trim() || 'value', row, cellOf(json));
    });
    onProgress((at + 1) / fields.length);
  }
  return [{ path, rowCount, columns, warnings: [] }];
}

/** A 32-bit 0.05 widens to 0.05000000074505806, which would miss a budget of 0.05. */
function shortest(value: number, narrow: (value: number) => number): number {
  if (Number.isInteger(value) && Math.abs(value) < 2 ** 24) return value;
  for (let digits = narrow === toHalf ? 3 : 6; digits <= 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (narrow(short) === value) return short;
  }
  return value;
}

function toHalf(value: number): number {
  const step = 2 ** (Math.max(-14, Math.floor(Math.log2(Math.abs(value)))) - 10);
  return Math.round(value / step) * step;
}

function jsonOf(value: unknown, field: SchemaTree, path: string, depth: number): Json {
  const { type, logical_type: logical } = field.element;
  if (typeof value === 'number') {
    if (logical?.type === 'FLOAT16') return shortest(value, toHalf);
    return type === 'FLOAT' ? shortest(value, Math.fround) : value;
  }
  const scalar = ArrayBuffer.isView(value) ? null : scalarOf(value);
  if (scalar !== undefined) return scalar;
  checkDepth(path, depth);
  // A list's items, and a map's values, are the last field of its one repeated group.
  const itemField = field.children[0]?.children.at(-1) ?? field.children[0] ?? field;
  const inner = (item: unknown, key?: string) => {
    const member = field.children.find(({ element }) => element.name === key);
    return jsonOf(item, member ?? itemField, path, depth + 1);
  };
  if (Array.isArray(value)) return value.map((item) => inner(item));
  return new Map(Object.entries(value!).map(([key, item]) => [key, inner(item, key)]));
}
