import { Gunzip } from 'fflate';
import { inflate } from '../inflate';
import { checkUnpackedSize } from '../limits';

export function gunzip(bytes: Uint8Array, path: string): Uint8Array {
  return inflate(Gunzip, bytes, (size) => checkUnpackedSize(path, size));
}
