import type { Words } from './en';

export const zh: Words = {
  examples: {
    threeWays: ['三种走法', '左右手各扶各的墙'],
    pojSample: ['POJ 3083 样例', '死胡同一进一出都要算'],
    lopsided: ['左手比右手远得多', '选错了手，就得逛遍迷宫'],
    island: ['孤岛', '终点不挨着所扶的墙，永远走不到'],
    hduSample: ['HDU 1728 样例', '多转一次弯，no 就变成 yes'],
    tie: ['次数相等', '转弯次数相同，朝向却不同'],
    straighter: ['更远却更直', '转弯最少不等于步数最少'],
    breadthOrDepth: ['广度对深度', '队列和栈并排比较'],
    cellOrHeading: ['按格记对按朝向记', '一格一个标记答 no，按朝向计数答 yes'],
  },
  exampleOf: (judge) => `${judge} 的一份输入`,
  examplesMenu: '示例',
};
