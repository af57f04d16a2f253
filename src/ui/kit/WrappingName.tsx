import { Fragment } from 'react';

/** A column's name, which may go on to a next line between its words: `p99_` `ttft_` `ms`. */
export function WrappingName({ name }: { name: string }) {
  return (name.match(/[^_./@]*[_./@]*/g) ?? []).map((word, at) => (
    <Fragment key={at}>
      {at > 0 && word && <wbr />}
      {word}
    </Fragment>
  ));
}
