const PICTURE_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];
/** Nobody on a phone should fetch more than this without asking for it. */
export const PREVIEW_LIMIT_BYTES = 10_000_000;

export interface AccountDocument {
  id: string;
  name: string;
  description: string;
  category: string;
  fileName: string;
  mediaType: string;
  bytes: number | null;
  datedS: number | null;
}

/** A preview has this site's origin, so types that can hold script (HTML, SVG) get none. */
export function previewKind({ mediaType }: AccountDocument): 'picture' | 'pdf' | null {
  if (mediaType === 'application/pdf') return 'pdf';
  return PICTURE_TYPES.includes(mediaType) ? 'picture' : null;
}

export const formatLabel = ({ fileName }: AccountDocument): string =>
  /\.(\w{1,5})$/.exec(fileName)?.[1]?.toUpperCase() ?? '';

export function sizeLabel(bytes: number | null): string {
  if (bytes === null) return '';
  const kilobytes = Math.ceil(bytes / 1000);
  return kilobytes < 1000 ? `${kilobytes} kB` : `${Number((bytes / 1e6).toFixed(1))} MB`;
}
