/** A command of the Chrome DevTools Protocol. */
export const devtools = (command: string, params: object) =>
  Cypress.automation('remote:debugger:protocol', { command, params });

export const tellBrowser = (command: string, params: object) =>
  cy.then(() => devtools(command, params));

const KEY_CODES = {
  Tab: 9,
  Enter: 13,
  Escape: 27,
  Backspace: 8,
  Delete: 46,
  ArrowLeft: 37,
  ArrowRight: 39,
};

/** Real key presses, which `cy.type` only imitates. Each part is a key's name, or text. */
export const press = (...parts: string[]) =>
  cy.then({ timeout: 30_000 }, async () => {
    for (const key of parts.flatMap((part) => (part in KEY_CODES ? [part] : [...part]))) {
      const text = key === 'Enter' ? '\r' : key in KEY_CODES ? undefined : key;
      const windowsVirtualKeyCode = KEY_CODES[key] ?? (key === ' ' ? 32 : 0);
      await devtools('Input.dispatchKeyEvent', {
        type: 'keyDown',
        key,
        text,
        windowsVirtualKeyCode,
      });
      await devtools('Input.dispatchKeyEvent', { type: 'keyUp', key, windowsVirtualKeyCode });
    }
  });

/** Real clicks on one spot, which land on whatever is there by then. */
export const clickRepeatedly = (element: JQuery, times: number, pauseMs = 0) =>
  cy.then({ timeout: 30_000 }, async () => {
    element[0].scrollIntoView({ block: 'center' });
    const frame = window.top.document.querySelector<HTMLElement>('.aut-iframe');
    const [page, box] = [frame.getBoundingClientRect(), element[0].getBoundingClientRect()];
    const scale = page.width / frame.offsetWidth;
    const at = {
      x: page.x + (box.x + box.width / 2) * scale,
      y: page.y + (box.y + box.height / 2) * scale,
    };
    for (let clickCount = 1; clickCount <= times; clickCount++) {
      for (const type of ['mousePressed', 'mouseReleased']) {
        await devtools('Input.dispatchMouseEvent', { type, button: 'left', clickCount, ...at });
      }
      if (pauseMs) await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  });

export const doubleClick = (element: JQuery) => clickRepeatedly(element, 2);

/** Presses Tab until this element has the focus, which shows that the keyboard reaches it. */
const tabTo = (element: JQuery, tabsLeft = 60) =>
  cy.then(() => {
    if (element[0].ownerDocument.activeElement === element[0]) return;
    if (!tabsLeft) throw new Error(`Tab never reached ${element[0].outerHTML}`);
    press('Tab');
    tabTo(element, tabsLeft - 1);
  });

/** Reaches a control and works it, by keyboard alone. */
export const byKeys =
  (...keys: string[]) =>
  (element: JQuery) => {
    tabTo(element);
    press(...keys);
  };
