// Nobody is there to scroll a projector, so a long page turns itself over.

const SECONDS_A_SCREEN = 12;

setInterval(() => {
  const page = document.documentElement;
  const atEnd = page.scrollTop + page.clientHeight >= page.scrollHeight - 2;
  page.scrollTo({ top: atEnd ? 0 : page.scrollTop + page.clientHeight * 0.85 });
}, SECONDS_A_SCREEN * 1000);
