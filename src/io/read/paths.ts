import { countOf } from '../../engine/format';

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function withoutExtension(path: string): string {
  return path.replace(/\.[a-z]\w{0,7}(\.gz)?$/i, '');
}

/** How many items all the lists start with. */
export function sharedStart(lists: readonly (readonly string[])[]): number {
  const [first = []] = lists;
  const parting = first.findIndex((item, at) => lists.some((list) => list[at] !== item));
  return parting < 0 ? first.length : parting;
}

/** What to call a table: its file, else its files' folder, else its tool and what the names share. */
export function nameOfPaths(paths: readonly string[], tool?: string): string {
  if (paths.length === 1) return fileNameOf(paths[0]!);
  const folders = paths.map((path) => folderOf(path).split('/'));
  const folder = folders[0]![sharedStart(folders) - 1];
  if (folder) return folder;
  const wordsOf = (path: string) => withoutExtension(fileNameOf(path)).split(/[-_ ]+/);
  const shared = paths.map(wordsOf).reduce((a, b) => a.filter((word) => b.includes(word)));
  // A date or a count is no name.
  const name = shared.filter((word) => /\p{L}/u.test(word)).join(' ');
  if (tool) return `${tool} results${name && `, ${name}`}`;
  return name || `Results of ${countOf(paths.length, 'file')}`;
}

const HOUSEKEEPING = /^(\..|node_modules$|__pycache__$|__MACOSX$|~\$|Thumbs\.db$)/;
const OTHER_CONTENT =
  /\.(pt|pth|ckpt|safetensors|gguf|onnx|engine|plan|bin|pkl|np[yz]|h5|pb|tflite|so|png|jpe?g|gif|svg|webp|mp4|wav|pdf|html?|zip|tar|tgz|tar\.gz|py|pyc|sh|ipynb|ya?ml|toml|lock|nsys-rep|wandb)$|tfevents/i;

/**
 * Whether a file found inside a folder is worth loading. Run folders also hold weights, pictures
 * and code, often past the size limit. A file that the user names is always read, and so is
 * the decision file at the top of the folder.
 */
export function mayHoldResults(path: string): boolean {
  const inside = path.split('/').slice(path.includes('/') ? 1 : 0);
  if (/^[^/]+\/paretoscope\.ya?ml$/.test(path)) return true;
  return (
    !inside.some((name) => name !== '..' && HOUSEKEEPING.test(name)) && !OTHER_CONTENT.test(path)
  );
}

/** A browser saves a second download as `paretoscope (1).yaml`. */
export function isDecisionFile(path: string): boolean {
  return /^paretoscope\b.*\.ya?ml$/.test(fileNameOf(path));
}
