import type { Words } from './en';

export const zh: Words = {
  present: '演示',
  presentHint: '全屏。方向键或翻页笔单步，R 揭晓答案',
  way: '在课堂上演示',
  ask: {
    follow: () => '从 S 到 E 要走多少格？',
    turns: (k) => `至多转弯 ${k} 次能到达吗？`,
    shortest: () => '最少走几步？',
    straightest: () => '最少转几次弯？',
  },
  reveal: '揭晓',
  hide: '隐藏',
  leave: '退出演示',
};
