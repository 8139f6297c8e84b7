import { strToU8, zipSync } from 'fflate';
import { mapFields } from '../domain/shared/form';

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The ids of Excel's own formats: `h:mm`, `[h]:mm:ss` and `d-mmm`. */
const FORMATS = { time: 20, duration: 46, date: 16 };

type Cell = string | number | { days: number; as: keyof typeof FORMATS };

function cellXml(cell: Cell, place: string): string {
  if (typeof cell === 'string')
    return `<c r="${place}" t="inlineStr"><is><t>${escaped(cell)}</t></is></c>`;
  if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`;
  return `<c r="${place}" s="${Object.keys(FORMATS).indexOf(cell.as) + 1}"><v>${cell.days}</v></c>`;
}

const rowXml = (row: Cell[], index: number) =>
  `<row r="${index + 1}">${row.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${index + 1}`)).join('')}</row>`;

/** The least that is an .xlsx file, with a sheet for each name. */
export function workbookOf(sheets: Record<string, Cell[][] | 'chart'>): Uint8Array<ArrayBuffer> {
  const kindOf = (name: string) => (sheets[name] === 'chart' ? 'chartsheet' : 'worksheet');
  const pathOf = (id: number, name: string) => `${kindOf(name)}s/sheet${id}.xml`;
  const schema = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (xml: (id: number, name: string) => string) =>
    Object.keys(sheets)
      .map((name, index) => xml(index + 1, name))
      .join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${schema}"><sheets>${each((id, name) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((id, name) => `<Relationship Id="rId${id}" Type="${schema}/${kindOf(name)}" Target="${pathOf(id, name)}"/>`)}<Relationship Id="styles" Type="${schema}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet><cellXfs>${[0, ...Object.values(FORMATS)].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      Object.entries(sheets).map(([name, rows], index) => [
        `xl/${pathOf(index + 1, name)}`,
        rows === 'chart'
          ? '<chartsheet><drawing/></chartsheet>'
          : `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(mapFields(parts, (name) => strToU8(parts[name])));
}
