// Breakpoints, which are set on the line numbers and move with their lines.

import { type EditorState, RangeSet, StateEffect, StateField } from '@codemirror/state';
import { type EditorView, GutterMarker, gutterLineClass } from '@codemirror/view';

class Breakpoint extends GutterMarker {
  override elementClass = 'breakpoint';
}

const MARKER = new Breakpoint();
/** Takes the start of a line. */
const toggle = StateEffect.define<number>();
export const clearBreakpoints = StateEffect.define();

export const breakpoints = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(before, { changes, effects, newDoc }) {
    let markers = before.map(changes);
    for (const effect of effects) {
      if (effect.is(clearBreakpoints)) markers = RangeSet.empty;
      if (!effect.is(toggle)) continue;
      const others = markers.update({ filter: (at) => newDoc.lineAt(at).from !== effect.value });
      markers = others.size < markers.size ? others : markers.update({ add: [MARKER.range(effect.value)] });
    }
    return markers;
  },
  provide: (field) => gutterLineClass.from(field),
});

export function toggleBreakpoint(view: EditorView, at: number): boolean {
  view.dispatch({ effects: toggle.of(view.state.doc.lineAt(at).from) });
  return true;
}

export function breakpointLines(state: EditorState): number[] {
  const lines: number[] = [];
  for (const cursor = state.field(breakpoints).iter(); cursor.value; cursor.next())
    lines.push(state.doc.lineAt(cursor.from).number);
  return lines;
}
