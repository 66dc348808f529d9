// Spreadsheets that are pasted or picked.

import { expect, NETWORK_FAILURES, SMALL, THREE, test } from "./harness/fixtures.js";
import { site } from "./harness/hosts.js";
import { inspect } from "./harness/inspect.js";

const BRING_IN = ["Table", "Bring in an old score sheet"];

const pick = (phone, name, buffer) =>
  phone.page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer });

test("pasted cells are mended, asked about, shown, saved once and then known", async ({ server, newPhone }) => {
  const table = await server.table("komet", THREE);
  const phone = await (await newPhone(SMALL)).open(table.keys.play);
  phone.expectedFailures = /422/;
  const paste = async (text) => {
    await phone.page.getByLabel("Paste cells").fill(text);
    await phone.tap("Show the sheet");
  };
  await phone.tap(...BRING_IN);
  await inspect(phone, "old-sheet-empty");
  await paste("Ola\t<b>Kari</b>\n12\t3\n20\tnio");
  await phone.sees("Row 3, column B: “nio” for <b>Kari</b>");
  await inspect(phone, "old-sheet-refused");
  await paste("Ola\t<b>Kari</b>\n12\t3\n20\t9");
  await phone.sees("What are the numbers?");
  await expect(phone.button("Save")).toBeDisabled();
  await inspect(phone, "old-sheet-asked");
  await phone.tap("Each deal’s points");
  await phone.shows(phone.totals, ["32 1st", "12 2nd"]);
  await phone.tap("Running totals");
  await phone.page.getByLabel("The winner has").selectOption("lowest");
  await phone.shows(phone.totals, ["20 2nd", "9 1st"]);
  await phone.page.getByLabel("The game’s name").fill("Hjärter");
  await phone.sees("It has no sure date");
  await phone.page.getByLabel("Played on").fill("2025-04-12");
  await expect(phone.main).not.toContainText("It has no sure date");
  await inspect(phone, "old-sheet-preview");
  await phone.button("Save").dblclick();
  await phone.sees("game 2", phone.dialog);
  await phone.tap("OK");
  await phone.sees("<b>Kari</b> wins");
  await phone.tap(...BRING_IN);
  await paste("Ola;<b>Kari</b>\n12;3\n20;9");
  await phone.sees("The table has this sheet already, as game 2");
  await expect(phone.button("Save")).toBeDisabled();
});

test("a phone alone with no table takes Swedish Excel's file, and tells what to do with a workbook", async ({
  newPhone,
  after,
}) => {
  const phone = await (await newPhone(await site(after))).open();
  phone.expectedFailures = NETWORK_FAILURES;
  await phone.installed();
  phone.network.cut();
  await phone.tap("Table");
  await pick(phone, "plump.xlsx", Buffer.from("PK\x03\x04\x14\x00", "latin1"));
  await phone.sees("Save the sheet as CSV");
  await pick(phone, "plump.csv", Buffer.from("Giv;Åsa;Björn\r\n1;12+5;-3\r\n2;0;40\r\nSumma;17;37\r\n", "latin1"));
  await phone.sees("Its totals are right");
  await phone.tap("Save", "OK");
  await phone.reload();
  await phone.sees("Björn wins");
});

test("the preview has the sheet's own rows, and none for whoever sat out", async ({ sitDown }) => {
  const [, phone] = await sitDown("komet", THREE);
  await phone.tap(...BRING_IN);
  await phone.page.getByLabel("Paste cells").fill("Deal;Anna;Bo;Cia\n1;12;−3;0\n2;12+5;5;\nTotal;29;2;0");
  await phone.tap("Show the sheet");
  await phone.shows(phone.main.getByRole("rowheader"), ["1", "2", "In all"]);
});
