import type { TranslationWithoutPlurals } from '../catalogue.js';
import type { arcadeMessages } from '../en/arcade.js';

export const sentences: TranslationWithoutPlurals<typeof arcadeMessages> = {
  'arcade.name': 'Sprout Arcade',
  'arcade.tagline': '四款剛發芽的小遊戲，挑一包種子吧。',
  'arcade.play': '開始玩',
  'arcade.continue': '繼續',
  'arcade.loading': '載入中…',

  'wordle.name': 'Sproutle',
  'wordle.blurb': '六次之內猜出隱藏的單字。',
  'snake.name': 'Sprouthon',
  'snake.blurb': '趁蘋果還紅快吃掉，填滿草坪。',
  'byow.name': '打造你的世界',
  'byow.blurb': '種出一座地牢，往下尋找最後的種子。',
  'dobble.name': '一眼配對',
  'dobble.blurb': '兩張牌，一個相同圖案，快找出來。',
  'maker.name': '牌組工坊',
  'maker.blurb': '用自己的圖片或字詞，印一副「一眼配對」。',

  'bar.back': '所有遊戲',
  'bar.help': '玩法說明',
  'bar.settings': '設定',
  'bar.keys': '按鍵',
  'bar.close': '關閉',

  'backup.title': '你的存檔與成績',
  'backup.about': '只存在這部裝置上，一個檔案就能全部帶走。',
  'backup.export': '匯出',
  'backup.import': '匯入',
  'backup.imported': '已匯入 {{name}} 的所有內容。',
  'backup.newer': '{{name}} 來自較新版的 Sprout Arcade，請更新後再匯入。',
  'backup.unsaved': '儲存空間已滿或遭封鎖，匯入未完成。資料沒有遺失。',
  'backup.damaged':
    '{{name}} 不是 Sprout Arcade 的備份或 Sproutle 的統計檔，或已損毀。資料沒有變動。',
  'backup.large': '{{name}} 超過 {{limit}} MB 的上限。資料沒有變動。',
  'backup.tooMuch':
    '一個檔案最多 {{limit}} MB。請先把牌組工坊的作品另存為專案，移除其中的圖片，再匯出。',
  'backup.risk':
    '這個瀏覽器可能會清除你的存檔，例如 Safari 會在七天未造訪後清除。請匯出一份副本，或安裝 Sprout Arcade 後在其中匯入。',
  'backup.deckRisk':
    '這個瀏覽器可能會清除你的牌組，例如 Safari 會在七天未造訪後清除。請儲存專案以保留副本。',
  'backup.keep': '保存副本',
  'backup.dismiss': '不再顯示',

  'import.nothing': '沒有新內容：{{name}} 裡沒有可加入的資料。',
  'import.games.other': '已加入 {{count}} 局。',
  'import.added': '已加入：{{items}}。',
  'import.merged': '已更新：{{items}}。',
  'import.apart': '已和你原有的一併保留：{{items}}。',
  'import.earlierRuns': '請到「打造你的世界」的「以前的冒險」查看。',
  'import.replaced': '已取代或刪除：{{items}}。',
  'import.conflict': '與這部裝置不同，已保留這部裝置的：{{items}}。',
  'import.unreadable': '已損毀或版本太新，已另外存放：{{items}}。',
  'import.prefer': '改用檔案裡的：{{items}}',
  'import.replaceAll': '全部取代…',
  'import.warning': '使用 {{name}} 會永久取代或刪除：{{items}}。如需保留，請先匯出。',
  'import.cancel': '保留我的',
  'import.confirm': '取代',

  'item.results.other': '{{count}} 筆 Sproutle 成績',
  'item.boards.other': '{{count}} 個 Sproutle 盤面',
  'item.scores': 'Sprouthon 的最高分',
  'item.runs.other': '{{count}} 局地牢冒險',
  'item.portrait': '角色頭像',
  'item.match.other': '{{count}} 局一眼配對',
  'item.times.other': '{{count}} 項最佳時間',
  'item.seats': '線上房間的座位',
  'item.deck': '牌組工坊的作品',
  'item.settings': '設定',
  'item.unknown.other': '{{count}} 項其他資料',
  'item.separator': '、',

  'language.label': '語言',
  'language.unavailable': '這部裝置上還沒有{{language}}。請連上網路，再重新載入頁面。',

  'key.Space': '空白鍵',
  'key.Enter': 'Enter',
  'key.Esc': 'Esc',

  'copy.action': '複製',
  'copy.done': '已複製，可以貼到任何地方。',
  'copy.select': '請選取文字後複製。',

  'theme.label': '主題',
  'theme.system': '跟隨系統',
  'theme.light': '淺色',
  'theme.dark': '深色',
  'sound.label': '音效',
  'sound.on': '開',
  'sound.off': '關',

  'terminal.choose': '選擇',
  'terminal.quit': '離開',
  'terminal.back': '返回',
  'terminal.help': '說明',
  'terminal.anyKey': '按任意鍵返回。',
  'terminal.scroll': '按 ↑ 或 ↓ 捲動，按其他鍵返回。',
  'terminal.small': '請放大視窗',
  'terminal.size': '需要 {{needed}}，目前 {{actual}}',

  'error.missing.title': '這裡什麼也沒長',
  'error.missing.body': '這個網址沒有遊戲。',
  'error.failed.title': '發生問題了',
  'error.failed.body': '無法顯示這個頁面。你的存檔不受影響。',
  'error.failed.retry': '再試一次',
  'error.old-browser':
    '這個瀏覽器太舊，無法執行 Sprout Arcade。請更新瀏覽器，或使用 Chrome 或 Edge {{chrome}}、Firefox {{firefox}}、Safari {{safari}} 以上版本。',

  'update.ready': '新版本已準備好。',
  'update.action': '更新',

  'storage.damaged': '存檔已損毀，已另存為「{{keptAs}}」。',
  'storage.newer': '存檔來自較新版的 Sprout Arcade，已另存為「{{keptAs}}」。',
  'storage.unreadable': '無法讀取存檔，但還是可以玩。',
  'storage.unsaved': '無法儲存：空間已滿或遭封鎖。先前的存檔不受影響。',
};
