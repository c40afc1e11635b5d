// Made by scripts/make-openers.ts.
import type { Solution } from './solution.js';

export const OPENERS: Readonly<Partial<Record<string, Solution>>> = {
  '749-4779-c39aac45-normal': {"guess":"tale","total":2723,"exact":false},
  '749-4779-c39aac45-hard': {"guess":"tale","total":null,"exact":false},
  '2032-10621-4966bd0c-normal': {"guess":"reast","total":6864,"exact":true},
  '2032-10621-4966bd0c-hard': {"guess":"salet","total":7036,"exact":true},
  '908-21510-692ecb63-normal': {"guess":"satire","total":2539,"exact":true},
  '908-21510-692ecb63-hard': {"guess":"satire","total":2547,"exact":true},
  '786-32510-f945a322-normal': {"guess":"cortile","total":1969,"exact":true},
  '786-32510-f945a322-hard': {"guess":"cortile","total":1969,"exact":true},
  '680-39969-bfcc248a-normal': {"guess":"notarise","total":1562,"exact":true},
  '680-39969-bfcc248a-hard': {"guess":"notarise","total":1562,"exact":true},
};
