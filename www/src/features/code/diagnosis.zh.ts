// Chinese translations of the engine's English diagnoses.

import type { Observation, RouteError, Verdict } from '../../engine/playground';
import { type Phrases, WORDS } from '../../words';

const { place } = WORDS.zh;

export const verdicts: Phrases<Verdict> = {
  right: '答案全部正确。',
  'letter-case': ({ upper }) => `答案都对，但字母必须${upper ? '大' : '小'}写。`,
  lines: '答案是对的，但换行和空格必须与题目要求一致，不能有其他内容。',
  layout: '答案都对，但每个迷宫只能占一行，数字之间一个空格，不能有其他内容。',
  count: ({ expected, found }) =>
    `${expected} 个迷宫，却有 ${found} 个答案：${found < expected ? '少输出了几行，或者程序提前结束了' : '多输出了几行'}。`,
  wrong: ({ index, wrong, unanswered }) =>
    `有 ${wrong} 个迷宫答错了，最早的是第 ${index + 1} 个。${unanswered ? `另外还少了 ${unanswered} 个答案。` : ''}`,
};

export const routeErrors: Phrases<RouteError> = {
  begins: '你的路线不是从起点开始的。',
  letter: ({ number }) => `你的路线第 ${number} 步不是四个字母之一。`,
  jump: ({ number, at }) => `你的路线第 ${number} 步从${place(at)}出发，去的不是相邻的格子。`,
  outside: ({ number, at }) => `你的路线第 ${number} 步从${place(at)}走出了迷宫。`,
  wall: ({ number, at }) => `你的路线第 ${number} 步撞上了${place(at)}的墙。`,
  stops: ({ number, at }) => `你的路线走完 ${number} 步后停在${place(at)}，那里不是终点。`,
  detour: ({ number, at, moves, fewest }) =>
    `你的路线有 ${moves} 步，其实 ${fewest} 步就够；从第 ${number} 步（走到${place(at)}）开始绕了远路。`,
  miscounted: ({ moves }) => `路线是对的，但它有 ${moves} 步，与你输出的步数不符。`,
};

export const mistakes: Record<string, [string, string]> = {
  'squares-for-moves': ['把格数当成了步数。', '起点是第 0 步，答案比路线的格数少 1。'],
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

const remarks: Record<string, string> = {
  'not-square': '宽和高不相等时',
  wide: '宽大于高时',
  high: '高大于宽时',
  'same-cell': '起点就是终点时',
  'no-route': '根本无路可走时',
  'no-turn': '直走就能到终点时',
  backwards: '把你的路线倒过来读就对了',
  'most-turns': ' k = 10 时',
  'one-line': '迷宫只有一行或一列时',
  'exactly-k': '恰好需要转弯 k 次时',
  'one-over-k': '需要转弯 k + 1 次时',
  'from-top': ' S 位于上边时',
  'from-bottom': ' S 位于下边时',
  'from-left': ' S 位于左边时',
  'from-right': ' S 位于右边时',
  'here-same-cell': '这里起点就是终点',
  'here-no-route': '这里根本没有通往终点的路',
  'here-over-k': '这里每条路线的转弯都多于 k 次',
  'here-exactly-k': '这里最好的路线恰好转弯 k 次',
  'here-under-k': '这里最好的路线转弯不到 k 次',
  'shortest-too-short': '左右手都对，但你的最短路比可能的还短',
  'shortest-too-long': '左右手都对，但还有比你更短的路线',
  'left-wrong': '这里只有左手的结果不对',
  'right-wrong': '这里只有右手的结果不对',
  'hands-wrong': '这里最短路是对的，左右手都不对',
};

const sides = { width: '宽', height: '高', either: '宽或高' };

export const observations: Phrases<Observation> = {
  here: ({ remark }) => `${remarks[remark.id] ?? remark.english}。`,
  only: ({ remark, tried }) => `在 ${tried} 个答案中，只在${remarks[remark.id] ?? remark.english}出错。`,
  'only-large': ({ side, from, most, tried }) =>
    `在 ${tried} 个答案中，只在${sides[side]}${from < most ? '不小于' : '为'} ${from} 时出错。`,
  'sides-exchanged': '把输入中的宽和高对调后，答案就对了：程序把它们读反了。',
};

export const multiMazeCauses = {
  stale: '这些迷宫单独运行都对：是不是有状态没清空？',
  stops: '这些迷宫单独运行都对，但程序没有全部作答。',
  slow: '没有找到单独就这么慢的迷宫，但合在一起超时了。',
};
