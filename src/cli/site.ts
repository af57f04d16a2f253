import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { Table } from '../engine/table';
import { injectPageData } from '../io/saved/pageData';
import { UsageError } from '../query/UsageError';

/** The built page, by path from its folder, with forward slashes. */
export type Site = ReadonlyMap<string, Buffer>;

export const INDEX_PAGE = 'index.html';
export const SINGLE_FILE_PAGE = 'standalone.html';

export async function readSite(folder: string): Promise<Site> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch(() => []);
  const site = new Map<string, Buffer>();
  for (const entry of entries.filter((each) => each.isFile())) {
    const path = join(entry.parentPath, entry.name);
    site.set(relative(folder, path).replaceAll(sep, '/'), await readFile(path));
  }
  if (site.has(INDEX_PAGE) && site.has(SINGLE_FILE_PAGE)) return site;
  throw new UsageError(`The built page is missing from ${folder}. Run npm run build.`);
}

/** The site with both of its pages opening on `table`. */
export function withTable(site: Site, data: { table: Table; link: string }): Site {
  const changed = new Map(site);
  for (const name of [INDEX_PAGE, SINGLE_FILE_PAGE])
    changed.set(name, Buffer.from(injectPageData(site.get(name)!.toString(), data)));
  return changed;
}
