"""Every screen, for everyone: axe, sizes, long names, large text, colour blindness and reduced motion."""

from base64 import b64encode
from itertools import combinations, islice
from random import Random

import pytest

from e2e.harness.games import steps_to_a_win
from e2e.harness.layout import layout_faults
from e2e.harness.pages import PHONE, open_ready
from e2e.harness.scenes import LONGEST_NAMES, Instant, Scene, every_scene, show
from tests.lengths import long
from tests.page.playing import new_game

SIZES = [(320, 568), (1180, 820), (568, 320), (740, 340), (390, 720), (390, 844), (820, 1180), (1920, 1080)]
PARTS = 16  # `make test` takes one share of the scenes for each check, and `make test-long` the rest
AXE = "async () => (await axe.run()).violations.map((v) => `${v.id}: ${v.nodes[0].html.slice(0, 120)}`)"
A_VOICE = """
    window.SpeechSynthesisUtterance = class {};
    speechSynthesis.getVoices = () => [{ voiceURI: "own", lang: "en", localService: true, default: true }];
    speechSynthesis.speak = () => {};
"""


def faults_in(page, scenes, size, check=layout_faults):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    faults = []
    for name, scene in scenes.items():
        show(page, scene)
        faults += [(name, fault) for fault in check(page)]
    return faults


def with_colours(page):
    return layout_faults(page, colours=True)


def share_of_scenes(part):
    return dict(list(every_scene().items())[part::PARTS])


@pytest.mark.parametrize("part", [0, *map(long, range(1, PARTS))])
def test_axe_finds_nothing_on_any_screen(still, axe_source, part):
    def axe(page):
        return page.evaluate(AXE)

    still.evaluate(axe_source)
    assert faults_in(still, share_of_scenes(part), (390, 844), axe) == []
    # Only these have more on them when there is room.
    spread = {name: every_scene()[name] for name in ("turn", "briefing", "place")[part::PARTS]}
    assert faults_in(still, spread, (1180, 820), axe) == []


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("button {width: 30px !important}", "under 44 px"),
        (".sheet-top button {z-index: -9}", "cannot be reached"),
        (".question {white-space: nowrap}", "cut off"),
        (".sheet > .scroller {max-height: 0}", "squashed"),
        (".sheet h2 {width: 2em}", "broken in mid-word"),
        (".question {margin-bottom: -3.5rem}", "overlapped"),
        (".sheet h2 {color: var(--paper)}", "the colour of its ground"),
    ],
)
def test_the_layout_check_can_fail(started, style, fault):
    page, _ = started
    page.emulate_media(reduced_motion="reduce")
    page.set_viewport_size({"width": 390, "height": 844})
    show(page, every_scene()["ask-first"])
    page.evaluate(
        "(style) => document.adoptedStyleSheets.push((s = new CSSStyleSheet(), s.replaceSync(style), s))",
        style,
    )
    found = with_colours(page)
    page.evaluate("void document.adoptedStyleSheets.pop()")
    assert fault in {each.partition(":")[0] for each in found}


@pytest.mark.parametrize(
    ("size", "part"),
    [
        (size, part) if index < 3 and part == index + 1 else long(size, part)
        for index, size in enumerate(SIZES)
        for part in range(PARTS)
    ],
    ids=str,
)
def test_every_screen_fits_with_nothing_cut_off_or_too_small(still, size, part):
    check = with_colours if size == SIZES[0] else layout_faults
    assert faults_in(still, share_of_scenes(part), size, check) == []


@pytest.mark.parametrize("size", [long((320, 568)), long((740, 340)), long((1180, 820))], ids=str)
def test_every_screen_fits_with_the_buttons_that_a_voice_adds(new_page, site_url, size):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(A_VOICE)
    faults = faults_in(open_ready(page, site_url), every_scene(), size)
    show(page, every_scene()["choices"])
    assert page.get_by_role("button", name="Say it").count() == 1
    assert faults == []


@pytest.mark.parametrize(
    ("size", "text_pixels"), [long((320, 568), 16), long((1180, 820), 16), long((390, 844), 32)], ids=str
)
def test_the_longest_names_and_double_size_text_cost_only_scrolling(new_page, site_url, size, text_pixels):
    page = open_ready(new_page(reduced_motion="reduce"), site_url)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": text_pixels}})
    faults = faults_in(page, every_scene(LONGEST_NAMES), size)
    assert [fault for fault in faults if not fault[1].startswith(("scrolls", "broken in mid-word"))] == []
    assert page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") > text_pixels * 0.9


@pytest.mark.parametrize("steps", [15, long(400)])
@pytest.mark.parametrize("size", [(320, 568), (740, 340), (1180, 820)], ids=str)
@pytest.mark.parametrize("game", ["cadoo", "clueno"])
def test_screens_reached_by_random_play_can_be_read(still, game, size, steps):
    still.set_viewport_size({"width": size[0], "height": size[1]})
    show(still, Scene(dict(new_game(game, people=4).device.storage), f"?game={game}"))
    playing = islice(steps_to_a_win(Instant(still), game, Random(size[0]), turns=steps // 8), steps)
    assert [(action, fault) for action in playing for fault in layout_faults(still, colours=steps > 15)] == []


LIGHT_AND_DARK = """async (png) => {
    const image = new Image();
    image.src = `data:image/png;base64,${png}`;
    await image.decode();
    const pen = new OffscreenCanvas(24, 24).getContext("2d");
    pen.drawImage(image, 0, 0, 24, 24);
    const greys = [...pen.getImageData(0, 0, 24, 24).data].filter((_, at) => at % 4 === 0);
    const middle = (Math.min(...greys) + Math.max(...greys)) / 2;
    return greys.map((grey) => grey > middle);
}"""


@pytest.fixture(scope="module")
def colourless(browser, site_url):
    options = {**PHONE, "reduced_motion": "reduce", "device_scale_factor": 2, "service_workers": "block"}
    with browser.new_context(**options) as context:
        page = open_ready(context.new_page(), site_url)
        context.new_cdp_session(page).send("Emulation.setEmulatedVisionDeficiency", {"type": "achromatopsia"})
        yield page


@pytest.mark.parametrize(
    ("scene", "things"),
    [
        ("place", [f'[data-spot="{spot}"]' for spot in ("d1", "a4", "a1", "c2", "b2", "b4", "b1", "d4")]),
        ("chart", [f".chart .token.seat-{seat}" for seat in range(6)]),
        ("notebook", [f".key .mark.{mark}" for mark in ("has", "hasnt", "maybe", "one-of")]),
    ],
    ids=["spots", "players", "marks"],
)
@pytest.mark.long
def test_things_differ_in_shape_for_eyes_that_see_no_colour(colourless, scene, things):
    page = colourless
    show(page, every_scene()[scene])
    pictures = (b64encode(page.locator(thing).screenshot()).decode() for thing in things)
    shapes = {thing: page.evaluate(LIGHT_AND_DARK, png) for thing, png in zip(things, pictures, strict=True)}
    for one, other in combinations(things, 2):
        assert sum(a != b for a, b in zip(shapes[one], shapes[other], strict=True)) > 16, (one, other)


def test_motion_is_turned_off_by_the_system_or_by_the_switch(shared):
    page = shared

    def moving(**stored):
        scene = every_scene()["roll-first"]
        show(page, scene._replace(storage={**scene.storage, **stored}))
        return page.evaluate(
            """() => {
                document.querySelector("[data-do='play roll']").click();
                return document.getAnimations().some((each) => each.effect.getComputedTiming().endTime > 0);
            }"""
        )

    assert moving()
    assert not moving(**{"gamenight:settings": '{"format":1,"motion":false}'})
    page.emulate_media(reduced_motion="reduce")
    assert not moving()
