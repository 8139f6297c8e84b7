export const byId = (id) => document.getElementById(id);

/**
 * Shows one copy of a template for each item. Rows are kept between calls, so that a refresh
 * neither takes the focus away nor folds up what is open.
 */
export function showRows(parent, templateId, items, keyOf, fill) {
  const known = new Map([...parent.children].map((row) => [row.dataset.key, row]));
  const rows = items.map((item) => {
    const key = keyOf(item);
    const row = known.get(key) ?? byId(templateId).content.firstElementChild.cloneNode(true);
    fill(row, item, !known.has(key));
    row.dataset.key = key;
    known.delete(key);
    return row;
  });
  for (const stale of known.values()) stale.remove();
  rows.forEach((row, index) => {
    if (parent.children[index] !== row) parent.insertBefore(row, parent.children[index] ?? null);
  });
}

export const element = (tag, textContent) =>
  Object.assign(document.createElement(tag), { textContent });
