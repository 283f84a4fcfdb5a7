import type { InputDescription, NumberRole, PartFact } from '../../../engine/playground';
import { code, type search as en } from './en';

const ROLES: Record<NumberRole, string> = {
  layers: '层数',
  rows: '行数',
  cols: '列数',
  side: '边长',
  length: '个数',
  row: '行号',
  col: '列号',
  other: '一个数',
};

function shape({ framing, parts, fixedSize, base }: InputDescription): string {
  const grid = fixedSize ? ` ${fixedSize.join(' × ')} 网格` : '网格';
  const ofPart = (part: PartFact): string => {
    if (part.kind === 'word') return '一个字符串';
    if (part.kind === 'number-grid') return `由 ${part.low} 到 ${part.high} 的数组成的${grid}`;
    if (part.kind !== 'grid')
      return `${part.kind === 'list' ? '一个列表，每项有' : ''}${part.roles.map((role) => ROLES[role]).join('、')}`;
    const marks = part.marks.map((mark) => `一个 ${code(mark)}`).join('、');
    return `由 ${part.symbols.map(code).join('、')} 组成的${grid}${marks && `，其中有${marks}`}`;
  };
  const own = parts.map(ofPart).join('，然后是') + (base === undefined ? '' : `；坐标从 ${base} 开始`);
  if (framing.kind === 'counted') return `数据组数，每组有${own}`;
  if (framing.kind === 'terminated') return `多组数据，以 ${code(framing.line)} 结束，每组有${own}`;
  return framing.kind === 'until-end' ? `多组数据，读到文件末尾，每组有${own}` : own;
}

const prints = (output: string): string => (output ? `输出“${output}”` : '没有输出');

export const search: typeof en = {
  title: '对拍找错',
  reference: '参考程序',
  addReference: '添加参考程序',
  referenceIs: (language, lines) => `参考程序：${language}，${lines} 行`,
  backToSample: '回到我的样例',
  inputs: '要尝试的输入',
  more: '另一组样例，或数据生成器',
  otherSample: '另一组样例输入',
  generator: '数据生成器',
  hints: {
    reference: '粘贴任意一份已通过的 C、C++ 或 Python 程序',
    otherSample: '多一组样例，格式猜得更准',
    generator: '从标准输入读一个随机种子，再输出一份输入的程序',
  },
  chooseShape: '输入的格式是：',
  guarantees: '样例满足以下条件。请勾选题目保证的那些：',
  shape,
  regularities: {
    border: ({ symbol }) => `边界全是 ${code(symbol)}`,
    'all-symbols': '每种符号都出现',
    once: ({ symbol }) => `恰好有一个 ${code(symbol)}`,
    'once-on-edge': ({ symbol }) => `恰好有一个 ${code(symbol)}，且在边界上`,
    square: '网格是正方形',
    ordered: '每行的第一个格子不在第二个的下方或右方',
    connected: ({ symbol }) => `存在不经过 ${code(symbol)} 的路线`,
    'two-wide': '至少有两行两列',
    inner: '坐标从 0 开始数也同样合法',
    range: '其他数都在样例的范围内',
    corners: ({ first, last }) => `第一格是 ${code(first)}，最后一格是 ${code(last)}`,
    'points-on': ({ symbol }) => `坐标所指的格子都是 ${code(symbol)}`,
    distinct: '坐标互不相同',
  },
  generatedAs: (own) => `生成的格式：${own}。`,
  byGenerator: '输入来自你的数据生成器。',
  edit: '修改',

  differs: (own, other) => `你的程序${prints(own)}，参考程序${prints(other)}。`,
  differsAlone: (own, other) => `程序${prints(own)}；每组数据单独运行时却${prints(other)}。`,
  transposeDiffers: '行列互换后，程序的答案变了。',
  thisInput: '这份输入',
  transposed: '转置后',
  mayHaveDirection: '如果题目里行和列地位相同，那么其中必有一个答案是错的。',
  useTranspose: '调试转置后的输入',
  mayBothBeRight: '如果题目有多个正确答案，这处不同未必是错。',
  slow: (seconds) => `程序在更大的输入上超时了。即使是这么小的输入，${seconds} 秒后也没有结束。`,
  slowOnLarger: (rows, cols) => `它在一个 ${rows} × ${cols} 的网格上超时了。如果题目允许这么大的网格，这就是错误。`,
  relaxed: (facts) => `样例中，${facts.join('，')}。这份输入并非如此，请确认题目是否允许。`,
  nothing: (inputs) => `${inputs} 份输入都没有出错，但这不能说明程序正确。`,
  tried: ({ rejected, transposed, split, longestSide, isOutOfTime }) =>
    [
      longestSide && `网格的边长最大为 ${longestSide}。`,
      transposed && `其中 ${transposed} 份还转置后运行过。`,
      split && `其中 ${split} 份还逐组单独运行过。`,
      rejected && `另有 ${rejected} 份让参考程序出错，没有计入。`,
      isOutOfTime && '查找时间已用完。',
    ]
      .filter(Boolean)
      .join(''),
  unchecked: '没有可比较的程序，所以没有检查答案。',
  showStray: '显示发生越界的输入',

  noSample: '样例输入是空的。请先填入，才能生成类似的输入。',
  longSample: (bytes) => `样例最多只能有 ${bytes.toLocaleString('en')} 字节。`,
  noShape: '样例不符合任何已知的输入格式。请添加数据生成器，即一个输出测试数据的程序。',
  setUp: '参考程序和输入',
  doesNotCompile: { reference: '参考程序编译失败。', generator: '数据生成器编译失败。' },
  fails: { reference: '参考程序没有通过样例。', generator: '数据生成器没有给出输入。' },
  itPrints: (output) => `它${prints(output)}。`,
};
