import { WORDS } from '../words';
import type { Words } from './en';

export const zh: Words = {
  figure: WORDS.zh,
  pageTitle: 'mazewalk：POJ 3083 与 HDU 1728 迷宫演练场',
  blocked: 'mazewalk 需要 WebAssembly，但它在这里被禁用了。',
  mode: '题目',
  modes: { follow: '扶墙走', turns: '限制转弯' },
  light: '浅色主题',
  dark: '深色主题',
  toAnswer: '显示答案',
  speed: '速度',
  learn: '学习',
  undo: '撤销',
  size: (rows, cols) => `${rows} × ${cols}`,
  maze: '迷宫',
  tooLongToShow: '文本太长，不在这里显示。可以保存为文件，或粘贴别的迷宫。',
  newMaze: '新建',
  copy: '复制',
  copied: '已复制',
  selected: '已选中，请按 Ctrl+C',
  close: '关闭',
  linkOpened: '已打开链接。你自己的迷宫都在“我的迷宫”里。',
  backToLatest: '回到我上次的迷宫',
  drawingSetAside: '图中已换成文本所写的迷宫。你在此期间画的内容保存在“我的迷宫”里。',
  restarted: 'mazewalk 内部出了错，已重新启动引擎。你的迷宫都还在。',
};
