// What a hall sees on the projector's present screen.
() => {
  const screen = document.getElementById("screen");
  const names = [...screen.querySelectorAll(".name")];
  const box = (node) => node.getBoundingClientRect();
  const within = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const words = names.flatMap((name) =>
    [...name.firstChild.data.matchAll(/[^\s-]+/g)].map((word) => {
      const range = new Range();
      range.setStart(name.firstChild, word.index);
      range.setEnd(name.firstChild, word.index + word[0].length);
      return { text: word[0], lines: range.getClientRects().length };
    }),
  );
  const panels = [...screen.querySelectorAll(".block, .hall-bracket")];
  const spills = [
    ...panels.filter((panel) => !within(box(panel), box(screen))),
    ...[...screen.querySelectorAll("tr, h2 span, .tie")].filter((each) => !within(box(each), box(each.closest("section")))),
    ...names.filter((name) => !within(box(name), box(name.parentElement)) || name.scrollWidth > name.clientWidth),
  ];
  const page = document.documentElement;
  return {
    names: names.map((name) => ({
      text: name.textContent,
      kind: name.closest("table")?.className ?? "bracket",
      size: Number.parseFloat(getComputedStyle(name).fontSize),
    })),
    broken: words.filter((word) => word.lines > 1).map((word) => word.text),
    cutOff: spills.map((each) => each.textContent.trim().slice(0, 40)),
    scrolls: page.scrollHeight > innerHeight || page.scrollWidth > innerWidth,
    filled: panels.reduce((area, each) => area + box(each).width * box(each).height, 0) / (innerWidth * innerHeight),
  };
};
