import type { Translation } from '../catalogue.js';
import type { arcadeMessages } from '../en/arcade.js';

export const sentences: Translation<typeof arcadeMessages> = {
  'arcade.name': 'Sprout Arcade',
  'arcade.tagline': 'Quatre jeux tout frais. Choisissez un sachet.',
  'arcade.play': 'Jouer',
  'arcade.continue': 'Continuer',
  'arcade.loading': 'Chargement…',

  'wordle.name': 'Sproutle',
  'wordle.blurb': 'Trouvez le mot caché en six essais.',
  'snake.name': 'Sprouthon',
  'snake.blurb': 'Croquez les pommes, couvrez la pelouse.',
  'byow.name': 'Créez votre monde',
  'byow.blurb': 'Semez un donjon, et descendez-y.',
  'dobble.name': 'Paire unique',
  'dobble.blurb': 'Deux cartes, une image en commun. Vite !',
  'maker.name': 'Atelier de cartes',
  'maker.blurb': 'Imprimez un jeu de Paire unique avec vos images ou vos mots.',
  'lessons.name': 'Leçons',
  'lessons.blurb': 'Collez une liste, jouez-la en classe, voyez qui aider.',
  'join.name': 'Rejoindre une leçon',
  'join.blurb': 'Tape le code affiché au tableau.',

  'bar.back': 'Tous les jeux',
  'bar.help': 'Comment jouer',
  'bar.settings': 'Réglages',
  'bar.keys': 'Touches',
  'bar.close': 'Fermer',

  'backup.title': 'Vos parties et vos scores',
  'backup.about': 'Ils restent sur cet appareil. Un seul fichier les réunit tous.',
  'backup.export': 'Exporter',
  'backup.import': 'Importer',
  'backup.imported': 'Tout le contenu de {{name}} a été importé.',
  'backup.newer':
    '{{name}} vient d’un Sprout Arcade plus récent. Faites la mise à jour pour l’importer.',
  'backup.unsaved': 'Stockage plein ou bloqué : l’import n’a pas abouti. Rien n’est perdu.',
  'backup.damaged':
    '{{name}} n’est pas une sauvegarde Sprout Arcade ni un fichier de statistiques Sproutle, ou est abîmé. Rien n’a changé.',
  'backup.badGame':
    'Dans {{name}}, le champ « {{field}} » de la partie {{game}} manque ou est incorrect. Rien n’a changé.',
  'backup.large': '{{name}} dépasse la limite de {{limit}} Mo. Rien n’a changé.',
  'backup.tooMuch':
    'Un fichier contient {{limit}} Mo au plus. Enregistrez le projet de l’atelier de cartes, retirez ses images, puis exportez de nouveau.',
  'backup.risk':
    'Ce navigateur peut effacer vos parties, comme le fait Safari après sept jours d’absence. Exportez-en une copie, ou installez Sprout Arcade et importez-la dans l’application.',
  'backup.deckRisk':
    'Ce navigateur peut effacer votre jeu de cartes, comme le fait Safari après sept jours d’absence. Enregistrez le projet pour en garder une copie.',
  'backup.keep': 'Garder une copie',
  'backup.dismiss': 'Ne plus afficher',

  'import.nothing': 'Rien de nouveau : {{name}} n’ajoute rien à ce qui est déjà là.',
  'import.games.one': '{{count}} partie ajoutée.',
  'import.games.other': '{{count}} parties ajoutées.',
  'import.added': 'Ajouts : {{items}}.',
  'import.merged': 'Mises à jour : {{items}}.',
  'import.apart': 'En plus des vôtres : {{items}}.',
  'import.earlierRuns': 'Voyez « Anciennes parties » ou l’historique dans Créez votre monde.',
  'import.replaced': 'Éléments remplacés ou supprimés : {{items}}.',
  'import.conflict': 'Cet appareil garde sa propre version : {{items}}.',
  'import.unreadable': 'Éléments abîmés ou trop récents, mis de côté : {{items}}.',
  'import.prefer': 'Prendre dans le fichier : {{items}}',
  'import.replaceAll': 'Tout remplacer…',
  'import.warning':
    'Avec {{name}}, ces éléments seraient remplacés ou supprimés pour de bon : {{items}}. Exportez d’abord pour en garder une copie.',
  'import.cancel': 'Garder les miens',
  'import.confirm': 'Remplacer',

  'item.results.one': '{{count}} résultat Sproutle',
  'item.results.other': '{{count}} résultats Sproutle',
  'item.boards.one': '{{count}} grille Sproutle',
  'item.boards.other': '{{count}} grilles Sproutle',
  'item.reviews.one': '{{count}} analyse Sproutle',
  'item.reviews.other': '{{count}} analyses Sproutle',
  'item.scores': 'les records de Sprouthon',
  'item.runs.one': '{{count}} partie de donjon',
  'item.runs.other': '{{count}} parties de donjon',
  'item.guide': 'votre carnet de terrain',
  'item.portrait': 'le portrait de votre héros',
  'item.match.one': '{{count}} partie de Paire unique',
  'item.match.other': '{{count}} parties de Paire unique',
  'item.times.one': '{{count}} meilleur temps',
  'item.times.other': '{{count}} meilleurs temps',
  'item.seats': 'les places dans les salons en ligne',
  'item.deck': 'le travail de l’atelier de cartes',
  'item.lists.one': '{{count}} liste de mots',
  'item.lists.other': '{{count}} listes de mots',
  'item.lessons.one': '{{count}} leçon',
  'item.lessons.other': '{{count}} leçons',
  'item.homework.one': '{{count}} devoir',
  'item.homework.other': '{{count}} devoirs',
  'item.settings': 'les réglages',
  'item.unknown.one': '{{count}} autre élément',
  'item.unknown.other': '{{count}} autres éléments',
  'item.separator': ', ',

  'language.label': 'Langue',
  'language.unavailable':
    '{{language}} n’est pas encore sur cet appareil. Connectez-vous, puis rechargez la page.',

  'key.Space': 'Espace',
  'key.Enter': 'Entrée',
  'key.Esc': 'Échap',

  'copy.action': 'Copier',
  'copy.done': 'Copié. Collez-le où vous voulez.',
  'copy.select': 'Sélectionnez le texte, puis copiez-le.',

  'theme.label': 'Thème',
  'theme.system': 'Système',
  'theme.light': 'Clair',
  'theme.dark': 'Sombre',
  'sound.label': 'Son',
  'sound.on': 'Activé',
  'sound.off': 'Coupé',

  'terminal.choose': 'Choisir',
  'terminal.quit': 'Quitter',
  'terminal.back': 'Retour',
  'terminal.help': 'Aide',
  'terminal.anyKey': 'Appuyez sur une touche pour revenir.',
  'terminal.scroll': '↑ ou ↓ pour défiler, une autre touche pour revenir.',
  'terminal.small': 'Agrandissez, s’il vous plaît',
  'terminal.size': 'Il faut {{needed}}, il y a {{actual}}',

  'error.missing.title': 'Rien ne pousse ici',
  'error.missing.body': 'Il n’y a pas de jeu à cette adresse.',
  'error.failed.title': 'Un problème est survenu',
  'error.failed.body': 'Cette page n’a pas pu s’afficher. Vos parties sont intactes.',
  'error.failed.retry': 'Réessayer',
  'error.old-browser':
    'Ce navigateur est trop ancien pour Sprout Arcade. Mettez-le à jour, ou utilisez Chrome ou Edge {{chrome}}, Firefox {{firefox}}, Safari {{safari}} ou une version plus récente.',

  'update.ready': 'Une nouvelle version est prête.',
  'update.action': 'Mettre à jour',

  'storage.damaged': 'Des données abîmées ont été mises de côté sous le nom « {{keptAs}} ».',
  'storage.newer':
    'Des données d’un Sprout Arcade plus récent ont été mises de côté sous le nom « {{keptAs}} ».',
  'storage.unreadable': 'Impossible de lire vos données. Vous pouvez quand même jouer.',
  'storage.unsaved': 'Stockage plein ou bloqué : rien d’enregistré. Vos sauvegardes sont intactes.',
};
