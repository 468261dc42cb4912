// Measures the page's source, and makes screens of it. Each screen is a function that draws it.

import { GAP, plan } from "./projector-plan.js";

// Type, as a share of the height of a 16:9 screen.
const LEAST_TYPE = 0.025;
const MOST_TYPE = 0.06;
const LEAST_PIXELS = 14;
const NAME_WIDTHS = [26, 18, 13];
const MEASURING_SIZE = 32;
// Type does not scale exactly, and lines keep their width.
const MARGIN = 1.02;
const MOST_STRETCH = 1.9;

// A bracket, in ems.
const STAGE_WIDTH = 15.5;
const TIE_HEIGHT = 2.9;
const TIE_GAP = 0.45;
const TWO_LINES = 2.1;
const TALLEST_LINE = 2.5;
const BRACKET_HEAD = 4.2;

export function screensOf(source, screen) {
  const unit = Math.min(innerHeight, (innerWidth * 9) / 16);
  const least = Math.max(unit * LEAST_TYPE, LEAST_PIXELS);
  const room = {
    width: screen.clientWidth,
    height: screen.clientHeight,
    least,
    most: Math.max(unit * MOST_TYPE, least),
  };
  const variants = NAME_WIDTHS.map((width) => measure(source, width));
  const lists = variants[0].length ? plan(variants, room) : [];
  return [
    ...lists.map((each) => () => drawColumns(screen, each, room)),
    ...[...source.querySelectorAll(".hall-bracket")].map((bracket) => () => drawBracket(screen, bracket, room)),
  ];
}

function measure(source, nameWidth) {
  source.style.fontSize = `${MEASURING_SIZE}px`;
  source.style.setProperty("--name-width", `${nameWidth}em`);
  const ems = (element, side) => (element.getBoundingClientRect()[side] / MEASURING_SIZE) * MARGIN;
  return [...source.querySelectorAll(".block")].map((element) => {
    const body = element.querySelector("tbody");
    return {
      element,
      nameWidth,
      group: element.dataset.group,
      width: ems(element, "width"),
      head: ems(element, "height") - ems(body, "height"),
      rows: [...body.rows].map((row) => ems(row, "height")),
    };
  });
}

function drawColumns(screen, { size, columns }, room) {
  const spread = (room.width / size - GAP * (columns.length - 1)) / columns.reduce((all, { width }) => all + width, 0);
  screen.style.fontSize = `${size}px`;
  screen.replaceChildren(
    ...columns.map(({ width, pieces }) => {
      const column = document.createElement("div");
      column.className = "column";
      column.style.width = `${width * spread}em`;
      column.append(...pieces.map((piece) => drawPiece(piece, width * spread)));
      return column;
    }),
  );
}

function drawPiece({ block, from, to, height }, width) {
  const copy = block.element.cloneNode(true);
  const body = copy.querySelector("tbody");
  body.replaceChildren(...[...body.rows].slice(from, to));
  const names = body.rows[0].querySelectorAll(".name").length || 1;
  copy.style.setProperty("--name-width", `${block.nameWidth + (width - block.width) / names}em`);
  copy.style.flexGrow = height;
  copy.querySelector("table").style.maxHeight = `${height * MOST_STRETCH}em`;
  return copy;
}

function drawBracket(screen, bracket, room) {
  const copy = bracket.cloneNode(true);
  const stages = [...copy.querySelectorAll(".stage")];
  const counts = stages.map((stage) => stage.querySelectorAll(".slot").length);
  for (const [index, stage] of stages.entries()) stage.classList.toggle("joins", counts[index] < counts[index - 1]);
  const tallest = BRACKET_HEAD + TIE_HEIGHT * Math.max(...counts);
  const size = Math.min(room.most, room.width / (STAGE_WIDTH * stages.length), room.height / tallest);
  for (const [index, stage] of stages.entries()) {
    const line = ((room.height / size - BRACKET_HEAD) / counts[index] - TIE_GAP) / 2;
    stage.style.setProperty("--line-height", `${Math.min(line, TALLEST_LINE)}em`);
    stage.classList.toggle("crowded", line < TWO_LINES);
  }
  screen.style.fontSize = `${size}px`;
  screen.replaceChildren(copy);
  for (const name of copy.querySelectorAll(".name")) shrinkToFit(name);
}

// Every box of a round is one size, so a long name gets smaller type.
function shrinkToFit(name) {
  const spills = () => name.offsetHeight > name.parentElement.clientHeight || name.scrollWidth > name.clientWidth;
  for (let percent = 96; spills() && percent > 25; percent -= 4) {
    name.style.fontSize = `${percent}%`;
    if (percent < 60) name.style.overflowWrap = "anywhere";
  }
}
