import { TableReader } from '../../ports/table-reader';
import { ListImport } from '../../services/lists/list-import';
import { Fleet } from '../../services/players/fleet';
import { Scope } from '../../services/shared/scope';
import { ImportDialog, type ImportProps } from '../../ui/lists/import-dialog';
import type { Feature } from '../boot/feature';
import { withFeature } from '../boot/feature-page';
import { provide } from '../boot/provide';
import players from './players';
import { tableReader } from './table-reader';

const lists: Feature = {
  needs: [players, tableReader],
  bind(container) {
    provide(container, ListImport, [TableReader, Fleet, Scope]);
  },
};

export default withFeature(lists, (props: ImportProps) => <ImportDialog {...props} />);
