import type { Cause, Cell, EventKind, HeaderOrder, Mark, Measure } from '../engine';
import { debuggerWords } from './debugger.zh';
import type { Length, NarratedFact, Words } from './en';
import { formatFact, type Phrases } from './phrases';

const place = ({ row, col }: Cell): string => `第 ${row} 行第 ${col} 列`;
const length = ({ squares, inMoves }: Length): string => (inMoves ? `${squares - 1} 步` : `${squares} 格`);
const size: Words['size'] = (route) => `转弯 ${route.turns} 次，共 ${length(route)}`;
const marks: Record<Mark, string> = { start: '起点', end: '终点' };
const headings: Words['headings'] = { north: '北', east: '东', south: '南', west: '西' };

const roles: Record<Parameters<Words['roleName']>[0], string> = {
  left: '左手扶墙',
  right: '右手扶墙',
  shortest: '最短路',
  fewestTurns: '转弯最少',
  withinK: '至多转 k 次',
  needed: '转弯超过 k 次',
  current: '搜索走的路线',
  earlier: '先到的路线',
  missed: '漏掉的路线',
  walked: '你走的路线',
  moveCounts: '从 S 起的步数',
  turnCounts: '从 S 起的转弯数',
};

const outcomes: Words['outcomes'] = {
  reached: '到达',
  loops: '绕圈',
  stuck: '被困',
  unreachable: '无路可达',
  'too-many-turns': '转弯过多',
};

const header = ({ judge, isWidthFirst }: HeaderOrder): string =>
  `${judge} ${isWidthFirst ? '先宽后高' : '先行数后列数'}。`;

const causes: Phrases<Cause> = {
  empty: '文本为空。',
  'no-maze': '没有找到迷宫。请使用题目的输入，或由墙和空地组成的网格。',
  'text-too-long': '文本超过 64 MiB。',
  'too-many-mazes': '迷宫不能超过 100,000 个。',
  'too-many-cells': '所有迷宫合计不能超过 67,108,864 格（每行至少按 16 格计）。',
  'unknown-problem': '没有这道题。',
  'side-limit': '边长须在 1 到 4,096 之间。',
  'k-limit': 'k 不能超过 4,294,967,295。',
  'ragged-row': ({ found, expected, mayHaveLostStars }) =>
    `这一行有 ${found} 格，应为 ${expected} 格。${mayHaveLostStars ? '如果星号被 Markdown 吞掉了，请从代码块复制。' : ''}`,
  'too-few-rows': ({ found, expected }) => `迷宫应有 ${expected} 行，只有 ${found} 行。`,
  'too-many-rows': ({ expected }) => `迷宫应有 ${expected} 行，这一行是多出来的。`,
  'header-order': ({ order }) => `尺寸写反了：${header(order)}`,
  'header-size': ({ order, rows, cols }) => `尺寸不符：下面的网格有 ${rows} 行 ${cols} 列。${header(order)}`,
  'no-header': ({ order }) => `这里应是迷宫的尺寸，两个数之间用空格分开：${header(order)}`,
  'not-a-count': '这里应是迷宫的个数。',
  'stray-numbers': '这些数既不是网格的尺寸，也不是尺寸下面的起点和终点。',
  'row-number': '其他各行都依次编了号，这一行没有。',
  'outside-row': '这部分不在数组任何一行的括号或引号之内。',
  'open-quote': '这个引号没有闭合。',
  'cells-run-together': '其他格子之间都有分隔，这几个格子连在了一起。',
  'mark-in-grid': ({ judge }) => `${judge} 的网格里没有 S 和 E，起点和终点写在网格之后的那一行。`,
  'size-line': ({ rows, cols }) => `尺寸不符：下面的网格有 ${rows} 行 ${cols} 列。`,
  'no-query': '网格之后应有五个数：k x1 y1 x2 y2。',
  'too-few-mazes': ({ found, expected }) => `应有 ${expected} 个迷宫，只有 ${found} 个。`,
  'second-mark': ({ mark, other }) => `出现了第二个${marks[mark]}，另一个在${place(other)}。`,
  'no-mark': ({ mark }) => `迷宫没有${marks[mark]}，S 和 E 须各有一个。`,
  'unknown-character': ({ character }) => `“${character}”在这里不是墙、空地、起点或终点。`,
  'unknown-alphabet': ({ characters }) =>
    `不知道“${[...characters].slice(0, 12).join('”“')}”的含义，请指定表示墙的字符。`,
  svg: '这是 SVG 图，无法读取。可以改用它的 PNG 或截图。',
  pdf: '这是 PDF 文件，无法读取。可以改用迷宫的截图。',
  zip: '这是工作簿、文档或其他 ZIP 压缩包。请把迷宫另存为 CSV 或纯文本。',
  outside: ({ mark, cell }) => `${marks[mark]}（${place(cell)}）在网格之外。`,
  'on-wall': ({ mark, cell }) => `${marks[mark]}（${place(cell)}）在墙上。`,
  'axes-exchanged': ({ mark, cell, wall }) =>
    `${marks[mark]}（${place(cell)}）在${wall ? '墙上' : '网格之外'}。x 是列号；交换 x 和 y 后两点都合法。`,
  'no-open-cell': '迷宫没有空地。',
  'crooked-rails': '这里的墙线没有对齐。',
};

const amount = (measure: Measure, count: number): string => (measure === 'moves' ? `${count} 步` : `转弯 ${count} 次`);

const answer = (fact: Length & { measure: Measure }): string =>
  fact.measure === 'turns' ? (fact.squares ? ' yes' : ' no') : fact.squares ? ` ${length(fact)}` : '无路可达';

const facts: Phrases<NarratedFact> = {
  chose: ({ hand, facing, choice }) => {
    const [near, far] = hand === 'left' ? '左右' : '右左';
    const reasons = [
      `${near}边能走，${near}转。`,
      `${near}边是墙，前方能走，直行。`,
      `${near}边和前方都是墙，${far}转。`,
      '三面是墙，掉头。',
    ];
    return `${roles[hand]}：面朝${headings[facing]}。${reasons[choice]}`;
  },
  looped: ({ hand, reachable }) =>
    `${roles[hand]}：即将重复第一步，只会一直绕圈。${reachable ? '扶着的墙不经过终点。' : '终点被墙隔开了。'}`,
  spread: ({ measure, layer, cells }) =>
    `${measure === 'moves' ? `距离 ${layer}` : `转弯 ${layer} 次的射线`}：新到达 ${cells} 格。`,
  'traced-back': ({ measure, at, layer }) =>
    `回溯到${place(at)}，${measure === 'moves' ? `距离为 ${layer}` : `需要转弯 ${layer} 次`}。`,
  'out-of-turns': ({ k }) => `射线到 k = ${k} 为止，没有碰到终点，答案是 no。`,
  ended: (fact) =>
    `${roles[fact.rule]}：${fact.outcome === 'reached' ? `到达终点，${size(fact)}` : outcomes[fact.outcome]}。`,
  searched: ({ event, measure, at, facing, count, stored, inMoves }) => {
    const isTurns = measure === 'turns';
    const events: Record<EventKind, string> = {
      begun: '先放入起点',
      entered: '记下次数，继续深入',
      added: '记下次数，加到队尾',
      'added-first': '这一步不用转弯，加到队首',
      taken: '从队首取出',
      found: `到达终点，答案是${answer({ measure, squares: count + 1, inMoves })}`,
      left: '各方向都试过了，回退',
      'over-limit': '超过 k 次，剪枝',
      'off-line': '不能再转弯，又不与终点同行同列，剪枝',
      'skipped-lower': `之前到这里只转了 ${stored} 次，跳过`,
      'skipped-equal': '与已记下的次数相等，不管朝向，跳过',
      seen: `已经访问过，${isTurns ? '不管朝向' : `记的是 ${stored}`}，跳过`,
      'no-better': `这个朝向已记下 ${stored} 次，跳过`,
    };
    const action = isTurns ? events[event] : events[event].replace('次数', '步数');
    return `${place(at)}，${amount(measure, count)}${isTurns && facing ? `，面朝${headings[facing]}` : ''}：${action}。`;
  },
  met: ({ facing }) => `先到的那条路线到这里时朝${headings[facing]}。`,
  exhausted: '能试的都试过了，没有到达终点。',
  capped: ({ steps }) => `已到 ${steps} 步的上限，搜索没有完成。`,
  claimed: (fact) => `这个搜索的答案是${answer(fact)}，${fact.right ? '对这个迷宫是对的' : '这是错的'}。`,
  corrected: (fact) => `正确答案是${answer(fact)}。`,
  walking: (fact) => {
    const { rule, facing, k } = fact;
    if (rule === 'left' || rule === 'right') return `请${roles[rule]}走。你面朝${headings[facing]}。`;
    return `请${rule === 'withinK' ? `至多转弯 ${k} 次` : rule === 'shortest' ? '尽量抄近路' : '尽量少转弯'}走到 E。目前${size(fact)}。`;
  },
  'hit-wall': '那边是墙。',
  'let-go': '这样走，手就离开墙了。',
  'too-many-turns': ({ k, possible }) =>
    `这将是第 ${k + 1} 次转弯，而 k 是 ${k}。${possible ? '退回去换条路试试。' : '其实没有路线能做到。'}`,
  arrived: (fact) => `到达终点，${size(fact)}。`,
  best: (fact) =>
    fact.rule === 'fewestTurns'
      ? `最少要转弯 ${fact.turns} 次。`
      : `${fact.rule === 'withinK' ? 'k 次以内的' : ''}最短路${fact.matched ? '也不比你的短' : size(fact)}。`,
};

const expected: Record<string, string> = {
  paths: ' red、orange、green、blue、purple 或 pink，加上不穿墙的走法，如 red:SES;blue@2,1:EE',
  marks: '迷宫里的格子，从 1 数起，如 2,2:中心;1,3',
  start: '一格空地',
  end: '一格空地',
  cell: ' 1 到 512 的整数',
  code: ' cpp 或 python',
  order: ' N、E、S、W 各一次',
  theme: ' light 或 dark',
  walk: '空；要用右手请写 show=right',
};

export const zh: Words = {
  roleName: (role) => roles[role],
  outcomes,
  headings,
  facts,
  containers: { queue: '队列', stack: '栈', deque: '双端队列' },
  cellInfo: ({ measure, counts, waits }) => {
    const known = counts.map(
      ({ heading, value }) => `${heading ? `朝${headings[heading]}` : ''}${amount(measure, value)}`,
    );
    return `${known.join('，') || '未到达'}${waits ? '，尚未扩展' : ''}`;
  },
  linkFaults: {
    newer: '这个链接由更新版本的 mazewalk 生成。',
    damaged: '链接不完整或已损坏，请重新完整复制。',
    'too-large': '链接的内容超过了 mazewalk 的上限。',
  },
  refusal: ({ fact: { line, cause } }) => `第 ${line} 行：${formatFact(causes, cause)}`,
  place,
  size,
  moves: (count) => `${count} 步`,
  debugger: debuggerWords,
  rightAnswer: '正确答案是',
  yes: '能到达：',
  no: '不能到达：',
  needs: (count) => `需要转弯 ${count} 次`,
  cutOff: '终点被墙隔开了',
  shorter: ({ squares, turns }) => `最短路只有 ${squares} 格，但需要转弯 ${turns} 次。`,
  approximate: '迷宫很大，k 次以内可能还有更短的路线。',
  island: '扶着的墙不经过终点，所以只会一直绕圈。',
  walledOff: '终点被墙隔开了，着色的是能到达的区域。',
  axes: ({ row, col }) => `（x = ${col}，y = ${row}）`,
  wall: '墙',
  floor: '空地',
  maze: (rows, cols) => `迷宫，${rows} 行 ${cols} 列。`,
  cursorKeys: '方向键移动，回车绘制，S 和 E 放置起点和终点。',
  invitation: '在迷宫上画墙，或拖动 S、E，答案会随之更新。',
  pointKeys: '方向键指向一格。',
  walkKeys: '用方向键走，也可以点按或滑动。',
  seen: (count) => `已访问 ${count} 格`,
  go: (heading) => `向${headings[heading]}走`,
  code: '代码',
  copy: '复制',
  copyProgram: '复制完整程序',
  copied: '已复制',
  again: '重新开始',
  play: '播放',
  pause: '暂停',
  back: '上一步',
  forward: '下一步',
  position: '播放进度',
  reset: '重置',
  open: '打开',
  solving: '求解中…',
  blocked: '这里不能使用 WebAssembly，迷宫以文本显示。',
  noFigure: '这个页面上没有可供这个链接使用的图。',
  badAttribute: (name, value) => `${name}="${value}" 无效。${expected[name] ? `应为${expected[name]}。` : ''}`,
};
