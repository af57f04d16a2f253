import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'table'> {
  /** One for each column. Null leaves its corner blank. */
  headings: readonly ReactNode[];
}

/** A table with one row of headings. Its children are the rows of its body. */
export function HeadedTable({ headings, children, ...table }: Props) {
  return (
    <table {...table}>
      <thead>
        <tr>
          {headings.map((heading, at) =>
            heading === null ? (
              <td key={at} />
            ) : (
              <th key={at} scope="col">
                {heading}
              </th>
            ),
          )}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
