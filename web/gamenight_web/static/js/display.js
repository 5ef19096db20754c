// Brings #app up to date with new markup, leaving alone what the user and the painters own.
import { Idiomorph } from "idiomorph";
import { addPictureRules } from "./looks.js";
import { framed } from "./release.js";

const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio], [type=file], [type=range])";
const FIELDS = "input, select, textarea";

let inSight = [];
let wantedFocus, focusedThen;
let pressed, shownPressed;

/** `focus` is a selector. Without one, the focus moves only if its control has gone. */
export function show(html, focus) {
  const app = document.getElementById("app");
  const wasFocused = app.contains(document.activeElement);
  const template = document.createElement("template");
  template.innerHTML = html;
  addPictureRules(html);
  const parts = [...template.content.children];
  for (const old of [...app.children]) if (!parts.some(({ id }) => id === old.id)) old.remove();
  parts.forEach((fresh, place) => {
    // A new scene has a new id, and putting it in whole is several times quicker than morphing.
    const old = app.children[place];
    if (old?.id === fresh.id) morph(old, fresh);
    else app.insertBefore(fresh, old ?? null);
  });
  keepInSight(app);
  const active = document.activeElement;
  const isLost = wasFocused && (active === document.body || active.disabled);
  // A frame never takes the focus from the page around it.
  if ((focus || isLost) && (!framed || document.hasFocus())) focusSoon(focus ?? wantedFocus ?? "h1");
}

/** Scrolls a list to what it has newly pointed at. `scrollIntoView` would also move the page around a frame. */
function keepInSight(app) {
  const [before, marked] = [inSight, [...app.querySelectorAll(".scroller [data-in-sight]")]];
  inSight = marked.map((each) => each.dataset.inSight);
  for (const each of marked.filter(({ dataset }) => !before.includes(dataset.inSight))) {
    const list = each.closest(".scroller");
    // Never from under a finger, whose next tap would land on something else.
    if (window.event?.type === "click" && list.contains(window.event.target)) continue;
    const [item, view] = [each.getBoundingClientRect(), list.getBoundingClientRect()];
    const top = view.top + (list.querySelector("thead")?.offsetHeight ?? 0);
    list.scrollTop += Math.min(item.top - top, Math.max(item.bottom - view.bottom, 0));
  }
}

// Moving the focus lays the page out, so it waits for the frame, or for a key that is quicker than that.
function focusSoon(selector) {
  if (!wantedFocus) {
    requestAnimationFrame(() => setTimeout(moveFocus));
    addEventListener("keydown", moveFocus, { capture: true, once: true });
  }
  wantedFocus = selector;
  focusedThen = document.activeElement;
}

function moveFocus() {
  const isUnmoved = [focusedThen, document.body].includes(document.activeElement);
  const found = wantedFocus && [wantedFocus, "#sheet-title", "h1"].map((each) => document.querySelector(each));
  wantedFocus = focusedThen = undefined;
  if (isUnmoved) found?.find(Boolean)?.focus({ preventScroll: true });
}

/** Touch screens are slow to apply :active. It waits for the frame, as each change lays the page out. */
export function showPressed(element) {
  pressed = element;
  requestAnimationFrame(() => {
    shownPressed?.removeAttribute("data-pressed");
    shownPressed = pressed;
    pressed?.setAttribute("data-pressed", "");
  });
}

/** Where the elements marked data-spot lie over a canvas. Offsets ignore the transforms of an entrance. */
export function spots(canvas) {
  const boxes = [...canvas.parentElement.querySelectorAll("[data-spot]")].map((spot) => [
    spot.dataset.spot,
    [spot.offsetLeft, spot.offsetTop, spot.offsetWidth, spot.offsetHeight],
  ]);
  return JSON.stringify(Object.fromEntries(boxes));
}

function morph(part, freshPart) {
  const focused = document.activeElement;
  let typing = false;
  const callbacks = {
    beforeNodeMorphed(old, fresh) {
      // An element that is reused for another field must not keep the first one's text.
      if (old === focused) typing = old.matches(TYPED_IN) && old.dataset.field === fresh.dataset.field;
      return !old.isEqualNode(fresh) || Boolean(old.matches?.(FIELDS) || old.querySelector?.(FIELDS));
    },
    beforeAttributeUpdated(name, element) {
      if (name === "value") return !(typing && element === focused);
      if (name === "width" || name === "height") return element.localName !== "canvas";
      return name !== "style";
    },
  };
  Idiomorph.morph(part, freshPart, { callbacks });
}
