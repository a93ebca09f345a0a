// It leaves the page alone if the place is already in view, or while someone is typing code.
setTimeout(() => {
  const top = document.querySelector(".st-key-result-top"), typing = document.activeElement?.title === "Code editor";
  if (!typing && top?.getBoundingClientRect().top > innerHeight * 0.6) top.scrollIntoView({ block: "center" });
}, 250);
