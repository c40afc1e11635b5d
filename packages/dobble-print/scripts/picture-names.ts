import french from 'emojibase-data/fr/compact.json' with { type: 'json' };
import traditional from 'emojibase-data/zh-hant/compact.json' with { type: 'json' };
import simplified from 'emojibase-data/zh/compact.json' with { type: 'json' };
import type { Picture } from '../src/picture.js';

/** Finds CLDR's name for an emoji, or what a player would call out where CLDR describes it. */
function namer(
  cldr: readonly { readonly unicode: string; readonly label: string }[],
  shorter: string,
): (emoji: string) => string {
  const names = new Map(cldr.map(({ unicode, label }) => [unicode.replace('\uFE0F', ''), label]));
  for (const entry of shorter.trim().split(/,\s+/)) {
    const [emoji = '', ...words] = entry.split(' ');
    names.set(emoji, words.join(' '));
  }
  return (emoji) => {
    const name = names.get(emoji);
    if (!name) throw new Error(`CLDR has no name for ${emoji}.`);
    return name;
  };
}

const inFrench = namer(
  french,
  `🐱 chat, 🐶 chien, 🐷 cochon, 🐮 vache, 🐭 souris, 🦁 lion, 🐯 tigre, 🐵 singe, 🦕 dinosaure,
  🐳 baleine, 🐠 poisson, 🐡 poisson-globe, 🌽 maïs, 🧀 fromage, 🍦 glace, 🎂 gâteau, ☕ café,
  ⚡ éclair, 🪐 planète, 👾 monstre, 🤡 clown, 🚂 train, 🚦 feu tricolore, 🎈 baudruche, 🎲 dé,
  🧸 nounours, 🎯 cible, 🎶 musique, 🎨 palette, 🔒 cadenas, 🔍 loupe, 👟 chaussure, ❓ question,
  🍎 pomme, 🍀 trèfle, 🍁 feuille, 🌲 sapin, 🌸 fleur, 💧 goutte, 🌙 lune, 🌍 globe, 💎 diamant,
  🛸 ovni, 🥁 tambour, ⚽ ballon, ☔ parapluie, 🎩 chapeau, 👓 lunettes, 🧩 puzzle, 🍩 beignet,
  💜 cœur, 🐾 empreintes, 🥩 steak, 🍜 nouilles, 🍙 onigiri, 🥗 salade, 🥫 conserve, 🍫 chocolat,
  🍯 miel, 🥛 lait, 🧃 jus, 🧮 boulier, 💻 ordinateur, 🔌 prise, 🧶 laine, 🛹 skate, 🛫 avion,
  🧳 valise, 🗿 statue`,
);

const inTraditional = namer(
  traditional,
  `🐱 貓, 🐶 狗, 🐷 豬, 🐮 牛, 🐭 老鼠, 🐯 老虎, 🐵 猴子, 🐪 駱駝, 🐤 小雞, 🦕 恐龍, 🍬 糖果,
  ☕ 咖啡, ⚡ 閃電, 🪐 行星, 🚜 曳引機, 🚂 火車, 🚦 紅綠燈, 🏰 城堡, 🎯 標靶, 🎶 音符, 🔒 鎖頭,
  🔍 放大鏡, ❓ 問號, 🍎 蘋果, 🌲 松樹, 🌙 月亮, 🌍 地球, ☔ 雨傘, 💜 愛心, 🐾 腳印, 🥩 牛排,
  🌮 塔可, 🥫 罐頭, 🥛 牛奶, 🧃 果汁, 🛁 浴缸, 🛫 飛機, 🗿 石像`,
);

const inSimplified = namer(
  simplified,
  `🐱 猫, 🐶 狗, 🐷 猪, 🐮 奶牛, 🐑 绵羊, 🐭 老鼠, 🐯 老虎, 🐵 猴子, 🐢 乌龟, 🦕 恐龙, 🐳 鲸鱼,
  🦀 螃蟹, 🥑 牛油果, 🍦 冰激凌, 🍬 糖果, ☕ 咖啡, ⚡ 闪电, 🪐 行星, 👾 怪物, 🤡 小丑, 🚂 火车,
  🚦 红绿灯, 🏰 城堡, 🎯 靶子, 🎶 音符, 🔒 锁, 🔍 放大镜, ❓ 问号, 🍎 苹果, 🌙 月亮, 🌍 地球,
  💎 钻石, 💜 爱心, 🥞 松饼, 🥩 牛排, 🍝 意大利面, 🥗 沙拉, 🥫 罐头, 🥛 牛奶, 🧃 果汁, 🧺 篮子,
  🛫 飞机, ⛽ 加油站, 🗿 石像`,
);

/** What an emoji is called in each language but English. */
export function translationsOf(emoji: string): Picture['translations'] {
  return { fr: inFrench(emoji), 'zh-Hant': inTraditional(emoji), 'zh-Hans': inSimplified(emoji) };
}
