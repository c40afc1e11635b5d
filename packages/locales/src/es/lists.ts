import type { Translation } from '../catalogue.js';
import type { listMessages } from '../en/lists.js';

export const sentences: Translation<typeof listMessages> = {
  'too-large': 'Supera el límite de {{limit, number}} MB.',
  'unzips-too-large':
    'Una vez descomprimido, este libro supera el límite de {{limit, number}} MB. Copia la lista en uno nuevo.',
  'too-many-lines': 'Supera el límite de {{limit, number}} líneas.',
  'too-many-cells': 'Supera el límite de {{limit, number}} celdas.',
  'too-many-cards': 'Tiene {{found, number}} cartas, y el límite es {{limit, number}}.',
  'too-long':
    'La línea {{line}} tiene una entrada que supera el límite de {{limit}} caracteres. Separa las entradas con comas o saltos de línea.',

  garbled:
    'La línea {{line}} tiene texto ilegible. Vuelve a guardar el archivo como «CSV UTF-8» o .xlsx, o pon en {{encoding}} la del archivo: Excel suele escribir en windows-1252.',
  'unknown-encoding':
    '«{{text}}» no es una codificación conocida. Pon en {{encoding}} una como windows-1252, shift_jis o utf-16le.',
  'not-workbook':
    'No es un libro .xlsx que se pueda abrir: puede ser de otro tipo, como .xls, .ods o .docx, estar dañado o tener contraseña. Vuelve a guardarlo como .xlsx o «CSV UTF-8».',
  'many-sheets': 'Tiene varias hojas. Pon en {{sheet}} una de estas: {{names}}.',
  'no-sheet':
    'La hoja «{{text}}» está vacía o no existe. Pon en {{sheet}} una de estas: {{names}}.',
  'control-code':
    'La línea {{line}} contiene el código de control {{character}}. Quítalo, o guarda de nuevo el archivo como texto UTF-8 sin formato.',
  empty: 'No tiene entradas.',
  'header-only':
    'No tiene entradas, solo el encabezado «{{text}}» en la línea {{line}}. Si son datos, pon {{headerRows}} en 0.',
  document:
    'Es un documento con formato, como un RTF, un PDF o una página web. Copia sus entradas o guárdalo como texto sin formato.',
  'source-code':
    'Es código fuente, como muestra la línea {{line}}. Copia solo las entradas, una por línea o como una lista JSON.',
  'json-comment':
    'Es JSON con un comentario en la línea {{line}}, y JSON no los admite. Quita el comentario.',
  'outside-brackets':
    'La línea {{line}}, «{{text}}», no va entre corchetes como las cartas que la rodean. Ponla entre corchetes o quítala.',
  'bad-quotes':
    'La línea {{line}} tiene una entrada que abre comillas y no las cierra. Escríbela como "una ""entrada"" así".',
  'bad-json':
    'Empieza como JSON, pero no es JSON válido ({{reason}}). Si es texto sin formato, pon su primera entrada entre comillas.',
  'json-shape': 'Su JSON debe ser una lista, o un objeto que contenga una sola lista.',
  project: 'Es un proyecto del creador de barajas, no una lista. Ábrelo como proyecto.',
  'json-item':
    'El elemento {{item}}, en la línea {{line}}, debe ser un texto, un número o una lista de ellos.',

  'maybe-header':
    'La línea {{line}}, «{{text}}», puede ser un título o encabezado, o puede contener datos. Pon {{headerRows}} en {{rows}} para omitirla, o en 0 para conservarla.',
  'maybe-labels':
    'La primera columna cuenta desde «{{text}}», así que puede numerar las cartas o contener símbolos. Pon {{labelColumns}} en 1 para omitirla, o en 0 para conservarla.',
  'maybe-names':
    'La primera columna, desde «{{text}}», no tiene nada en común con las demás, así que puede nombrar las cartas o contener símbolos. Pon {{labelColumns}} en 1 para omitirla, o en 0 para conservarla.',
  'maybe-notes':
    'Las cartas se emparejan sin el final de sus filas, como «{{text}}» en la línea {{line}}, así que pueden ser notas o símbolos. Pon {{noteColumns}} en {{columns}} para omitirlo, o en 0 para conservarlo.',
  'maybe-spaces':
    'Los espacios de la línea {{line}} pueden separar entradas o formar parte de ellas. Separa las entradas con comas, o pon {{separator}} en espacio (space).',
  'many-columns':
    'Tiene varias filas, y la línea {{line}} tiene varias celdas. Pon en {{column}} el número de la columna que quieres leer, o todas (all); o pon {{separator}} en ninguno (none) si cada línea es una entrada.',
  'maybe-pairs':
    'Los puntos y comas de la línea {{line}} pueden separar parejas, como «{{text}}», o entradas enteras. Pon {{column}} en 1 o 2 para leer un lado de cada pareja, o pon {{separator}} en punto y coma.',
  'maybe-continued':
    'La línea {{line}}, «{{text}}», no tiene separador: puede continuar la fila anterior o ser una fila aparte. Pon {{loneLines}} en unir o en conservar.',
  'many-sides':
    'La línea {{line}} tiene más de dos celdas. Pon en {{pairColumns}} las dos que forman la pareja, o escribe entre comillas rectas el texto que lleve un separador.',
  'one-side':
    'Las parejas necesitan dos columnas. Escribe una pareja por línea, con una coma o un tabulador en medio, o elige dos en {{pairColumns}}.',
  'half-pair':
    'La línea {{line}}, «{{text}}», no tiene nada en la columna {{number}}. Complétala o quítala.',
  'empty-column': 'La columna {{number}} no tiene entradas.',
  'no-separator':
    'Ninguna carta tiene más de un símbolo. Escribe una carta por línea, con comas entre sus símbolos.',
  repeated:
    '«{{text}}» está en la línea {{first}} y otra vez en la línea {{line}}. Quita uno de los dos.',
  'repeated-in-line': '«{{text}}» está dos veces en la línea {{line}}. Quita uno de los dos.',

  'kept-first':
    'Se leyó la línea {{line}}, «{{text}}», como una entrada. Si es un título, pon {{headerRows}} en 1.',
  'kept-notes':
    'Se leyó «{{text}}», en la línea {{line}}, como un símbolo, aunque las cartas se emparejan sin su columna. Si contiene notas, pon {{noteColumns}} en {{columns}}.',
  'skipped-header':
    'Se omitió la línea {{line}}, «{{text}}», por ser un título o encabezado. Pon {{headerRows}} en 0 para conservarla.',
  'skipped-labels':
    'Se omitió la primera columna, que numera o nombra las cartas. Pon {{labelColumns}} en 0 para conservarla.',
  'skipped-columns':
    'Solo se leyó hasta la columna {{number}}, la última con encabezado de símbolos.',
  'chose-column':
    'Solo se leyó la columna {{number}}. Cambia {{column}} para leer otra, o todas (all).',
  'kept-lone':
    'La línea {{line}}, «{{text}}», se leyó como una fila aparte. Si continúa la anterior, pon {{loneLines}} en unir.',
  'skipped-outside':
    'Se omitió la línea {{line}}, «{{text}}», que no va entre corchetes como las cartas.',
  'chose-columns':
    'Solo se leyeron las columnas {{numbers}}. Cambia {{pairColumns}} para leer otras.',
  'look-alike':
    '«{{text}}», en la línea {{line}}, solo difiere de «{{other}}» en las mayúsculas. Cuentan como dos símbolos.',
  'merged-case':
    'Se leyó «{{text}}», en la línea {{line}}, como «{{other}}», y lo mismo con los demás símbolos que solo difieren en las mayúsculas.',

  'list.file': 'Leer un archivo',
  'list.reading': 'Leyendo {{name}}.',
  'list.unreadable': 'No se pudo leer {{name}}. Vuelve a elegirlo.',
  'list.type': 'Escribir a mano',
  'list.auto': 'Automático',
  'list.headerRows': 'Filas de encabezado',
  'list.labelColumns': 'Columnas de etiquetas',
  'list.noteColumns': 'Columnas de notas',
  'list.column': 'Columna',
  'list.column.all': 'todas',
  'list.separator': 'Separador',
  'list.control': '«{{label}}»',
  'list.pairColumns': 'Columnas',
  'list.encoding': 'Codificación',
  'list.sheet': 'Hoja',
  'list.choose': 'Elegir',
  'list.loneLines': 'Líneas sueltas',
  'list.loneLines.join': 'unir',
  'list.loneLines.keep': 'conservar',
  'separator.comma': 'coma',
  'separator.semicolon': 'punto y coma',
  'separator.tab': 'tabulación',
  'separator.bar': 'barra',
  'separator.space': 'espacio',
  'separator.none': 'ninguno',
  'separator.colon': 'dos puntos',
  'table.title': 'La tabla tal como se leyó',
  'table.hint.list':
    'Elige la columna que quieres usar. Si una fila es un encabezado, elige su número.',
  'table.hint.pairs':
    'Elige las dos columnas que quieres usar. Si una fila es un encabezado, elige su número.',
  'table.hint.deck':
    'Elige una columna de nombres o de notas para omitirla. Si una fila es un encabezado, elige su número.',
  'table.column': 'Columna {{number}}',
  'table.line': 'Línea',
  'table.header': 'La línea {{line}} es un encabezado',
  'table.rest': 'Filas en total: {{total, number}}.',
};
