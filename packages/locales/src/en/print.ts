const en = {
  'picture-unreadable':
    '{{name}} cannot be read as a picture here. Open it in a photo app, and save it again as PNG or JPEG.',
  'picture-bytes':
    '{{name}} is larger than the limit of {{limit, number}} MB. Save a smaller copy.',
  'picture-pixels':
    '{{name}} is {{width, number}} × {{height, number}} pixels, and the limit is {{limit, number}} megapixels. Save a smaller copy.',
  'picture-blank': '{{name}} is blank, so it would not show on a card.',
  'picture-repeated': '{{name}} is the same picture as {{other}}.',
  'name-repeated': '{{name}} has the name of another symbol. Rename it.',
  'too-many-symbols':
    'That makes {{found, number}} symbols, and the limit is {{limit, number}}. Choose fewer.',

  'word-undrawable':
    '"{{word}}" cannot be printed, because no font here has "{{character}}". Give a font file that has it.',
  'word-too-long': '"{{word}}" is longer than the limit of {{limit}} characters.',
  'word-blank': '"{{word}}" has nothing to print.',
  'word-repeated': '"{{word}}" is already a symbol.',
  'font-unavailable': 'The font {{file}} could not be loaded as a TTF, OTF or WOFF font.',

  'bad-setting': '{{setting}} cannot have the value "{{value}}".',
  'setting-range':
    '{{setting}} must be from {{least, number}} to {{most, number}} mm, not {{value}}.',
  'bad-deck':
    'These cards are not a deck. Each needs from 2 to {{perCard}} of the symbols, any two must share exactly one, and there can be up to {{cards}}.',
  'no-room':
    'Card {{card}} cannot hold its symbols at a legible size; "{{name}}" needs the most room. Use larger cards, fewer symbols a card, shorter words or a lower smallest size.',
  'card-exceeds-paper':
    'A card of {{size}} mm does not fit on this paper with its margins. The most is {{limit}} mm.',
  'name-left-out': '"{{name}}" is left out of the key, because no font here can draw it.',

  'project-too-large': 'It is larger than the limit of {{limit, number}} MB for a project.',
  'not-a-project': 'It is not a project saved by the deck maker, or it was cut short.',
  'project-newer':
    'It is a project of version {{version}}, from a later release. Update Sprout Arcade to open it.',
  'project-damaged': 'The project is damaged at {{where}}.',
  'picture-damaged': 'The picture of "{{name}}" in the project is damaged.',

  'warning.faint':
    '{{name}} is so pale or thin that it will hardly show on a white card. Use a bolder picture, or coloured cards.',
  'warning.html':
    '{{name}} has text written as HTML, which may be missing on the cards. If it is, export the picture as PNG.',
  'warning.heic':
    'HEIC photos, as an iPhone takes them, must be converted to JPEG. On a Mac, open them in Preview and choose File, Export. On Windows, open them in Photos and choose Save as. For new photos, set the iPhone’s Settings, Camera, Formats to Most Compatible.',

  'sheet.rules-heading': 'How to play',
  'sheet.idea':
    'Any two cards have exactly one symbol in common, though its size and angle change. Be the first to find it and call it out.',
  'sheet.pairs': 'A picture and its word count as the same symbol.',
  'sheet.take':
    'Take the pile. Deal one card each, and stack the rest face up in the middle. Call the match between your card and the top of the stack to win that card, which you then play with. When the stack is gone, whoever has most cards wins.',
  'sheet.shed':
    'Shed your pile. Put one card face up in the middle, and deal out the rest. Call the match between your top card and the middle one to lay yours on it. The first with no cards left wins.',
  'sheet.key-heading': 'The symbols',
  'sheet.mixed': 'The two sides of a pair count as the same symbol.',
  'sheet.packs.idea':
    'One pack has a blue rim with dots, and the other an orange rim with triangles. Always play one against the other: a blue card and an orange card have exactly one pair between them. Find it first, and call out both sides.',
  'sheet.packs.take':
    'Pack against pack. Shuffle each pack, and stack the two face down. Turn over the top card of each. Call their pair to win both. When the stacks are gone, whoever has most cards wins.',
  'sheet.packs.shed':
    'Shed your pile. Deal out the blue pack, and stack the orange one face up in the middle. Call the pair between your top card and the middle one to put both aside. The first with no cards left wins.',
  'sheet.packs.twins':
    'Twins. Two cards with the same number on their rims match throughout. When they meet, call “Twins!” and any two of their pairs.',
  'sheet.answers-heading': 'Answer key',
  'sheet.ruler':
    'This ruler should measure 100 mm. If it does not, print again at 100% or "Actual size".',
  'sheet.duplex': 'Print on both sides, flipping on the long edge.',
} as const;

/** A sentence for each `Problem` and `Warning` in printing, and those of the printed rules sheet. */
export const printMessages = { name: 'print', en } as const;
