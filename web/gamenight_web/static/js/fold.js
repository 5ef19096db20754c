// A frame's buttons are at its foot, which may be below the reader's screen. This points the way to them.
const HIDDEN_ENOUGH_PX = 48;
const STEPS = 100;

export function pointBelowTheFold() {
  const root = document.documentElement;
  const pointer = document.getElementById("below-fold");
  const place = (entries) => {
    const { boundingClientRect: whole, intersectionRect: seen, isIntersecting } = entries.at(-1);
    const hidden = whole.bottom - seen.bottom;
    pointer.hidden = !isIntersecting || hidden < HIDDEN_ENOUGH_PX;
    pointer.style.bottom = `${hidden}px`;
  };
  const threshold = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS);
  new IntersectionObserver(place, { threshold }).observe(root);
  pointer.addEventListener("click", () => root.scrollIntoView({ block: "end" }));
}
