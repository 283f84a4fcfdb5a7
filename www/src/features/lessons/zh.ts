import type { Words } from './en';

export const zh: Words = {
  lessons: {
    race: '左右手赛跑',
    left: '左手扶墙',
    right: '右手扶墙',
    shortest: '广度优先（逐层）',
    queue: '广度优先（逐格）',
    stack: '深度优先',
    turns: '射线扩展',
    'depth-first': '深度优先（k 次以内）',
    'skip-equal': '深度优先（相等也跳过）',
    headings: '每个朝向记一个数',
    'one-flag': '每格一个标记',
  },
  mistakes: { 'skip-equal': '次数相等也跳过' },
  ways: { N: '北', E: '东', S: '南', W: '西' },
  lesson: '播放内容',
  noPlayback: '迷宫太大，无法播放',
  showCode: '显示代码',
  compare: '并排对比',
  nothing: '无',
  order: '尝试方向的顺序',
  stepOf: (step, steps) => `第 ${step} 步，共 ${steps} 步`,
  walk: '自己走一走',
  walkRule: '走法',
  stopWalking: '结束',
};
