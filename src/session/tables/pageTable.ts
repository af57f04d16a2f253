import { shortHash } from '../../io/saved/knownHashes';
import { PAGE_DATA_ID } from '../../io/saved/pageIds';
import { PAGE_DATA, readDataRef } from '../../view/link/dataRef';
import type { DataRef } from '../../view/link/dataRef';
import { LinkReader } from '../../view/link/LinkReader';

/** An exported or served page has a table of its own, which changes what a bare address means. */

interface PageData {
  /** The table's full hash. */
  readonly hash: string;
  /** The view to open on when the address has none. */
  readonly link: string;
  /** The table, for `unpackTable`. A function, since the text can be very long. */
  packed(): string;
}

/** The table that `injectPageData` put into this page, if any. */
export function pageData(id = PAGE_DATA_ID): PageData | null {
  const element = typeof document === 'undefined' ? null : document.getElementById(id);
  if (!element) return null;
  const { hash = '', link = '' } = element.dataset;
  return { hash, link, packed: () => element.textContent };
}

/** Whether `data` is the table that came with this page, as opposed to one that the user opened. */
export function isPageTable(data: DataRef): boolean {
  const page = pageData();
  return page !== null && data.from === 'hash' && data.hash === shortHash(page.hash);
}

export function builtinRef(): DataRef {
  return pageData() ? { from: 'builtin' } : PAGE_DATA;
}

/** The table and the view that a fragment, without its `#`, means on this page. */
export function resolveLink(link: string): { data: DataRef; link: string } {
  const data = readDataRef(new LinkReader(link));
  const page = pageData();
  if (data.from !== 'page' || !page) return { data, link };
  return {
    data: { from: 'hash', hash: shortHash(page.hash) },
    link: overPageLink(page.link, link),
  };
}

/** A link without a version, such as `embed=1`, adds to the page's own view. */
function overPageLink(pageLink: string, link: string): string {
  const asked = new URLSearchParams(link);
  if (asked.has('v')) return link;
  const place = (key: string) => (key === 'maximize' ? 'minimize' : key);
  const taken = new Set([...asked.keys()].map(place));
  const kept = [...new URLSearchParams(pageLink)].filter(([key]) => !taken.has(place(key)));
  return new URLSearchParams([...kept, ...asked]).toString();
}

/** The view of a fragment alone, to be shown on the page's own table. */
export function withoutDataKeys(link: string): string {
  const params = new URLSearchParams(link);
  for (const key of ['table', 'packed', 'data']) params.delete(key);
  return params.toString();
}
