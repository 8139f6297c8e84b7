import type { Paper } from '../data/tables';

const MARGIN = 64;
const LINE_LENGTH = 88;
const COLOUR = { ink: '.11 .11 .14', grey: '.4 .4 .45', white: '1 1 1', notice: '.98 .75 .4' };

/** The standard fonts cover Latin-1 only. */
const literal = (text: string) =>
  `(${text.replace(/[^ -~\xa0-\xff]/g, '?').replace(/[\\()]/g, '\\$&')})`;

const write = (text: string, y: number, font: string, colour: string) =>
  `BT /${font} Tf ${colour} rg ${MARGIN} ${y} Td ${literal(text)} Tj ET`;

const wrap = (text: string) => text.match(new RegExp(`\\S.{0,${LINE_LENGTH}}(?= |$)`, 'g')) ?? [];

function drawPage({ title, sections }: Paper): string {
  const marks = [
    `${COLOUR.ink} rg 0 672 612 120 re f`,
    write('SAMPLE - FOR DEMONSTRATION ONLY', 744, 'Bold 10', COLOUR.notice),
    write(title, 704, 'Bold 26', COLOUR.white),
    write('This sample has no legal or financial effect.', 48, 'Plain 9', COLOUR.grey),
  ];
  let y = 664;
  for (const { heading, text = '', blanks = [] } of sections) {
    marks.push(write(heading, (y -= 38), 'Bold 13', COLOUR.ink));
    for (const line of wrap(text)) marks.push(write(line, (y -= 18), 'Plain 11', COLOUR.ink));
    for (const label of blanks) {
      marks.push(write(label, (y -= 30), 'Plain 11', COLOUR.grey));
      marks.push(`.7 G 190 ${y - 2} m ${612 - MARGIN} ${y - 2} l S`);
    }
  }
  return marks.join('\n');
}

const font = (name: string) =>
  `<< /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`;

/** One US Letter page, marked as a sample. */
export function pdf(paper: Paper): Buffer {
  const page = drawPage(paper);
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R /Resources << /Font << /Plain 5 0 R /Bold 6 0 R >> >> >>',
    `<< /Length ${page.length} >>\nstream\n${page}\nendstream`,
    font('Helvetica'),
    font('Helvetica-Bold'),
    `<< /Title ${literal(`${paper.title} (sample)`)} >>`,
  ];

  let file = '%PDF-1.4\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [position, object] of objects.entries()) {
    index += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${position + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R /Info 7 0 R >>\n`;
  return Buffer.from(`${file}${index}${trailer}startxref\n${file.length}\n%%EOF\n`, 'latin1');
}
