// After each answer the question box is a new element, and the first time its code may still be loading.
(function focus(tries) {
  const box = document.querySelector(".st-key-asking input");
  if (box) box.focus({ preventScroll: true });
  else if (tries) setTimeout(focus, 100, tries - 1);
})(50);
