import { WORDS } from '../words';
import type { Words } from './en';

export const zh: Words = {
  figure: WORDS.zh,
  pageTitle: 'mazewalk：POJ 3083 与 HDU 1728 迷宫演练场',
  blocked: 'mazewalk 需要 WebAssembly，但它在这里被禁用了。',
  mode: '题目',
  modes: { follow: '扶墙走', turns: '限制转弯', shortest: '最少步数', straightest: '最少转几次弯' },
  more: '更多',
  moreProblems: '更多题目',
  mazeDoesNotFit: (judge, isSaved) =>
    `${judge} 的输入格式表示不了你的迷宫，所以换成了它的示例。${isSaved ? '你的迷宫在“我的迷宫”里，撤销也能回去' : '撤销即可回到你的迷宫'}。`,
  light: '浅色主题',
  dark: '深色主题',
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
  earlierMazeKept: '原来的迷宫已保存在“我的迷宫”里。',
  drawingSetAside: '图中已换成文本所写的迷宫。你在此期间画的内容保存在“我的迷宫”里。',
  noReader: '无法从本站取得读取文件的程序。请检查网络后重试。',
  fileFaults: { newer: '这个文件由更新版本的 mazewalk 生成。', damaged: '这个 mazewalk 文件已损坏。' },
  imported: ({ added, present, newer, damaged }) =>
    [
      `已向“我的迷宫”添加 ${added} 项。`,
      present && `${present} 项原本就有。`,
      newer && `${newer} 项需要更新版本的 mazewalk。`,
      damaged && `${damaged} 项已损坏。`,
    ]
      .filter(Boolean)
      .join(''),
  restarted: 'mazewalk 内部出了错，已重新启动引擎。你的迷宫都还在。',
};
