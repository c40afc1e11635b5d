import type { Translation } from '../catalogue.js';
import type { listMessages } from '../en/lists.js';

export const sentences: Translation<typeof listMessages> = {
  'too-large': 'Le fichier dépasse la limite de {{limit, number}} Mo.',
  'unzips-too-large':
    'Une fois décompressé, ce classeur dépasse la limite de {{limit, number}} Mo. Copiez la liste dans un nouveau classeur.',
  'too-many-lines': 'La liste dépasse la limite de {{limit, number}} lignes.',
  'too-many-cells': 'La liste dépasse la limite de {{limit, number}} cellules.',
  'too-many-cards': 'Il y a {{found, number}} cartes, et la limite est de {{limit, number}}.',
  'too-long':
    'Une entrée de la ligne {{line}} dépasse la limite de {{limit}} caractères. Séparez les entrées par des virgules ou des retours à la ligne.',

  garbled:
    'La ligne {{line}} contient du texte illisible. Réenregistrez le fichier en « CSV UTF-8 » ou en .xlsx, ou réglez {{encoding}} sur celui du fichier : Excel écrit souvent en windows-1252.',
  'unknown-encoding':
    '« {{text}} » n’est pas un encodage connu. Réglez {{encoding}} sur windows-1252, shift_jis ou utf-16le, par exemple.',
  'not-workbook':
    'Ce n’est pas un classeur .xlsx lisible : il peut être d’un autre type, comme .xls, .ods ou .docx, endommagé ou protégé par un mot de passe. Réenregistrez-le en .xlsx ou en « CSV UTF-8 ».',
  'many-sheets': 'Il y a plusieurs feuilles. Réglez {{sheet}} sur l’une d’elles : {{names}}.',
  'no-sheet':
    'La feuille « {{text}} » est vide ou n’existe pas. Réglez {{sheet}} sur l’une de celles-ci : {{names}}.',
  'control-code':
    'La ligne {{line}} contient le code de contrôle {{character}}. Supprimez-le, ou réenregistrez le fichier en texte brut UTF-8.',
  empty: 'Il n’y a aucune entrée.',
  'header-only':
    'Il n’y a aucune entrée, seulement l’en-tête « {{text}} » à la ligne {{line}}. Si ce sont des données, réglez {{headerRows}} sur 0.',
  document:
    'C’est un document mis en forme, tel qu’un RTF, un PDF ou une page web. Copiez-en les entrées, ou enregistrez-le en texte brut.',
  'source-code':
    'C’est du code source, comme le montre la ligne {{line}}. Ne copiez que les entrées, une par ligne ou en tableau JSON.',
  'json-comment':
    'C’est du JSON avec un commentaire à la ligne {{line}}, ce que JSON interdit. Supprimez le commentaire.',
  'outside-brackets':
    'La ligne {{line}}, « {{text}} », n’est pas entre crochets comme les cartes qui l’entourent. Mettez-la entre crochets, ou supprimez-la.',
  'bad-quotes':
    'Une entrée de la ligne {{line}} ouvre un guillemet sans le fermer. Écrivez "une ""entrée"" comme ceci".',
  'bad-json':
    'Le texte commence comme du JSON, mais n’est pas du JSON valide ({{reason}}). Si c’est du texte brut, mettez sa première entrée entre guillemets droits.',
  'json-shape': 'Le JSON doit être un tableau, ou un objet contenant un seul tableau.',
  project: 'C’est un projet de l’atelier de cartes, pas une liste. Ouvrez-le comme projet.',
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
  'maybe-pairs':
    'Les points-virgules de la ligne {{line}} peuvent séparer des paires, comme « {{text}} », ou des entrées entières. Réglez {{column}} sur 1 ou 2 pour lire un côté de chaque paire, ou {{separator}} sur le point-virgule.',
  'maybe-continued':
    'La ligne {{line}}, « {{text}} », n’a pas de séparateur : elle peut continuer la précédente ou être une ligne à part. Réglez {{loneLines}} sur joindre ou sur garder.',
  'many-sides':
    'La ligne {{line}} a plus de deux cellules. Réglez {{pairColumns}} sur les deux qui forment une paire, ou mettez entre guillemets droits le texte qui contient un séparateur.',
  'one-side':
    'Il faut deux colonnes pour des paires. Écrivez une paire par ligne, avec une virgule ou une tabulation au milieu, ou réglez {{pairColumns}} sur deux colonnes.',
  'half-pair':
    'La ligne {{line}}, « {{text}} », n’a rien dans la colonne {{number}}. Complétez-la, ou supprimez-la.',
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
  'kept-lone':
    'La ligne {{line}}, « {{text}} », a été lue comme une ligne à part. Si elle continue la précédente, réglez {{loneLines}} sur joindre.',
  'skipped-outside':
    'La ligne {{line}}, « {{text}} », a été ignorée : elle n’est pas entre crochets comme les cartes.',
  'chose-columns':
    'Seules les colonnes {{numbers}} ont été lues. Réglez {{pairColumns}} pour en lire d’autres.',
  'look-alike':
    '« {{text}} », ligne {{line}}, ne diffère de « {{other}} » que par la casse. Ils comptent pour deux symboles.',
  'merged-case':
    '« {{text}} », ligne {{line}}, a été lu comme « {{other}} », de même que tout symbole qui ne diffère que par la casse.',

  'list.file': 'Lire un fichier',
  'list.reading': 'Lecture de {{name}}.',
  'list.unreadable': 'Impossible de lire {{name}}. Choisissez-le de nouveau.',
  'list.type': 'Saisir plutôt',
  'list.auto': 'Automatique',
  'list.headerRows': 'Lignes d’en-tête',
  'list.labelColumns': 'Colonnes de noms',
  'list.noteColumns': 'Colonnes de notes',
  'list.column': 'Colonne',
  'list.column.all': 'toutes',
  'list.separator': 'Séparateur',
  'list.control': '« {{label}} »',
  'list.pairColumns': 'Colonnes',
  'list.encoding': 'Encodage',
  'list.sheet': 'Feuille',
  'list.choose': 'Choisir',
  'list.loneLines': 'Lignes isolées',
  'list.loneLines.join': 'joindre',
  'list.loneLines.keep': 'garder',
  'separator.comma': 'virgule',
  'separator.semicolon': 'point-virgule',
  'separator.tab': 'tabulation',
  'separator.bar': 'barre',
  'separator.space': 'espace',
  'separator.none': 'aucun',
  'separator.colon': 'deux-points',
  'table.title': 'Le tableau tel qu’il a été lu',
  'table.hint.list':
    'Choisissez la colonne à utiliser. Si une ligne est un en-tête, choisissez son numéro.',
  'table.hint.pairs':
    'Choisissez les deux colonnes à utiliser. Si une ligne est un en-tête, choisissez son numéro.',
  'table.hint.deck':
    'Choisissez une colonne de noms ou de notes pour l’écarter. Si une ligne est un en-tête, choisissez son numéro.',
  'table.column': 'Colonne {{number}}',
  'table.line': 'Ligne',
  'table.header': 'La ligne {{line}} est un en-tête',
  'table.rest': 'Lignes en tout : {{total, number}}.',
};
