/** Remembers the last call, so that the same arguments give the very same result object. */
export function memoizeLast<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!last || args.some((arg, i) => !Object.is(arg, last!.args[i]))) {
      last = { args, result: compute(...args) };
    }
    return last.result;
  };
}

/** Remembers one result per object, for as long as that object lives. */
export function memoizePer<Key extends object, Result>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key)!;
  };
}

const MOST_TEXTS = 20_000;

/** Remembers one result per text, for the names that come in file after file and row after row. */
export function memoizeText<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined || results.has(text)) return known as Result;
    if (results.size === MOST_TEXTS) results.clear();
    const result = compute(text);
    results.set(text, result);
    return result;
  };
}

const MOST_LISTS = 8;

/** Remembers the results for the last few lists, as a folder has the same headers in file after file. */
export function memoizeList<Item, Result>(
  compute: (list: readonly Item[]) => Result,
): (list: readonly Item[]) => Result {
  const recent: { list: readonly Item[]; result: Result }[] = [];
  return (list) => {
    for (const each of recent)
      if (each.list.length === list.length && list.every((item, at) => item === each.list[at]))
        return each.result;
    const result = compute(list);
    recent.unshift({ list, result });
    recent.splice(MOST_LISTS);
    return result;
  };
}
