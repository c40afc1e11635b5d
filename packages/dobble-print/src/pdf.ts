export type { SheetText } from './messages.js';
export { renderPdf, type Pdf, type PdfOptions } from './pdf/render-pdf.js';
