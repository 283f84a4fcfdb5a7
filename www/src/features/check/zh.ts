import type { Verdict } from '../../engine/playground';
import { type Phrases, say } from '../../words';
import type { Words } from './en';

const verdicts: Phrases<Verdict> = {
  right: '答案全部正确。',
  'letter-case': '格式问题：答案都对，但 yes 和 no 必须小写。',
  layout: '格式问题：答案都对，但每个迷宫只能占一行，数字之间一个空格，不能有其他内容。',
  count: ({ expected, found }) =>
    `${expected} 个迷宫，却有 ${found} 个答案：${found < expected ? '少输出了几行，或者程序提前结束了' : '多输出了几行'}。`,
  wrong: ({ index, wrong }) => `有 ${wrong} 个迷宫答错了，最早的是第 ${index + 1} 个。`,
};

const mistakes: Record<string, [string, string]> = {
  'axes-exchanged': ['x 和 y 弄反了。', '“k x1 y1 x2 y2”中，x 是列号，y 是行号。'],
  'skips-equal': [
    '次数相等时也剪枝了。',
    '两条路线到达同一格时，转弯次数可能相同而朝向不同，也许只有一条能继续直行。只有记下的次数更少时才能跳过。',
  ],
  'one-visit': ['每格只有一个访问标记。', '最先到达的路线，转弯次数和朝向未必最好。应按“格子加朝向”记录最少转弯次数。'],
  'ray-stops': ['射线遇到访问过的格子就停了。', '它后面可能还有没到过的格子。应越过访问过的格子，遇到墙才停。'],
  'first-move-counts': ['第一步被算成了转弯。', '初始方向任选，直线到达是 0 次转弯。'],
  'fewer-than-k': ['把“至多 k 次”写成了“少于 k 次”。', '恰好转弯 k 次是允许的。'],
  'hands-exchanged': ['左右手弄反了。', '左右以行走者自己为准，先输出左手的结果。请检查方向数组是否按顺时针排列。'],
  'end-not-counted': ['少算了起点或终点。', 'S 和 E 都要算，格数等于步数加一。'],
  'revisits-not-counted': ['重复经过的格子没有算。', '每走进一格都要算一次。'],
  'avoids-visited': ['扶墙走时避开了走过的格子。', '扶墙走不需要访问标记：走进死胡同要原路退出，这些格子也要算。'],
  'depth-first-shortest': ['把深搜的路线当成了最短路。', '最先找到的路线未必最短，请用广度优先搜索。'],
};

export const zh: Words = {
  title: '检查我的答案',
  run: '1. 用这份输入运行你的程序',
  paste: '2. 粘贴程序的输出',
  source: '用于检查的输入',
  probe: (judge) => `${judge} 测试数据`,
  own: '演练场里的输入',
  copyInput: '复制输入',
  verdict: ({ fact }) => say(verdicts, fact),
  mistake: ({ id, name, advice }) => mistakes[id] ?? [name, advice],
  tested: {
    poj3083: '这份数据用带死胡同和环路的小迷宫，检查了五种常见错误。',
    hdu1728: '这份数据用小迷宫检查了六种常见错误，以及起点即终点、k = 10 的情形。',
  },
  testedOwn: '只检查了你自己的输入。要检查常见错误，请改用测试数据。',
  notTested: '没有检查：最大规模的迷宫、很长的路线、时间和内存。命令行还会测试大数据和耗时的情形：',
  expected: '正确答案',
  found: '你的答案',
  likely: (count) => (count > 1 ? '以下每种错误的输出都与你的完全一致' : '这种错误的输出与你的完全一致'),
  unknown: '不符合任何已知的错误',
  unknownAdvice: '请对照播放，在这个迷宫上单步调试。如果单独运行它是对的，请检查上一组数据的状态是否没有清空。',
  open: '在演练场中打开这个迷宫',
};
