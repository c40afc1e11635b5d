import type { TranslationWithoutPlurals } from '../catalogue.js';
import type { listMessages } from '../en/lists.js';

export const sentences: TranslationWithoutPlurals<typeof listMessages> = {
  'too-large': '檔案超過 {{limit, number}} MB 的上限。',
  'too-many-lines': '內容超過 {{limit, number}} 行的上限。',
  'too-many-cells': '內容超過 {{limit, number}} 個儲存格的上限。',
  'too-many-cards': '共有 {{found, number}} 張牌，上限是 {{limit, number}} 張。',
  'too-long': '第 {{line}} 行有項目超過 {{limit}} 個字元的上限。請用逗號或換行分隔項目。',

  'not-utf8':
    '這不是 UTF-8 文字。請在試算表中另存為「CSV UTF-8」，或在文字編輯器中以 UTF-8 編碼儲存。',
  'control-code':
    '第 {{line}} 行含有控制字元 {{character}}。請刪除它，或將檔案另存為 UTF-8 純文字。',
  empty: '沒有任何項目。',
  'bad-quotes': '第 {{line}} 行有項目以引號開頭，卻沒有以引號結尾。請寫成 "像 ""這樣"" 的項目"。',
  'bad-json':
    '開頭像 JSON，卻不是有效的 JSON（{{reason}}）。如果是純文字，請將第一個項目加上半形引號。',
  'json-shape': 'JSON 必須是陣列，或是只含一個陣列的物件。',
  'json-item': '第 {{line}} 行的第 {{item}} 項必須是字串、數字，或由它們組成的陣列。',

  'maybe-header':
    '第 {{line}} 行「{{text}}」可能是標題，也可能是資料。將{{headerRows}}設為 {{rows}} 可略過，設為 0 則保留。',
  'maybe-labels':
    '第一欄從「{{text}}」開始遞增，可能是牌的編號，也可能是圖案。將{{labelColumns}}設為 1 可略過，設為 0 則保留。',
  'maybe-names':
    '第一欄（從「{{text}}」開始）與其他欄沒有相同的內容，可能是牌的名稱，也可能是圖案。將{{labelColumns}}設為 1 可略過，設為 0 則保留。',
  'maybe-notes':
    '不算每行末尾的內容（如第 {{line}} 行的「{{text}}」），這些牌也能配對，所以它可能是備註，也可能是圖案。將{{noteColumns}}設為 {{columns}} 可略過，設為 0 則保留。',
  'maybe-spaces':
    '第 {{line}} 行的空格可能用來分隔項目，也可能是項目的一部分。請用逗號分隔，或將{{separator}}設為空格。',
  'many-columns':
    '內容有多行，且第 {{line}} 行有多個儲存格。請將{{column}}設為要讀取的欄號或全部；若每行就是一個項目，請將{{separator}}設為無。',
  'empty-column': '第 {{number}} 欄沒有項目。',
  'no-separator': '每張牌都只有一個圖案。請一行寫一張牌，圖案之間用逗號分隔。',
  repeated: '「{{text}}」在第 {{first}} 行和第 {{line}} 行重複出現，請刪除其中一個。',
  'repeated-in-line': '「{{text}}」在第 {{line}} 行出現兩次，請刪除其中一個。',

  'kept-first': '已將第 {{line}} 行「{{text}}」當作項目。如果它是標題，請將{{headerRows}}設為 1。',
  'kept-notes':
    '已將第 {{line}} 行的「{{text}}」當作圖案，但不算這一欄，這些牌也能配對。如果那是備註，請將{{noteColumns}}設為 {{columns}}。',
  'skipped-header': '已將第 {{line}} 行「{{text}}」當作標題略過。將{{headerRows}}設為 0 即可保留。',
  'skipped-labels': '第一欄是牌的編號或名稱，已略過。將{{labelColumns}}設為 0 即可保留。',
  'skipped-columns': '只讀到第 {{number}} 欄，這是最後一個標為圖案的欄。',
  'chose-column': '只讀取了第 {{number}} 欄。設定{{column}}可改讀其他欄或全部。',
  'look-alike': '第 {{line}} 行的「{{text}}」與「{{other}}」只有大小寫不同，算作兩個圖案。',
  'merged-case':
    '已將第 {{line}} 行的「{{text}}」視為「{{other}}」，其他只有大小寫不同的圖案也一樣。',
};
