/**
 * Makes a double tap count once. The first tap's work can be over before the second lands, and another button can be
 * under the finger by then, so it is not enough for a button to be busy.
 */

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 30;

let lastClick: MouseEvent | undefined;
let isGuarded = false;
let isTouch = false;

/** Drops the next click if it repeats the last one. Call it when a click sends something or opens a dialog. */
export function ignoreSecondTap(): void {
  isGuarded = true;
}

/** Browsers count a mouse's clicks, at the speed that its user has set. Not all of them count taps. */
function repeats(click: MouseEvent, last: MouseEvent): boolean {
  const isNear = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < FINGER_PX;
  return click.detail > 1 || (isTouch && isNear && click.timeStamp - last.timeStamp < DOUBLE_TAP_MS);
}

function onClick(click: MouseEvent): void {
  if (isGuarded && lastClick && repeats(click, lastClick)) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    isGuarded = false;
    lastClick = click;
  }
}

addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), { capture: true });
addEventListener("click", onClick, { capture: true });
