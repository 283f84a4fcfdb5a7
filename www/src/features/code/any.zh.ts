import type { any as en } from './any.en';

export const any: typeof en = {
  input: '输入',
  expected: '期望输出',
  optional: '可不填',
  inputHint: '样例输入',
  invitation: '粘贴一份 C、C++ 或 Python 程序和它的样例输入。LeetCode 的 class Solution 也可以。',
  start: '“运行”显示输出；“单步调试”逐步显示程序里的数组；“对拍找错”寻找让它出错的小数据。',
  tooLong: (characters) => `输入最多只能有 ${characters.toLocaleString('en')} 个字符。`,
  argumentFaults: {
    syntax: ({ line }) => `输入的第 ${line} 行不是 LeetCode 格式的值，应形如 grid = [[0,1],[1,0]]。`,
    count: ({ method, wanted, found }) => `${method} 需要 ${wanted} 个参数，而输入里有 ${found} 个。`,
  },
  passed: '输出与期望输出一致。',
  nothingExpected: '程序正常结束。填入期望输出即可比较。',
  differs: (line, found, expected) =>
    !found
      ? `输出提前结束了，后面应该是“${expected}”。`
      : expected
        ? `输出的第 ${line} 行是“${found}”，应该是“${expected}”。`
        : `输出的第 ${line} 行多了“${found}”。`,
  outOfStack: '栈溢出了。输入这么小，递归很可能没有终止。',
  noInput: '输入是空的。',
  toPrinting: '点击输出的内容，可跳到输出它的那一步',
  offer: (judge) => `它连 ${judge} 的样例都没有通过。`,
  useAny: '是别的题目吗？在“任意题目”中打开',
  paintWith: '画笔',
  gridNumber: '网格',
  otherSymbol: '其他符号',
  gridLabel: '输入中的网格。方向键移动，Enter 涂色，也可以直接键入字符。',
  cell: (row, col, symbol) => `第 ${row} 行第 ${col} 列：${symbol}`,
};
