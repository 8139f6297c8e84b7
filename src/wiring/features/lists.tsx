import { FileTableReader } from '../../adapters/lists/file-table-reader';
import { TableReader } from '../../ports/table-reader';
import { ListImport } from '../../services/lists/list-import';
import { Fleet } from '../../services/players/fleet';
import { Scope } from '../../services/shared/scope';
import { ImportDialog, type ImportProps } from '../../ui/lists/import-dialog';
import type { Feature } from '../boot/feature';
import { withFeature } from '../boot/feature-page';
import { provide, provideAs } from '../boot/provide';
import players from './players';

const lists: Feature = {
  needs: [players],
  bind(container) {
    provideAs(container, TableReader, FileTableReader, []);
    provide(container, ListImport, [TableReader, Fleet, Scope]);
  },
};

export default withFeature(lists, (props: ImportProps) => <ImportDialog {...props} />);
