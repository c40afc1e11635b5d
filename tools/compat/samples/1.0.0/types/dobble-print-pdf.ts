import type { FontLoader, Problem, Project, TaskOptions } from '@sprout-arcade/dobble-print/maker';
import type { Pdf, PdfOptions, renderPdf } from '@sprout-arcade/dobble-print/pdf';
import type { Builds, Reads } from '../support/shapes.js';

export type Types = [
  Reads<Pdf, { bytes: Uint8Array<ArrayBuffer>; pageCount: number; problems: Problem[] }>,
  Builds<
    PdfOptions,
    TaskOptions & { fonts: FontLoader; language?: 'en' | 'fr' | 'zh-Hans' | 'zh-Hant' }
  >,
];

export type Values = [
  Reads<typeof renderPdf, (project: Project, options: PdfOptions) => Promise<Pdf>>,
];
