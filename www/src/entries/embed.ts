// mazewalk.js: all that a blog post needs.

import { MarkupContent } from '../embed/markup-content';
import { upgradePage } from '../embed/page';
import { defineElement } from '../figure/element';

if (!customElements.get('maze-walk')) {
  defineElement((box) => new MarkupContent(box));
  upgradePage();
}
