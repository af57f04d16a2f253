/** The folders under examples/, as files to open. The guide's commands read the same ones. */
import type { ChosenFile } from '../../workers/readingTasks';

const TEXTS = import.meta.glob<string>('./*/*', {
  base: '../../../examples',
  query: '?raw',
  import: 'default',
  eager: true,
});

export function exampleFiles(folder: string): ChosenFile[] {
  return Object.entries(TEXTS)
    .filter(([path]) => path.startsWith(`./${folder}/`))
    .map(([path, text]) => ({ path: path.slice(2), blob: new Blob([text]) }));
}
