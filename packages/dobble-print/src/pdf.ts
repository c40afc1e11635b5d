export { renderPdf, type Pdf, type PdfOptions } from './pdf/render-pdf.js';
