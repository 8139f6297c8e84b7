import { StorePage } from '../../ui/store/store-page';
import type { FeatureWithPages } from '../boot/feature';

export default {
  bind() {},
  pages: { store: <StorePage /> },
} satisfies FeatureWithPages<'store'>;
