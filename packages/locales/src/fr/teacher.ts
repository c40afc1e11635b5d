import type { Translation } from '../catalogue.js';
import type { teacherMessages } from '../en/teacher.js';

export const sentences: Translation<typeof teacherMessages> = {
  'date.day': '{{ms, datetime(dateStyle: medium)}}',
  'date.time': '{{ms, datetime(dateStyle: medium; timeStyle: short)}}',
  'delete.named': 'Supprimer « {{title}} »',
  'delete.cancel': 'Garder',
  'delete.confirm': 'Supprimer pour de bon',

  'overview.back': 'Vos listes et résultats',
  'overview.lists': 'Vos listes',
  'overview.new': 'Nouvelle liste',
  'overview.search': 'Chercher un titre ou un mot',
  'overview.noLists': 'Aucune liste à afficher.',
  'overview.results': 'Leçons et devoirs',
  'overview.noResults':
    'Ouvrez une liste et lancez-la en classe, ou donnez-la en devoir. Ses résultats seront ici.',
  'overview.kept':
    'Seul ce navigateur garde vos listes et l’accès à vos résultats, et il peut les effacer. Une sauvegarde contient les deux : ne la laissez pas aux élèves.',
  'overview.backup': 'Sauvegarder ou importer',

  'list.region': 'Votre liste',
  'list.untitled': 'Liste sans titre',
  'list.title': 'Titre',
  'list.title.example': 'Semaine 3',
  'list.words': 'Un mot par ligne. Un indice ou une traduction peut suivre une virgule.',
  'list.words.example': 'toujours, tout le temps\nbeaucoup, en grande quantité\nlongtemps',
  'list.about': 'Collez ou tapez jusqu’à {{limit}} mots, puis choisissez quoi en faire.',
  'list.count.one': '{{count}} mot, dont {{clues}} avec indice.',
  'list.count.other': '{{count}} mots, dont {{clues}} avec indice.',
  'list.repeats': 'Un doublon, comme « {{word}} », ne compte qu’une fois.',
  'list.sides': 'A est le mot, et B son indice.',
  'list.swap': 'Inverser',
  'list.size.one': '{{count}} mot',
  'list.size.other': '{{count}} mots',
  'list.unfinished': 'À terminer',
  'list.copy': 'Dupliquer « {{title}} »',
  'list.copied': '{{title}} (copie)',
  'list.delete.warning':
    'La liste sera supprimée de cet appareil. Les leçons et devoirs qui en sont tirés continuent.',
  'list.more': 'Autres réglages',

  'problem.no-words': 'La liste ne contient aucun mot.',
  'problem.many-words':
    'La liste compte {{found, number}} mots, et la limite est de {{limit}}. Faites-en plusieurs.',
  'problem.long-title': 'Le titre dépasse la limite de {{limit}} caractères.',
  'problem.long-word':
    'Le mot de la ligne {{line}} dépasse la limite de {{limit}} caractères. Mettez une virgule avant son indice.',
  'problem.long-clue': 'L’indice de la ligne {{line}} dépasse la limite de {{limit}} caractères.',
  'problem.blank-word': 'La ligne {{line}} n’a pas de mot. Ajoutez-en un, ou retirez la ligne.',
  'problem.few-pairs': 'Il faut au moins {{limit}} mots avec indice.',
  'problem.alike-pairs':
    'Trop de paires ont un mot ou un indice en commun avec « {{word}} ». Ajoutez-en de différentes.',

  'spell.name': 'Écris le mot',
  'spell.about':
    'Chaque élève écrit chaque mot, d’après son indice ou à l’oreille. Vous voyez ses premiers essais.',
  'spell.guessed.one':
    '{{count}} mot n’a pas d’indice : il se devine comme dans Sproutle. Pour tester l’orthographe, ajoutez un indice ou la lecture à voix haute.',
  'spell.guessed.other':
    '{{count}} mots n’ont pas d’indice : ils se devinent comme dans Sproutle. Pour tester l’orthographe, ajoutez des indices ou la lecture à voix haute.',
  'spell.unheard':
    'Sur un appareil sans voix pour cette langue, un mot sans indice se devine comme dans Sproutle.',
  'spell.blanked': 'Si un indice contient son mot, les élèves voient un blanc : « {{clue}} »',
  'voice.label': 'Lire les mots à voix haute',
  'voice.about':
    'L’appareil de l’élève reçoit chaque mot avant qu’il soit écrit : un élève décidé pourrait le retrouver.',
  'voice.language': 'Langue des mots',
  'voice.try': 'Écouter',
  'voice.none':
    'Cet appareil n’a pas de voix intégrée pour cette langue. Ceux des élèves en ont peut-être une.',
  'match.name': 'Trouve la paire',
  'match.about':
    'Chaque élève associe au plus vite chaque mot à son indice, sur ses deux cartes à lui.',
  'match.leftOut.one': '{{count}} mot sans indice est laissé de côté.',
  'match.leftOut.other': '{{count}} mots sans indice sont laissés de côté.',
  'play.inClass': 'Lancer en classe',
  'together.label': 'Départ groupé',
  'together.about': 'Les élèves arrivés attendent que vous appuyiez sur Démarrer.',
  'accents.label': 'Accepter les accents oubliés',
  'accents.about': 'Dans Écris le mot, « cafe » vaut alors « café ».',
  'print.name': 'À imprimer',
  'print.about': 'Des cartes Paire unique tirées de la liste, pour jouer sur table.',
  'print.open': 'Créer les cartes',

  'absent.title': 'Aucun serveur ne répond',
  'absent.body':
    'Les devoirs et l’impression s’en passent. Pour une leçon en direct, tapez ceci dans le dossier de Sprout Arcade sur un ordinateur, puis ouvrez l’adresse affichée :',
  'absent.command': 'npm run teach',
  'absent.retry': 'Réessayer',
  'absent.still': 'Toujours rien.',
  'key.title': 'Ce serveur demande sa clé',
  'key.body':
    'Pour lancer une leçon, ouvrez l’adresse de l’enseignant affichée par le serveur, ou collez-la ici. La personne qui gère le serveur la connaît. Les devoirs et l’impression se passent de clé.',
  'key.label': 'L’adresse de l’enseignant, ou sa clé',
  'key.use': 'Déverrouiller',
  'locked.title': 'Cette page est celle de l’enseignant',
  'locked.body':
    'Elle s’ouvre sur l’appareil qui a lancé la leçon, ou avec le lien secret complet. Si ce lien vous a mené ici, il est tronqué ou la leçon a été supprimée.',
  'away.title': 'Le serveur ne répond pas',
  'away.body':
    'C’est lui qui garde les résultats de cette leçon. Relancez-le, et cette page reprendra toute seule.',
  'gone.title': 'Supprimée ou expirée',
  'gone.body': 'Ce serveur n’a plus cette leçon, ni ses noms et ses essais.',
  'gone.forget': 'Retirer « {{title}} » de cette page',

  'projector.name': 'Projecteur',
  'projector.full': 'Plein écran',
  'join.title': 'Pour rejoindre',
  'join.go': 'Va sur',
  'join.type': 'et tape',
  'join.qr': 'Code QR du lien pour rejoindre',
  'join.link': 'Lien pour rejoindre',
  'join.loopback':
    'Seul cet ordinateur peut rejoindre. Connectez-le au réseau des élèves, et lancez le serveur avec « npm run teach ».',
  'phase.waiting': 'En attente du départ',
  'phase.open': 'Ouverte',
  'phase.closed': 'Fermée',
  'class.pupils.one': '{{count}} élève',
  'class.pupils.other': '{{count}} élèves',
  'class.joined.one': '{{count}} élève est là',
  'class.joined.other': '{{count}} élèves sont là',
  'class.finished.one': '{{count}} sur {{total}} a fini',
  'class.finished.other': '{{count}} sur {{total}} ont fini',
  'class.nobody': 'Les noms s’affichent ici à mesure que les élèves arrivent.',
  'class.chip': '{{name}} : {{done}} sur {{total}}',
  'class.progress': 'Avancement de la classe',
  'class.page': 'Rester sur la page {{number}} des noms',
  'class.start': 'Démarrer',
  'class.close': 'Fermer la leçon',
  'class.reopen': 'Rouvrir',
  'class.closed': 'Cette leçon est fermée',
  'class.lost': 'Reconnexion… L’affichage peut dater, mais aucune réponse n’est perdue.',
  'names.hide': 'Masquer les noms',
  'names.show': 'Afficher les noms',
  'names.number': 'Élève {{number}}',
  'pupil.hint': 'Choisissez un nom pour renommer ou retirer un élève, ou voir son code personnel.',
  'pupil.name': 'Nom',
  'pupil.rename': 'Renommer',
  'pupil.code.about':
    'Le code personnel permet à cet élève de continuer sur n’importe quel appareil. Quiconque le voit peut prendre sa place.',
  'pupil.code.show': 'Afficher le code personnel',
  'pupil.remove': 'Retirer cet élève',
  'pupil.remove.warning': '{{name}} disparaîtra des résultats, avec tous ses essais.',

  'lesson.title': 'Réglages de la leçon',
  'lesson.closes': 'Elle ferme le {{ms, datetime(dateStyle: medium; timeStyle: short)}}.',
  'lesson.closed': 'Elle est fermée.',
  'lesson.expires':
    'Ses résultats sont supprimés {{days}} jours après la fermeture, le {{ms, datetime(dateStyle: medium)}}.',
  'lesson.date': 'Date de fermeture',
  'lesson.date.set': 'Appliquer',
  'lesson.date.reopen': 'Rouvrir jusque-là',
  'lesson.delete': 'Supprimer la leçon',
  'lesson.delete.warning':
    'Les noms et les essais de tous les élèves seront aussitôt supprimés du serveur. Pour garder les résultats, imprimez-les ou téléchargez-les d’abord.',
  'secret.about':
    'Le lien secret ouvre ces résultats et ces réglages sur un autre appareil, pour quiconque le détient. Ne le projetez pas.',
  'secret.show': 'Afficher le lien secret',
  'secret.label': 'Lien secret',

  'results.name': 'Résultats',
  'standing.waiting':
    '{{code}} · En attente du départ. Ferme le {{ms, datetime(dateStyle: medium)}}',
  'standing.open': '{{code}} · Ouverte jusqu’au {{ms, datetime(dateStyle: medium)}}',
  'standing.closed': '{{code}} · Fermée, et conservée jusqu’au {{ms, datetime(dateStyle: medium)}}',
  'standing.homework': 'Devoir, gardé sur cet appareil jusqu’à ce que vous le supprimiez',
  'results.empty.title': 'Personne n’a encore rejoint',
  'results.empty.body':
    'Projetez le code : cette page se remplit à mesure que les élèves répondent.',
  'results.missed': 'Nouvelle liste des mots ratés',
  'results.missed.title': '{{title}} : mots ratés',
  'results.print': 'Imprimer',
  'results.csv': 'Télécharger le CSV',
  'results.selfReported': 'Autodéclaré',
  'results.selfReported.about':
    'Un résultat autodéclaré vient d’un reçu, qu’un élève décidé pourrait falsifier.',
  'help.title': 'Qui a besoin d’aide',
  'help.about': 'Mots ratés, sur ceux tentés',
  'help.none': 'Personne n’a raté un tiers de ses mots, et au moins deux.',
  'hardest.title': 'Mots les plus durs',
  'hardest.about': 'Élèves qui l’ont raté',
  'hardest.none': 'Aucun mot n’a été raté.',
  'slips.spell': 'Fautes fréquentes',
  'slips.match': 'Paires confondues',
  'slips.about': 'Élèves concernés',
  'slips.none': 'Aucune pour l’instant.',
  'unfinished.title': 'N’ont pas fini',
  'unfinished.about': 'Mots faits, avant le second tour',
  'unfinished.none': 'Tous les élèves présents ont fini.',
  'ranking.fraction': '{{part}} sur {{total}}',
  'ranking.all': 'Afficher les {{total}}',
  'ranking.fewer': 'Réduire',
  'ranking.rest': 'Et {{total}} de plus.',
  'table.title': 'Élèves et mots',
  'table.key':
    '✓ : juste du premier coup. ✗ : raté, avec l’erreur. « puis ✓ » : juste au second tour.',
  'table.again': 'puis ✓',
  'table.order': 'Ordre',
  'order.name': 'Par nom',
  'order.missed': 'Plus d’erreurs',
  'table.right': 'Justes',
  'table.missed': 'Ratés',
  'table.attempts': 'Essais',
  'table.finished': 'Terminé',
  'table.yes': 'Oui',
  'table.no': 'Non',
  'table.guesses.one': '{{count}} essai',
  'table.guesses.other': '{{count}} essais',

  'homework.name': 'Devoir',
  'homework.receipts.one': '{{count}} reçu',
  'homework.receipts.other': '{{count}} reçus',
  'homework.delete.warning':
    'Les noms et les résultats de ce devoir seront supprimés de cet appareil. Son lien et son fichier restent jouables.',
  'homework.none.title': 'Ce devoir n’est pas sur cet appareil',
  'homework.none.body':
    'Ceci est la page de l’enseignant. Les élèves ont besoin du lien ou du fichier du devoir.',
  'handOut.title': 'Distribuer',
  'handOut.about':
    'Envoyez le lien ou le fichier. Chacun contient la liste telle qu’elle est, réponses comprises, et finit par un reçu que l’élève vous renvoie.',
  'handOut.link': 'Lien du devoir',
  'handOut.long':
    'Certaines applis tronquent un lien aussi long. Essayez-le d’abord, ou envoyez le fichier.',
  'handOut.file': 'Télécharger le fichier',
  'handOut.file.about':
    'Il se joue sans réseau, dans un navigateur. Les iPhone et iPad n’en montrent qu’un aperçu : il leur faut le lien.',
  'handOut.file.failed':
    'Le fichier n’a pas pu être créé. Connectez-vous, rechargez la page et réessayez.',
  'reach.server':
    'Ce lien ne marche que si ce serveur est allumé et joignable par les élèves. Pour la maison, envoyez le fichier, ou indiquez plus bas l’adresse d’une copie publique.',
  'reach.computer':
    'Ce lien ne marche que sur cet ordinateur. Envoyez le fichier, ou indiquez plus bas l’adresse d’une copie publique.',
  'address.title': 'L’adresse utilisée par les liens',
  'address.about':
    'Toute copie publique de Sprout Arcade convient, par exemple sur GitHub Pages. Elle ne reçoit ni la liste ni aucun nom. Laissez vide pour l’adresse habituelle.',
  'address.label': 'Adresse de l’accueil de la copie',
  'address.save': 'Utiliser',
  'address.bad': 'Ce n’est pas une adresse web, comme https://ecole.example/arcade/.',
  'receipts.collect': 'Ramasser',
  'receipts.later':
    'Quand les reçus arrivent, collez-les ici tous ensemble. Ce devoir vous attend sous Leçons et devoirs.',
  'receipts.title': 'Coller des reçus',
  'receipts.label': 'Reçus',
  'receipts.about':
    'Collez toute une discussion ou plusieurs courriels. Seuls les reçus sont gardés.',
  'receipts.add': 'Ajouter aux résultats',
  'receipts.done': 'Voir les résultats',
  'receipts.none': 'Ce texte ne contient aucun reçu. Chacun porte « SPROUT1- » après un nom.',
  'receipts.added.one': '{{count}} reçu ajouté.',
  'receipts.added.other': '{{count}} reçus ajoutés.',
  'receipts.known.one': '{{count}} y était déjà.',
  'receipts.known.other': '{{count}} y étaient déjà.',
  'receipts.line': 'Ligne {{line}} :',
  'finding.same-name':
    'ajouté, bien que ce nom ait déjà un reçu. C’est un second essai, ou un autre élève.',
  'finding.damaged': 'tronqué ou mal recopié. Redemandez-le.',
  'finding.newer': 'd’un Sprout Arcade plus récent. Mettez celui-ci à jour pour le lire.',
  'finding.other-list':
    'pour une autre liste ou activité. Collez-le dans les résultats de celle-là.',
  'finding.full': 'non ajouté, car la limite est de {{limit}} élèves.',

  'refusal.version': 'Cette page et le serveur ne se comprennent pas. Rechargez la page.',
  'refusal.too-fast': 'Le serveur est occupé. Réessayez dans un instant.',
  'refusal.unavailable': 'Le serveur ne répond pas. Vérifiez qu’il tourne, et réessayez.',
  'refusal.needs-key': 'Le serveur n’accepte pas cette clé.',
  'refusal.bad-date': 'Choisissez un jour entre aujourd’hui et dans {{mostOpenDays}} jours.',
  'refusal.server-full':
    'Ce serveur a atteint son nombre maximal de leçons. Supprimez-en une ancienne, ou prévenez son responsable.',
  'refusal.too-many-lessons':
    'Trop de leçons ont été créées depuis ce réseau en une heure. Réessayez dans quelques minutes.',
  'refusal.no-pupil': 'Cet élève a été retiré.',
  'refusal.no-access': 'Ces résultats ont été supprimés.',
  'refusal.bad-name': 'Un nom compte de 1 à {{nameLength}} caractères.',
  'refusal.name-taken': 'Un autre élève porte ce nom.',
  'refusal.closed': 'La leçon est fermée. Rouvrez-la d’abord.',
  'refusal.too-long':
    'C’est trop d’un coup. Collez par morceaux de moins de {{pileLength, number}} caractères.',
};
