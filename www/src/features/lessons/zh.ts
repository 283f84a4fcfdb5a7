import type { Words } from './en';

export const zh: Words = {
  mistakes: { 'skip-equal': '次数相等也跳过' },
  directions: { N: '北', E: '东', S: '南', W: '西' },
  lesson: '播放内容',
  noPlayback: '迷宫太大，无法播放',
  showCode: '显示代码',
  compare: '并排对比',
  nothing: '无',
  order: '尝试方向的顺序',
  squaresWalked: (count) => `已走 ${count} 格`,
  finished: (count) => `已结束，${count}`,
  speed: '速度',
  walk: '自己走一走',
  walkRule: '走法',
  stopWalking: '结束',
};
