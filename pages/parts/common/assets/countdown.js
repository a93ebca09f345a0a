// Only a display: the server keeps the real clock.
export default function ({ data, parentElement, setTriggerValue }) {
  const bar = parentElement.querySelector("progress"), text = parentElement.querySelector("b");
  const ends = performance.now() + data.seconds * 1000;
  clearInterval(bar.ticking);
  const tick = () => {
    const left = Math.max(0, (ends - performance.now()) / 1000);
    Object.assign(bar, { max: data.total, value: left });
    text.textContent = `${Math.ceil(left)} s left`;
    if (!left) { clearInterval(bar.ticking); setTriggerValue("ended", true); }
  };
  bar.ticking = setInterval(tick, 250);
  tick();
  return () => clearInterval(bar.ticking);
}
