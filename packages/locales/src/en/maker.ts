import type { Translate } from '../catalogue.js';

const en = {
  'page.undo': 'Undo',
  'page.drop': 'Drop pictures, a folder, a word list or a project',
  'page.credit':
    'Built-in pictures: Fluent Emoji by Microsoft (MIT). Words: Noto Sans (SIL Open Font Licence).',
  'page.licences': 'Licences',

  'symbols.title': 'Choose the symbols',
  'symbols.invite': 'Use your own pictures or words. They never leave this device.',
  'symbols.own.one': 'You have added {{count, number}} symbol. It stays on this device.',
  'symbols.own.other': 'You have added {{count, number}} symbols. They stay on this device.',
  'symbols.pictures': 'Pictures',
  'symbols.folder': 'Folder',
  'symbols.words': 'Words',
  'symbols.font': 'Font',
  'symbols.font.reset': 'Built-in fonts',
  'symbols.font.chosen':
    'Words are set in {{name}}. After you close this page, choose it again for new words.',
  'symbols.limits':
    'PNG, JPEG, SVG, GIF and other pictures, up to {{megabytes, number}} MB and {{megapixels, number}} megapixels each, and {{symbols, number}} in all. You can also drop them on this page.',
  'symbols.clear': 'Remove all mine',
  'symbols.set': 'Built-in pictures',
  'symbols.fill': 'Fill up to a full deck',
  'symbols.fill.about': 'Built-in pictures make up the number.',
  'symbols.pair': 'Match pictures with words',
  'symbols.pair.about': 'Half of a picture’s cards show its name.',
  'symbols.unused': 'On no card',

  'deck.title': 'Size the deck',
  'deck.per-card': 'Symbols on a card',
  'deck.offer.size': '{{size, number}} a card',
  'deck.offer.cards': '{{cards, number}} cards',
  'deck.offer.full': 'Full deck',
  'deck.offer.lacking': '{{lacking, number}} more for {{full, number}}',
  'deck.lacking.one': 'One more symbol makes the full deck of {{full, number}} cards.',
  'deck.lacking.other':
    '{{count, number}} more symbols make the full deck of {{full, number}} cards.',
  'deck.unused.one': 'One of your symbols is on no card.',
  'deck.unused.other': '{{count, number}} of your symbols are on no card.',
  'deck.too-few.one': 'A deck needs one more symbol. Add it, or fill up with built-in pictures.',
  'deck.too-few.other':
    'A deck needs {{count, number}} more symbols. Add them, or fill up with built-in pictures.',
  'deck.count': 'Number of cards (2 to {{most, number}})',
  'deck.summary': '{{cards, number}} cards of {{size, number}} symbols',
  'deck.sheets.one': '{{perPage, number}} a page, on one sheet of {{paper}}',
  'deck.sheets.other': '{{perPage, number}} a page, on {{count, number}} sheets of {{paper}}',
  'deck.none': 'No cards yet',
  'deck.stopped': 'The cards have not been laid out.',
  'deck.earlier': 'These cards are from before your last changes.',
  'deck.go-back': 'Go back to these cards',
  'deck.lay-out': 'Lay out the cards',

  'setting.title': 'Set the cards and paper',
  'setting.shape': 'Shape',
  'setting.round': 'Round',
  'setting.square': 'Square',
  'setting.paper': 'Paper',
  'setting.a4': 'A4',
  'setting.letter': 'Letter',
  'setting.sizeMm': 'Card size (mm)',
  'setting.smallestMm': 'Smallest symbol (mm)',
  'setting.bleedMm': 'Bleed (mm)',
  'setting.background': 'Card colour',
  'setting.name': 'Title of the deck',
  'setting.backs': 'Backs',
  'setting.backs.about': 'For printing on both sides, flipped on the long edge.',
  'setting.cutLines': 'Cut lines',
  'setting.cutLines.about': 'A fine line round each card.',
  'setting.guide': 'Rules sheet',
  'setting.guide.about': 'With a key to the symbols, and a ruler to check the scale.',
  'setting.range': 'Give a number from {{least, number}} to {{most, number}}.',

  'preview.title': 'Preview',
  'preview.cards': 'Cards',
  'preview.symbols': 'Symbols',
  'preview.cards.hint': 'Choose a card to reshuffle it.',
  'preview.symbols.hint': 'Choose a symbol to swap, rename or remove it.',
  'preview.reshuffle': 'Reshuffle all',
  'card.title': 'Card {{number, number}}',
  'card.label': 'Card {{number, number}}: {{names}}',
  'card.reshuffle': 'Reshuffle this card',
  'card.swap': 'Swap a symbol',

  'symbol.name': 'Name',
  'symbol.word': 'Word',
  'symbol.rename': 'Change',
  'symbol.pair': 'Pair with its word',
  'symbol.pair.about': 'Show its name on half of its cards.',
  'symbol.for-picture': 'Swap for your picture',
  'symbol.for-word': 'Swap for a word',
  'symbol.swap': 'Swap',
  'symbol.for-built-in': 'Swap for a built-in picture',
  'symbol.remove': 'Remove',

  'job.pictures': 'Reading pictures…',
  'job.words': 'Setting words…',
  'job.layout': 'Laying out cards…',
  'job.open': 'Opening…',
  'job.export': 'Making the file…',
  'job.progress': '{{done, number}} of {{total, number}}',
  'job.cancel': 'Cancel',

  'notice.title': 'Needs a look',
  'notice.dismiss': 'Dismiss',
  'notice.file': '{{name}}: {{problem}}',
  'notice.caught-up': 'The deck was changed in another tab. This is its latest version.',
  'notice.outdated':
    'The deck was changed in another tab, so your last change here was not made. This is its latest version.',
  'notice.replaced':
    'This project took the place of your deck. Undo brings yours back, until you leave this page.',
  'notice.no-pictures': 'No picture was among those files.',
  'notice.failed':
    'That could not be finished. Your work is untouched: check the connection, and try again.',

  'export.pdf': 'Download PDF',
  'export.more': 'More',
  'export.title': 'Files and formats',
  'export.play': 'Play',
  'export.play.label': 'Play this deck on screen',
  'export.saved': 'Saved {{name}}.',
  'export.saved-pdf': 'Saved. Print it at 100% or “Actual size”.',
  'export.project.title': 'The project',
  'export.project.about':
    'One file holds every picture and placement. Open it here, or print the same cards with “arcade dobble print --project”.',
  'export.project': 'Save project',
  'export.open': 'Open project',
  'export.pictures.title': 'A picture of each card, in a zip',
  'export.svg': 'SVG',
  'export.png': 'PNG',
  'export.lists.title': 'The names on each card',
  'export.csv': 'CSV',
  'export.json': 'JSON',

  'words.title': 'Add words',
  'words.label': 'Words or phrases, one a line',
  'words.about':
    'Type or paste them. A word that is the name of one of your pictures is paired with it.',
  'words.add.one': 'Add one word',
  'words.add.other': 'Add {{count, number}} words',
  'words.none': 'Add the words',

  'mend.title': 'Mend a deck',
  'mend.about':
    'Lost some cards? List those that you have, and the rest are worked out. Shop-bought boxes hold 55 of the 57.',
  'mend.label': 'One card a line, with commas between its symbols',
  'mend.start': 'Find the missing cards',
  'mend.stop': 'Stop searching',
  'mend.save': 'Save them as CSV',
  'mend.rebuilt.one': 'One card was missing from the {{total, number}}.',
  'mend.rebuilt.other': '{{count, number}} cards were missing from the {{total, number}}.',
  'mend.whole': 'Nothing is missing: all {{total, number}} cards are here.',
  'mend.invalid': 'These cards are not a valid deck. Look for a symbol mistyped or left out.',
  'mend.suspect':
    'These cards are not a valid deck. Look for a symbol mistyped or left out on this card, which is in every fault listed: {{symbols}}.',
  'mend.uneven': 'Every card must have as many symbols as the rest, and most have {{usual}}.',
  'mend.size': 'Only a deck with 2 to {{limit}} symbols a card can be mended.',
  'mend.no-complete-deck': 'These cards are valid, but no complete deck holds them all.',
  'mend.lost-symbols.one':
    'These cards do not settle the answer: one symbol is on none of them. Add more cards.',
  'mend.lost-symbols.other':
    'These cards do not settle the answer: {{count, number}} symbols are on none of them. Add more cards.',
  'mend.ambiguous':
    'These cards do not settle the answer: more than one complete deck holds them. Add more cards.',
  'mend.undecided': 'These cards are too few for the search to settle the answer. Add more cards.',

  'fault.symbol': '"{{symbol}}"',
  'fault.comma': ', ',
  'fault.and-more': '{{list}} and {{more}} more',
  'fault.no-cards': 'There are no cards.',
  'fault.line.repeated-symbol': 'Line {{first}} repeats {{symbols}}.',
  'fault.card.repeated-symbol': 'Card {{first}} repeats {{symbols}}.',
  'fault.line.no-match':
    'Lines {{first}} and {{second}} share no symbol: {{firstSymbols}} against {{secondSymbols}}.',
  'fault.card.no-match':
    'Cards {{first}} and {{second}} share no symbol: {{firstSymbols}} against {{secondSymbols}}.',
  'fault.line.many-matches': 'Lines {{first}} and {{second}} share {{size}} symbols: {{symbols}}.',
  'fault.card.many-matches': 'Cards {{first}} and {{second}} share {{size}} symbols: {{symbols}}.',
  'fault.line.uneven': 'Line {{first}} has {{size}}: {{symbols}}.',
  'fault.card.uneven': 'Card {{first}} has {{size}}: {{symbols}}.',
} as const;

/** The text of the deck maker's page, and of what is found in a typed deck. */
export const makerMessages = { name: 'maker', en } as const;

/** Gives one of these sentences in the player's language. */
export type MakerTranslate = Translate<typeof makerMessages>;
