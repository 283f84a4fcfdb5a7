import type { Words } from './en';

export const zh: Words = {
  lessons: {
    'skip-equal': '次数相等也跳过',
    race: '左右手赛跑',
    left: '左手扶墙',
    right: '右手扶墙',
    shortest: '广度优先',
    turns: '射线扩展',
    'depth-first': '深度优先',
  },
  lesson: '播放内容',
  noPlayback: '迷宫太大，无法播放',
};
