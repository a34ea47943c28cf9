// Lays one student's sheet out as a PDF.
import { PdfPages } from '../../pdf/pdf-pages';
import type { FeedbackSheet, Span } from './types';

const TITLE_SIZE = 16;

const inLook = (look: Span['look'], spans: Span[]): Span[] => spans.map(({ text }) => ({ text, look }));

const asPoints = (points: string): Span[] | undefined =>
  points ? [{ text: points[0].toUpperCase() + points.slice(1), look: 'bold' }] : undefined;

export function pdfSheet({ name, assignment, about, total, sections }: FeedbackSheet): Promise<Buffer> {
  const pages = new PdfPages(`${assignment}: feedback for ${name}`);
  pages.text([{ text: name, look: 'bold' }], { size: TITLE_SIZE, aside: asPoints(total), isHeading: true });
  pages.text(inLook('quiet', about));
  pages.rule(1.5, '#111111');
  for (const { heading, points, paragraphs } of sections) {
    pages.text(inLook('bold', heading), { aside: asPoints(points), isHeading: true });
    for (const { spans, isAnswer } of paragraphs) {
      pages.gap(2);
      pages.text(spans, { isQuoted: isAnswer });
    }
    pages.rule();
  }
  return pages.end(name);
}
