import { call } from './call.js';

/** The first room of the pass that `showPass` shows. */
export const PASS_ROOM_PATH = '/rooms?room=1-101';

/** Puts a working pass in this picture and this link. Gives whether a phone can reach it. */
export async function showPass(image, anchor) {
  const { link, code } = await call('POST', '/__mock/pass', { origin: location.origin });
  anchor.href = link;
  image.hidden = !code;
  if (code) image.src = `data:image/svg+xml,${encodeURIComponent(code)}`;
  return !!code;
}
