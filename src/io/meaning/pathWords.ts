/** The words of a file's name that surely say what was deployed or run, unlike `v2` or `build81`. */
const AMOUNT =
  /^(conc|concurrency|qps|rps|rate|users|clients|in|isl|osl|ctx|seq|bs|batch|tp|pp|dp|ep|gpus|threads|workers|replicas)\d+(?:\.\d+)?$|^(input|output|out)\d{3,4}$|^\d+(?:\.\d+)?(qps|rps|users|clients|gpu|threads|workers|bit)s?$/;
const PRECISION = /^(bf|(nv|mx)?fp|tf|u?int)(4|8|16|32)$|^w\d\d?a\d\d?$/;
const DEVICE =
  /^(t4|l4|l40s?|a10g?|a40|a6000|h20|(rtx)?[345]0[6-9]0|[av]100|g?[bh][123]00|mi[23]\d\dx)$/;

/** What such a word, in lower case, is about: `conc` for `conc8`, and `precision` for `int8`. */
export function matterOf(word: string): string | undefined {
  if (PRECISION.test(word)) return 'precision';
  if (DEVICE.test(word)) return 'device';
  return AMOUNT.exec(word)?.slice(1).find(Boolean);
}

const FILLER =
  /^(v?[\d.]+|new|after|rerun|retry|results?|bench(mark)?s?|outputs?|metrics|summary|report)$/;

/** False for `results` or `v2`, and for an amount such as `conc8` or either half of `conc_8`. */
export function mayNameConfig(word: string): boolean {
  const lower = word.toLowerCase();
  return !FILLER.test(lower) && !AMOUNT.test(lower) && !AMOUNT.test(`${lower}100`);
}
