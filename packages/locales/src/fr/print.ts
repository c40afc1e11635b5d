import type { Translation } from '../catalogue.js';
import type { printMessages } from '../en/print.js';

export const sentences: Translation<typeof printMessages> = {
  'picture-unreadable':
    '{{name}} n’est pas une image lisible ici. Ouvrez-la dans une application de photos et réenregistrez-la en PNG ou en JPEG.',
  'picture-bytes':
    '{{name}} dépasse la limite de {{limit, number}} Mo. Enregistrez une copie plus petite.',
  'picture-pixels':
    '{{name}} mesure {{width, number}} × {{height, number}} pixels, et la limite est de {{limit, number}} mégapixels. Enregistrez une copie plus petite.',
  'picture-blank': '{{name}} est vide et ne se verrait pas sur une carte.',
  'picture-repeated': '{{name}} est la même image que {{other}}.',
  'name-repeated': '{{name}} porte le nom d’un autre symbole. Changez son nom.',
  'too-many-symbols':
    'Cela fait {{found, number}} symboles, et la limite est de {{limit, number}}. Choisissez-en moins.',

  'word-undrawable':
    'Impossible d’imprimer « {{word}} » : aucune police n’a « {{character}} ». Fournissez un fichier de police qui l’a.',
  'word-too-long': '« {{word}} » dépasse la limite de {{limit}} caractères.',
  'word-blank': '« {{word}} » n’a rien à imprimer.',
  'word-repeated': '« {{word}} » est déjà un symbole.',
  'font-unavailable': 'Impossible de charger {{file}} comme police TTF, OTF ou WOFF.',

  'bad-setting': '{{setting}} ne peut pas valoir « {{value}} ».',
  'setting-range':
    '{{setting}} doit aller de {{least, number}} à {{most, number}} mm, et non valoir {{value}}.',
  'bad-deck':
    'Ces cartes ne forment pas un jeu. Il faut de 2 à {{perCard}} symboles par carte, un seul en commun entre deux cartes, et {{cards}} cartes au plus.',
  'no-room':
    'Les symboles de la carte {{card}} ne tiennent pas à une taille lisible ; « {{name}} » prend le plus de place. Agrandissez les cartes, mettez moins de symboles par carte, raccourcissez les mots ou baissez la taille minimale.',
  'card-exceeds-paper':
    'Une carte de {{size}} mm ne tient pas sur ce papier avec ses marges. Le maximum est de {{limit}} mm.',
  'name-left-out': '« {{name}} » est absent de la légende, car aucune police ne peut l’écrire.',

  'project-too-large': 'Le fichier dépasse la limite de {{limit, number}} Mo pour un projet.',
  'not-a-project': 'Ce n’est pas un projet enregistré par l’atelier de cartes, ou il est tronqué.',
  'project-newer':
    'C’est un projet de version {{version}}, plus récente. Mettez Sprout Arcade à jour pour l’ouvrir.',
  'project-damaged': 'Le projet est abîmé à cet endroit : {{where}}.',
  'picture-damaged': 'L’image de « {{name}} » est abîmée dans le projet.',

  'warning.faint':
    '{{name}} est si pâle ou si fine qu’elle se verra à peine sur une carte blanche. Prenez une image plus foncée, ou des cartes de couleur.',
  'warning.html':
    '{{name}} contient du texte en HTML, qui risque de manquer sur les cartes. Dans ce cas, exportez l’image en PNG.',
  'warning.heic':
    'Les photos HEIC, comme celles d’un iPhone, doivent être converties en JPEG. Sur Mac, ouvrez-les dans Aperçu et choisissez Fichier, Exporter. Sous Windows, ouvrez-les dans Photos et choisissez Enregistrer sous. Pour les prochaines photos, choisissez Le plus compatible dans Réglages, Appareil photo, Formats.',

  'sheet.rules-heading': 'Règle du jeu',
  'sheet.idea':
    'Deux cartes ont toujours un seul symbole en commun, même si sa taille et son angle changent. Trouvez-le et nommez-le avant les autres.',
  'sheet.pairs': 'Une image et son mot comptent pour le même symbole.',
  'sheet.take':
    'Prenez la pioche. Donnez une carte à chacun et empilez le reste au centre, face visible. Nommez le symbole commun à votre carte et à celle du dessus pour la gagner, puis jouez avec elle. Quand la pioche est vide, qui a le plus de cartes gagne.',
  'sheet.shed':
    'Videz votre pile. Posez une carte au centre, face visible, et distribuez le reste. Nommez le symbole commun à votre carte du dessus et à celle du centre pour y poser la vôtre. Le premier à ne plus avoir de cartes gagne.',
  'sheet.key-heading': 'Les symboles',
  'sheet.mixed': 'Les deux moitiés d’une paire comptent pour le même symbole.',
  'sheet.packs.idea':
    'Un paquet a un bord bleu à ronds, l’autre un bord orange à triangles. Jouez toujours l’un contre l’autre : une carte bleue et une carte orange forment une seule paire. Trouvez-la avant les autres et dites ses deux moitiés.',
  'sheet.packs.take':
    'Paquet contre paquet. Mélangez chaque paquet et posez les deux face cachée. Retournez une carte de chacun. Dites leur paire pour gagner les deux. À la fin, qui a le plus de cartes gagne.',
  'sheet.packs.shed':
    'Videz votre pile. Distribuez le paquet bleu et empilez l’orange au centre, face visible. Dites la paire entre votre carte du dessus et celle du centre pour écarter les deux. Le premier sans cartes gagne.',
  'sheet.packs.twins':
    'Jumelles. Sur deux cartes qui portent le même numéro, tout va par paires. Quand elles se rencontrent, dites « Jumelles ! » et deux de leurs paires.',
  'sheet.answers-heading': 'Corrigé',
  'sheet.ruler':
    'Cette règle doit mesurer 100 mm. Sinon, réimprimez à 100 % ou en « Taille réelle ».',
  'sheet.duplex': 'Imprimez en recto verso, en retournant sur le bord long.',
};
