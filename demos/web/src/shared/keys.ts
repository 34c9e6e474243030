// Gives the keyboard to a game, on any layout.

/** The key's own letter where it is a Latin one, and else the letter at that place on a US keyboard. */
export function keyName({ key, code }: KeyboardEvent): string {
  const foreign = /^Key[A-Z]$/.test(code) && !/^[a-z]$/i.test(key);
  return (foreign ? code.slice(-1) : key).toLowerCase();
}

/** Whether the focused control has its own use for the key. */
function isTaken({ key, target }: KeyboardEvent): boolean {
  const control = target as Element;
  if (control.matches("input:not([type=checkbox], [type=range])")) return true;
  if ([" ", "Enter"].includes(key)) return control.matches("a, button, input, select");
  return key.startsWith("Arrow") && control.matches("select, [type=range]");
}

/**
 * Calls the action named for a key: by its place, as "KeyW", or else by what it says, as "p".
 * Only an arrow acts again while it is held.
 */
export function onKeys(actions: Record<string, () => void>): void {
  addEventListener("keydown", (event) => {
    const action = actions[event.code] ?? actions[keyName(event)];
    if (!action || isTaken(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith("Arrow")) action();
  });

  // A control used with the pointer gives the keys back to the game.
  let typed = false;
  const release = (controls: string) => document.querySelector<HTMLElement>(`:is(${controls}):focus`)?.blur();
  addEventListener("keydown", () => (typed = true));
  addEventListener("pointerdown", () => (typed = false));
  addEventListener("pointerup", () => setTimeout(release, 0, "button, [type=checkbox], [type=range]"));
  addEventListener("change", () => typed || release("select"));
}
