import type { Translation } from '../catalogue.js';
import type { makerMessages } from '../en/maker.js';

export const sentences: Translation<typeof makerMessages> = {
  'page.undo': 'Annuler',
  'page.drop': 'Déposez des images, un dossier, une liste de mots ou un projet',
  'page.credit':
    'Images fournies : Fluent Emoji de Microsoft (MIT). Mots : Noto Sans (SIL Open Font License).',
  'page.licences': 'Licences',

  'symbols.title': 'Choisissez les symboles',
  'symbols.invite':
    'Utilisez vos images, vos mots ou vos paires. Ils ne quittent jamais cet appareil.',
  'symbols.own.one': 'Vous avez ajouté {{count, number}} symbole. Il reste sur cet appareil.',
  'symbols.own.other': 'Vous avez ajouté {{count, number}} symboles. Ils restent sur cet appareil.',
  'symbols.pictures': 'Images',
  'symbols.folder': 'Dossier',
  'symbols.words': 'Mots',
  'symbols.pairs': 'Paires',
  'symbols.edit': 'Modifier',
  'symbols.font': 'Police',
  'symbols.font.reset': 'Polices fournies',
  'symbols.font.chosen':
    'Les mots sont composés en {{name}}. Une fois la page fermée, choisissez-la de nouveau pour d’autres mots.',
  'symbols.limits':
    'PNG, JPEG, SVG, GIF et autres images, jusqu’à {{megabytes, number}} Mo et {{megapixels, number}} mégapixels chacune, et {{symbols, number}} en tout. Vous pouvez aussi les déposer sur cette page.',
  'symbols.clear': 'Retirer tous les miens',
  'symbols.set': 'Images fournies',
  'symbols.fill': 'Compléter le jeu',
  'symbols.fill.about': 'Des images fournies font l’appoint.',
  'symbols.fill.needless': 'Vos symboles suffisent déjà à ce jeu.',
  'symbols.pair': 'Associer images et mots',
  'symbols.pair.about': 'Chaque image forme une paire avec son nom.',
  'symbols.unused': 'Sur aucune carte',

  'deck.title': 'Choisissez la taille du jeu',
  'deck.per-card': 'Symboles par carte',
  'deck.offer.size': '{{size, number}} par carte',
  'deck.offer.cards': '{{cards, number}} cartes',
  'deck.offer.full': 'Jeu complet',
  'deck.offer.lacking': '+{{lacking, number}} pour {{full, number}}',
  'deck.lacking.one':
    'Encore {{count, number}} symbole pour le jeu complet de {{full, number}} cartes.',
  'deck.lacking.other':
    'Encore {{count, number}} symboles pour le jeu complet de {{full, number}} cartes.',
  'deck.unused.one': '{{count, number}} de vos symboles n’est sur aucune carte.',
  'deck.unused.other': '{{count, number}} de vos symboles ne sont sur aucune carte.',
  'deck.too-few.one':
    'Il manque {{count, number}} symbole pour faire un jeu. Ajoutez-le, ou complétez avec des images fournies.',
  'deck.too-few.other':
    'Il manque {{count, number}} symboles pour faire un jeu. Ajoutez-les, ou complétez avec des images fournies.',
  'deck.count': 'Nombre de cartes (de 2 à {{most, number}})',
  'deck.summary': '{{cards, number}} cartes de {{size, number}} symboles',
  'deck.sheets.one': '{{perPage, number}} par page, sur {{count, number}} feuille {{paper}}',
  'deck.sheets.other': '{{perPage, number}} par page, sur {{count, number}} feuilles {{paper}}',
  'deck.offer.waiting.one': '{{count, number}} en attente',
  'deck.offer.waiting.other': '{{count, number}} en attente',
  'deck.count-a-pack': 'Nombre de cartes par paquet (de 2 à {{most, number}})',
  'deck.summary-packs': '2 paquets de {{cards, number}} cartes de {{size, number}} symboles',
  'deck.packs': 'Paquets',
  'deck.packs.2': 'Deux paquets',
  'deck.packs.1': 'Un paquet mixte',
  'deck.packs.2.about':
    'Un paquet bleu porte une moitié de chaque paire, un paquet orange l’autre. Il faut toujours associer les deux.',
  'deck.packs.1.about': 'Moitié moins de papier, mais deux cartes montrent parfois la même moitié.',
  'deck.alike.one': 'Ceux-ci ont une moitié identique, et ne sont jamais tirés ensemble',
  'deck.alike.other':
    '{{count, number}} groupes ont une moitié identique : un seul de chaque par tirage',
  'deck.waiting.one': '{{count, number}} attend le prochain tirage',
  'deck.waiting.other': '{{count, number}} attendent le prochain tirage',
  'deck.unmatched.one':
    '{{count, number}} ne figure que sur une carte, et ne sera donc jamais à trouver',
  'deck.unmatched.other':
    '{{count, number}} ne figurent que sur une carte, et ne seront donc jamais à trouver',
  'deck.deal': 'Passer au tirage suivant',
  'deck.none': 'Pas encore de cartes',
  'deck.stopped': 'Les cartes n’ont pas été composées.',
  'deck.earlier': 'Ces cartes datent d’avant vos dernières modifications.',
  'deck.go-back': 'Revenir à ces cartes',
  'deck.lay-out': 'Composer les cartes',

  'setting.title': 'Réglez cartes et papier',
  'setting.shape': 'Forme',
  'setting.round': 'Ronde',
  'setting.square': 'Carrée',
  'setting.paper': 'Papier',
  'setting.a4': 'A4',
  'setting.letter': 'Lettre US',
  'setting.sizeMm': 'Taille des cartes (mm)',
  'setting.smallestMm': 'Plus petit symbole (mm)',
  'setting.bleedMm': 'Fond perdu (mm)',
  'setting.background': 'Couleur des cartes',
  'setting.name': 'Titre du jeu',
  'setting.backs': 'Dos',
  'setting.backs.about': 'Pour imprimer en recto verso, sur le bord long.',
  'setting.cutLines': 'Traits de coupe',
  'setting.cutLines.about': 'Un trait fin autour de chaque carte.',
  'setting.guide': 'Règle du jeu',
  'setting.guide.about':
    'Avec la légende des symboles, et une règle graduée pour vérifier l’échelle.',
  'setting.range': 'Donnez un nombre de {{least, number}} à {{most, number}}.',

  'preview.title': 'Aperçu',
  'preview.cards': 'Cartes',
  'preview.symbols': 'Symboles',
  'preview.cards.hint': 'Choisissez une carte pour la recomposer.',
  'preview.symbols.hint': 'Choisissez un symbole à remplacer, renommer ou retirer.',
  'preview.reshuffle': 'Recomposer',
  'card.title': 'Carte {{number, number}}',
  'card.label': '{{title}} : {{names}}',
  'card.title.0': 'Carte bleue {{number, number}}',
  'card.title.1': 'Carte orange {{number, number}}',
  'card.reshuffle': 'Recomposer cette carte',
  'card.swap': 'Remplacer un symbole',

  'symbol.name': 'Nom',
  'symbol.word': 'Mot',
  'symbol.rename': 'Modifier',
  'symbol.pair': 'Associer à son mot',
  'symbol.pair.about': 'Montrer son nom sur la moitié de ses cartes.',
  'symbol.for-picture': 'Remplacer par votre image',
  'symbol.for-word': 'Remplacer par un mot',
  'symbol.swap': 'Remplacer',
  'symbol.for-built-in': 'Remplacer par une image fournie',
  'symbol.remove': 'Retirer',

  'job.pictures': 'Lecture des images…',
  'job.words': 'Composition des mots…',
  'job.layout': 'Composition des cartes…',
  'job.open': 'Ouverture…',
  'job.export': 'Création du fichier…',
  'job.progress': '{{done, number}} sur {{total, number}}',
  'job.cancel': 'Annuler',

  'notice.title': 'À vérifier',
  'notice.dismiss': 'Fermer',
  'notice.file': '{{name}} : {{problem}}',
  'notice.caught-up': 'Le jeu a été modifié dans un autre onglet. Voici sa dernière version.',
  'notice.outdated':
    'Le jeu a été modifié dans un autre onglet : votre dernière modification n’a pas été faite. Voici sa dernière version.',
  'notice.replaced':
    'Ce projet a remplacé votre jeu. Annuler le rétablit, tant que vous restez sur cette page.',
  'notice.no-pictures': 'Ces fichiers ne contiennent aucune image.',
  'notice.failed':
    'L’opération n’a pas abouti. Votre travail est intact : vérifiez la connexion, puis réessayez.',

  'export.pdf': 'Obtenir le PDF',
  'export.more': 'Plus',
  'export.title': 'Fichiers et formats',
  'export.play': 'Jouer',
  'export.play.label': 'Jouer avec ce jeu à l’écran',
  'export.saved': '{{name}} enregistré.',
  'export.saved-pdf': 'Enregistré. Imprimez à 100 % ou en « Taille réelle ».',
  'export.bad-setting': 'Corrigez « {{setting}} » avant d’enregistrer.',
  'export.project.title': 'Le projet',
  'export.project.about':
    'Un seul fichier garde chaque image et sa position. Ouvrez-le ici, ou imprimez les mêmes cartes avec « arcade dobble print --project ».',
  'export.project': 'Enregistrer le projet',
  'export.open': 'Ouvrir un projet',
  'export.pictures.title': 'Une image par carte, dans un zip',
  'export.svg': 'SVG',
  'export.png': 'PNG',
  'export.lists.title': 'Les noms sur chaque carte',
  'export.csv': 'CSV',
  'export.json': 'JSON',

  'words.title': 'Ajouter des mots',
  'words.label': 'Mots ou expressions, un par ligne',
  'words.about':
    'Tapez-les ou collez-les. Un mot qui est le nom d’une de vos images lui est associé.',
  'words.add.one': 'Ajouter {{count, number}} mot',
  'words.add.other': 'Ajouter {{count, number}} mots',
  'words.none': 'Ajouter les mots',
  'words.as-pairs': 'Faire des paires avec deux colonnes',

  'pairs.title': 'Ajouter des paires',
  'pairs.kind': 'À partir de',
  'pairs.list': 'Ma liste',
  'pairs.times': 'Tables de multiplication',
  'pairs.bonds': 'Compléments',
  'pairs.names': 'Noms des images',
  'pairs.list.about':
    'Collez deux colonnes, ou tapez « chien, dog ». Ensuite, Modifier permet de donner une image à chaque moitié.',
  'pairs.times.about': '7×8 va avec 56. Les produits de même résultat sont tirés à tour de rôle.',
  'pairs.bonds.about': '3+?=10 va avec 7. Les sommes de même réponse sont tirées à tour de rôle.',
  'pairs.names.about':
    'Les noms des images fournies dans deux langues, ou chaque image avec son nom.',
  'pairs.label': 'Paires, une par ligne',
  'pairs.tables.from': 'Première table',
  'pairs.tables.to': 'Dernière table',
  'pairs.factors.from': 'Fois, de',
  'pairs.factors.to': 'Fois, jusqu’à',
  'pairs.totals.from': 'Plus petit total',
  'pairs.totals.to': 'Plus grand total',
  'pairs.picture': 'L’image',
  'pairs.add.one': 'Ajouter {{count, number}} paire',
  'pairs.add.other': 'Ajouter {{count, number}} paires',
  'pairs.none': 'Ajouter les paires',

  'table.title': 'Vos symboles',
  'table.about':
    'Une ligne à deux moitiés est une paire. Une moitié qui a une image ne montre qu’elle. Pour réunir deux lignes, tapez le nom de l’une en seconde moitié de l’autre.',
  'table.side.0': 'Première moitié',
  'table.side.1': 'Seconde moitié',
  'table.cell': 'Ligne {{number, number}}, {{side}}',
  'table.add-picture': 'Choisir une image : {{cell}}',
  'table.drop-picture': 'Retirer l’image : {{cell}}',
  'table.remove': 'Retirer la ligne {{number, number}}',
  'table.alike': 'Une autre ligne a aussi « {{text}} ».',
  'table.add': 'Ajouter une ligne',
  'table.discard': 'Abandonner',
  'table.save': 'Enregistrer',

  'incoming.title': 'Faire des cartes avec cette liste ?',
  'incoming.replaces.one':
    'Le jeu actuel a {{count, number}} symbole à vous. Si vous le remplacez, Annuler le rétablit tant que vous restez sur cette page.',
  'incoming.replaces.other':
    'Le jeu actuel a {{count, number}} symboles à vous. Si vous le remplacez, Annuler le rétablit tant que vous restez sur cette page.',
  'incoming.replaces-built-in': 'Elles remplaceront le jeu d’images fournies qui est ici.',
  'incoming.make': 'Faire les cartes',
  'incoming.replace': 'Remplacer mon jeu',
  'incoming.add': 'Ajouter à mon jeu',

  'mend.title': 'Réparer un jeu',
  'mend.about':
    'Des cartes perdues ? Listez celles qui restent, et les autres s’en déduisent. Les boîtes du commerce en ont 55 sur 57.',
  'mend.origin': 'Quel jeu ?',
  'mend.origin.any': 'Un jeu complet',
  'mend.origin.page': 'Celui de cette page',
  'mend.origin.file': 'Un projet enregistré',
  'mend.about-project':
    'Listez les cartes qui restent : deux symboles suffisent pour chacune. Ou choisissez plus bas les cartes perdues, et n’imprimez qu’elles.',
  'mend.pick': 'Choisir les cartes perdues',
  'mend.print.one': 'Obtenir le PDF de {{count, number}} carte perdue',
  'mend.print.other': 'Obtenir le PDF des {{count, number}} cartes perdues',
  'mend.unmatched':
    'Certaines lignes ne sont pas des cartes de ce projet. Cherchez un symbole mal écrit, ou vérifiez que c’est le bon projet.',
  'mend.unknown': 'Ligne {{line}} : aucune carte n’a {{symbols}}.',
  'mend.vague':
    'Ligne {{line}} : plusieurs cartes ont {{symbols}}. Donnez un autre de ses symboles.',
  'mend.seems-whole':
    'Ces {{total, number}} cartes sont tout ce que l’on peut faire ici avec leurs {{symbols, number}} symboles : aucune ne semble perdue. Si le jeu avait plus de symboles, seul son projet peut dire ce que portaient les autres cartes.',
  'mend.label': 'Une carte par ligne, avec des virgules entre ses symboles',
  'mend.start': 'Trouver les cartes manquantes',
  'mend.stop': 'Arrêter la recherche',
  'mend.save': 'Les enregistrer en CSV',
  'mend.rebuilt.one': 'Il manquait {{count, number}} carte sur {{total, number}}.',
  'mend.rebuilt.other': 'Il manquait {{count, number}} cartes sur {{total, number}}.',
  'mend.whole': 'Rien ne manque : les {{total, number}} cartes sont là.',
  'mend.invalid':
    'Ces cartes ne forment pas un jeu valide. Cherchez un symbole mal écrit ou oublié.',
  'mend.suspect':
    'Ces cartes ne forment pas un jeu valide. Cherchez un symbole mal écrit ou oublié sur cette carte, citée dans chaque erreur : {{symbols}}.',
  'mend.uneven':
    'Toutes les cartes doivent avoir autant de symboles, et la plupart en ont {{usual}}.',
  'mend.size': 'Seul un jeu de 2 à {{limit}} symboles par carte peut être réparé.',
  'mend.no-complete-deck':
    'Ces cartes sont valides, mais aucun jeu complet ne les contient toutes. Un autre jeu ne se répare qu’avec son projet.',
  'mend.lost-symbols.one':
    'Seul un jeu complet, de {{total, number}} cartes et symboles, se répare d’après ses cartes, et {{count, number}} symbole n’est sur aucune de celles-ci. Un jeu plus petit créé ici se répare avec son projet.',
  'mend.lost-symbols.other':
    'Seul un jeu complet, de {{total, number}} cartes et symboles, se répare d’après ses cartes, et {{count, number}} symboles ne sont sur aucune. Listez les autres si vous en avez. Un jeu plus petit créé ici se répare avec son projet.',
  'mend.ambiguous':
    'Ces cartes ne suffisent pas : plusieurs jeux complets les contiennent. Ajoutez des cartes.',
  'mend.undecided':
    'Ces cartes sont trop peu nombreuses pour que la recherche aboutisse. Ajoutez des cartes.',

  'fault.symbol': '« {{symbol}} »',
  'fault.comma': ', ',
  'fault.and-more': '{{list}} et {{more}} de plus',
  'fault.no-cards': 'Il n’y a aucune carte.',
  'fault.line.repeated-symbol': 'La ligne {{first}} répète {{symbols}}.',
  'fault.card.repeated-symbol': 'La carte {{first}} répète {{symbols}}.',
  'fault.line.no-match':
    'Les lignes {{first}} et {{second}} n’ont aucun symbole commun : {{firstSymbols}} contre {{secondSymbols}}.',
  'fault.card.no-match':
    'Les cartes {{first}} et {{second}} n’ont aucun symbole commun : {{firstSymbols}} contre {{secondSymbols}}.',
  'fault.line.many-matches':
    'Les lignes {{first}} et {{second}} ont {{size}} symboles communs : {{symbols}}.',
  'fault.card.many-matches':
    'Les cartes {{first}} et {{second}} ont {{size}} symboles communs : {{symbols}}.',
  'fault.line.uneven': 'La ligne {{first}} en a {{size}} : {{symbols}}.',
  'fault.card.uneven': 'La carte {{first}} en a {{size}} : {{symbols}}.',
};
