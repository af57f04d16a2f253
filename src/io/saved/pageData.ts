import type { Table } from '../../engine/table';
import { packTable } from './packTable';
import { OLD_TABLE_ID, PAGE_DATA_ID } from './pageIds';
import { tableHash } from './tableHash';

const OPENING = '<script type="text/plain" id="';
// An inlined script cannot hold a closing script tag, so this never matches the app's own code.
const EXISTING = new RegExp(
  `${OPENING}(${PAGE_DATA_ID}|${OLD_TABLE_ID})"[^<>]*>[^<]*<[/]script>`,
  'g',
);

/**
 * A built page that opens on `table`, in the view that the fragment `link` gives, and holds the
 * table `before` for that view to compare with. Any table that
 * the page held is replaced. The element is a data block, which no browser runs and no content
 * security policy blocks, and the table's text is packed, so no cell can break out of it.
 */
export function injectPageData(
  html: string,
  data: { table: Table; link: string; before?: Table },
): string {
  const page = html.replace(EXISTING, '');
  // After the encoding, which must come within the first 1,024 bytes, and before any script.
  const anchor = /<meta charset[^>]*>/i.exec(page) ?? /<head(\s[^>]*)?>/i.exec(page);
  if (!anchor) throw new Error('The page has no head to put the table in.');
  const at = anchor.index + anchor[0].length;
  const link = data.link.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const element = (id: string, table: Table, attributes = '') =>
    `${OPENING}${id}" data-hash="${tableHash(table)}"${attributes}>${packTable(table)}</script>`;
  const own = element(PAGE_DATA_ID, data.table, ` data-link="${link}"`);
  const old = data.before ? element(OLD_TABLE_ID, data.before) : '';
  return page.slice(0, at) + own + old + page.slice(at);
}
