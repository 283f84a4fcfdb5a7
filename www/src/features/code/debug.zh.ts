import { WORDS } from '../../words';
import type { debug as english } from './debug.en';

const { place } = WORDS.zh;
const hands = { left: '左手', right: '右手' };
const at =
  (what: string) =>
  (line: number, step: number): string =>
    `第 ${step} 步，代码第 ${line} 行${what}。`;

export const debug: typeof english = {
  title: '单步调试',
  stop: '停止调试',
  edit: '在图上编辑输入',
  seen: {
    begins: ({ at }) => `搜索从${place(at)}开始，那里不是起点。`,
    wall: ({ at }) => `搜索从${place(at)}继续，可那是墙。`,
    impossible: ({ at, value, least }) => `程序给${place(at)}记了 ${value}，但任何路线到那里都不少于 ${least}。`,
    'too-high': ({ at, value, least }) => `程序给${place(at)}记了 ${value}，而正确路线到那里是 ${least}。`,
    passes: ({ at }) => `程序沿正确路线到了终点（${place(at)}）。`,
    'over-limit': ({ at, turns }) => `程序走到${place(at)}时已转弯 ${turns} 次，超过了 k。`,
    rejected: ({ at }) => `正确路线要继续走到${place(at)}。`,
    'equal-skipped': ({ at, value }) =>
      `次数相等时被跳过了：${place(at)}已经记了 ${value}，但正确路线是从另一个方向进入的。`,
    unseen: ({ at, from }) => `正确路线从${place(from)}走到${place(at)}。`,
    waits: ({ at }) => `正确路线经过${place(at)}，它却一直留在队列里。`,
    strays: ({ hand, from, right, taken }) =>
      `从${place(from)}出发，${hands[hand]}应走到${place(right)}，程序却走到${place(taken)}。`,
    stops: ({ hand, at }) => `${hands[hand]}应从${place(at)}继续走。`,
  },
  where: {
    begins: at('从那里开始'),
    wall: at('放它进去了'),
    impossible: at('算出了这个数'),
    'too-high': at('算出了这个数'),
    passes: at('没有在那里停下'),
    'over-limit': at('放过了它'),
    rejected: at('把它跳过了'),
    'equal-skipped': at('把它跳过了'),
    unseen: at('没看它就结束了'),
    waits: at('取出了后来的元素'),
    strays: at('开始走岔'),
    stops: at('就停下了'),
  },
  noDivergence: '没有找到程序偏离正确路线的那一步。请逐步查看，留意它的计数。',
  base: '编号起点',
  outside: (count) => `这样编号时，有 ${count} 条轨迹不在迷宫内。`,
  howToTrace: '想单步查看它的运行：每到一格，就单独输出一行“@ 行 列”，后面可以跟任意说明。',
  trace: (maze) => `单步查看第 ${maze} 个迷宫的轨迹`,
  unseparated: '跟踪行没有穿插在各个答案之间，无法确定属于哪个迷宫。请把它们输出到标准输出，或只用一个迷宫运行程序。',
  runAlone: (maze) => `只用迷宫 ${maze} 作为输入`,
  noTrace: (maze) => `输出里没有第 ${maze} 个迷宫的轨迹行（例如“@ 2 3”）。`,
};
