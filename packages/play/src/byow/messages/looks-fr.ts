import type { Translation } from '../../messages.js';
import type { looksEn } from './looks-en.js';

export const looksFr: Translation<typeof looksEn> = {
  'looks.theme': 'Changer de décor',
  'looks.minimap': 'Minicarte',
  'looks.view': 'Changer de vue',
  'looks.sound': 'Son',

  'look.label': 'Décor',
  'look.cellar': 'Cave',
  'look.grove': 'Bosquet',
  'look.frost': 'Givre',
  'look.ember': 'Braise',

  'view.label': 'Vue',
  'view.topDown': 'De dessus',
  'view.isometric': 'Isométrique',
  'view.firstPerson': 'Subjective',

  'view.isometric-about': 'Haut mène en haut à droite.',
  'view.firstPerson-about': '← et → tournent. A et D : pas de côté.',
  'view.north': 'N',
  'view.minimap': 'Carte de tout l’étage',

  'zoom.label': 'Caméra',
  'zoom.far': 'Loin',
  'zoom.near': 'Près',
  'zoom.close': 'Tout près',

  'setting.minimap': 'Montre ce que vous connaissez de l’étage. Cliquez dessus pour vous y rendre.',
  'setting.music': 'Musique',
  'setting.music-about': 'Joue quand le son est activé, et s’accélère quand on vous traque.',

  'portrait.about': 'Jouez avec votre propre image. Elle reste sur cet appareil.',
  'portrait.choose': 'Choisir une image',
  'portrait.remove': 'Redevenir la pousse',
  'portrait.too-heavy': '{{name}} est trop lourd. Le maximum est de {{megabytes, number}} Mo.',
  'portrait.too-wide':
    '{{name}} est trop grand. Le maximum est de {{pixels, number}} pixels de côté.',
  'portrait.unreadable': '{{name}} n’est pas une image que ce navigateur sait lire.',
  'portrait.blank': '{{name}} est entièrement transparent : on ne vous verrait pas.',

  'tool.label': 'Actions',
  'tool.use': 'Agir',
  'tool.explore': 'Explorer',
  'tool.lamp': 'Lampe',
  'tool.drink': 'Élixir',
  'tool.wait': 'Attendre',
  'tool.undo': 'Annuler',
  'tool.turnLeft': 'À gauche',
  'tool.turnRight': 'À droite',
  'tool.view': 'Vue',
  'tool.theme': 'Décor',
  'tool.minimap': 'Carte',
  'tool.sight': 'Vision',
  'tool.paths': 'Trajets',
  'tool.partner': '2 joueurs',
  'tool.menu': 'Menu',

  'pad.north': 'Un pas vers le haut',
  'pad.west': 'Un pas à gauche',
  'pad.south': 'Un pas vers le bas',
  'pad.east': 'Un pas à droite',

  'stage.point': 'Pointez une case',
  'stage.point-about': 'Cliquez pour vous y rendre.',

  'stage.world': 'Monde',
  'stage.log': 'Journal',
  'stage.replay': 'Relecture',
  'stage.guide': 'Ce que vous rencontrerez',

  'touch.view.firstPerson-about': 'Tournez pour regarder autour.',
  'touch.prompt.walk': 'Touchez une case pour y aller, ou utilisez les flèches.',
  'touch.prompt.explore': 'Trouvez l’escalier. Touchez ici pour explorer.',
  'touch.prompt.onward':
    'Descendez quand vous voulez. Touchez ici pour explorer, puis gagner l’escalier.',
  'touch.prompt.seed': 'Trouvez la dernière graine. Touchez ici pour explorer.',
  'touch.prompt.stairs': 'Touchez ici pour descendre. C’est sans retour.',
  'touch.prompt.shrine': 'Touchez ici pour vous recueillir à l’autel.',
  'touch.prompt.trader': 'Touchez ici pour marchander.',
  'touch.prompt.wait': 'Touchez ici et laissez-la venir : vous frapperez d’abord.',
  'touch.prompt.lamp': 'Touchez ici pour allumer la lampe : sa lumière renforce vos coups.',
  'touch.prompt.ward': 'Touchez ici pour allumer la lampe : les ombres la fuient.',
  'touch.prompt.drink': 'Vos blessures sont graves. Touchez ici pour boire un élixir.',
  'touch.prompt.replay':
    'Relecture : coup {{done, number}} sur {{total, number}}. Touchez ici pour passer.',
  'touch.stage.point': 'Appui long pour examiner une case',
  'touch.stage.point-about': 'Touchez-en une pour y aller.',
};
