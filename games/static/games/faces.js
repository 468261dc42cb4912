// Draws a player's face, as the `face` template tag does. The page needs faces.css.

const SPRITE = new URL("./faces.svg", import.meta.url).pathname;
const SVG = "http://www.w3.org/2000/svg";

/** `name` is a seat's `face` from the socket. A face goes beside a name, so a screen reader skips it. */
export function drawFace(name) {
  const [node, use] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "use")];
  node.setAttribute("class", "face");
  node.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `${SPRITE}#${name}`);
  node.append(use);
  return node;
}
