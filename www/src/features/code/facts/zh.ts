import type { facts as en } from './en';

export const facts: typeof en = {
  checked: {
    'extra-lines': ({ count, text }) =>
      `去掉多余的${count > 1 ? ` ${count} 行（如“${text.slice(0, 60)}”）` : `一行“${text.slice(0, 60)}”`}，输出就对了。`,
    exchanged: ({ sizes, numbers, names }) =>
      `把输入里的${sizes ? '行数和列数' : '行号和列号'}（${numbers.join(' 和 ')}）对调，答案就对了。${names ? `这一行把它们读进 ${names.join(' 和 ')}。` : ''}`,
    'same-output': ({ inputs }) => `换了 ${inputs} 份不同的输入，输出都一样。`,
    'after-another': ({ case: number, names }) =>
      `第 ${number} 组数据单独运行是对的，接在前面的数据之后就错了。${names ? `这一行用到的 ${names.join('、')} 还是之前留下的值。` : ''}`,
  },
  heat: '热力图',
  heatNote: '每个格子已被读写的次数',
  accesses: (count) => `${count.toLocaleString('en')} 次`,
  whereTimeGoes: '看看时间花在哪里',
  neverRan: '这份输入没有执行到：',
  lines: (first, last) => `第 ${first}–${last} 行`,
  repeated: (count, hasEnded) =>
    `这一行执行得最多，${hasEnded ? '共' : '仅记录下来的部分就有'} ${count.toLocaleString('en')} 次。`,
};
