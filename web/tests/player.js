// A blunt player, who goes for the nearest enemy and takes every Reaction.

import { indices } from "./tab.js";

const canFight = (unit) => unit.at && !["Broken", "Dead"].includes(unit.condition);

function distance(one, other) {
  const [from, to] = [indices(one.at), indices(other.at)];
  return Math.hypot(from[0] - to[0], from[1] - to[1]);
}

async function activate(tab, { state, texts }) {
  const units = Object.values(state.units).filter(canFight);
  const { side } = state.decision;
  const mine = units.find((unit) => unit.side === side && unit.activations > 0);
  const enemies = units.filter((unit) => unit.side && unit.side !== side);
  const [nearest] = enemies.sort((one, other) => distance(mine, one) - distance(mine, other));
  if (texts.includes("Choose a combatant")) {
    await tab.click(mine.at);
  }
  const { buttons } = await tab.click(nearest.at);
  await tab.press(buttons.Confirm ? "Confirm" : "End Activation");
}

export async function playToTheEnd(tab) {
  for (;;) {
    await tab.waitFor("a decision", (seen) => seen.prompting || seen.overlay === "Result");
    const seen = await tab.settle();
    if (seen.overlay === "Result") {
      return seen;
    }
    const offered = (name) => /^(React|Confirm|Blue to go first)$/.test(name);
    const answer = Object.keys(seen.buttons).find(offered);
    if (!seen.prompting) {
      continue;
    } else if (answer) {
      await tab.press(answer);
    } else if (seen.state.decision.kind === "activate") {
      await activate(tab, seen);
    } else {
      await tab.key("Space");
    }
  }
}
