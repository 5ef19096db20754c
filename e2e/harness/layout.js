// Returns what is wrong with the layout of the screen or sheet on top.
// With a screenshot, as base64, it also looks for text that cannot be told from its ground.
async (screenshot) => {
  const top = document.querySelector(".sheet") ?? document.querySelector("main");
  const faults = new Set();
  const name = (element) => element.dataset.do ?? element.dataset.field ?? element.textContent.slice(0, 30);
  const hidden = (element) => {
    for (let each = element; each; each = each.parentElement) {
      if (getComputedStyle(each).clipPath === "inset(50%)") return true;
    }
    return !element.checkVisibility({ visibilityProperty: true });
  };

  for (const control of top.querySelectorAll("button, select, textarea, input")) {
    const target = control.closest("label") ?? control;
    if (hidden(target)) continue;
    target.scrollIntoView({ block: "center" });
    const box = target.getBoundingClientRect();
    if (Math.min(target.offsetWidth, target.offsetHeight) < 44) faults.add(`under 44 px: ${name(control)}`);
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!target.contains(hit)) faults.add(`cannot be reached: ${name(control)}`);
  }

  for (const part of [top, ...top.querySelectorAll("*")]) if (part.scrollTop) part.scrollTo(0, 0);

  // Text may end in an ellipsis, or lie further down a part that scrolls. It may not be sliced.
  const lines = [];
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || element.closest("textarea, select, svg") || hidden(element)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    for (let each = element; each; each = each.parentElement) {
      const style = getComputedStyle(each);
      if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") break;
      if (style.overflowX === "visible") continue;
      const box = each.getBoundingClientRect();
      const slack = 1 + size / 5;
      if (style.overflowX === "auto" && style.overflowY === "hidden") break; // a row that scrolls sideways
      const across = text.left < box.left - 1 || text.right > box.right + 1;
      const down = text.top < box.top - slack || text.bottom > box.bottom + slack;
      if (across || (down && style.overflowY === "hidden")) faults.add(`cut off: ${name(element)}`);
      if (style.overflowY !== "auto") continue;
      if (down && box.height < 2.5 * size) faults.add(`squashed: ${name(element)}`);
      break;
    }
    for (const line of range.getClientRects()) lines.push({ element, ...inSight(element, line, size) });
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/(?<![\p{L}\p{N}])\p{L}{2,12}(?![\p{L}\p{N}])/gu)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      // An ellipsis splits a word's box too, but along one line.
      const tops = [...range.getClientRects()].map((box) => box.top);
      if (Math.max(...tops) - Math.min(...tops) > size / 2) faults.add(`broken in mid-word: ${word}`);
    }
  }

  // The middle of a line, where its letters are, less whatever is scrolled or cut away.
  function inSight(element, line, size) {
    const middle = (line.top + line.bottom) / 2;
    const seen = { left: line.left, right: line.right, top: middle - 0.3 * size, bottom: middle + 0.3 * size };
    const whole = (seen.right - seen.left) * (seen.bottom - seen.top);
    for (let each = element; each; each = each.parentElement) {
      if (getComputedStyle(each).overflowX === "visible") continue;
      const box = each.getBoundingClientRect();
      for (const side of ["left", "top"]) seen[side] = Math.max(seen[side], box[side]);
      for (const side of ["right", "bottom"]) seen[side] = Math.min(seen[side], box[side]);
    }
    const share = (Math.max(0, seen.right - seen.left) * Math.max(0, seen.bottom - seen.top)) / whole;
    return { ...seen, share };
  }

  // What lies under something opaque on purpose, such as a fanned card or a sticky button, is no overlap.
  const layerOf = (element) => element.closest("[data-overlaps], .fan > *, .actions, .logo > *");
  const shown = lines.filter(({ share }) => share > 0.5);
  shown.forEach((one, place) => {
    for (const other of shown.slice(place + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      const isApart = layerOf(one.element) !== layerOf(other.element);
      if (across > 3 && down > 2 && !isApart && one.element !== other.element) {
        faults.add(`overlapped: ${name(one.element)}`);
      }
    }
  });

  // People aim at a control's words, wherever its middle is.
  for (const { element, left, top, right, bottom } of shown) {
    const control = element.closest("button:enabled");
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (control && onTop && !control.contains(onTop) && layerOf(onTop) === layerOf(element)) {
      faults.add(`its words cannot be tapped: ${name(control)}`);
    }
  }

  if (screenshot) {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(screenshot)]));
    const pen = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d", { willReadFrequently: true });
    pen.drawImage(image, 0, 0, innerWidth, innerHeight);
    for (const { element, left, top, right, bottom, share } of shown) {
      if (share < 0.99 || right - left < 5 || element.closest(":disabled, [data-overlaps], .fan")) continue;
      const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      if (onTop?.closest(".actions, [data-overlaps]") && !element.closest(".actions")) continue;
      const { data } = pen.getImageData(left, top - 3, right - left, bottom - top + 6);
      let [darkest, lightest] = [255, 0];
      for (let at = 0; at < data.length; at += 4) {
        const grey = 0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2];
        [darkest, lightest] = [Math.min(darkest, grey), Math.max(lightest, grey)];
      }
      if (lightest - darkest < 45) faults.add(`the colour of its ground: ${name(element)}`);
    }
  }

  if (top.matches("main:not(.setup)") && top.scrollHeight > top.clientHeight + 1) faults.add("scrolls");
  return [...faults];
}
