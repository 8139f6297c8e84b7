/** The oldest browsers that the portal supports. `public/old-browser.js` turns away the rest. */
export const FLOOR = { chrome: 109, edge: 109, firefox: 115, safari: 16.4 };

export const BUILD_TARGET = Object.entries(FLOOR).map((browser) => browser.join(''));
