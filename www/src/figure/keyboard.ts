/** Runs the action for an unmodified key, if there is one. Other keys are left to the page. */
export function runKeyAction(event: KeyboardEvent, actions: Record<string, (() => void) | undefined>): void {
  const action = actions[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  event.preventDefault();
  action();
}
