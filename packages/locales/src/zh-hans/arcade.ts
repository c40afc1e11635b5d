import type { TranslationWithoutPlurals } from '../catalogue.js';
import type { arcadeMessages } from '../en/arcade.js';

export const sentences: TranslationWithoutPlurals<typeof arcadeMessages> = {
  'arcade.name': 'Sprout Arcade',
  'arcade.tagline': '四款刚发芽的小游戏，挑一袋种子吧。',
  'arcade.play': '开始玩',
  'arcade.continue': '继续',
  'arcade.loading': '加载中…',

  'wordle.name': 'Sproutle',
  'wordle.blurb': '六次之内猜出隐藏的单词。',
  'snake.name': 'Sprouthon',
  'snake.blurb': '趁苹果还红快吃掉，填满草坪。',
  'byow.name': '创造你的世界',
  'byow.blurb': '种出一座地牢，向下寻找最后的种子。',
  'dobble.name': '一眼配对',
  'dobble.blurb': '两张牌，一个相同图案，快找出来。',
  'maker.name': '卡牌工坊',
  'maker.blurb': '用自己的图片或词语，打印一副“一眼配对”。',

  'bar.back': '全部游戏',
  'bar.help': '玩法说明',
  'bar.settings': '设置',
  'bar.keys': '按键',
  'bar.close': '关闭',

  'backup.title': '你的存档和成绩',
  'backup.about': '只保存在本设备上，一个文件就能全部带走。',
  'backup.export': '导出',
  'backup.import': '导入',
  'backup.imported': '已导入 {{name}} 的全部内容。',
  'backup.newer': '{{name}} 来自更高版本的 Sprout Arcade，请更新后再导入。',
  'backup.unsaved': '存储空间已满或被禁用，导入未完成。数据没有丢失。',
  'backup.damaged':
    '{{name}} 不是 Sprout Arcade 的备份或 Sproutle 的统计文件，或已损坏。数据未作改动。',
  'backup.large': '{{name}} 超过 {{limit}} MB 的上限。数据未作改动。',
  'backup.tooMuch':
    '一个文件最多 {{limit}} MB。请先把卡牌工坊的作品另存为项目，移除其中的图片，再导出。',
  'backup.risk':
    '这个浏览器可能会清除你的存档，例如 Safari 会在七天未访问后清除。请导出一份副本，或安装 Sprout Arcade 后在其中导入。',
  'backup.deckRisk':
    '这个浏览器可能会清除你的牌组，例如 Safari 会在七天未访问后清除。请保存项目以留存副本。',
  'backup.keep': '保存副本',
  'backup.dismiss': '不再显示',

  'import.nothing': '没有新内容：{{name}} 里没有可添加的数据。',
  'import.games.other': '已添加 {{count}} 局。',
  'import.added': '已添加：{{items}}。',
  'import.merged': '已更新：{{items}}。',
  'import.apart': '已与你原有的一并保留：{{items}}。',
  'import.earlierRuns': '请在“创造你的世界”的“以前的冒险”中查看。',
  'import.replaced': '已替换或删除：{{items}}。',
  'import.conflict': '与本设备不同，已保留本设备的：{{items}}。',
  'import.unreadable': '已损坏或版本过高，已另行存放：{{items}}。',
  'import.prefer': '改用文件中的：{{items}}',
  'import.replaceAll': '全部替换…',
  'import.warning': '使用 {{name}} 会永久替换或删除：{{items}}。如需保留，请先导出。',
  'import.cancel': '保留我的',
  'import.confirm': '替换',

  'item.results.other': '{{count}} 条 Sproutle 成绩',
  'item.boards.other': '{{count}} 个 Sproutle 盘面',
  'item.scores': 'Sprouthon 的最高分',
  'item.runs.other': '{{count}} 局地牢冒险',
  'item.portrait': '角色头像',
  'item.match.other': '{{count}} 局一眼配对',
  'item.times.other': '{{count}} 项最佳用时',
  'item.seats': '在线房间的座位',
  'item.deck': '卡牌工坊的作品',
  'item.settings': '设置',
  'item.unknown.other': '{{count}} 项其他数据',
  'item.separator': '、',

  'language.label': '语言',
  'language.unavailable': '这台设备上还没有{{language}}。请联网后重新加载页面。',

  'key.Space': '空格',
  'key.Enter': 'Enter',
  'key.Esc': 'Esc',

  'copy.action': '复制',
  'copy.done': '已复制，可以粘贴到任何地方。',
  'copy.select': '请选中文字后复制。',

  'theme.label': '主题',
  'theme.system': '跟随系统',
  'theme.light': '浅色',
  'theme.dark': '深色',
  'sound.label': '声音',
  'sound.on': '开',
  'sound.off': '关',

  'terminal.choose': '选择',
  'terminal.quit': '退出',
  'terminal.back': '返回',
  'terminal.help': '帮助',
  'terminal.anyKey': '按任意键返回。',
  'terminal.scroll': '按 ↑ 或 ↓ 滚动，按其他键返回。',
  'terminal.small': '请放大窗口',
  'terminal.size': '需要 {{needed}}，当前 {{actual}}',

  'error.missing.title': '这里什么也没长',
  'error.missing.body': '这个网址没有游戏。',
  'error.failed.title': '出错了',
  'error.failed.body': '无法显示此页面。你的存档不受影响。',
  'error.failed.retry': '重试',
  'error.old-browser':
    '此浏览器版本过旧，无法运行 Sprout Arcade。请更新浏览器，或使用 Chrome 或 Edge {{chrome}}、Firefox {{firefox}}、Safari {{safari}} 及以上版本。',

  'update.ready': '新版本已就绪。',
  'update.action': '更新',

  'storage.damaged': '存档已损坏，已另存为“{{keptAs}}”。',
  'storage.newer': '存档来自更高版本的 Sprout Arcade，已另存为“{{keptAs}}”。',
  'storage.unreadable': '无法读取存档，但仍然可以玩。',
  'storage.unsaved': '无法保存：空间已满或被禁用。之前的存档不受影响。',
};
