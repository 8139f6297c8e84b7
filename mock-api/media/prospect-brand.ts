/** Enough for 4.5 to 1 on the tints that the portal mixes from an accent, too. */
const LEAST_CONTRAST = 5.6;
const [LIGHT_SURFACE, DARK_SURFACE] = ['#ffffff', '#1b1d24'];

const channelsOf = (color: string) => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));

function luminanceOf(color: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(color)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastOf(a: string, b: string): number {
  const both = [a, b].map((color) => luminanceOf(color) + 0.05);
  return Math.max(...both) / Math.min(...both);
}

/** The color, moved towards black (0) or white (255) until it can be read on the surface. */
function readable(color: string, surface: string, towards: number): string {
  for (let share = 0; ; share += 0.02) {
    const moved = channelsOf(color).map((channel) =>
      Math.round(channel + (towards - channel) * share),
    );
    const candidate = `#${Buffer.from(moved).toString('hex')}`;
    if (contrastOf(candidate, surface) >= LEAST_CONTRAST) return candidate;
  }
}

export const accentsOf = (color: string) => ({
  accent: readable(color, LIGHT_SURFACE, 0),
  accentDark: readable(color, DARK_SURFACE, 255),
});

/** Letters and digits alone, so they need no escaping. */
export function initialsOf(company: string): string {
  const words = company
    .replace(/^the\s+(?=\S)|['’]/gi, '')
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? ['♪'];
  return words
    .slice(0, 2)
    .map((word) => /^.\p{M}*/u.exec(word)?.[0].toUpperCase())
    .join('');
}

export function prospectMark(company: string, color: string): string {
  const ink = contrastOf(color, '#ffffff') >= 3 ? '#fff' : '#111';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64"><rect width="64" height="64" rx="16" fill="${color}"/><text x="32" y="32" dy=".35em" text-anchor="middle" font-family="system-ui,sans-serif" font-size="27" font-weight="700" fill="${ink}">${initialsOf(company)}</text></svg>`;
}
