// mazewalk.js: all that a blog post needs.

import { upgradeCodeBlocks } from '../element/code-blocks';
import { MazeWalk } from '../element/maze-walk';

if (!customElements.get('maze-walk')) {
  customElements.define('maze-walk', MazeWalk);
  upgradeCodeBlocks();
}
