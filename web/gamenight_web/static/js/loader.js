// The page's only script. It listens from the first paint, starts Python, and says so if that fails.
import { TOO_OLD } from "./too-old.js";
import { BROKEN_DOWNLOAD, DownloadError } from "./download.js";
import * as early from "./early.js";
import * as packs from "../../runtime/packs.js";
import { pointBelowTheFold } from "./fold.js";
import { host } from "./host.js";
import * as offline from "./offline.js";
import { framed, parsed, previewing, release } from "./release.js";
import * as runtime from "../../runtime/runtime.js";
import * as snapshot from "../../runtime/snapshot.js";
import * as status from "./status.js";

const NO_WEBASSEMBLY =
  "Game Night needs WebAssembly, which this browser lacks or has turned off. Try another browser.";
const OTHER_FAULT = "Game Night could not start.";
const REFETCH_WITHIN_MS = 5000;

let verdict;

window.gamenight = host;
status.show("idle");
early.listen();
offline.holdRelease();

parsed.then(() => {
  status.onRetry(retry);
  early.showFirstScreen();
  if (framed) addEventListener("click", pointBelowTheFold, { capture: true, once: true });
  if (obstacle) status.fail(obstacle);
  else if (!isStyled()) status.fail(BROKEN_DOWNLOAD);
});

const obstacle = typeof WebAssembly === "object" ? null : NO_WEBASSEMBLY;
if (!obstacle && !previewing) {
  if (waitsForInterest()) interest().then(start);
  else start(early.game);
}

// A reader who left a game unfinished here has shown theirs, and only Python can offer to carry it on.
function waitsForInterest() {
  return framed && (early.game ? early.front : !early.hasUnfinishedGame());
}

function start(game) {
  const onceParsed = (report) => (news) => parsed.then(() => report(news));
  parsed.then(status.begin);
  runtime.start(onceParsed(status.progress), fail).catch(onceParsed(fail));
  if (packs.names.includes(game)) packs.load(game).catch(() => {}); // Python asks again.
}

// Someone who only scrolls past a post should not pay for the runtime. Gives the game that was touched.
function interest() {
  return new Promise((resolve) => {
    parsed.then(() => early.isUntouched() || resolve()); // They came back by "Try again".
    const touched = ({ target }) => resolve(target.closest?.("[data-do]")?.dataset.do.split(" ")[1]);
    for (const type of ["click", "focusin"]) document.addEventListener(type, touched, { once: true });
  });
}

function fail(error) {
  if (!status.isLoading()) return;
  // The snapshot may be to blame, and a start without it costs only time.
  verdict ??= snapshot
    .abandon()
    .catch(() => false)
    .then((hadSnapshot) => {
      if (hadSnapshot) reload();
      else status.fail(explain(error), String(error));
    });
}

function explain(error) {
  if (error instanceof DownloadError) return BROKEN_DOWNLOAD;
  return error instanceof WebAssembly.CompileError ? TOO_OLD : OTHER_FAULT;
}

async function retry() {
  // The browser's cache may hold a bad copy of a script or the style sheet.
  const { pyodide, emscripten, interpreter, chunks } = release;
  const sheet = document.querySelector("link[rel=stylesheet]").href;
  const options = { cache: "reload", signal: AbortSignal.timeout?.(REFETCH_WITHIN_MS) };
  const refetch = async (url) => (await fetch(url, options)).blob();
  await Promise.allSettled([
    snapshot.abandon(),
    ...[pyodide, emscripten, interpreter, ...chunks, sheet].map(refetch),
  ]);
  reload();
}

function reload() {
  offline.applyUpdate(); // A release that cannot start must not keep its successor waiting.
}

function isStyled() {
  return getComputedStyle(document.getElementById("loading")).position === "fixed";
}
