import type { LinkReader } from './LinkReader';

/** Where a link's table comes from. */
export type DataRef =
  /** No data key: the table embedded in the page, else the built-in one. */
  | { readonly from: 'page' }
  /** `table=builtin`: the built-in table, even on a page that embeds another. */
  | { readonly from: 'builtin' }
  /**
   * `table=HASH`: one stored in this browser or embedded in the page. An embedded table is named
   * too, so that its address cannot show other data on another copy of the app.
   */
  | { readonly from: 'hash'; readonly hash: string }
  /** `table=HASH` and `packed=TEXT`: the link carries it. */
  | { readonly from: 'link'; readonly hash: string | undefined; readonly packed: string }
  /** `data=URL`: a results file on the web, relative to the page or absolute. */
  | { readonly from: 'url'; readonly url: string };

export const PAGE_DATA: DataRef = { from: 'page' };

/** A data key with a senseless value still counts, so that it fails to open and says why. */
export function readDataRef(link: LinkReader): DataRef {
  const [hash, packed, url] = [link.text('table'), link.text('packed'), link.text('data')];
  if (url !== undefined) {
    if (hash === undefined && packed === undefined) return { from: 'url', url };
    link.reject('data', url, 'the link names its table already');
  }
  if (packed !== undefined) return { from: 'link', hash, packed };
  if (hash === undefined) return PAGE_DATA;
  return hash === 'builtin' ? { from: 'builtin' } : { from: 'hash', hash };
}

/** Writes the keys that name the table. The packed text is for the caller to add. */
export function writeDataName(data: DataRef, params: URLSearchParams): void {
  if (data.from === 'builtin') params.set('table', 'builtin');
  if (data.from === 'url') params.set('data', data.url);
  if ('hash' in data && data.hash !== undefined) params.set('table', data.hash);
}
