import { Download } from 'lucide-react';
import { pageFile } from '../../session/downloads';
import type { CallOptions } from '../../workers/WorkerClient';
import { useSession } from '../useExplorer';
import { SaveButton } from './SaveButton';
import type { SharingChoice } from './SharedContents';
import { singleFileHtml } from './singleFile';

export function SavePageButton({ primary, choice }: { primary: boolean; choice: SharingChoice }) {
  const explorer = useSession();
  const make = async (options: CallOptions) =>
    pageFile(explorer, await singleFileHtml(), choice.shared, choice.old, options);
  return (
    <SaveButton primary={primary} make={make}>
      <Download /> Download HTML
    </SaveButton>
  );
}
