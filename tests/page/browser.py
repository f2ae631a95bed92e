"""The page in a real browser. page_test.c runs each class: `browser.py Playing` does so by hand."""

import json
import unittest
from pathlib import Path

from driver import PageTest, crossing
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

GOAT = "tests/cases/wolf_goat_cabbage.yaml"
LIONS = "tests/cases/lions_sheep.yaml"
ISLAND = "tests/cases/couples_island.yaml"
BRIDGE = "tests/cases/bridge_for_three.yaml"

TRY_CROSSINGS_AT_RANDOM = """
    let seed = 1;
    const all = (selector) => [...document.querySelectorAll(selector)];
    const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
    const trips = [];
    const tries = [];
    while (tries.length < 40 && !byId("message").matches(".good")) {
        for (let presses = pick([1, 2, 3]); presses > 0; presses--)
            pick(all(".token[aria-disabled=false]:not(.away)"))?.click();
        const aboard = all("#boat .token:not(.away)").map((token) => [token.dataset.actor, 1]);
        const oar = pick(all("#oars button"));
        const trip = {from: trips.at(-1)?.to ?? table.boat.start, to: oar.dataset.to, crew: aboard};
        oar.click();
        const isRefused = byId("message").matches(".bad");
        tries.push({plan: stepsText([...trips, trip]), isRefused, message: byId("message").textContent,
                    place: all(".place.broken h2")[0]?.firstChild.data ?? "boat"});
        if (!isRefused) trips.push(trip);
    }
    return tries;"""


class Playing(PageTest):
    def test_hints_lead_to_a_best_plan_that_verify_reads(self) -> None:
        self.open(GOAT)
        for _ in range(7):
            self.press("#hint", "#oars .primary")
        self.assert_says("cannot be done better", "Yours: 7 crossings, with 7 hints. The best: 7 crossings.")
        self.assertEqual(len(self.tokens("[aria-label$='at right']")), 4)
        verdict = crossing("verify", GOAT, "-", "--format", "json", stdin=self.copied_moves())
        self.assertEqual(json.loads(verdict)["verdict"], "optimal")

    def test_a_quick_player_need_not_wait_for_the_boat(self) -> None:
        self.emulate(1200, 1000, motion="no-preference")
        self.open(GOAT)
        self.press("#hint")
        self.press_at_once("#oars button", "#boat .token[data-actor='0']", "#oars button")
        self.assertEqual(self.copied_moves(), "1. left -> right: farmer, goat\n2. right -> left: farmer\n")

    def test_a_detour_is_set_beside_the_best(self) -> None:
        self.open(rules="actors: [cat, dog]\nboat: {cost: 0.25 * all}")
        self.row("cat")
        self.row("cat")
        self.row("cat", "dog")
        self.assert_says("a better way", "3 crossings at a cost of 1.", "1 crossing at a cost of 0.5.")

    def test_undo_and_restart(self) -> None:
        self.open(GOAT)
        start = self.tokens()
        self.row("farmer", "goat")
        self.row("farmer")
        self.press("#undo")
        self.assertEqual(self.copied_moves(), "1. left -> right: farmer, goat\n")
        self.assertIn("farmer, at right", self.tokens())
        self.press("#restart")
        self.assertEqual(self.tokens(), start)

    def test_legal_moves_are_listed_on_request_and_can_be_made(self) -> None:
        self.open(LIONS)
        self.assertEqual(self.text("#legal"), "")
        self.press("#show-legal")
        self.assertCountEqual(self.text("#legal").splitlines(),
                              ["lion → right", "2 lion → right", "sheep and lion → right"])
        self.press("#legal button")
        self.assertEqual(self.text("#gauges dd"), "1")

    def test_the_cost_so_far_decides_whether_a_solution_is_left(self) -> None:
        self.open(BRIDGE)
        self.row("slow")
        self.assert_says("No solution is left", "the limit is 9")
        self.press("#hint")
        self.assert_says("No solution is left")
        self.row("slow")
        self.assert_says("costs too much", "10, and the limit is 9")
        self.press("#undo", "#undo", "#hint")
        self.assert_says("5 crossings at a cost of 9")

    def test_a_dead_end_is_announced(self) -> None:
        self.open(rules="actors: [a, b]\nboat:\ncounters: {fuel: {start: 1, next: fuel - 1, max: 1}}")
        self.row("a")
        self.assert_says("No solution is left", "cannot be reached")
        self.assertEqual(self.text("#gauges").split(), ["crossings", "1", "fuel", "0"])

    def test_an_unsolvable_puzzle_says_why_only_when_asked(self) -> None:
        self.open(LIONS, "-D", "n=4")
        self.row("lion", "lion")
        self.assert_says("Crossed to right with 2 lion")
        self.press("#hint")
        self.assert_says("This puzzle has no solution", "3 seats")

    def test_a_start_that_is_a_goal(self) -> None:
        self.open(LIONS, "-D", "n=0")
        self.assert_says("Yours: 0 crossings")

    def test_a_herd_boards_by_number(self) -> None:
        self.open(rules="actors: {ant: 300}\nboat:")
        self.find("#herds input").send_keys(Keys.CONTROL, "a", Keys.NULL, "999", Keys.TAB)
        self.assertEqual(self.tokens(), ["300 ant, in the boat"])
        self.row()
        self.assert_says("Solved")


class Refusing(PageTest):
    def test_a_refusal_names_the_rule_and_shows_who_is_involved(self) -> None:
        self.open(GOAT)
        self.row("farmer")
        self.assert_says("Not allowed: the wolf eats the goat", "wolf, goat and cabbage at left")
        self.assert_says(self.text("#rules .broken"))
        self.assertEqual(self.tokens(".involved"), ["wolf, at left", "goat, at left"])
        self.assertEqual(self.text("#gauges dd"), "0")

    def test_the_boats_own_rules(self) -> None:
        self.open(GOAT)
        self.row("goat")
        self.assert_says("In the boat: goat.", "farmer")
        self.board("wolf", "farmer")
        self.assert_says("The boat is full")
        self.assertIn("farmer, at left", self.tokens())

    def test_a_counter_of_a_family(self) -> None:
        self.open(rules="actors: {a: {family: 2}}\nboat:\ncounters:\n"
                        "  tide: {start: 0, next: 1 - tide, max: 1}\n"
                        "  trips: {family: 2, start: 0, next: trips(i) + a(i), max: 1, because: too tired}")
        self.row("a(2)")
        self.row("a(2)")
        self.assert_says("too tired", "trips(i)")

    def test_a_rule_with_no_tree_is_named_by_elimination(self) -> None:
        self.open(rules="actors: {ant: 1000000}\nboat: {min_crew: 999990}\n"
                        "forbidden: [{when: ant % 2, where: boat, because: ants go in pairs}]")
        self.find("#herds input").send_keys(Keys.CONTROL, "a", Keys.NULL, "999995", Keys.TAB)
        self.row()
        self.assert_says("Not allowed: ants go in pairs")

    def test_a_start_that_breaks_a_rule(self) -> None:
        self.open(rules="actors: [cat, dog]\nboat:\nforbidden: [{together: [cat, dog], because: they fight}]")
        self.row("cat")
        self.assert_says("no solution", "they fight")

    def test_markup_stays_text(self) -> None:
        text = "</script><!--<script></title><b id=\"made\">'&amp;' {{table}} \\"
        quoted = json.dumps(text)
        self.open(rules=f"name: {quoted}\ndescription: {quoted}\nactors: {{a: {{icon: {quoted}}}, b: 1}}\n"
                        f"boat:\nforbidden: [{{alone: a, because: {quoted}}}]")
        self.row("b")
        self.assertEqual(self.browser.title, text)
        for selector in ("h1", "#description", ".glyph", "#rules", "#message"):
            self.assertIn(text, self.find(selector).get_attribute("textContent"))
        self.assertIsNone(self.run_script("return document.getElementById('made')"))


class Watching(PageTest):
    def test_the_solution_waits_to_be_asked_for(self) -> None:
        self.open(GOAT)
        self.assertNotIn("7", self.text("body"))
        self.assertEqual(self.text("#steps"), "")
        self.press("#choose-watch")
        self.assertEqual(self.copied_moves(), crossing(GOAT, "--format", "steps"))

    def test_step_and_jump(self) -> None:
        self.open(GOAT)
        self.press("#choose-watch", "#step-on")
        self.assert_says("Crossing 1 of 7: to right with farmer and goat.")
        self.press("#steps [data-number='7']", "#step-back")
        self.assertEqual(self.tokens(),
                         ["farmer, at left", "goat, at left", "wolf, at right", "cabbage, at right"])

    def test_the_boat_carries_its_crew_until_paused(self) -> None:
        self.emulate(1200, 1000, motion="no-preference")
        self.open(GOAT)
        self.press("#choose-watch")
        count_crew = "return document.querySelectorAll('#boat .token:not(.away)').length"
        self.assertEqual(self.press_at_once("#run", then=count_crew), 2)
        WebDriverWait(self.browser, 30, 0.05).until(lambda _: self.text("#gauges dd") != "1")
        self.press("#run")
        self.assertEqual(self.text("#run"), "Play")

    def test_a_large_puzzle_is_watch_only_and_says_so(self) -> None:
        self.open(LIONS, "-D", "n=100000", "-D", "seats=4")
        self.assert_says("watch-only", "20,000 states")
        self.assertFalse(self.find("#hint").is_displayed())
        self.press("#choose-watch")
        self.find("#scrubber").send_keys(Keys.END)
        self.assertEqual(self.tokens(), ["100000 sheep, at right", "100000 lion, at right"])
        self.assertIn("199997", self.text("#steps [aria-current]"))

    def test_an_unsolvable_puzzle_has_a_reason_in_place_of_a_plan(self) -> None:
        self.open(BRIDGE, "-D", "torch=8")
        self.press("#choose-watch")
        self.assert_says("no solution", "9")


class Reaching(PageTest):
    def type(self, *keys: str) -> str:
        """Returns what a screen reader calls the element that then has the focus."""
        for key in keys:
            self.browser.switch_to.active_element.send_keys(key)
        return str(self.browser.switch_to.active_element.accessible_name)

    def test_by_keyboard_alone(self) -> None:
        self.open(GOAT)
        self.assertEqual(self.type(Keys.TAB, Keys.TAB, Keys.TAB), "farmer, at left")
        self.assertEqual(self.type(Keys.ENTER), "farmer, in the boat")
        self.assertEqual(self.type(Keys.LEFT, Keys.LEFT, Keys.SPACE), "goat, in the boat")
        self.assertEqual(self.type("r"), "goat, at right")
        self.type("u", *"hr" * 7)
        self.assert_says("Solved")

    def test_nothing_moves_for_one_who_prefers_stillness(self) -> None:
        is_moving = "return document.getAnimations().length > 0"
        for motion in ("reduce", "no-preference"):
            self.emulate(1200, 1000, motion=motion)
            self.open(GOAT)
            self.assertEqual(self.press_at_once("#hint", "#oars button", then=is_moving), motion != "reduce")

    def test_light_and_dark(self) -> None:
        self.open(GOAT)
        light = self.find("body").value_of_css_property("background-color")
        self.emulate(1200, 1000, scheme="dark")
        self.assertNotEqual(self.find("body").value_of_css_property("background-color"), light)

    def test_everyone_is_in_sight_on_any_screen(self) -> None:
        strays = """
            const scene = document.getElementById("scene").getBoundingClientRect();
            return [...document.querySelectorAll(".token:not(.away)")]
                .map((token) => token.getBoundingClientRect())
                .filter(({ left, right }) => left < scene.left || right > scene.right).length
                + (document.documentElement.scrollWidth > innerWidth);"""
        for path in (GOAT, ISLAND, "tests/cases/elves_and_jesters.yaml"):
            self.open(path)
            self.press("#hint", "#oars .primary", "#hint")
            for size in ((320, 640), (760, 1000), (1920, 1080)):
                self.emulate(*size)
                self.assertEqual(self.run_script(strays), 0, (path, size))


class Library(PageTest):
    def test_hints_solve_every_puzzle_that_has_a_solution(self) -> None:
        for path in [*sorted(map(str, Path("rules").glob("*.yaml"))), "tests/cases/unicode_names.yaml"]:
            with self.subTest(path):
                crossings = json.loads(crossing(path, "--format", "json")).get("crossings")
                self.open(path)
                self.press_at_once(*["#hint", "#oars .primary"] * (crossings or 0), "#hint")
                self.assert_says("no solution" if crossings is None else "cannot be done better")
                if crossings:
                    verdict = crossing("verify", path, "-", "--format", "json", stdin=self.copied_moves())
                    self.assertEqual(json.loads(verdict)["verdict"], "optimal")

    def test_random_crossings_are_judged_as_verify_judges_them(self) -> None:
        refusals = 0
        for path in sorted(map(str, Path("tests/cases").glob("*.yaml"))):
            self.open(path)
            if self.run_script("return table.play === null"):
                continue  # too large to play
            tries = self.run_script(TRY_CROSSINGS_AT_RANDOM)
            batch = "".join(json.dumps({"plan": attempt["plan"]}) + "\n" for attempt in tries)
            verdicts = crossing("verify", path, "--batch", "--no-solve", stdin=batch).splitlines()
            for attempt, verdict in zip(tries, map(json.loads, verdicts), strict=True):
                with self.subTest(path, plan=attempt["plan"]):
                    self.assertEqual(attempt["isRefused"], verdict["verdict"] == "illegal")
                    self.assertEqual(attempt["place"], verdict.get("place") or "boat")
                    self.assertIn(verdict.get("because") or "", attempt["message"])
                refusals += attempt["isRefused"]
        self.assertGreater(refusals, 100)


if __name__ == "__main__":
    unittest.main()
