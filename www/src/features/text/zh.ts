import type { Warning } from '../../engine/playground';
import { formatFact, type Phrases } from '../../words';
import type { Words } from './en';

const warnings = (violation: string | undefined): Phrases<Warning> => ({
  'beyond-judge': ({ maze, count }) => `迷宫 ${maze}${count > 1 ? ` 等 ${count} 个` : ' '}不合题意：${violation}`,
  'no-count': '第一行应是迷宫的个数。已全部求解。',
  'more-mazes': ({ expected, found }) => `第一行写的是 ${expected}，实际有 ${found} 个迷宫。已全部求解。`,
  'text-ignored': ({ line }) => `第 ${line} 行的文字不属于这份输入，已忽略。`,
  'one-is-wall': ({ swapGivesRoute }) =>
    `已把 1 当作墙，0 当作空地。${swapGivesRoute ? '这样无路可达；若把 0 当作墙则有路。' : ''}`,
  'other-wall': ({ judge, wall, found }) => `已把 ${found} 当作墙，但 ${judge} 用的是 ${wall}。`,
  'other-layout': ({ judge }) => `这不是 ${judge} 的输入格式，但仍按它的问题作答。`,
  'third-number-ignored': '尺寸那一行的第三个数已忽略。',
  'points-from-zero': '起点和终点已按先行后列、从 0 开始理解。',
  'last-column-blank': ({ isOpen }) => `每行都以分隔符结尾，${isOpen ? '已' : '没有'}把它当作最后一列空地。`,
  'marks-at-openings': '起点或终点没有标出，已取边界上的开口。',
  'marks-at-extremes': '起点或终点没有标出，已取第一块空地为起点，或最后一块空地为终点。',
  'several-ends': '标出了多个终点，已取第一个。',
  'rows-padded': '较短的行已用空地补齐。',
  'columns-are-spacing': '每隔一列都是空白，已当作格子之间的间隔。',
  'margin-dropped': '每行旁边的空格已当作页边空白，而不是空地。',
  'mixed-walls': '有几种不同的字符被当作了墙。如果其中一种表示路线，请指定表示墙的字符。',
  'unsure-cells': ({ count }) => `图片中有 ${count} 格看不清是墙还是空地。`,
  'wide-cells': ({ width }) => `已把每 ${width} 个字符当作一格。`,
  'wall-assumed': ({ character }) => `已把“${character}”当作墙。`,
  'floor-assumed': ({ character }) => `已把“${character}”当作空地。`,
  'marks-assumed': ({ start, end }) => `已把“${start}”当作起点，“${end}”当作终点。`,
  'route-is-open': ({ character }) => `已把“${character}”当作画在空地上的路线。`,
  'blocks-joined': '被空行隔开的各行已合为一个迷宫。',
  'spaces-are-open': '网格中的空白已当作空地。',
});

export const zh: Words = {
  warning: ({ fact, chinese }) => formatFact(warnings(chinese), fact),
  tooLong: () => '文本超过 64 MiB。',
  damage: {
    'full-width': '全角字符',
    typography: '省略号等排版符号',
    markup: '格式标记',
    statement: '题面文字',
    comments: '注释',
    'line-numbers': '行号',
    'one-line': '连成一行的内容',
    'spaced-cells': '格子之间的空格',
    rulers: '行号列号',
  },
  forms: { grid: '纯网格', array: '数组', rails: '字符线框图', 'moving-ai': 'Moving AI 地图', picture: '图片' },
  writings: { grid: '网格', array: 'JSON' },
  input: '输入',
  inputHint: '输入或粘贴迷宫，也可以拖入文件或图片。',
  tooLongToType: '这个迷宫的文本太长，不能在这里编辑。可以直接在图上画，或新建一个。',
  inputMenu: '打开、保存或转换输入',
  writeAs: '转换格式',
  openFile: '打开文件或图片',
  saveText: '保存文本',
  unreadable: (name) => `无法读取 ${name}。`,
  readAs: (wasRead, form, count, isLegal) =>
    `${wasRead ? '识别为' : '当前格式'}：${form}，共 ${count} 个迷宫${isLegal ? '，符合题目限制' : ''}。`,
  letters: ([start, end]) =>
    start === end
      ? `两个 ${start} 在图中是 S 和 E。`
      : start === 'S'
        ? `${end} 在图中是 E。`
        : `${start}、${end} 在图中是 S、E。`,
  repaired: (kinds) => `已清理：${kinds.join('、')}。`,
  sameCell: '起点与终点重合，只有 HDU 的格式能表示。',
  cannotHold: (judge) => `${judge} 的输入格式表示不了这样的尺寸，或这样的起点和终点。`,
  lastGood: '这段文本会保留，但它不是图中的迷宫。',
  showMazeText: '换成图中迷宫的文本',
  pasteAlone: '只打开粘贴的内容',
  repairs: {
    'header-order': '交换这两个数',
    'axes-exchanged': '交换 x 和 y',
    'no-header': '用空格分开',
    'mark-in-grid': '去掉 S 和 E',
  },
  repairSwap: '墙与空地互换',
  alphabet: '各字符的含义',
  meanings: {
    unknown: '请选择…',
    wall: '墙',
    open: '空地',
    start: '起点',
    end: '终点',
    'start-then-end': '起点和终点',
  },
  meaningOf: (character) => `${character} 的含义`,
  wallCharacters: '表示墙的字符',
  textSetAside: '未写完的文本已保存在“我的作品”里。',
  checked: '我已核对过',
};
