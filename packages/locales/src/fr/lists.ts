import type { Translation } from '../catalogue.js';
import type { listMessages } from '../en/lists.js';

export const sentences: Translation<typeof listMessages> = {
  'too-large': 'Le fichier dépasse la limite de {{limit, number}} Mo.',
  'too-many-lines': 'La liste dépasse la limite de {{limit, number}} lignes.',
  'too-many-cells': 'La liste dépasse la limite de {{limit, number}} cellules.',
  'too-many-cards': 'Il y a {{found, number}} cartes, et la limite est de {{limit, number}}.',
  'too-long':
    'Une entrée de la ligne {{line}} dépasse la limite de {{limit}} caractères. Séparez les entrées par des virgules ou des retours à la ligne.',

  'not-utf8':
    'Ce n’est pas du texte UTF-8. Réenregistrez-le en « CSV UTF-8 » dans un tableur, ou avec l’encodage UTF-8 dans un éditeur de texte.',
  'control-code':
    'La ligne {{line}} contient le code de contrôle {{character}}. Supprimez-le, ou réenregistrez le fichier en texte brut UTF-8.',
  empty: 'Il n’y a aucune entrée.',
  'bad-quotes':
    'Une entrée de la ligne {{line}} ouvre un guillemet sans le fermer. Écrivez "une ""entrée"" comme ceci".',
  'bad-json':
    'Le texte commence comme du JSON, mais n’est pas du JSON valide ({{reason}}). Si c’est du texte brut, mettez sa première entrée entre guillemets droits.',
  'json-shape': 'Le JSON doit être un tableau, ou un objet contenant un seul tableau.',
  'json-item':
    'L’élément {{item}}, ligne {{line}}, doit être une chaîne, un nombre, ou un tableau de ceux-ci.',

  'maybe-header':
    'La ligne {{line}}, « {{text}} », peut être un titre, un en-tête ou une donnée. Réglez {{headerRows}} sur {{rows}} pour l’ignorer, ou sur 0 pour la garder.',
  'maybe-labels':
    'La première colonne compte à partir de « {{text}} » : elle peut numéroter les cartes ou contenir des symboles. Réglez {{labelColumns}} sur 1 pour l’ignorer, ou sur 0 pour la garder.',
  'maybe-names':
    'La première colonne, à partir de « {{text}} », n’a rien de commun avec les autres : elle peut nommer les cartes ou contenir des symboles. Réglez {{labelColumns}} sur 1 pour l’ignorer, ou sur 0 pour la garder.',
  'maybe-notes':
    'Les cartes s’accordent sans la fin de leurs lignes, comme « {{text}} » à la ligne {{line}} : ce peut être des notes ou des symboles. Réglez {{noteColumns}} sur {{columns}} pour l’ignorer, ou sur 0 pour la garder.',
  'maybe-spaces':
    'Les espaces de la ligne {{line}} peuvent séparer les entrées ou en faire partie. Mettez des virgules entre les entrées, ou réglez {{separator}} sur l’espace.',
  'many-columns':
    'Il y a plusieurs lignes, et la ligne {{line}} a plusieurs cellules. Réglez {{column}} sur le numéro de la colonne à lire, ou sur toutes ; si chaque ligne est une entrée, réglez {{separator}} sur aucun.',
  'empty-column': 'La colonne {{number}} est vide.',
  'no-separator':
    'Aucune carte n’a plus d’un symbole. Écrivez une carte par ligne, avec des virgules entre ses symboles.',
  repeated:
    '« {{text}} » figure à la ligne {{first}} et à la ligne {{line}}. Supprimez l’un des deux.',
  'repeated-in-line': '« {{text}} » figure deux fois à la ligne {{line}}. Supprimez l’un des deux.',

  'kept-first':
    'La ligne {{line}}, « {{text}} », a été lue comme une entrée. Si c’est un titre, réglez {{headerRows}} sur 1.',
  'kept-notes':
    '« {{text}} », à la ligne {{line}}, a été lu comme un symbole, mais les cartes s’accordent sans sa colonne. Si elle contient des notes, réglez {{noteColumns}} sur {{columns}}.',
  'skipped-header':
    'La ligne {{line}}, « {{text}} », a été ignorée comme titre ou en-tête. Réglez {{headerRows}} sur 0 pour la garder.',
  'skipped-labels':
    'La première colonne, qui numérote ou nomme les cartes, a été ignorée. Réglez {{labelColumns}} sur 0 pour la garder.',
  'skipped-columns':
    'La lecture s’arrête à la colonne {{number}}, la dernière dont l’en-tête annonce des symboles.',
  'chose-column':
    'Seule la colonne {{number}} a été lue. Réglez {{column}} pour en lire une autre, ou toutes.',
  'look-alike':
    '« {{text}} », ligne {{line}}, ne diffère de « {{other}} » que par la casse. Ils comptent pour deux symboles.',
  'merged-case':
    '« {{text}} », ligne {{line}}, a été lu comme « {{other}} », de même que tout symbole qui ne diffère que par la casse.',
};
