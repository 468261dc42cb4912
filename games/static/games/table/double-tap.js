// Tells the second half of a double tap, which lands on whatever has come up under the finger, from a tap of its own.

const WITHIN_MS = 400;
const WITHIN_PX = 30;

let [previous, latest] = [null, null];

addEventListener(
  "click",
  (event) => {
    // A key's click has no place.
    if (event.detail) [previous, latest] = [latest, event];
  },
  true,
);

/** Not every touch screen counts taps in `detail`. */
export function isSecondTap(event) {
  if (event.detail > 1) return true;
  if (event !== latest || !previous) return false;
  const distance = Math.hypot(event.clientX - previous.clientX, event.clientY - previous.clientY);
  return event.timeStamp - previous.timeStamp < WITHIN_MS && distance < WITHIN_PX;
}
