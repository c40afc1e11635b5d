import type { Translation } from '../catalogue.js';
import type { printMessages } from '../en/print.js';

export const sentences: Translation<typeof printMessages> = {
  'picture-unreadable':
    '{{name}} no se puede leer aquí como imagen. Ábrela en una aplicación de fotos y guárdala de nuevo como PNG o JPEG.',
  'picture-bytes':
    '{{name}} supera el límite de {{limit, number}} MB. Guarda una copia más pequeña.',
  'picture-pixels':
    '{{name}} mide {{width, number}} × {{height, number}} píxeles, y el límite es de {{limit, number}} megapíxeles. Guarda una copia más pequeña.',
  'picture-blank': '{{name}} está en blanco, así que no se vería en una carta.',
  'picture-repeated': '{{name}} es la misma imagen que {{other}}.',
  'name-repeated': '{{name}} tiene el nombre de otro símbolo. Cámbiale el nombre.',
  'too-many-symbols':
    'Serían {{found, number}} símbolos, y el límite es {{limit, number}}. Elige menos.',

  'word-undrawable':
    '«{{word}}» no se puede imprimir, porque ninguna fuente disponible tiene «{{character}}». Indica un archivo de fuente que lo tenga.',
  'word-too-long': '«{{word}}» supera el límite de {{limit}} caracteres.',
  'word-blank': '«{{word}}» no tiene nada que imprimir.',
  'word-repeated': '«{{word}}» ya es un símbolo.',
  'font-unavailable': 'No se pudo cargar {{file}} como fuente TTF, OTF o WOFF.',

  'bad-setting': '{{setting}} no puede tener el valor «{{value}}».',
  'setting-range':
    '{{setting}} debe estar entre {{least, number}} y {{most, number}} mm, y no ser {{value}}.',
  'bad-deck':
    'Estas cartas no forman una baraja. Cada una necesita de 2 a {{perCard}} símbolos, dos cualesquiera deben compartir exactamente uno, y puede haber hasta {{cards}}.',
  'no-room':
    'En la carta {{card}} no caben los símbolos a un tamaño legible; «{{name}}» es el que más ocupa. Usa cartas más grandes, menos símbolos por carta, palabras más cortas o un tamaño mínimo menor.',
  'card-exceeds-paper':
    'Una carta de {{size}} mm no cabe en este papel con sus márgenes. El máximo es {{limit}} mm.',
  'name-left-out':
    '«{{name}}» no aparece en la leyenda, porque ninguna fuente disponible puede dibujarlo.',

  'project-too-large': 'Supera el límite de {{limit, number}} MB para un proyecto.',
  'not-a-project': 'No es un proyecto guardado por el creador de barajas, o está incompleto.',
  'project-newer':
    'Es un proyecto de la versión {{version}}, más reciente. Actualiza Sprout Arcade para abrirlo.',
  'project-damaged': 'El proyecto está dañado en {{where}}.',
  'picture-damaged': 'La imagen de «{{name}}» está dañada en el proyecto.',

  'warning.faint':
    '{{name}} es tan pálida o fina que apenas se verá en una carta blanca. Usa una imagen más oscura o cartas de color.',
  'warning.html':
    '{{name}} tiene texto en HTML, que puede faltar en las cartas. Si es así, exporta la imagen como PNG.',
  'warning.heic':
    'Las fotos HEIC, como las de un iPhone, deben convertirse a JPEG. En un Mac, ábrelas en Vista Previa y elige Archivo, Exportar. En Windows, ábrelas en Fotos y elige Guardar como. Para las próximas fotos, elige Más compatible en Ajustes, Cámara, Formatos.',

  'sheet.rules-heading': 'Cómo jugar',
  'sheet.idea':
    'Dos cartas siempre tienen un solo símbolo en común, aunque cambien su tamaño y su ángulo. Encuéntralo antes que nadie y dilo en voz alta.',
  'sheet.pairs': 'Una imagen y su palabra cuentan como el mismo símbolo.',
  'sheet.take':
    'Gana el montón. Reparte una carta a cada jugador y apila el resto boca arriba en el centro. Di el símbolo que comparten tu carta y la de arriba del montón para ganarla, y sigue jugando con ella. Cuando se acabe el montón, gana quien tenga más cartas.',
  'sheet.shed':
    'Vacía tu montón. Pon una carta boca arriba en el centro y reparte el resto. Di el símbolo que comparten tu carta de arriba y la del centro para poner la tuya encima. Gana quien se quede antes sin cartas.',
  'sheet.key-heading': 'Los símbolos',
  'sheet.mixed': 'Las dos mitades de una pareja cuentan como el mismo símbolo.',
  'sheet.packs.idea':
    'Un mazo tiene el borde azul con puntos, y el otro, naranja con triángulos. Juega siempre uno contra otro: entre una carta azul y una naranja hay una sola pareja. Encuéntrala antes que nadie y di sus dos mitades.',
  'sheet.packs.take':
    'Mazo contra mazo. Baraja cada mazo y pon los dos boca abajo. Gira una carta de cada uno. Di su pareja para ganar las dos. Al final, gana quien tenga más cartas.',
  'sheet.packs.shed':
    'Vacía tu montón. Reparte el mazo azul y apila el naranja boca arriba en el centro. Di la pareja entre tu carta de arriba y la del centro para apartar las dos. Gana quien se quede antes sin cartas.',
  'sheet.packs.twins':
    'Gemelas. En dos cartas con el mismo número en el borde, todo forma pareja. Cuando coincidan, di «¡Gemelas!» y dos de sus parejas.',
  'sheet.answers-heading': 'Soluciones',
  'sheet.ruler':
    'Esta regla debe medir 100 mm. Si no es así, imprime de nuevo al 100 % o en «Tamaño real».',
  'sheet.duplex': 'Imprime a doble cara, girando por el borde largo.',
};
