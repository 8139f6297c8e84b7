import type { SamplePlaylist } from '../../domain/samples/sample';
import { SECTIONS } from '../../domain/sections';

export const addressOf = ({ id }: SamplePlaylist): string =>
  `${SECTIONS.samples.path}/${encodeURIComponent(id)}`;
