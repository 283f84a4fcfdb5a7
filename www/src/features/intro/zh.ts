import type { en } from './en';

export const zh: typeof en = {
  heading: '看懂迷宫算法，调试自己的程序',
  about: '画一个或粘贴一个迷宫；也可以粘贴 C、C++ 或 Python 程序，在网格上单步调试。',
  ways: '从这里开始',
};
