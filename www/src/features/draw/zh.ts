import type { Words } from './en';

export const zh: Words = {
  patterns: { perfect: '完美迷宫', braided: '多环迷宫', rooms: '房间', scattered: '散落的墙', spiral: '螺旋' },
  tools: { wall: '画墙', erase: '擦除', start: '起点', end: '终点', line: '直线', rectangle: '矩形', pan: '平移' },
  toolGroup: '工具',
  fit: '适应窗口',
  moreTools: '更多工具',
  empty: '空白迷宫',
  keepRules: (judge) => `符合 ${judge} 的限制`,
  sizeKept: '为符合题目的限制，尺寸已调整。',
  generateAt: (size) => `按 ${size} 生成`,
  seed: '种子',
  randomSeed: (last) => (last ? `随机（上次 ${last}）` : '随机'),
  rows: '行数',
  cols: '列数',
  resize: '调整大小',
  clear: '清除所有墙',
  border: '四周围上墙',
};
