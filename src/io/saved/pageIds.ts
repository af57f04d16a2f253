/** The elements of a page that hold its tables. Apart from pageData.ts, which loads on demand. */

export const PAGE_DATA_ID = 'paretoscope-data';
/** The table that the page's view compares with. */
export const OLD_TABLE_ID = 'paretoscope-before';
