import type { pieces as en } from './pieces-en';

export const pieces: typeof en = {
  title: '我的迷宫',
  about: '只保存在这个浏览器里。想带到别处，可以存为文件，之后像普通文件一样打开。',
  none: '还没有迷宫。你画的、输入的、粘贴的、生成的迷宫都会保存在这里（仅限这个浏览器）。',
  count: (count) => `${count} 个迷宫`,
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
  textSetAside: '未写完的文本已保存在“我的迷宫”里。',
  drawingSetAside: '图中已换成文本所写的迷宫。你在此期间画的内容保存在“我的迷宫”里。',
  notKept: (isOnShow) =>
    `浏览器的存储已满或被禁用，${isOnShow ? '这个' : '之前的一个'}迷宫没能保存，关闭标签页后会丢失。`,
  makeRoom: '腾出空间',
  linkOpened: '已打开链接。你自己的迷宫都在“我的迷宫”里。',
  backToLatest: '回到我上次的迷宫',
  fileFaults: { newer: '这个文件由更新版本的 mazewalk 生成。', damaged: '这个 mazewalk 文件已损坏。' },
};
