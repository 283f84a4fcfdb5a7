import type { Words } from './en';

export const zh: Words = {
  title: '我的迷宫',
  about: '只保存在这个浏览器里。想带到别处，可以存为文件，之后像普通文件一样打开。',
  none: '还没有迷宫。你画的、输入的、粘贴的、生成的迷宫都会保存在这里（仅限这个浏览器）。',
  count: (count) => `${count} 个迷宫`,
  withCode: '含代码',
  unfinished: '文本未写完',
  onShow: '当前',
  untitled: '未命名',
  unreadable: '无法读取',
  name: '名称',
  rename: '重命名',
  saveFile: '存为文件',
  remove: '删除',
  removed: (name) => `已删除“${name}”。`,
  onlyHere: '未保存：最新的改动会在关闭标签页后丢失',
  notKept: (isOnShow) =>
    `浏览器的存储已满或被禁用，${isOnShow ? '这个' : '之前的一个'}迷宫没能保存，关闭标签页后会丢失。`,
  makeRoom: '腾出空间',
};
