import { Fragment, memo } from 'react';
import { configName, nameParts } from '../../engine/names';
import type { Table } from '../../engine/table';
import { isLong, LongText } from './LongText';

/** A config's name for one line. Where that is too short, the part that differs stays in sight. */
export const ConfigName = memo(function ConfigName({ table, row }: { table: Table; row: number }) {
  const name = configName(table, row);
  const parts = nameParts(table, row);
  if (!parts.some(({ column, text }) => isLong(column, text))) return <>{name}</>;
  return parts.map(({ column, text }, at) => (
    <Fragment key={at}>
      {at > 0 && ' · '}
      <LongText column={column} text={text} beside={name.replace(text, '')} />
    </Fragment>
  ));
});
