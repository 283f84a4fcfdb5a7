import type { Words } from './en';

export const zh: Words = {
  title: '从图片读取迷宫',
  fault({ fact }) {
    switch (fact.kind) {
      case 'no-maze':
        return '这张图片里没有找到迷宫。能识别的是摆正的浅底深墙网格：每格一个像素、方块、带格线的网格或细线。';
      case 'too-many-pixels':
        return `图片为 ${fact.width} × ${fact.height} 像素，每边最多 8192 像素。`;
      case 'too-many-cells':
        return `图片中的网格有 ${fact.rows} 行、${fact.cols} 列，每边最多 4096 格。`;
      case 'too-many-bytes':
        return '图片占用的内存太多：请以每通道 8 位保存，且不超过 64 MiB。';
      case 'damaged':
        return '图片文件不完整或已损坏。';
    }
  },
  neitherTextNorPicture: (name) => `${name} 既不是文本，也不是 PNG、JPEG、GIF 或 WebP 图片。`,
  crop: '裁剪',
  swap: '深浅互换',
  zoom: '放大',
  rows: '行数',
  cols: '列数',
  beginAgain: '撤销全部调整',
  gaveUp: '识别这张图片所需的时间或内存超出了浏览器的限度，请换一张小一些的试试。',
  looking: '正在寻找迷宫…',
  found: (rows, cols) => `共 ${rows} × ${cols} 格，蓝色是墙。`,
  unsure: (count) => `有 ${count} 格看不清。`,
  showNext: '查看下一格',
  flipHint: '点击格子，可在墙和空地之间切换。',
  cropHint: '拖出一个框圈住迷宫，或拖动四角。',
  sheet: '图片和识别出的网格。用方向键选择格子，按回车在墙和空地之间切换。',
  corner: (across, down) =>
    `裁剪框的${across === 'left' ? '左' : '右'}${down === 'top' ? '上' : '下'}角，可用方向键移动。`,
  cell: (row, col, isWall, isUnsure) =>
    `第 ${row} 行第 ${col} 列：${isWall ? '墙' : '空地'}${isUnsure ? '，看不清' : ''}`,
  cancel: '取消',
  take: '使用这个迷宫',
};
