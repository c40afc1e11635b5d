// The usual words at the head of a file, in each language of the arcade.

const ENTRY = [
  'words?|symbols?|answers?|pictures?|images?|icons?|names?|items?|terms?|entry|entries|vocabulary',
  'mots?|symboles?|réponses?|noms?|prénoms?|vocabulaire',
  'palabras?|símbolos?|respuestas?|términos?|termes?|vocabulario',
  '單字|單詞|单词|詞語|词语|生字|生詞|生词|圖案|图案|符號|符号|答案|名稱|名称|姓名',
].join('|');

/** What a teacher's list is often called. */
const TOPIC = [
  'animals|pets|colou?rs|fruits|vegetables|shapes|numbers|countries|verbs|nouns|adjectives|spellings',
  '(?:les )?(?:animaux|couleurs|fruits|légumes|formes|nombres|verbes|adjectifs)',
  '(?:l[oa]s )?(?:animales|colores|frutas|verduras|formas|números|verbos|adjetivos)',
  '動物|动物|顏色|颜色|水果|蔬菜|形狀|形状|數字|数字|國家|国家|動詞|动词|名詞|名词',
  '(?:week|unit|lesson|class|year|semaine|unité|leçon|classe|semana|unidad|lección|clase) ?\\d.*|第.{1,3}(?:課|课|週|周|單元|单元)',
].join('|');

/** What stands beside a word, as the other side of a pair. */
const MEANING = [
  'meanings?|definitions?|translations?|clues?|hints?|back',
  'sens|significations?|définitions?|traductions?|indices?|verso',
  'significados?|definici(?:ón|ones)|traducci(?:ón|ones)|pistas?',
  '意思|解釋|解释|釋義|释义|定義|定义|翻譯|翻译|提示',
].join('|');

const OTHER = [
  'front|questions?|notes?|comments?|examples?|tags?|category|level',
  'recto|remarques?|commentaires?|exemples?|catégorie|niveau',
  'preguntas?|notas?|comentarios?|ejemplos?|categoría|nivel|nombre',
  '備註|备注|例句|拼音|注音|詞性|词性',
].join('|');

const LANGUAGE = [
  'english|french|spanish|german|italian|portuguese|dutch|latin|greek|russian|arabic|hebrew|hindi|chinese|japanese|korean',
  'anglais|fran[çc]ais|espagnol|allemand|italien|portugais|néerlandais|grec|russe|arabe|hébreu|chinois|japonais|coréen',
  'ingl[ée]s|franc[ée]s|espa[ñn]ol|castellano|alem[áa]n|italiano|portugu[éê]s|catal[áà]n?|ruso|árabe|chino|japonés',
  'deutsch|englisch|französisch|spanisch|nederlands|русский|العربية|עברית|हिन्दी|한국어',
  '(?:中|英|法|德|日|韓|韩|漢|汉|西班牙|日本)[文語语]',
].join('|');

/** A longer row of nothing but languages is a list of them. */
const MOST_LANGUAGES = 3;

const MEANING_HEADING = new RegExp(`^(?:${MEANING}):?$`, 'i');
const OTHER_HEADING = new RegExp(`^(?:${OTHER}):?$`, 'i');
const LANGUAGE_HEADING = new RegExp(`^(?:${LANGUAGE}):?$`, 'i');
const ENTRY_HEADING = new RegExp(`^(?:${ENTRY})[ _#-]*\\d*:?$`, 'i');
const TOPIC_HEADING = new RegExp(`^(?:${TOPIC})$`, 'i');
const LABEL_HEADING =
  /^(?:(?:card[ _]?)?(?:#|no\.?|nr\.?|number|id|index)|cards?|cartes?|n°|numéro|牌|卡片|編號|编号|序號|序号)$/i;

/** Whether a cell is a usual heading for a column of entries: "Word", "Symbol 2". */
export function headsEntries(cell: string): boolean {
  return ENTRY_HEADING.test(cell);
}

/** Whether a cell is a usual name for a whole list: "Animals", "Week 3". */
export function namesTopic(cell: string): boolean {
  return TOPIC_HEADING.test(cell);
}

/** Whether a cell is a usual heading for a column that numbers the rows: "Card", "No.". */
export function headsLabels(cell: string): boolean {
  return LABEL_HEADING.test(cell);
}

/** Whether a cell is a usual heading for what stands beside a word: "Meaning", "Clue". */
export function headsMeanings(cell: string): boolean {
  return MEANING_HEADING.test(cell);
}

/** Whether there are several cells, and each is a usual heading: "Word, Notes", "Français, Anglais". */
export function areHeadings(cells: readonly string[]): boolean {
  const headings = [ENTRY_HEADING, LABEL_HEADING, MEANING_HEADING, OTHER_HEADING, LANGUAGE_HEADING];
  return (
    cells.length > 1 &&
    cells.every((cell) => headings.some((heading) => heading.test(cell))) &&
    cells.filter((cell) => LANGUAGE_HEADING.test(cell)).length <= MOST_LANGUAGES
  );
}

/** Titles and headers are looked for in this many rows at the top of a file. */
export const MAX_HEADER_ROWS = 6;
