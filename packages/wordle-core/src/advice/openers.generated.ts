// Made by scripts/make-advice-openers.ts.
import type { Openers } from './lexicon.js';

export const OPENERS: Readonly<Partial<Record<string, Openers>>> = {
  'en-4': ['tale', 'late', 'tale', 'tare'],
  'en-5': ['slate', 'plate', 'slate', 'leant'],
  'en-6': ['satire', 'cartel', 'ratine', 'satire'],
  'en-7': ['saltine', 'saltier', 'saltine', 'saltire'],
  'en-8': ['moralist', 'practise', 'ceratins', 'ceratins'],
  'fr-4': ['lire', 'pire', 'tare', 'tare'],
  'fr-5': ['taire', 'carte', 'tarie', 'tarie'],
  'fr-6': ['sortie', 'sentir', 'satire', 'satire'],
  'fr-7': ['certain', 'certain', 'ratinée', 'ratinée'],
  'fr-8': ['sécurité', 'patience', 'certaine', 'pateline'],
  'es-4': ['rato', 'arco', 'rota', 'rota'],
  'es-5': ['terco', 'terco', 'careo', 'careo'],
  'es-6': ['contra', 'centro', 'corita', 'cerita'],
  'es-7': ['directo', 'mentira', 'cetrino', 'cetrino'],
  'es-8': ['cortesía', 'cubierto', 'cesarino', 'cesarina'],
};
