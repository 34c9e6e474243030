// Addresses that the released playground wrote. They are frozen: each must open whole, for good.
import { expect, test } from "vitest";
import { address, press, says, usePlayground } from "./playground";

const start = usePlayground();

const RELEASED: [fragment: string, answer: string][] = [
  ["v=1&w=7&h=5&from=0.2&to=6.2&moves=4&map=35a", "Found: cost 6 in 6 steps"],
  [
    "v=1&w=7&h=1&from=0.0&to=6.0&prices=1_0.5_2_4_wall_wall_7_12.5&dangers=5.0&map=abcghda",
    "Found: cost 32 in 6 steps",
  ],
  [
    "v=1&w=7&h=3&from=0.1&to=6.0_6.2&within_min=1&within_max=2&max_cost=30&searched=off&nearest=on&smooth=on&sight=on&diagonal=1.5&corners=cut&opaque=wall%2C+forest&slip=on&link_cost=0.5&extra=3&allies=1.1&enemies=1.0&dangers=1.2&fences=1.1_2.1_2.1_1.1&links=0.1_3.1&map=21a",
    "Found: cost 1.5 in 2 steps",
  ],
  [
    "v=1&w=7&h=1&from=0.0&to=6.0&question=range&budget=2.5&spend=any-left&attack_min=2&attack_max=3&zoc=on&ignore_fences=on&ignore_links=on&fences=1.0_2.0&links=0.0_6.0&map=7a",
    "4 cells in range, 7 under threat",
  ],
  ["v=1&w=7&h=2&from=0.0&to=5.0&question=route&budget=2&spend=first-step&size=2&map=14a", "Found: 3 turns, cost 5"],
  ["v=1&w=6&h=4&from=0.0&to=5.0&question=field&layout=odd-r&wrap=both&map=10ae13a", "Field over 23 cells; 1 at S"],
  ["v=1&w=4&h=3&from=0.0&to=3.0&question=field&flight=1.5&opaque=nothing&layout=even-q&map=12a", "Field over 12 cells"],
];

test.each(RELEASED)("%s", async (fragment, answer) => {
  const page = await start(`playground.html#${fragment}`);
  await says(page, answer);
  expect(await page.isHidden("#notice")).toBe(true);
  // Written anew from what the page holds, it has lost and gained nothing.
  await page.evaluate(() => history.replaceState(null, "", "#"));
  await press(page, "Copy link");
  expect(await address(page)).toEqual(Object.fromEntries(new URLSearchParams(fragment)));
});
