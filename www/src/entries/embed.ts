// mazewalk.js: all that a blog post needs.

import { upgradeCodeBlocks } from '../embed/code-blocks';
import { MarkupContent } from '../embed/markup-content';
import { defineElement } from '../figure/element';

if (!customElements.get('maze-walk')) {
  defineElement((box) => new MarkupContent(box));
  upgradeCodeBlocks();
}
