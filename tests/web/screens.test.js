// Every scene's screens, with eight players whose names are long or look like markup.

import { NETWORK_FAILURES, test } from "./harness/fixtures.js";
import { inspect } from "./harness/inspect.js";
import { SCENES, stageFor } from "./harness/stage.js";

const players = [
  "Ann-Charlotte Östergötlandsdotter Ek",
  "<b>x",
  "W".repeat(40),
  "<img src=x onerror=alert(1)>",
  "__proto__",
  "constructor",
  "ليلى",
  "Bo",
];

for (const [name, scene] of SCENES) {
  test(name, async ({ server, newPhone }) => {
    const phone = await newPhone();
    phone.expectedFailures = NETWORK_FAILURES;
    await scene(stageFor({ server, phone, players, language: "en", shot: (name) => inspect(phone, name) }));
  });
}
