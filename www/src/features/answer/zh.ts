import type { Words } from './en';

export const zh: Words = {
  squaresVisited: '经过的格数',
  howItWorks: '看图解 →',
  firstHeading: '初始朝向',
  autoHeading: '自动',
  question: (k) => `至多转弯 ${k} 次能到达吗？`,
  kSlider: '最多转弯次数',
  unit: (isTurns) => (isTurns ? '次' : '格'),
  tradeOff: '每个 k 对应的最少格数',
  noChart: '迷宫太大，无法画出每个 k 对应的最少格数。',
  noTradeOff: '多转弯也不会更近。',
  wouldTake: ({ turns, squares }) => `若能转弯 ${turns} 次，路线共 ${squares} 格。`,
  previousMaze: '上一个迷宫',
  nextMaze: '下一个迷宫',
  output: '标准答案',
  fits: (judge) => `这段文本符合另一道题的输入格式：${judge}。`,
  answerAs: (judge) => `按 ${judge} 作答`,
  sampleAgrees: '与样例输出一致。',
  sampleDiffers: (line, text) => `与样例输出的第 ${line} 行不一致，${text ? `样例是 ${text}` : '样例没有这一行'}。`,
  copyOutput: '复制输出',
};
