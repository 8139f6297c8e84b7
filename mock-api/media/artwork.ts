import { cycle } from '../data/rows';
import { Dice } from './dice';

/** Each runs from dark to light. */
const PALETTES = [
  '#1d1a3f #5b2a86 #d8436b #f98f54 #ffe3b0',
  '#0b2b36 #12616b #2fa79a #f2c14e #fdf3dc',
  '#2a1612 #8a2f1d #dd6435 #f0ad5f #fbead2',
  '#0d1b3d #1f4ba0 #4f94dd #f7a8a0 #fdeee6',
  '#14251c #2f5d43 #7ba05b #e3c567 #f6f1dc',
  '#231233 #6a2c70 #b83b7e #f48fa0 #ffe9e0',
  '#15171f #33415c #e4572e #f3b13c #f4efe6',
  '#10203a #3d348b #7678ed #6fe0d0 #f1fbf7',
  '#30141f #7c2946 #cf5c5c #eab08a #f9ecdf',
  '#06283a #0a6a8a #ee6c4d #9ad1d4 #f5f4ea',
  '#22201c #5c5138 #c1862f #e6c88c #faf4e6',
].map((colours) => colours.split(' '));

type Shade = (index: number) => string;
type Composition = (dice: Dice, shade: Shade) => string;

const repeat = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');
const backdrop = (fill: string) => `<rect width="600" height="600" fill="${fill}"/>`;
const circle = (x: number, y: number, radius: number, fill: string, extra = '') =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" ${extra}/>`;
const gradient = (id: string, top: string, bottom: string) =>
  `<linearGradient id="${id}" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient>`;

const hills: Composition = (dice, shade) =>
  gradient('sky', shade(4), shade(3)) +
  backdrop('url(#sky)') +
  circle(dice.between(150, 450), dice.between(190, 240), dice.between(70, 110), shade(2)) +
  repeat(4, (layer) => {
    const y = () => 300 + layer * 72 + dice.between(-50, 45);
    return `<path d="M0 ${y()}C110 ${y()} 190 ${y()} 300 ${y()}S500 ${y()} 600 ${y()}V600H0Z" fill="${shade(3 - layer)}"/>`;
  });

const rings: Composition = (dice, shade) => {
  const [x, y] = [dice.between(170, 430), dice.between(170, 430)];
  const [driftX, driftY] = [dice.between(-14, 14), dice.between(-14, 14)];
  return (
    backdrop(shade(0)) +
    repeat(9, (ring) =>
      circle(
        x + ring * driftX,
        y + ring * driftY,
        430 - ring * 48,
        shade(4 - Math.abs(3 - ring) + 5),
      ),
    )
  );
};

const tiles: Composition = (dice, shade) => {
  const across = dice.pick([3, 4]);
  const size = 600 / across;
  const half = size / 2;
  const shapes = [
    `M0 0H${size}A${size} ${size} 0 0 1 0 ${size}Z`,
    `M0 0H${size}A${half} ${half} 0 0 1 0 0M0 ${half}H${size}A${half} ${half} 0 0 1 0 ${half}`,
    `M0 0A${size} ${size} 0 0 1 ${size} ${size}A${size} ${size} 0 0 1 0 0`,
  ];
  return repeat(across * across, (cell) => {
    const ground = dice.between(0, 4);
    const place = `translate(${(cell % across) * size} ${Math.floor(cell / across) * size})`;
    const turn = `rotate(${dice.between(0, 3) * 90} ${half} ${half})`;
    return `<g transform="${place} ${turn}"><rect width="${size}" height="${size}" fill="${shade(ground)}" shape-rendering="crispEdges"/><path d="${dice.pick(shapes)}" fill="${shade(ground + dice.between(2, 3))}"/></g>`;
  });
};

const sunOnWater: Composition = (dice, shade) => {
  const x = dice.between(220, 380);
  return (
    gradient('sky', shade(0), shade(2)) +
    gradient('sun', shade(4), shade(3)) +
    backdrop('url(#sky)') +
    circle(x, 300, dice.between(130, 170), 'url(#sun)') +
    `<rect y="360" width="600" height="240" fill="${shade(0)}"/>` +
    repeat(8, (row) => {
      const width = 300 - row * 34 + dice.between(-20, 30);
      return `<rect x="${x - width / 2 + dice.between(-18, 18)}" y="${376 + row * 25}" width="${width}" height="10" rx="5" fill="${shade(3)}" opacity="${(9 - row) / 10}"/>`;
    })
  );
};

const ribbons: Composition = (dice, shade) => {
  const [rise, fall] = [dice.between(-200, 0), dice.between(480, 700)];
  return (
    backdrop(shade(0)) +
    `<g fill="none" stroke-width="9" transform="rotate(${dice.between(-35, 35)} 300 300)">` +
    repeat(20, (line) => {
      const y = line * 17;
      return `<path d="M-160 ${200 + y}C140 ${rise + y} 380 ${fall + y / 3} 760 ${40 + y}" stroke="${shade(1 + Math.floor(line / 5))}"/>`;
    }) +
    '</g>'
  );
};

const arches: Composition = (dice, shade) => {
  const x = dice.between(230, 370);
  const top = dice.between(310, 370);
  return (
    backdrop(shade(4)) +
    circle(x < 300 ? 510 : 90, 90, 46, shade(2)) +
    repeat(5, (arch) => {
      const radius = 240 - arch * 46;
      return `<path d="M${x - radius} 600V${top}a${radius} ${radius} 0 0 1 ${radius * 2} 0V600Z" fill="${shade(arch)}"/>`;
    })
  );
};

const halftone: Composition = (dice, shade) => {
  const [x, y] = [dice.between(150, 450), dice.between(150, 450)];
  const wavelength = dice.between(42, 70);
  return (
    gradient('ground', shade(1), shade(0)) +
    backdrop('url(#ground)') +
    repeat(169, (dot) => {
      const [dotX, dotY] = [48 + (dot % 13) * 42, 48 + Math.floor(dot / 13) * 42];
      const swell = (1 + Math.cos(Math.hypot(dotX - x, dotY - y) / wavelength)) / 2;
      return circle(dotX, dotY, Math.round(3 + swell * 16), shade(2 + Math.round(swell * 2)));
    })
  );
};

const orbs: Composition = (dice, shade) =>
  gradient('ground', shade(0), shade(1)) +
  gradient('warm', shade(4), shade(2)) +
  gradient('cool', shade(3), shade(1)) +
  backdrop('url(#ground)') +
  `<g transform="rotate(${dice.between(0, 359)} 300 300)">` +
  repeat(4, (orbit) =>
    circle(300, 300, 220 + orbit * 45, 'none', `stroke="${shade(3)}" opacity=".3"`),
  ) +
  circle(250, 270, dice.between(150, 185), 'url(#cool)') +
  circle(385, 360, dice.between(105, 140), 'url(#warm)', 'opacity=".92"') +
  circle(300, 35, 18, shade(4)) +
  '</g>';

const soundBars: Composition = (dice, shade) => {
  const phase = dice.fraction() * 6;
  return (
    gradient('bar', shade(2), shade(0)) +
    gradient('ground', shade(4), shade(3)) +
    backdrop('url(#ground)') +
    repeat(11, (bar) => {
      const reach = Math.round(
        45 + 130 * Math.abs(Math.sin(phase + bar / 2)) + dice.between(0, 50),
      );
      return `<rect x="${54 + bar * 46}" y="${300 - reach}" width="32" height="${reach * 2}" rx="16" fill="url(#bar)"/>`;
    })
  );
};

const COMPOSITIONS = [hills, rings, tiles, sunOnWater, ribbons, arches, halftone, orbs, soundBars];

/** Neighbouring numbers differ in both layout and colour. A wide frame crops the square. */
export function artwork(number: number, width = 600, height = 600): string {
  const palette = cycle(PALETTES, number);
  const shapes = cycle(COMPOSITIONS, number)(new Dice(number), (index) => cycle(palette, index));
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 600 600" preserveAspectRatio="xMidYMid slice">${shapes}</svg>`;
}

export const PARTNER_MARK =
  '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64"><rect width="64" height="64" rx="16" fill="#0b6b63"/><path d="M12 27q10-13 20 0t20 0M12 41q10-13 20 0t20 0" fill="none" stroke="#fff" stroke-width="5" stroke-linecap="round"/></svg>';
