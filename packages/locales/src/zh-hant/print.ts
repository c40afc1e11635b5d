import type { TranslationWithoutPlurals } from '../catalogue.js';
import type { printMessages } from '../en/print.js';

export const sentences: TranslationWithoutPlurals<typeof printMessages> = {
  'picture-unreadable':
    '這裡無法把 {{name}} 讀取為圖片。請用相片應用程式開啟，再另存為 PNG 或 JPEG。',
  'picture-bytes': '{{name}} 超過 {{limit, number}} MB 的上限，請另存較小的版本。',
  'picture-pixels':
    '{{name}} 有 {{width, number}} × {{height, number}} 像素，上限是 {{limit, number}} 百萬像素，請另存較小的版本。',
  'picture-blank': '{{name}} 是空白的，印在牌上會看不見。',
  'picture-repeated': '{{name}} 和 {{other}} 是同一張圖片。',
  'name-repeated': '{{name}} 與另一個圖案同名，請重新命名。',
  'too-many-symbols':
    '這樣共有 {{found, number}} 個圖案，上限是 {{limit, number}} 個，請少選一些。',

  'word-undrawable':
    '無法列印「{{word}}」，因為沒有字型包含「{{character}}」。請提供包含它的字型檔。',
  'word-too-long': '「{{word}}」超過 {{limit}} 個字元的上限。',
  'word-blank': '「{{word}}」沒有可列印的內容。',
  'word-repeated': '已經有「{{word}}」這個圖案了。',
  'font-unavailable': '無法將 {{file}} 載入為 TTF、OTF 或 WOFF 字型。',

  'bad-setting': '{{setting}} 的值不能是「{{value}}」。',
  'setting-range':
    '{{setting}} 必須介於 {{least, number}} 到 {{most, number}} 公釐，不能是 {{value}}。',
  'bad-deck':
    '這些牌不成一副牌組。每張需有 2 到 {{perCard}} 個圖案，任兩張恰有一個相同，最多 {{cards}} 張。',
  'no-room':
    '第 {{card}} 張牌無法以看得清的大小放下所有圖案，其中「{{name}}」最佔空間。請加大牌面、減少每張的圖案、縮短字詞，或調低最小尺寸。',
  'card-exceeds-paper': '扣掉邊界後，這種紙放不下 {{size}} 公釐的牌，最大是 {{limit}} 公釐。',
  'name-left-out': '沒有字型能顯示「{{name}}」，因此未列入圖案表。',

  'project-too-large': '檔案超過專案 {{limit, number}} MB 的上限。',
  'not-a-project': '這不是牌組工坊儲存的專案，或是檔案不完整。',
  'project-newer': '這是較新的第 {{version}} 版專案，請更新 Sprout Arcade 後再開啟。',
  'project-damaged': '專案在 {{where}} 處損毀。',
  'picture-damaged': '專案中「{{name}}」的圖片已損毀。',

  'warning.faint':
    '{{name}} 顏色太淺或線條太細，印在白色的牌上幾乎看不見。請換一張深一點的圖片，或改用有底色的牌。',
  'warning.html':
    '{{name}} 含有以 HTML 寫成的文字，印在牌上時可能不見。如果不見，請把圖片匯出為 PNG。',
  'warning.heic':
    'iPhone 拍攝的 HEIC 照片需要先轉換為 JPEG。在 Mac 上，用「預覽程式」開啟，選擇「檔案」、「輸出」。在 Windows 上，用「相片」開啟，選擇「另存新檔」。以後拍照前，可在 iPhone 的「設定」、「相機」、「格式」中選擇「最相容」。',

  'sheet.rules-heading': '玩法說明',
  'sheet.idea': '任兩張牌都恰好有一個相同的圖案，只是大小和角度不同。搶先找到它，並大聲說出來。',
  'sheet.pairs': '圖片和它的名稱算同一個圖案。',
  'sheet.take':
    '搶牌：每人發一張，其餘正面朝上疊在中央。說出你的牌和最上面那張的相同圖案，就贏得那張牌，並改用它繼續玩。中央的牌拿完時，牌最多的人獲勝。',
  'sheet.shed':
    '出牌：一張牌正面朝上放在中央，其餘發給大家。說出你最上面的牌和中央那張的相同圖案，就把你的牌疊上去。最先出完的人獲勝。',
  'sheet.key-heading': '圖案表',
  'sheet.mixed': '一組配對的兩邊算同一個圖案。',
  'sheet.packs.idea':
    '一疊牌是藍邊帶圓點，另一疊是橘邊帶三角形。總是用一疊對另一疊：一張藍牌和一張橘牌之間恰好有一組配對。搶先找到它，並把兩邊都說出來。',
  'sheet.packs.take':
    '兩疊對決：兩疊分別洗勻，正面朝下放好。各翻開最上面的一張，說出它們的配對就贏得這兩張。牌翻完時，牌最多的人獲勝。',
  'sheet.packs.shed':
    '出牌：把藍牌發給大家，橘牌正面朝上疊在中央。說出你最上面的牌和中央那張的配對，就把兩張都放到一邊。最先出完的人獲勝。',
  'sheet.packs.twins':
    '雙胞胎：邊上號碼相同的兩張牌，每個圖案都能配對。遇到時要喊「雙胞胎！」，並說出其中任意兩組。',
  'sheet.answers-heading': '解答',
  'sheet.ruler': '這把尺應長 100 公釐。若不是，請以 100% 或「實際大小」重新列印。',
  'sheet.duplex': '請雙面列印，沿長邊翻頁。',
};
