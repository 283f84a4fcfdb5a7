import type { Words } from './en';

export const zh: Words = {
  title: '我的作品',
  about: '只保存在这个浏览器里；一周不访问，Safari 就会删除它们。建议导出备份。',
  none: '还没有内容。你的迷宫和程序都会保存在这里（仅限这个浏览器）。',
  count: (count) => `${count} 个迷宫`,
  program: (language) => `${language} 程序`,
  input: '输入',
  search: '按名称、题目或代码搜索',
  noMatch: '没有匹配的内容。',
  withFigure: '含插图',
  exportAll: '全部导出',
  importAll: '导入',
  notAnExport: (name) => `${name} 不是 mazewalk 导出的文件。`,
  unfinished: '文本未写完',
  current: '当前',
  unreadable: '无法读取',
  name: '名称',
  rename: '重命名',
  saveFile: '存为文件',
  remove: '删除',
  removed: (name) => `已删除“${name}”。`,
  onlyHere: '未保存：最新的改动会在关闭标签页后丢失',
  notKept: (isCurrent) =>
    `浏览器的存储已满或被禁用，${isCurrent ? '当前' : '之前'}的内容没能保存，关闭标签页后会丢失。`,
  makeRoom: '腾出空间',
};
