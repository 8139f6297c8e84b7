import { FileTableReader } from '../../adapters/lists/file-table-reader';
import { TableReader } from '../../ports/table-reader';
import type { Feature } from '../boot/feature';
import { provideAs } from '../boot/provide';

export const tableReader: Feature = {
  bind: (container) => provideAs(container, TableReader, FileTableReader, []),
};
