export type { GuideText } from './pdf/guide-text.js';
export { renderPdf, type Pdf, type PdfOptions } from './pdf/render-pdf.js';
