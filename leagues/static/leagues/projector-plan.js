// Which rows go on which screen, and how large. It knows only sizes, which are in ems unless they are the screen's.
//
// A block is {group, width, head, rows}: `head` is the height of all but its rows, and `rows` has theirs.
// A screen is {size, columns}; a column is {width, height, pieces}; a piece is {block, from, to, height}.

export const GAP = 0.6;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function piece(block, from, to) {
  return { block, from, to, height: block.head + sum(block.rows.slice(from, to)) };
}

function cutAt(block, height) {
  const pieces = [];
  for (let from = 0, to = 1; to <= block.rows.length; to++) {
    if (to === block.rows.length || piece(block, from, to + 1).height > height) {
      pieces.push(piece(block, from, to));
      from = to;
    }
  }
  return pieces;
}

// Into as few pieces as will do, of nearly one height.
function cut(block, height) {
  const count = cutAt(block, height).length;
  for (let even = block.head + sum(block.rows) / count; even < height && count > 1; even += 0.25) {
    const pieces = cutAt(block, even);
    if (pieces.length === count) return pieces;
  }
  return cutAt(block, height);
}

function screensAt(size, blocks, room) {
  const [width, height] = [room.width / size, room.height / size];
  const columns = [];
  for (const each of blocks.flatMap((block) => cut(block, height))) {
    const last = columns[columns.length - 1];
    if (last && last.height + GAP + each.height <= height) {
      last.pieces.push(each);
      last.height += GAP + each.height;
      last.width = Math.max(last.width, each.block.width);
    } else {
      columns.push({ width: each.block.width, height: each.height, pieces: [each] });
    }
  }
  if (columns.some((column) => column.width > width || column.height > height)) return null;
  const screens = [];
  for (const column of columns) {
    const last = screens[screens.length - 1];
    if (last && sum(last.columns.map((each) => each.width + GAP)) + column.width <= width) last.columns.push(column);
    else screens.push({ size, columns: [column] });
  }
  return screens;
}

// The fewest screens, and then the largest type. Type below `room.least` is used only where no other fits at all.
function best(variants, room) {
  let found = null;
  for (let size = room.most; size >= room.least || (!found && size > 1); size *= 0.98) {
    for (const blocks of variants) {
      const screens = screensAt(size, blocks, room);
      if (screens && (!found || screens.length < found.length)) found = screens;
    }
    if (found?.length === 1) break;
  }
  return found ?? [];
}

// `variants` are the same blocks, measured with names of different widths. Groups that cannot all share one screen
// each get their own.
export function plan(variants, room) {
  const together = best(variants, room);
  const groups = [...new Set(variants[0].map((block) => block.group))];
  if (together.length === 1 || groups.length === 1) return together;
  const only = (group) => variants.map((blocks) => blocks.filter((block) => block.group === group));
  return groups.flatMap((group) => best(only(group), room));
}
